"""Asks pith for the verdict of its accuracy rule. minifier/programs/call_judge.h answers."""

from __future__ import annotations

import json
import subprocess
from typing import Any, Callable

from ..twin.thread import Unrepeatable
from .options import Options


def judge_values(options: Options, question: dict[str, Any], evidence: Callable[[Any], Any]) -> Any:
    """`evidence` answers each request for a further run of the reference."""
    pipes: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([options.pith, "__compare"], encoding="utf-8", **pipes) as judge:
        assert judge.stdin and judge.stdout and judge.stderr
        answer = {**question, "rule": options.rule}
        while True:
            print(json.dumps(answer), file=judge.stdin, flush=True)
            line = judge.stdout.readline()
            if not line:
                raise Unrepeatable(f"pith's comparison failed: {judge.stderr.read().strip()}")
            request = json.loads(line)
            if "wants" not in request:
                return request
            answer = evidence(request)
