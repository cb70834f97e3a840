"""Compiles a program with `torch.compile`, and proves that the back end got all of it.

A case is a graph that Dynamo has already made, so tracing it again is only a way to hand it over.
There are three ways, and each is tried only if Dynamo cannot do the one before:

1. Dynamo traces the whole graph.
2. Dynamo takes the graph as one call, which AOTAutograd then traces. This serves for what Dynamo
   writes but cannot read, such as its form of `flex_attention`.
3. Dynamo breaks the graph where it has to. A failure still counts, but nothing passes this way.

The first two ask for the whole graph, unless the case sets `fullgraph` to False.
"""

from __future__ import annotations

import ast
import re
from typing import Any, Callable

import torch

from .errors import HarnessFault, Unsupported, is_control_flow, own_step
from .program import Program

_INTERNAL_CALL = re.compile(r"torch\.ops\.higher_order\.|torch\._(?!C\._(nn|linalg|fft|special)\b)")


def _graphs_compiled() -> int:
    return int(torch._dynamo.utils.counters["stats"]["unique_graphs"])


def _guard_failures() -> list[str]:
    return [str(it) for found in torch._dynamo.utils.guard_failures.values() for it in found]


def _first_line(error: object) -> str:
    return str(error).strip().partition("\n")[0]


def _is_recompile_limit(error: Exception) -> bool:
    is_old_form = is_control_flow(error) and "cache_size_limit" in _first_line(error)
    return is_old_form or type(error).__name__.endswith(("LimitHit", "LimitExceeded"))


class ThroughDynamo:
    def __init__(self, program: Program) -> None:
        from torch._dynamo.backends.registry import list_backends

        self._program = program
        self._backend = program.request["compile_name"]
        options = program.request["compile_options"]
        self._options = {name: ast.literal_eval(text) for name, text in options.items()}
        if self._backend not in list_backends(exclude_tags=()):
            reason = f"torch {torch.__version__} has no back end named '{self._backend}'"
            raise Unsupported(reason, "load the module that registers it with --import")
        # A silent fall-back to eager would hide the failure.
        torch._dynamo.config.suppress_errors = False
        self._compiled: Callable[..., Any] | None = None
        self._graphs_before = _graphs_compiled()
        self._ran_in_eager = False
        self.left_to_eager = ""  # Why some of the graph was not compiled.
        self.failed_guard = ""  # Why the last call was compiled again.

    def __call__(self, *inputs: Any) -> Any:
        if self._compiled is not None:
            return self._compiled(*inputs)
        if torch._dynamo.config.disable:
            raise self._nothing_compiled()
        result = self._call_in_best_way(inputs, self._options.get("fullgraph", True))
        self._note_graph_breaks()
        return result

    def call_again(self, *inputs: Any) -> Any:
        """A later call of the case, for which Dynamo may compile once more."""
        graphs, known = _graphs_compiled(), len(_guard_failures())
        try:
            result = self(*inputs)
        except Exception as error:
            is_at_limit = _is_recompile_limit(error)
            if not is_at_limit and not is_control_flow(error):
                raise
            # Unless the case asks for the whole graph, its user would have got eager instead.
            if is_at_limit and self._options.get("fullgraph"):
                raise
            self.left_to_eager = f"Dynamo gave up on a later call: {_first_line(error)}"
            result = self._program.module(*inputs)
        guards = _guard_failures()[known:]
        is_compiled_again = _graphs_compiled() > graphs
        self.failed_guard = (guards or ["a guard failed"])[0] if is_compiled_again else ""
        if guards and not is_compiled_again and not self.left_to_eager:
            self.left_to_eager = f"Dynamo did not compile it again, though {_first_line(guards[0])}"
        self._note_graph_breaks()
        return result

    def _note_graph_breaks(self) -> None:
        breaks = torch._dynamo.utils.counters["graph_break"]
        if breaks and self._options.get("fullgraph") is False:
            self.left_to_eager = f"Dynamo broke the graph: {_first_line(next(iter(breaks)))}"

    def _call_in_best_way(self, inputs: tuple[Any, ...], whole: bool) -> Any:
        try:
            return self._first_call(self._program.module, inputs, whole)
        except Exception as error:
            is_dynamos_form = _INTERNAL_CALL.search(self._program.request["module"])
            if not self._stopped_in_dynamo(error) or not (
                is_control_flow(error) or is_dynamos_form
            ):
                raise
            refusal = error
        try:
            result = self._first_call(self._as_one_call(), inputs, whole)
        except Exception as error:
            if not self._stopped_in_dynamo(error) and _is_past_tracing(error):
                raise
            if not is_control_flow(refusal):
                raise HarnessFault("tracing the graph again") from refusal
            self.left_to_eager = f"Dynamo could not trace it whole: {_first_line(refusal)}"
            return self._first_call(self._program.module, inputs, whole=False)
        if self._ran_in_eager and self._backend != "eager":
            self.left_to_eager = f"Dynamo could not trace it: {_first_line(refusal)}"
        return result

    def _first_call(self, function: Callable[..., Any], inputs: Any, whole: bool) -> Any:
        if self._compiled is not None:
            torch._dynamo.reset()
        self._graphs_before = _graphs_compiled()
        options = {**self._options, "backend": self._backend, "fullgraph": whole}
        with own_step("passing the case's options to torch.compile"):
            self._compiled = compiled = torch.compile(function, **options)
        try:
            result = compiled(*inputs)
        except RuntimeError as error:
            if "found no compiled frames" in str(error):
                raise self._nothing_compiled() from error
            raise
        if _graphs_compiled() == self._graphs_before:
            raise self._nothing_compiled()
        return result

    def _stopped_in_dynamo(self, error: Exception) -> bool:
        is_backends = isinstance(error, (torch._dynamo.exc.BackendCompilerFailed, Unsupported))
        return not is_backends and _graphs_compiled() == self._graphs_before

    def _nothing_compiled(self) -> Unsupported:
        reason = f"Dynamo gave no graph to the back end '{self._backend}'"
        if self.left_to_eager:
            return Unsupported(f"{reason}. {self.left_to_eager}", "")
        hint = "it is off under TORCH_COMPILE_DISABLE and TORCHDYNAMO_DISABLE, and skips a function"
        return Unsupported(reason, f"{hint} with no tensor op")

    def _as_one_call(self) -> Callable[..., Any]:
        module = self._program.module
        members = {**dict(module.named_parameters()), **dict(module.named_buffers())}
        names, tensors = list(members), list(members.values())

        def graph(state: list[Any], *inputs: Any) -> Any:
            self._ran_in_eager |= torch._guards.detect_fake_mode(inputs) is None
            return torch.func.functional_call(module, dict(zip(names, state)), inputs)

        torch._dynamo.allow_in_graph(graph)
        return lambda *inputs: graph(tensors, *inputs)


def _is_past_tracing(error: Exception) -> bool:
    """Whether it came from the compiler or its code, and not while the graph's Python ran."""
    inner = getattr(error, "inner_exception", error)
    frames = inner.__traceback__
    while frames and frames.tb_frame.f_code.co_name != "functional_call":
        frames = frames.tb_next
    return frames is None
