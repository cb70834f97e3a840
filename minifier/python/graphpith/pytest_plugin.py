"""`pytest --pith` fails a test whose compiled calls differ from eager."""

from __future__ import annotations

import contextlib
from typing import Any, Generator

import pytest

from .program import find_program
from .scratch import scratch_folder

_UNTESTED = 125
_UNCOMPARED, _COUNTS = "pith_uncompared", "pith_counts"


def pytest_addoption(parser: Any) -> None:
    group = parser.getgroup("pith")
    group.addoption("--pith", action="store_true", help="compare compiled calls with eager")
    group.addoption(
        "--pith-all-calls", action="store_true", help="compare every call, and not a sample"
    )
    group.addoption(
        "--pith-twin",
        choices=["auto", "fork", "in-process"],
        default="auto",
        help="where eager runs",
    )


@pytest.hookimpl(tryfirst=True)  # type: ignore[untyped-decorator]
def pytest_load_initial_conftests(early_config: Any) -> None:
    """A conftest.py may compile functions as it is imported."""
    given = early_config.known_args_namespace
    if given.pith:
        early_config.pluginmanager.register(_Watch(early_config, given))


def _describe(event: dict[str, Any]) -> str:
    place = f"call {event['number']} of {event['source']}"
    place = f"the backward pass of {place}" if event["is_backward"] else place
    if event["status"] != "fail":
        return f"{place}: {event['summary']}"
    hint = f"\n  hint: {event['hint']}" if event["hint"] else ""
    return f"pith: FAIL in {event['stage']}: {event['summary']}\n  in {place}{hint}"


class _Watch:
    def __init__(self, config: Any, given: Any) -> None:
        from .calls.entries import Entries
        from .calls.exports import Exports
        from .calls.options import Options
        from .capture.after_import import hook_modules
        from .capture.journal import Journal

        self._uncompared: list[str] = []
        self._made = self._checked = 0
        stack = contextlib.ExitStack()
        config.add_cleanup(stack.close)
        scratch = stack.enter_context(scratch_folder())
        self._journal = Journal(scratch)
        options = Options(find_program(), all_calls=given.pith_all_calls, twin=given.pith_twin)
        self._entries = Entries(options, self._journal, scratch)
        for hooks in (self._entries, Exports(self._entries)):
            hook_modules(
                hooks.by_module(),
                lambda name: self._journal.add(
                    "gap", text=f"pith does not know this version of {name}"
                ),
            )

    @pytest.hookimpl(hookwrapper=True)  # type: ignore[untyped-decorator]
    def pytest_runtest_makereport(self) -> Generator[None, Any, None]:
        report = (yield).get_result()
        self._entries.finish()
        events = self._journal.take()
        calls = [event for event in events if event["event"] == "call"]
        failures = [_describe(event) for event in calls if event["status"] == "fail"]
        uncompared = [_describe(event) for event in calls if event["status"] == "unsupported"]
        uncompared += [event["text"] for event in events if event["event"] == "gap"]
        tallies = {(it["process"], it["source"]): it for it in events if it["event"] == "tally"}
        # A report takes its attributes along to the controller of pytest-xdist.
        setattr(report, _UNCOMPARED, uncompared[:1])
        setattr(
            report,
            _COUNTS,
            [sum(it[key] for it in tallies.values()) for key in ("calls", "checked")],
        )
        if failures and report.passed:
            report.outcome, report.longrepr = "failed", "\n".join(failures)
        elif failures:
            report.sections.append(("pith", "\n".join(failures)))

    def pytest_runtest_logreport(self, report: Any) -> None:
        self._uncompared += [f"{report.nodeid}: {why}" for why in getattr(report, _UNCOMPARED, [])]
        made, checked = getattr(report, _COUNTS, (0, 0))
        self._made += made
        self._checked += checked

    def pytest_sessionfinish(self, session: Any) -> None:
        if self._uncompared and session.exitstatus == 0:
            session.exitstatus = _UNTESTED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        terminalreporter.write_line(f"pith checked {self._checked} of {self._made} compiled calls")
        for line in self._uncompared:
            terminalreporter.write_line(f"pith could not compare {line}", yellow=True)
