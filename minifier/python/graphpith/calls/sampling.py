"""Chooses the calls of one function that are checked."""

from __future__ import annotations

import time

_CALLS_AFTER_COMPILING = 2
_NEW_FUNCTIONS = 16
# Each gap between two checks is this share of the calls since the last compilation.
_THINNING = 1 / 16
_FREE_SECONDS = 0.4
_SHARE_OF_THE_RUN = 0.1
_SECONDS_OF_A_SLOW_CHECK = 1


class Budget:
    """The thinning sample waits while all checks of a process have taken more than this allows."""

    def __init__(self) -> None:
        self._start = time.monotonic()
        self.spent = 0.0

    def allows(self, seconds: float) -> bool:
        return self.spent + seconds < _FREE_SECONDS + _SHARE_OF_THE_RUN * (
            time.monotonic() - self._start
        )


class Sample:
    def __init__(self, budget: Budget) -> None:
        self.calls = 0
        self.checked = 0
        self.is_counted = True
        self.is_over = False  # It has failed, and the later calls would only say so again.
        self.hooks = 0  # How many its modules had when it was last compiled.
        self._budget = budget
        self._compiled_at = 1
        self._next = 1
        self._functions = 0
        self._seconds: dict[int, float] = {}  # Of the last check, by the number of its call.

    def note_compiling(self) -> None:
        self._compiled_at = self._next = self.calls

    def wants(self, is_new_function: bool, has_ranks: bool) -> bool:
        """Whether the call that has just been counted is to be checked."""
        if has_ranks:
            # The ranks have to choose alike, so only the number of the call can decide.
            return self.calls <= _CALLS_AFTER_COMPILING + 1 or (
                self.calls.bit_length() % 2 == 0 and self.calls & self.calls - 1 == 0
            )
        self._functions += is_new_function
        is_slow = sum(self._seconds.values()) > _SECONDS_OF_A_SLOW_CHECK
        if self.calls - self._compiled_at <= _CALLS_AFTER_COMPILING - is_slow:
            return True
        if is_new_function and self._functions <= _NEW_FUNCTIONS:
            return True
        if self.calls < self._next or not self._budget.allows(sum(self._seconds.values())):
            return False
        self._next = self.calls + 1 + int((self.calls - self._compiled_at) * _THINNING)
        return True

    def note_time(self, number: int, seconds: float) -> None:
        self._seconds = {number: self._seconds.get(number, 0) + seconds}
        self._budget.spent += seconds
