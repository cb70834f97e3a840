"""Puts the watcher at the ways into compiled code. Importing this imports none of PyTorch."""

from __future__ import annotations

import contextlib
import functools
import importlib
import sys
import types
from typing import TYPE_CHECKING, Any, Callable, Iterator, cast

from ..capture.journal import Journal
from ..capture.raising import backend_name
from ..twin.thread import Unrepeatable, current
from .function import Function
from .options import Options

if TYPE_CHECKING:
    from .watcher import Watcher

# A call of torch.compile goes through these.
_WAYS_IN = (
    "torch",
    "torch.compiler",
    "torch._dynamo.eval_frame",
    "torch.nn.modules.module",
    __name__,
)
_COMPILE_OPTION = "torch.compile."


def is_called_by_pytorch(ways_in: tuple[str, ...] = _WAYS_IN) -> bool:
    """PyTorch compiles for its own ends too, as `cond` does in eager."""
    frame: Any = sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__name__") in ways_in:
        frame = frame.f_back
    return str(frame.f_globals.get("__name__")).startswith("torch.")


def hide_from_dynamo(function: Any) -> None:
    """Dynamo then goes on to the frames that the function calls."""
    importlib.import_module("torch._dynamo.eval_frame").skip_code(function.__code__)


class Entries:
    def __init__(self, options: Options, log: Journal, scratch: str) -> None:
        self.options = options
        self.log = log
        self._scratch = scratch

    def by_module(self) -> dict[str, Callable[[Any], None]]:
        return {
            "torch": self._hook_compile,
            "torch._dynamo.eval_frame": self._hook_contexts,
            "torch._dynamo.convert_frame": self._hook_tracing,
            "torch._dynamo.output_graph": self._hook_backend,
        }

    @functools.cached_property
    def watcher(self) -> Watcher:
        from .watcher import Watcher

        if self.options.compares:
            self._hook_backward(sys.modules["torch.autograd"])
        return Watcher(self.options, self.log, self._scratch)

    def finish(self) -> None:
        if "watcher" in vars(self):
            self.watcher.finish()

    @contextlib.contextmanager
    def own_step(self, what: str) -> Iterator[None]:
        """Nothing that goes wrong in here may reach the program."""
        try:
            yield
        except Exception as error:
            self.log.add("gap", text=f"pith could not watch {what}: {error!r}")

    def watched(self, function: Function) -> Callable[..., Any]:
        watcher = self.watcher

        @functools.wraps(function.compiled)
        def watched(*args: Any, **kwargs: Any) -> Any:
            if not current.is_inside:
                return watcher.call(function, args, kwargs)
            is_eager = current.is_eager and not function.layer
            return (function.eager if is_eager else function.compiled)(*args, **kwargs)

        hide_from_dynamo(watched)
        vars(watched)["_pith_watched"] = True
        if "_torchdynamo_wrapper_id" in vars(watched):
            vars(watched)["_torchdynamo_wrapper_id"] = id(watched)
        return watched

    def apply_settings(self) -> None:
        """Those of `--set`, just before they matter, so that they win over the program's."""
        from ..worker.settings import apply_settings

        settings = {
            k: v for k, v in self.options.settings.items() if not k.startswith(_COMPILE_OPTION)
        }
        for note in apply_settings(settings):
            self.log.add("note", text=note)

    def _hook_compile(self, torch: Any) -> None:
        if not (self.options.backend or self.options.settings):
            return
        compile_ = torch.compile

        @functools.wraps(compile_)
        def hooked(*args: Any, **named: Any) -> Any:
            if is_called_by_pytorch():
                return compile_(*args, **named)
            from ..worker.settings import literal_value

            self.apply_settings()
            for name, text in self.options.settings.items():
                if name.startswith(_COMPILE_OPTION):
                    named[name[len(_COMPILE_OPTION) :]] = literal_value(text)
            if self.options.backend not in ("", named.get("backend", "inductor")):
                # A mode and options are for the back end that the program chose.
                named.update(backend=self.options.backend, mode=None, options=None)
            return compile_(*args, **named)

        torch.compile = hooked

    def _hook_contexts(self, module: Any) -> None:
        wrap = module._TorchDynamoContext.__call__

        @functools.wraps(wrap)
        def hooked(context: Any, function: Any) -> Any:
            compiled = wrap(context, function)
            is_compile = isinstance(context, module.OptimizeContext) and not context.export
            if not is_compile or type(compiled) is not types.FunctionType or is_called_by_pytorch():
                return compiled
            with self.own_step("a call of torch.compile"):
                return self.watched(
                    Function(compiled, vars(compiled)["_torchdynamo_orig_callable"])
                )
            return compiled

        module.skip_code(cast(Any, hooked).__code__)
        module._TorchDynamoContext.__call__ = hooked

    def _hook_tracing(self, module: Any) -> None:
        trace = module._compile

        @functools.wraps(trace)
        def hooked(code: types.CodeType, *rest: Any, **named: Any) -> Any:
            if not current.trial:
                if current.call:
                    self.watcher.before_compiling(code)
                return trace(code, *rest, **named)
            if current.trial.graphs and not current.is_forked:
                raise Unrepeatable("Dynamo would have to compile it again")
            from ..twin.silence import silenced

            with silenced(False):
                return trace(code, *rest, **named)

        module._compile = hooked

    def _hook_backend(self, module: Any) -> None:
        call_backend = module.OutputGraph.call_user_compiler

        @functools.wraps(call_backend)
        def hooked(output: Any, module: Any, *rest: Any, **named: Any) -> Any:
            is_watched = current.call or (current.trial and current.trial.graphs)
            # A package holds what the back end gave, and has to be able to save it.
            if not is_watched or output.export or getattr(output, "package", None):
                return call_backend(output, module, *rest, **named)
            from .graphs import Graph

            graph = Graph(module, output.compiler_fn, backend_name(output.compiler_fn))
            counters = sys.modules["torch._dynamo.utils"].counters
            hits = counters.get("aot_autograd", {}).get("autograd_cache_hit", 0)
            compiled = call_backend(output, module, *rest, **named)
            graph.name, graph.save = vars(output).pop("_pith_graph", ("", None))
            graph.is_from_cache = (
                counters.get("aot_autograd", {}).get("autograd_cache_hit", 0) > hits
            )
            if graph.backend != "eager":
                graph.keep_inputs(output.example_inputs())
            if not current.trial:
                self.log.add("compiled")
            return graph.switch(compiled)

        module.OutputGraph.call_user_compiler = hooked

    def _hook_backward(self, autograd: Any) -> None:
        run = autograd._engine_run_backward

        @functools.wraps(run)
        def hooked(*args: Any, **named: Any) -> Any:
            if current.call:
                current.call.has_backward_inside = True
            if current.is_inside or not self.watcher.has_waiting():
                return run(*args, **named)
            return self.watcher.backward(run, *args, **named)

        hide_from_dynamo(hooked)
        autograd._engine_run_backward = hooked
