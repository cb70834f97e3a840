"""Watches `torch.export` and AOTInductor. Importing this imports none of PyTorch.

The twin of an exported module is a copy of the original, as it was when it was exported, with the
weights that the exported one has now. A saved program and a package are known again by the digest
of their bytes.
"""

from __future__ import annotations

import contextlib
import copy
import functools
import hashlib
import inspect
import io
import sys
import weakref
from typing import Any, Callable, Iterator

from ..capture.raising import innermost_file
from ..twin.thread import Unrepeatable, current
from .entries import Entries, is_called_by_pytorch
from .function import Function

_CHECKS_OF_INPUTS = (
    "_export/utils.py",
    "export/_unlift.py",
    "torch/__init__.py",
    "export/_tree_utils.py",
)


def _state_of(module: Any) -> dict[str, Any]:
    if not hasattr(module, "named_parameters"):
        return {}
    named = (
        *module.named_parameters(remove_duplicate=False),
        *module.named_buffers(remove_duplicate=False),
    )
    return dict(named)


def _copy_with(module: Any, state: dict[str, Any]) -> Any:
    own = _state_of(module)
    return copy.deepcopy(module, {id(it): state.get(name, it) for name, it in own.items()})


def _digest(file: Any) -> bytes:
    if isinstance(file, io.BytesIO):
        return hashlib.blake2b(file.getvalue()).digest()
    if hasattr(file, "flush"):
        file.flush()
    digest = hashlib.blake2b()
    with contextlib.suppress(OSError, TypeError), open(
        file.name if hasattr(file, "flush") else file, "rb"
    ) as opened:
        for block in iter(functools.partial(opened.read, 1 << 20), b""):
            digest.update(block)
        return digest.digest()
    return b""


def _digests_of(program: Any) -> dict[str, bytes]:
    from ..twin.tensors import dense_values, is_tensor
    from ..worker.values import memory_of

    named = {**program.state_dict, **getattr(program, "constants", {})}
    values = {name: dense_values(it) for name, it in named.items() if is_tensor(it)}
    copies = {name: it.cpu().contiguous().clone() for name, it in values.items() if it is not None}
    return {
        name: hashlib.blake2b(memory_of(it.untyped_storage())).digest()
        for name, it in copies.items()
    }


class _Once:
    """The program's own call, which is made exactly once whatever becomes of the watching."""

    def __init__(self, call: Callable[[], Any]) -> None:
        self._call = call
        self._results: list[Any] = []
        self._error: Exception | None = None

    def __call__(self) -> Any:
        if self._error:
            raise self._error
        if not self._results:
            try:
                self._results.append(self._call())
            except Exception as error:
                self._error = error
                raise
        return self._results[0]

    @contextlib.contextmanager
    def passing_its_error(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if error is not self._error:
                raise


class _Export(Function):
    """The call of `export` or of a compiler for it. It is only checked if it raises."""

    is_only_run = True

    def __init__(self, layer: str, step: Callable[[], Any], original: Any) -> None:
        super().__init__(lambda *_, **__: step(), original)
        self.layer = layer
        self.source = f"{'exporting' if layer == 'export' else 'packaging'} {self.source}"


class _Exported(Function):
    layer = "export"
    keeps_aliasing = False

    def __init__(self, compiled: Any, original: Any, state: Callable[[], dict[str, Any]]) -> None:
        super().__init__(compiled, original)
        self.source = f"{'exported' if self.layer == 'export' else 'packaged'} {self.source}"
        self._state = state

    def own_roots(self) -> dict[str, Any]:
        return {"its weights": self._state()}

    def run(
        self, is_eager: bool, roots: dict[str, Any], args: list[Any], kwargs: dict[str, Any]
    ) -> Any:
        if not is_eager:
            return self.compiled(*args, **kwargs)
        state = roots["its weights"]
        twin = _copy_with(self.eager, state)
        result = twin(*args, **kwargs)
        # Export turns the assignment of a buffer into a write.
        for name, value in _state_of(twin).items():
            if state.get(name, value) is not value:
                state[name].detach().copy_(value.detach())
        return result

    def excuse_for(self, error: BaseException) -> str:
        is_refusal = innermost_file(error).endswith(_CHECKS_OF_INPUTS) or "Guard failed" in str(
            error
        )
        return f"its inputs are not like those that it was exported for: {error}" * is_refusal


class _Package(_Exported):
    layer = "AOTInductor"
    has_own_draws = True

    def own_roots(self) -> dict[str, Any]:
        return {}

    def run(
        self, is_eager: bool, roots: dict[str, Any], args: list[Any], kwargs: dict[str, Any]
    ) -> Any:
        torch = sys.modules["torch"]
        buffers = dict(self.eager.named_buffers()) if hasattr(self.eager, "named_buffers") else {}
        state = {
            **self._state(),
            **{name: self._state().get(name, it).clone() for name, it in buffers.items()},
        }
        with torch.no_grad():
            result = super().run(is_eager, {"its weights": state}, args, kwargs)
        for name, value in self._state().items() if self.calls > 1 else ():
            if not torch.equal(state[name], value):
                raise Unrepeatable(f"the package changes its own {name}, which pith cannot read")
        return result


class Exports:
    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        # For each exported program, the original module and the graph that it was exported to.
        self._originals: weakref.WeakKeyDictionary[Any, tuple[Any, str]] = (
            weakref.WeakKeyDictionary()
        )
        self._saved: dict[bytes, tuple[Any, dict[str, Any]]] = {}
        self._packages: dict[bytes, tuple[Any, dict[str, Any], list[str]]] = {}
        self._last_graphs: list[str] = []

    def by_module(self) -> dict[str, Callable[[Any], None]]:
        return {
            "torch.export": self._hook_export,
            "torch._export": self._hook_old_packages,
            "torch._inductor": self._hook_packaging,
            "torch._inductor.package": self._hook_loading,
        }

    def _wrap(
        self, owner: Any, name: str, around: Callable[..., Any], always: bool = False
    ) -> None:
        real = getattr(owner, name, None)
        if not real or not (always or self._entries.options.compares):
            return

        @functools.wraps(real)
        def hooked(*args: Any, **named: Any) -> Any:
            if current.is_inside or is_called_by_pytorch((__name__, "torch._inductor")):
                return real(*args, **named)
            once = _Once(functools.partial(real, *args, **named))
            with self._entries.own_step(name), once.passing_its_error():
                return around(once, *args, **named)
            return once()

        setattr(owner, name, hooked)

    def _gap(self, text: str) -> None:
        self._entries.log.add("gap", text=text)

    def _original_of(self, program: Any) -> Any:
        """None if the program has edited the graph, as quantization does."""
        original, graph = self._originals.get(program, (None, ""))
        if original is None:
            self._gap(
                "it uses an exported program whose original module is not in the same process"
            )
        elif graph != str(program.graph):
            return self._gap("it edits an exported graph, so the original is no reference for it")
        return original

    def _remember(self, program: Any, original: Any) -> Any:
        if original is not None:
            self._originals[program] = (original, str(program.graph))
        return program

    def _frozen(self, module: Any) -> Any:
        if self._entries.options.compares:
            with contextlib.suppress(Exception):
                return _copy_with(module, {})
            self._gap(f"an exported {type(module).__name__} cannot be copied")
        return None

    def _step(
        self, layer: str, step: Callable[[], Any], original: Any, args: Any, kwargs: Any
    ) -> Any:
        self._entries.apply_settings()
        self._entries.log.add("compiled")
        if not callable(original) or not isinstance(args, tuple):
            return step()
        function = _Export(layer, step, original)
        self._last_graphs = function.graph_names
        return self._entries.watcher.call(function, args, dict(kwargs or {}))

    def _hook_export(self, module: Any) -> None:
        def export(real: Any, *given: Any, **named: Any) -> Any:
            original, args, kwargs = _module_and_inputs(*given, **named)
            frozen = self._frozen(original)
            program = self._step("export", real, original, args, kwargs)
            self._try_on_examples(self._remember(program, frozen), args, kwargs)
            return program

        def decompose(real: Any, program: Any, *_: Any, **__: Any) -> Any:
            original = self._original_of(program)
            return self._remember(
                self._step("export", real, original, *_examples_of(program)), original
            )

        def save(real: Any, ep: Any, f: Any, *_: Any, **__: Any) -> Any:
            original = self._original_of(ep)
            self._step("export", real, original, *_examples_of(ep))
            self._saved[_digest(f)] = (original, _digests_of(ep))

        def load(real: Any, f: Any, *_: Any, **__: Any) -> Any:
            original, digests = self._saved.get(_digest(f), (None, {}))
            program = self._remember(real(), original)
            loaded = _digests_of(program) if digests else {}
            if wrong := [
                name for name, digest in digests.items() if loaded.get(name, digest) != digest
            ]:
                self._entries.watcher.report_beside(
                    _Export("export", real, original),
                    f"torch.export.load gives another {wrong[0]} than was saved",
                )
            return program

        for name in ("export", "export_for_training"):
            self._wrap(module, name, export, always=True)
        self._wrap(module, "save", save)
        self._wrap(module, "load", load)
        self._wrap(module.ExportedProgram, "run_decompositions", decompose)
        self._wrap(module.ExportedProgram, "module", self._module)

    def _try_on_examples(self, program: Any, args: Any, kwargs: Any) -> None:
        """A program that only exports and saves would otherwise have nothing checked."""
        if program not in self._originals:
            return
        from ..twin.twin import aside

        def call(roots: dict[str, Any]) -> None:
            real = functools.partial(inspect.unwrap(type(program).module), program)
            with contextlib.suppress(Exception):
                self._module(real, program)(*roots["args"], **(roots["kwargs"] or {}))
            self._entries.watcher.tally_all()

        try:
            aside(
                call,
                {"args": args, "kwargs": kwargs, "weights": program.state_dict},
                self._entries.options.twin,
            )
        except Unrepeatable as error:
            self._gap(f"an exported program could not be tried: {error}")

    def _module(self, real: Any, program: Any, *_: Any, **__: Any) -> Any:
        module = real()
        if (original := self._original_of(program)) is None:
            return module
        code, reference = module.code, weakref.ref(module)

        def call(*args: Any, **kwargs: Any) -> Any:
            return reference()._call_impl(*args, **kwargs)  # type: ignore[union-attr]

        def state() -> dict[str, Any]:
            if reference().code != code:  # type: ignore[union-attr]
                raise Unrepeatable(
                    "its graph has been edited, so the original is no reference for it"
                )
            return _state_of(reference())

        module._compiled_call_impl = self._entries.watched(_Exported(call, original, state))
        return module

    def _keep_package(self, file: Any, original: Any, state: dict[str, Any]) -> None:
        if original is not None:
            weights = {name: it.detach().clone() for name, it in state.items()}
            self._packages[_digest(file)] = (original, weights, self._last_graphs)

    def _watched_package(self, file: Any, run: Any) -> Any:
        original, state, graphs = self._packages.get(_digest(file), (None, {}, []))
        if original is None:
            self._gap("it loads a package whose original module is not in the same process")
            return run
        function = _Package(run, original, lambda: state)
        function.graph_names = graphs
        return self._entries.watched(function)

    def _hook_packaging(self, module: Any) -> None:
        def package(real: Any, exported_program: Any, *_: Any, **__: Any) -> Any:
            original = self._original_of(exported_program)
            file = self._step("AOTInductor", real, original, *_examples_of(exported_program))
            self._keep_package(file, original, exported_program.state_dict)
            return file

        self._wrap(module, "aoti_compile_and_package", package)

    def _hook_loading(self, module: Any) -> None:
        def load(real: Any, path: Any, *_: Any, **__: Any) -> Any:
            model = real()
            watched = self._watched_package(path, copy.copy(model))

            def load_constants(*args: Any, **named: Any) -> Any:
                self._gap(
                    "it gives a package other weights, so the original is no reference for it"
                )
                model.__class__ = kind
                return model.load_constants(*args, **named)

            kind = type(model)
            members = {
                "__call__": staticmethod(watched),
                "load_constants": staticmethod(load_constants),
            }
            model.__class__ = type(
                kind.__name__, (kind,), {**members, "__module__": kind.__module__}
            )
            return model

        self._wrap(module, "load_package", load)

    def _hook_old_packages(self, module: Any) -> None:
        def compile_(real: Any, *given: Any, **named: Any) -> Any:
            original, args, kwargs = _module_and_inputs(*given, **named)
            frozen = self._frozen(original)
            file = self._step("AOTInductor", real, original, args, kwargs)
            self._keep_package(file, frozen, _state_of(original))
            return file

        def load(real: Any, so_path: Any, *_: Any, **__: Any) -> Any:
            return self._watched_package(so_path, real())

        self._wrap(module, "aot_compile", compile_)
        self._wrap(module, "aot_load", load)


def _module_and_inputs(
    mod: Any = None, args: Any = None, kwargs: Any = None, *_: Any, **named: Any
) -> Any:
    return named.get("f", mod), args, kwargs


def _examples_of(program: Any) -> Any:
    return getattr(program, "example_inputs", None) or (None, None)
