"""Puts eager in the place of each way into the compiler."""

from __future__ import annotations

import contextlib
import copy
import functools
import io
from typing import Any, Callable

import torch
import torch._dynamo
import torch._inductor
from torch.utils._pytree import tree_map_only

from ...calls.entries import is_called_by_pytorch

# Makes a call that would have been compiled: the callable, the keywords of `torch.compile` or
# None for an export, and the call's own arguments.
Around = Callable[[Any, "dict[str, Any] | None", Any, "dict[str, Any]"], Any]


class _CompiledModule(torch.nn.Module):
    def __init__(self, module: Any, call: Any) -> None:
        super().__init__()
        self._orig_mod = module
        self.__dict__.update(forward=call, pith_original=module)

    def __getattr__(self, name: str) -> Any:
        module = vars(self)["_modules"]["_orig_mod"]
        return module if name == "_orig_mod" else getattr(module, name)


def is_compiled(value: Any) -> bool:
    if issubclass(type(value), torch.nn.Module):
        return bool({"pith_original", "_compiled_call_impl"} & vars(value).keys())
    return type(value) is type(is_compiled) and "pith_original" in vars(value)


def _with_longer_axes(value: Any, shape: Any) -> Any:
    """An export is only at fault if the module does take other sizes."""
    if isinstance(value, torch.Tensor):
        axes = shape.items() if isinstance(shape, dict) else enumerate(shape or ())
        for axis, size in axes:
            if hasattr(size, "max"):
                value = torch.cat([value, value], axis)
    return value


class Eager:
    def __init__(self, around: Around, note_entry: Callable[[], None]) -> None:
        self._around = around
        self._note_entry = note_entry
        self._saved: dict[Any, Any] = {}

    def install(self) -> None:
        torch.compile = self._compile
        torch._dynamo.optimize = lambda *_, **__: self._compile
        torch.export.export = torch.export.export_for_training = self._export
        torch.export.save, torch.export.load = self._save, self._load
        torch._inductor.aoti_compile_and_package = self._package
        torch._inductor.aoti_load_package = lambda path, *_, **__: self._load(path).module()

    def _wrap(self, original: Any, options: dict[str, Any] | None) -> Any:
        self._note_entry()

        def call(*args: Any, **kwargs: Any) -> Any:
            return self._around(original, options, args, kwargs)

        if isinstance(original, torch.nn.Module):
            return _CompiledModule(original, call)
        if not callable(original):
            raise TypeError("only a callable can be compiled")
        vars(functools.update_wrapper(call, original))["pith_original"] = original
        return call

    def _compile(self, model: Any = None, **options: Any) -> Any:
        if is_called_by_pytorch((__name__, "torch.nn.modules.module", "torch.compiler")):
            return model or (lambda it: it)
        if model is None:
            return functools.partial(self._compile, **options)
        return model if options.get("disable") else self._wrap(model, options)

    def _export(self, mod: Any, args: Any, kwargs: Any = None, **options: Any) -> Any:
        if not isinstance(mod, torch.nn.Module) or not isinstance(args, tuple):
            raise TypeError("export takes a module and a tuple")
        named, shapes = kwargs or {}, options.get("dynamic_shapes") or ()
        if isinstance(shapes, dict):
            names = mod.forward.__code__.co_varnames[1 : len(args) + 1]
            shapes = [shapes[name] for name in names]
        longer = [*map(_with_longer_axes, args, shapes), *args[len(shapes) :]]
        for inputs in (longer, args) if shapes else (args,):
            # Export changes neither the inputs nor the module.
            with contextlib.ExitStack() as stack:
                for buffer in mod.buffers():
                    stack.callback(buffer.data.copy_, buffer.clone())
                copies = tree_map_only(torch.Tensor, torch.clone, (inputs, named))
                self._around(mod, None, *copies)
        return _Program(functools.partial(self._wrap, mod, None))

    def _save(self, ep: Any, f: Any, **_: Any) -> None:
        self._note_entry()
        self._saved[id(f) if isinstance(f, io.BytesIO) else str(f)] = ep
        if not isinstance(f, io.IOBase):
            open(f, "wb").close()

    def _load(self, f: Any, **_: Any) -> Any:
        self._note_entry()
        return self._saved[id(f) if isinstance(f, io.BytesIO) else str(f)]

    def _package(self, exported_program: Any, *, package_path: Any = None, **_: Any) -> Any:
        self._save(copy.copy(exported_program), package_path or "package.pt2")
        return package_path or "package.pt2"


class _Program:
    def __init__(self, module: Callable[[], Any]) -> None:
        self.module = module

    def run_decompositions(self, *_: Any, **__: Any) -> _Program:
        return self
