"""Passes modules to functions as soon as they are loaded, and imports none of them."""

from __future__ import annotations

import sys
from typing import Any, Callable


class _AfterImport:
    """Leaves finding to the others."""

    def __init__(self) -> None:
        self.actions: dict[str, list[Callable[[Any], None]]] = {}

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name not in self.actions:
            return None
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        specs = (
            finder.find_spec(name, path, target) for finder in later if hasattr(finder, "find_spec")
        )
        spec: Any = next(filter(None, specs), None)
        if spec is None:
            return None
        load = spec.loader.exec_module

        def load_and_hook(module: Any) -> None:
            load(module)
            for action in self.actions[name]:
                action(module)

        spec.loader.exec_module = load_and_hook
        return spec


_finder = _AfterImport()


def hook_modules(
    actions: dict[str, Callable[[Any], None]], is_unknown: Callable[[str], None]
) -> None:
    """`is_unknown` gets the name of a module that lacks what its action expects."""
    if _finder not in sys.meta_path:
        sys.meta_path.insert(0, _finder)
    for name, action in actions.items():

        def hook(module: Any, action: Callable[[Any], None] = action) -> None:
            try:
                action(module)
            except AttributeError:
                is_unknown(module.__name__)

        if name in sys.modules:
            hook(sys.modules[name])
        else:
            _finder.actions.setdefault(name, []).append(hook)
