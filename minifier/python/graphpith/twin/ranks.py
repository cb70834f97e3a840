"""Keeps the ranks in step while they check a call that has collectives.

Such a call can only be run again by all of its ranks at once. Each says through the store which
run it needs next, and all make the first that any needs, until none needs another.
"""

from __future__ import annotations

import collections
import contextlib
import datetime
import pickle
from typing import Any

import torch

from .thread import Unrepeatable

_PATIENCE = datetime.timedelta(minutes=2)
_REFUSAL = "refused"
_checks: collections.Counter[tuple[int, ...]] = collections.Counter()
_lost: set[tuple[int, ...]] = set()


def has_ranks() -> bool:
    return bool(torch.distributed.is_available() and torch.distributed.is_initialized())


def collectives_so_far() -> dict[Any, int]:
    counts = {}
    for group in torch.distributed.distributed_c10d._world.pg_map if has_ranks() else ():
        for kind in ("cpu", "cuda"):
            with contextlib.suppress(RuntimeError):
                backend = group._get_backend(torch.device(kind))
                counts[group, kind] = backend._get_sequence_number_for_group()
    return counts


class Ranks:
    def __init__(self, members: tuple[int, ...]) -> None:
        _checks[members] += 1
        self._members = members
        self._prefix = f"pith/{members}/{_checks[members]}"
        self._round = 0
        self._is_over = members in _lost

    @staticmethod
    def since(counts: dict[Any, int]) -> Ranks | None:
        """Those that this rank has had a collective with, or None."""
        groups = [
            key[0] for key, count in collectives_so_far().items() if counts.get(key, 0) != count
        ]
        members = {
            it for group in groups for it in torch.distributed.get_process_group_ranks(group)
        }
        return Ranks(tuple(sorted(members))) if len(members) > 1 else None

    def agree(self, wish: Any) -> Any:
        """The first wish of any rank, or None if none has one."""
        if self._is_over:
            raise Unrepeatable("it has collectives, and the ranks cannot all run it again")
        self._round += 1
        store = torch.distributed.distributed_c10d._get_default_store()
        keys = {rank: f"{self._prefix}/{self._round}/{rank}" for rank in self._members}
        store.set(keys[torch.distributed.get_rank()], pickle.dumps(wish))
        try:
            store.wait([*keys.values()], _PATIENCE)
            wishes = [pickle.loads(store.get(key)) for key in keys.values()]
        except RuntimeError:
            _lost.add(self._members)
            wishes = [_REFUSAL]
        self._is_over = _REFUSAL in wishes
        return self.agree(None) if self._is_over else next(filter(None, wishes), None)

    def refuse(self) -> None:
        with contextlib.suppress(Unrepeatable):
            self.agree(_REFUSAL)
