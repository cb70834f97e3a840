"""Says how the program was started, so that its source can be shrunk."""

from __future__ import annotations

import ast
import contextlib
import inspect
import os
import sys
import traceback
from typing import Any, Iterator

from ..twin.ownership import is_library, is_users

_AT_START = dict(os.environ), os.getcwd()
_BUILT_IN_FIXTURES = {
    "tmp_path": "pathlib.Path(tempfile.mkdtemp())",
    "tmpdir": "pathlib.Path(tempfile.mkdtemp())",
    "monkeypatch": "pytest.MonkeyPatch()",
}


hook_folders: list[str] = []  # Those that pith has put on the program's path.


def _text_of_test(item: Any) -> str:
    """A program that makes the user's fixtures and calls one test, as pytest has."""
    from ..source.running.render import Renderer

    lines = ["import pathlib, pytest, tempfile, types"]
    given = getattr(getattr(item, "callspec", None), "params", {})
    made = set()

    def parameter(name: str) -> str:
        value = given.get(name)
        if inspect.isroutine(value) or inspect.isclass(value):
            lines.append(f"import {value.__module__}" if is_users(value.__module__) else "")
        code = Renderer({}, __file__).code(value, is_exact=True)
        return code or f"{getattr(value, '__module__', '')}.{getattr(value, '__name__', '')}"

    def call(function: Any, names: Any, fixture: str) -> str:
        for name in names:
            make(name)
        request = f"types.SimpleNamespace(param={parameter(fixture)})"
        words = [f"{it}={request if it == 'request' else it + '_value'}" for it in names]
        lines.append(f"import {function.__module__}")
        owner = "case" if inspect.ismethod(function) else function.__module__
        return f"{owner}.{function.__name__}({', '.join(words)})"

    def make(name: str) -> None:
        definition = (item._fixtureinfo.name2fixturedefs.get(name) or [None])[-1]
        if name in made or name == "request":
            return
        made.add(name)
        if definition and is_users(definition.func.__module__):
            code = call(definition.func, definition.argnames, name)
            if inspect.isgeneratorfunction(definition.func):
                lines.append(f"{name}_fixture = {code}")
                code = f"next({name}_fixture)"
        else:
            code = _BUILT_IN_FIXTURES.get(name) or parameter(name)
        lines.append(f"{name}_value = {code}")

    if item.cls:
        lines += [
            f"import {item.cls.__module__}",
            f"case = {item.cls.__module__}.{item.cls.__name__}()",
        ]
        steps = {"setUpClass": "", "setUp": "", "setup_method": "None"}
        lines += [
            f"case.{name}({words})" for name, words in steps.items() if hasattr(item.cls, name)
        ]
    for name in item.fixturenames:
        make(name)
    last = call(item.obj, item._fixtureinfo.argnames, "")
    return "\n".join([*lines, last])


def _program_of_case(case: Any) -> dict[str, Any]:
    """It runs one test of unittest's, whose module it imports even if that was the main one."""
    module = sys.modules[type(case).__module__]
    file = os.path.join(_AT_START[1], module.__file__ or "")
    title = module.__name__.replace("__main__", "the_tests")
    lines = [f"import {title}", f"case = {title}.{type(case).__name__}()"]
    lines += [f"{title}.setUpModule()"] * hasattr(module, "setUpModule")
    lines += [f"case.{step}()" for step in ("setUpClass", "setUp", case._testMethodName)]
    return {"text": "\n".join(lines), "argv": [], "modules": {title: file}}


def _statements_of_cell(cell: str, number: int) -> Iterator[str]:
    statements = ast.parse(cell).body
    for node in statements:
        call = getattr(node, "value", None)
        magic = getattr(getattr(call, "func", None), "attr", "")
        if magic in ("run_line_magic", "run_cell_magic") and isinstance(call, ast.Call):
            words = [getattr(it, "value", "") for it in call.args]
            yield from (
                _statements_of_cell(words[-1], number) if words[0] in ("time", "capture") else ()
            )
        elif ast.unparse(node).startswith("get_ipython()"):
            continue
        elif node is statements[-1] and isinstance(node, ast.Expr):
            yield f"_{number} = {ast.unparse(node)}\nif _{number} is not None: _ = _{number}"
        else:
            yield ast.unparse(node)


def _text_of_notebook(cells: list[str]) -> str:
    """All that has been run so far, in that order."""
    texts = []
    for number, cell in enumerate(cells):
        with contextlib.suppress(SyntaxError):
            text = "\n".join(_statements_of_cell(cell, number))
            compile(text, "", "exec")
            texts.append(text)
    return "\n".join(texts)


def _main_program() -> dict[str, Any]:
    for frame, _ in traceback.walk_stack(sys._getframe()):
        if frame.f_code.co_name == "pytest_runtest_call" and "item" in frame.f_locals:
            return {"text": _text_of_test(frame.f_locals["item"]), "argv": []}
    for frame, _ in traceback.walk_stack(sys._getframe()):
        if frame.f_code.co_name == "_callTestMethod":
            return _program_of_case(frame.f_locals["self"])
    main, words = sys.modules["__main__"], getattr(sys, "orig_argv", [])
    if "get_ipython" in vars(main) and "_ih" in vars(main):
        return {"text": _text_of_notebook(vars(main)["_ih"]), "argv": []}
    if sys.argv[:1] == ["-c"] and words:
        return {"text": words[-len(sys.argv)], "argv": sys.argv}
    file = getattr(main, "__file__", None)
    path = file and os.path.join(_AT_START[1], file)
    return {"file": path, "package": main.__package__, "argv": sys.argv}


def describe_entry() -> dict[str, Any]:
    files = {
        name: getattr(it, "__dict__", {}).get("__file__") for name, it in [*sys.modules.items()]
    }
    sources = {name: it for name, it in files.items() if isinstance(it, str) and it.endswith(".py")}
    settings = {k: v for k, v in os.environ.items() if k.startswith(("TORCH", "PYTORCH", "ATEN"))}
    variables = {**_AT_START[0], **settings}
    paths = variables.get("PYTHONPATH", "").split(os.pathsep)
    variables["PYTHONPATH"] = os.pathsep.join(it for it in paths if it not in hook_folders)
    variables.pop("PITH_CAPTURE", None)
    main = _main_program()
    modules = {
        name: os.path.abspath(it)
        for name, it in sources.items()
        if is_users(name) and name not in ("__main__", "__mp_main__", "sitecustomize")
    }
    path = [os.path.abspath(it) for it in sys.path if it not in hook_folders]
    own_path = [it for it in path if any(file.startswith(it + os.sep) for file in modules.values())]
    return {
        **main,
        "python": sys.executable,
        "folder": _AT_START[1],
        # A candidate finds the user's modules only if it asks for their folders.
        "path": [it for it in path if it not in own_path],
        "own_path": own_path,
        "variables": variables,
        "modules": {**modules, **main.get("modules", {})},
        "libraries": [name for name in sources if is_library(name) and "pytest" not in name],
    }
