"""Wraps the ways into PyTorch's compiler. Each wrapper passes its arguments on untouched."""

from __future__ import annotations

import atexit
import contextlib
import functools
import os
import re
import sys
import threading
import traceback
import types
from typing import Any, Callable, Iterator, Sequence

from ..calls.function import is_machinery
from ..twin import thread
from ..worker.errors import is_control_flow
from .journal import Journal
from .raising import backend_name, causes_of, ends_a_recomputation, stage_in_backend

_FINDING = ("LD_PRELOAD", "LD_LIBRARY_PATH", "CONDA_PREFIX", "CUDA_HOME", "CC", "CXX")
# These options of AOTInductor's say where the result goes, and how it is called.
_PACKAGING = re.compile(r"aot_inductor\.(output_path|package|serialized_|metadata)")


def _caller() -> str:
    """The innermost frame that is neither PyTorch's nor pith's."""
    frames = [frame for frame in traceback.extract_stack() if not is_machinery(frame.filename)]
    return f"{frames[-1].name} at {frames[-1].filename}:{frames[-1].lineno}" if frames else ""


def _environment() -> dict[str, str]:
    """What another process needs to find the same libraries and compilers."""
    found = {name: os.environ[name] for name in _FINDING if name in os.environ}
    own = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
    folders = [
        it for it in os.environ.get("PYTHONPATH", "").split(os.pathsep) if it not in ("", own)
    ]
    return {
        **found,
        **({"PYTHONPATH": os.pathsep.join(map(os.path.abspath, folders))} if folders else {}),
    }


def _stand_for(fakes: Sequence[Any], reals: Sequence[Any]) -> bool:
    with contextlib.suppress(Exception):
        from .inputs import layout_of

        return [*map(layout_of, fakes)] == [*map(layout_of, reals)]
    return False


class _Current(threading.local):
    source = ""  # The function that Dynamo traces.
    graph = ""  # The graph that it made of it, and that graph's real inputs.
    inputs: Sequence[Any] = ()
    is_in_inductor = False


class Hooks:
    def __init__(self, journal: Journal, graph_folder: str) -> None:
        self._journal = journal
        self._folder = graph_folder
        self._current = _Current()
        atexit.register(self._report_fatal_control_flow)

    def by_module(self) -> dict[str, Callable[[Any], None]]:
        return {
            "torch._dynamo.convert_frame": self._hook_tracing,
            "torch._dynamo.output_graph": self._hook_backend,
            "torch._inductor.compile_fx": self._hook_inductor,
        }

    def _report(self, error: BaseException, stage: str, graph: str, source: str) -> None:
        lines = traceback.format_exception(type(error), error, error.__traceback__)
        call = vars(error).get("_pith_call", "")
        place = {"stage": stage, "graph": graph, "source": source, "call": call}
        self._journal.add("error", **place, text="".join(lines))

    def _report_fatal_control_flow(self) -> None:
        """With fullgraph=True, what would break the graph ends the program."""
        for error in causes_of(getattr(sys, "last_value", None)):
            if hasattr(error, "_pith_source"):
                return self._report(error, "dynamo", "", error._pith_source)

    @contextlib.contextmanager
    def _watching(self, stage: str, graph: str) -> Iterator[None]:
        if thread.current.trial:
            yield
            return
        try:
            with self._journal.inside(stage, graph):
                yield
        except KeyboardInterrupt:
            self._journal.add("interrupted", stage=stage, graph=graph)
            raise
        except Exception as error:
            if ends_a_recomputation(error):
                raise
            vars(error).setdefault("_pith_call", getattr(thread.current.call, "key", ""))
            if is_control_flow(error):
                vars(error)["_pith_stage"] = "dynamo"
                vars(error)["_pith_source"] = self._current.source
                for cause in causes_of(error):
                    if name := vars(cause).get("_pith_graph"):
                        self._journal.add("handled", graph=name)
                if graph:
                    self._journal.add("handled", graph=graph)
            elif not any(hasattr(cause, "_pith_graph") for cause in causes_of(error)):
                vars(error)["_pith_graph"] = graph
                stage = stage_in_backend(error) if stage == "backend" else stage
                vars(error)["_pith_stage"] = stage
                self._report(error, stage, graph, self._current.source)
            raise

    @contextlib.contextmanager
    def _saving(self, graph: str) -> Iterator[None]:
        """Nothing that goes wrong in here may reach the program."""
        try:
            yield
        except Exception as error:
            self._journal.add("unsaved", graph=graph, text=f"{type(error).__name__}: {error}")

    def _save(
        self,
        name: str,
        origin: dict[str, str],
        values: Sequence[Any],
        graph: Any,
        level: str,
        backend: str,
        options: dict[str, Any],
    ) -> Callable[[Sequence[Any]], None] | None:
        """Returns what saves the graph again with other values."""
        self._journal.add(
            "graph", graph=name, **origin, python=sys.executable, environment=_environment()
        )
        with self._saving(name):
            from .case_file import CaseFile
            from .context import unrecorded_state

            path = os.path.join(self._folder, f"{name}.pith")
            file = CaseFile(path, graph, level, backend, options)
            file.write(values)
            for state in unrecorded_state(options):
                self._journal.add("unrecorded", text=state)
            return file.write
        return None

    def _hook_tracing(self, module: Any) -> None:
        trace = module._compile

        @functools.wraps(trace)
        def hooked(code: types.CodeType, *rest: Any, **named: Any) -> Any:
            outer = self._current.source
            self._current.source = f"{code.co_name} at {code.co_filename}:{code.co_firstlineno}"
            try:
                with self._watching("dynamo", ""):
                    return trace(code, *rest, **named)
            finally:
                self._current.source = outer

        module._compile = hooked

    def _hook_backend(self, module: Any) -> None:
        call_backend = module.OutputGraph.call_user_compiler

        @functools.wraps(call_backend)
        def hooked(output: Any, graph: Any, *rest: Any, **named: Any) -> Any:
            backend = backend_name(output.compiler_fn)
            # These compile nothing. PyTorch itself traces control flow with the eager one.
            if output.export or backend == "eager" or thread.current.trial:
                return call_backend(output, graph, *rest, **named)
            current = self._current
            name, values = f"{self._journal.claim_number()}-dynamo", output.example_inputs()
            options = getattr(output.compiler_fn, "config", {}) if backend == "inductor" else {}
            if backend != "inductor" and getattr(output.compiler_fn, "kwargs", None):
                self._journal.add("unrecorded", text=f"options of the back end '{backend}'")
            origin = {"source": current.source, "parent": ""}
            output._pith_graph = (
                name,
                self._save(name, origin, values, graph, "dynamo", backend, options),
            )
            outer, current.graph, current.inputs = (current.graph, current.inputs), name, values
            try:
                with self._watching("backend", name):
                    compiled = call_backend(output, graph, *rest, **named)
            finally:
                current.graph, current.inputs = outer
            if backend == "inductor" or not isinstance(compiled, types.FunctionType):
                return compiled
            watched = self._watching("run", name)(compiled)
            # By these, Dynamo would take it for its own wrapper, and call only what is inside.
            for mark in ("_torchdynamo_orig_callable", "get_compiler_config"):
                vars(watched).pop(mark, None)
            return watched

        module.OutputGraph.call_user_compiler = hooked

    def _hook_inductor(self, module: Any) -> None:
        compile_fx = module.compile_fx

        @functools.wraps(compile_fx)
        def hooked(graph: Any, examples: Any, *rest: Any, **named: Any) -> Any:
            # It calls itself, with the inner compiler that it has been given here.
            if self._current.is_in_inductor or rest or thread.current.trial:
                return compile_fx(graph, examples, *rest, **named)
            inner = named.get("inner_compile", module.compile_fx_inner)
            self._current.is_in_inductor = True
            try:
                return compile_fx(graph, examples, **{**named, "inner_compile": self._inner(inner)})
            finally:
                self._current.is_in_inductor = False

        module.compile_fx = hooked
        self._hook_ahead_of_time(module)

    def _hook_ahead_of_time(self, module: Any) -> None:
        """Only AOTInductor, given the exported graph, compiles it as the program did."""
        compile_aot = module.compile_fx_aot

        @functools.wraps(compile_aot)
        def hooked(graph: Any, examples: Any, *rest: Any, **named: Any) -> Any:
            name = f"{self._journal.claim_number()}-exported"
            options = {
                key: value
                for key, value in (named.get("config_patches") or {}).items()
                if not _PACKAGING.match(key)
            }
            origin = {"source": _caller(), "parent": ""}
            if thread.current.call:
                thread.current.call.function.graph_names.append(name)
            self._save(name, origin, examples, graph, "aoti", "aoti", options)
            outer, self._current.is_in_inductor = self._current.is_in_inductor, True
            try:
                with self._watching("aoti", name):
                    return compile_aot(graph, examples, *rest, **named)
            finally:
                self._current.is_in_inductor = outer

        module.compile_fx_aot = hooked

    def _inner(self, compile_inner: Callable[..., Any]) -> Callable[..., Any]:
        """A backward graph comes to it much later, and perhaps on another thread."""
        origin = {"source": self._current.source, "parent": self._current.graph}

        @functools.wraps(compile_inner)
        def hooked(graph: Any, examples: Any, *rest: Any, **named: Any) -> Any:
            kind = "backward" if named.get("is_backward") else "forward"
            name = f"{self._journal.claim_number()}-{kind}"
            values = self._current.inputs if kind == "forward" else ()
            values = values if _stand_for(examples, values) else examples
            save = self._save(name, origin, values, graph, "aot", "inductor", {})
            with self._watching("inductor", name):
                compiled = compile_inner(graph, examples, *rest, **named)
            if getattr(compiled, "current_callable", None):
                compiled.current_callable = self._running(name, compiled.current_callable, save)
            elif isinstance(compiled, types.FunctionType):
                compiled = self._running(name, compiled, save)
            return compiled

        return hooked

    def _running(
        self, name: str, run: Callable[[Any], Any], save: Callable[[Any], None] | None
    ) -> Callable[[Any], Any]:
        @functools.wraps(run)
        def hooked(inputs: Any) -> Any:
            nonlocal save
            if save and not thread.current.trial:
                with self._saving(name):
                    save(inputs)
                save = None
            with self._watching("run", name):
                return run(inputs)

        return hooked
