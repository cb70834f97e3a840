"""Tries what pith assumes of PyTorch under each interpreter, and prints a table."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Callable

PROJECT = Path(__file__).resolve().parents[2]
PITH = os.environ.get("PITH_PROGRAM", str(PROJECT / "build/bin/pith"))

CASE = """pith 1
level {level}
backend 'torch:inductor'
x = input f32[3, 40]
a = aten.sin.default(x)
r = aten.relu.default(a)
s = aten.sum.dim_IntList(r, [1])
return s, a
"""

TRAINING = """
import torch
model = torch.nn.Sequential(torch.nn.Linear(4, 3), torch.nn.Tanh())
torch.compile(model)(torch.ones(2, 4)).sum().backward()
"""

FUNCTION = """
import graphpith, torch
assert graphpith.check(lambda x: x.sin() + 1, (torch.ones(3),), backend="aot_eager").passed
"""

EXPORT = """
import torch
torch.export.save(torch.export.export(torch.nn.Linear(4, 3), (torch.ones(2, 4),)), "model.pt2")
"""


class Absent(Exception):
    """This PyTorch lacks the feature, and pith says so."""


class Install:
    def __init__(self, python: str, folder: Path) -> None:
        self.python = python
        self.folder = folder
        self.variables = {
            **os.environ,
            "PITH_PYTHON": python,
            "PITH_PROGRAM": PITH,
            "PITH_DB": str(folder / "pith.db"),
            "XDG_CACHE_HOME": str(folder / "cache"),
            "TORCHINDUCTOR_CACHE_DIR": str(folder / "inductor"),
            "PYTHONPATH": str(PROJECT / "minifier/python"),
        }
        prefix = Path(python).parents[1]
        if (prefix / "conda-meta").exists():
            self.variables["CONDA_PREFIX"] = str(prefix)
        for level in ("aot", "dynamo"):
            (folder / f"{level}.pith").write_text(CASE.format(level=level))
        self.version = self.run(python, "-c", "import torch; print(torch.__version__)").strip()

    def run(self, *words: str, status: int = 0) -> str:
        done = subprocess.run(
            words, cwd=self.folder, env=self.variables, capture_output=True, text=True
        )
        if any(text in done.stderr for text in ("cannot package AOTInductor", "without LLVM")):
            raise Absent
        assert done.returncode == status, f"exit {done.returncode}: {done.stderr[-1500:]}"
        return done.stdout

    def pith(self, command: str, *words: str, status: int = 0) -> Any:
        return json.loads(self.run(PITH, command, "--json", *words, status=status))


def planted(kind: str) -> list[str]:
    """A fault that PyTorch keeps for testing its own minifier."""
    return ["--set", f"cpp.inject_relu_bug_TESTING_ONLY={kind}"]


def checks(install: Install) -> None:
    """`check`, after AOT and after Dynamo"""
    install.pith("check", "aot.pith", "--against", "ref")
    install.pith("check", "dynamo.pith")


def shrinks_an_error(install: Install) -> None:
    """`shrink` of a C++ error, with its stage and both scripts"""
    result = install.pith("shrink", "aot.pith", *planted("compile_error"), "-o", "error")
    assert result["after"]["nodes"] == 1 and result["signature"].startswith("[build]"), result


def shrinks_a_wrong_result(install: Install) -> None:
    """`shrink` of a wrong result, after Dynamo"""
    result = install.pith("shrink", "dynamo.pith", *planted("accuracy"), "-o", "wrong")
    assert result["after"]["nodes"] == 1 and result["kind"] == "mismatch", result


def locates(install: Install) -> None:
    """`locate`"""
    assert install.pith("locate", "aot.pith", *planted("accuracy"))["node"] == "r"


def rules_asked_about(install: Install) -> set[str]:
    script = str(Path(__file__).with_name("list_rules.py"))
    return set(install.run(install.python, script).split())


def gates_fusions(install: Install) -> None:
    """`bisect` can refuse fusions"""
    assert "fuse" in rules_asked_about(install)


def gates_lowerings(install: Install) -> None:
    """`bisect` can refuse passes and lowerings"""
    if "lowerings" not in rules_asked_about(install):
        major, minor = map(int, install.version.split(".")[:2])
        assert (major, minor) < (2, 6), "it has a bisector, but the gate is not asked"
        raise Absent


def captures(install: Install) -> None:
    """`capture` of a training step"""
    result = install.pith("capture", "--accuracy", "--", install.python, "-c", TRAINING)
    assert [graph["status"] for graph in result["graphs"]] == ["pass"] * 3, result


def lowers(install: Install) -> None:
    """`convert --lower`"""
    install.pith("convert", "dynamo.pith", "--lower", "-o", "lowered.pith")
    install.pith("check", "lowered.pith", "--backend", "cpu")


def serves_python(install: Install) -> None:
    """`graphpith.check`"""
    install.run(install.python, "-c", FUNCTION)


def reads_exports(install: Install) -> None:
    """Its `.pt2` files are read"""
    install.run(install.python, "-c", EXPORT)
    install.pith("check", "model.pt2", "--backend", "cpu")


def compiles_ahead(install: Install) -> None:
    """`torch:aoti`"""
    install.pith("check", "aot.pith", "--backend", "torch:aoti")


def fuses_torchscript(install: Install) -> None:
    """`torch:nnc` on the CPU"""
    install.pith(
        "check", str(PROJECT / "tests/core/formats/inputs/torchscript.txt"), "--device=cpu"
    )


ASSUMPTIONS: list[Callable[[Install], None]] = [
    checks,
    shrinks_an_error,
    shrinks_a_wrong_result,
    locates,
    gates_fusions,
    gates_lowerings,
    captures,
    lowers,
    serves_python,
    reads_exports,
    compiles_ahead,
    fuses_torchscript,
]


def outcome(assumption: Callable[[Install], None], install: Install) -> str:
    try:
        assumption(install)
    except Absent:
        return "no"
    except AssertionError as error:
        print(f"{install.python}: {assumption.__name__}: {error}", file=sys.stderr)
        return "BROKEN"
    return "yes"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="+", metavar="PYTHON")
    parser.add_argument("-k", default="", help="only the assumptions whose names have this")
    options = parser.parse_args()
    chosen = [assumption for assumption in ASSUMPTIONS if options.k in assumption.__name__]
    columns = []
    for python in options.pythons:
        with tempfile.TemporaryDirectory() as folder:
            install = Install(os.path.abspath(python), Path(folder))
            columns.append([install.version, *(outcome(it, install) for it in chosen)])
        print(*columns[-1], file=sys.stderr)
    rows = list(zip(["torch", *(str(assumption.__doc__) for assumption in chosen)], *columns))
    rows.insert(1, ("---",) * len(rows[0]))
    print("\n".join(f"| {' | '.join(row)} |" for row in rows))
    return int(any("BROKEN" in column for column in columns))


if __name__ == "__main__":
    sys.exit(main())
