"""Lets an extra run take each of Dynamo's graphs through another back end.

Dynamo's bytecode and guards stay those of the program, so even a stale guard shows again.
"""

from __future__ import annotations

import contextlib
import copy
import functools
import sys
import types
from typing import Any, Callable

import torch

from ..twin.silence import silenced
from ..twin.thread import Unrepeatable, current

# The ways to run a graph, for Plan.graphs.
AS_IT_IS = "as it is"
UNCOMPILED = "eager"
THROUGH_AOT = "aot_eager"
AFRESH = "afresh"  # By the program's back end, with no cache.
SHARING_DRAWS = "sharing draws"


def _fakes_of(values: list[Any], context: Any) -> list[Any]:
    """With the symbolic sizes that the back end saw."""

    def fake(value: Any) -> Any:
        if not isinstance(value, torch.Tensor):
            return value
        symbols = context.tensor_to_context.get(value)
        if symbols is None:
            return context.fake_mode.from_tensor(value, static_shapes=True)
        return context.fake_mode.from_tensor(
            value, symbolic_context=symbols, source=symbols.tensor_source
        )

    return [*map(fake, values)]


def _settings(module: str, **values: Any) -> Any:
    config: Any = sys.modules.get(module)
    known = {name: value for name, value in values.items() if hasattr(config, name)}
    return config.patch(known) if known else contextlib.nullcontext()


class Graph:
    def __init__(self, module: Any, compiler: Any, backend: str) -> None:
        """Made before the back end gets the graph, which it may change."""
        self.name = ""  # That of its file.
        self.save: Callable[[Any], None] | None = None  # Writes that file again, with other inputs.
        self.backend = backend
        self.is_from_cache = False
        self.known_draws = ""  # With these, eager has been seen to give what it gives.
        options = getattr(compiler, "config", None) if backend == "inductor" else None
        falls_back = getattr(sys.modules.get("torch._inductor.config"), "fallback_random", False)
        is_pytorchs = backend == "eager" or backend.startswith("aot_eager")
        self.has_own_draws = not (is_pytorchs or (options or {}).get("fallback_random", falls_back))
        self._module = module
        self._graph = copy.deepcopy(module.graph)
        self._compiler = compiler
        self._ways: dict[str, Callable[..., Any]] = {}
        self._fake_mode: Any = None
        self._fakes: list[Any] | None = None

    def keep_inputs(self, values: list[Any]) -> None:
        # Without them, the graph only cannot be compiled again.
        with contextlib.suppress(Exception):
            context = torch._guards.TracingContext.get()
            self._fake_mode, self._fakes = context.fake_mode, _fakes_of(values, context)

    def switch(self, compiled: Any) -> Callable[..., Any]:
        self._ways[AS_IT_IS] = compiled

        def run(*inputs: Any) -> Any:
            if current.trial and current.trial.graphs:
                if current.trial.saves_graphs and self.save:
                    with silenced(False), contextlib.suppress(Exception):
                        self.save(inputs)
                    self.save = None
                return self._way(current.trial.graphs)(*inputs)
            if current.call:
                current.call.graphs[self] = None
            return compiled(*inputs)

        if isinstance(compiled, types.FunctionType):
            functools.update_wrapper(run, compiled)
        # By these, Dynamo would take it for its own wrapper, and call only what is inside.
        for mark in ("_torchdynamo_orig_callable", "get_compiler_config"):
            vars(run).pop(mark, None)
        return run

    def _way(self, way: str) -> Callable[..., Any]:
        if self.backend == "eager" or (way == SHARING_DRAWS and not self.has_own_draws):
            way = AS_IT_IS
        if way not in self._ways:
            self._ways[way] = self._compile(way)

        def run(*inputs: Any) -> Any:
            # A backward graph is compiled when it first runs, and CUDA's kernels are loaded then.
            with silenced(False):
                return self._ways[way](*inputs)

        return run if way != UNCOMPILED else self._ways[way]

    def _compile(self, way: str) -> Any:
        module = torch.fx.GraphModule(self._module, copy.deepcopy(self._graph))
        if way == UNCOMPILED:
            return module.forward
        if self._fakes is None:
            raise Unrepeatable("its graph cannot be compiled again")
        compiler = torch._dynamo.lookup_backend(way) if way == THROUGH_AOT else self._compiler
        context = torch._guards.TracingContext(self._fake_mode)
        generators = (torch.default_generator, *torch.cuda.default_generators)
        states = [generator.get_state() for generator in generators]
        try:
            with silenced(False), torch._guards.tracing(context):
                return compiler(module, [*self._fakes])
        except Exception as error:
            raise Unrepeatable(
                f"its graph cannot be compiled again ({way}): {error!r:.300}"
            ) from error
        finally:
            for generator, state in zip(generators, states):
                generator.set_state(state)


def settings_for(way: str) -> contextlib.ExitStack:
    """For the whole of an extra run, since its backward graphs are compiled late."""
    stack = contextlib.ExitStack()
    if way not in ("", AS_IT_IS):
        # The pools of compilers do not survive a fork.
        inductor: dict[str, Any] = {"compile_threads": 1}
        inductor.update(
            {"fallback_random": True} if way == SHARING_DRAWS else {"fx_graph_cache": False}
        )
        stack.enter_context(_settings("torch._inductor.config", **inductor))
        stack.enter_context(_settings("torch._functorch.config", enable_autograd_cache=False))
    return stack
