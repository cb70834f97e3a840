"""Makes one module of a program and the user's modules that it imports.

Each module's body goes where it was first imported. A global keeps its name unless an earlier
module has taken it, and `module.name` becomes that global.
"""

from __future__ import annotations

import ast
import importlib.util
import tokenize
from typing import Any

from .scopes import Scopes, bound_name
from .tree import (
    DEFINITIONS,
    IMPORTS,
    Edit,
    changed,
    dotted,
    expression,
    is_docstring,
    name,
    rebuilt,
    text_of,
)


def read_source(path: str) -> ast.Module:
    with tokenize.open(path) as file:
        return ast.parse(file.read(), path)


def absolute_module(node: ast.ImportFrom, package: str | None) -> str:
    relative = "." * node.level + (node.module or "")
    try:
        return importlib.util.resolve_name(relative, package)
    except (ImportError, ValueError):
        return relative


class _Module:
    def __init__(self, title: str, tree: ast.Module, file: str | None, package: str | None) -> None:
        self.title, self.file, self.package = title, file, package
        self.scopes = Scopes(tree)
        self.own: dict[str, str] = {}  # The new name of each global.
        # For a variable that an import binds, the module and the name in it.
        self.links: dict[Any, tuple[str, str]] = {}
        self.stars: list[str] = []


def _namespace(module: _Module) -> str:
    fields = [f"{old}={new}" for old, new in module.own.items() if old.isidentifier()]
    return f"types.SimpleNamespace({', '.join(fields)})"


def _imports_by_name(node: Any) -> bool:
    is_import = dotted(getattr(node, "func", None)).endswith(("import_module", "__import__"))
    return is_import and bool(node.args)


class Bundle:
    def __init__(self, files: dict[str, str]) -> None:
        self._files = files
        self._modules: dict[str, _Module] = {}
        self._taken: dict[str, str] = {}  # For a new name, the import that binds it, if any.
        self._written: set[str] = set()
        self._starts: dict[Any, int] = {}  # Where each statement is in its module's new body.

    def of(self, tree: ast.Module, file: str | None, package: str | None) -> ast.Module:
        body = self._body(self._add("__main__", tree, file, package))
        imports: list[Any] = [it for top in body for it in ast.walk(top) if _imports_by_name(it)]
        if not imports or not self._files:
            return ast.Module(body, [])
        # No statement imports these, so they go where the program starts to do something.
        late = [
            it
            for title in self._files
            if title not in self._written
            for it in self._body(self._module(title))
        ]
        main = [
            it
            for it in tree.body
            if not isinstance(it, (*IMPORTS, *DEFINITIONS)) and not is_docstring(it)
        ]
        at = self._starts.get(main[0], len(body)) if main else len(body)
        table = ", ".join(f"{it!r}: lambda: {_namespace(self._module(it))}" for it in self._files)
        edit: Edit = {
            it: expression(f"{{{table}}}.get({text_of(it.args[0])}, lambda: {text_of(it)})()")
            for it in imports
        }
        return ast.Module(rebuilt([*body[:at], *late, *body[at:]], edit), [])

    def _is_inlined(self, title: str) -> bool:
        return title in self._files or any(it.startswith(title + ".") for it in self._files)

    def _module(self, title: str) -> _Module:
        if title in self._modules:
            return self._modules[title]
        file = self._files.get(title)
        is_package = not file or file.endswith("__init__.py")
        tree = read_source(file) if file else ast.Module([], [])
        return self._add(title, tree, file, title if is_package else title.rpartition(".")[0])

    def _add(self, title: str, tree: ast.Module, file: str | None, package: str | None) -> _Module:
        module = self._modules[title] = _Module(title, tree, file, package)
        scopes = module.scopes
        for variable, nodes in scopes.writes.items():
            imports = set()
            for node in nodes:
                source, inner = self._source_of(module, node)
                if self._is_inlined(source):
                    module.stars += [source] * (inner == "*")
                    module.links[variable] = source, inner
                imports.add(f"{source} {inner}" if source else "")
            if variable[0] is tree and variable not in module.links:
                module.own[variable[1]] = self._claim(variable[1], title, min(imports))
        return module

    def _source_of(self, module: _Module, node: Any) -> tuple[str, str]:
        if not isinstance(node, ast.alias):
            return "", ""
        statement = module.scopes.parent[node]
        if isinstance(statement, ast.ImportFrom):
            return absolute_module(statement, module.package), node.name
        return node.name if node.asname else bound_name(node), ""

    def _claim(self, wish: str, title: str, imported: str) -> str:
        new = wish
        while new in self._taken and not (imported and self._taken[new] == imported):
            new = f"{title.rpartition('.')[2].strip('_')}_{new}"
        self._taken[new] = imported
        return new

    def _member(self, title: str, wish: str, asked: frozenset[Any] = frozenset()) -> Any:
        """A module, the new name of a global, or None."""
        module = self._module(title)
        link = module.links.get((module.scopes.tree, wish))
        if not wish or wish in module.own:
            return module.own.get(wish, module)
        asked |= {(title, wish)}
        for place in [link] if link else [(star, wish) for star in module.stars]:
            if place not in asked and (found := self._member(*place, asked)):
                return found
        return self._module(f"{title}.{wish}") if self._is_inlined(f"{title}.{wish}") else None

    def _for_name(self, module: _Module, node: ast.Name) -> Edit:
        variable = module.scopes.variable_of[node]
        known = {"__name__": module.title, "__file__": module.file, "__package__": module.package}
        if node.id in known and isinstance(node.ctx, ast.Load):
            return {node: ast.Constant(known[node.id])}
        if variable in module.links:
            found = self._member(*module.links[variable])
        else:
            found = (
                self._member(module.title, node.id) if variable[0] is module.scopes.tree else None
            )
        top: Any = node
        while isinstance(found, _Module) and isinstance(module.scopes.parent[top], ast.Attribute):
            if not (inner := self._member(found.title, module.scopes.parent[top].attr)):
                break
            top, found = module.scopes.parent[top], inner
        if isinstance(found, _Module):
            return {top: expression(_namespace(found))}
        if not found or found == dotted(top):
            return {}
        edit: Edit = {top: changed(name(found), ctx=top.ctx)}
        statement = module.scopes.statement_of(top)
        if top is not node and isinstance(top.ctx, ast.Store) and module.scopes.function_of(top):
            edit[statement] = [ast.Global([found]), statement]
        return edit

    def _for_import(self, module: _Module, node: Any, needed: list[str]) -> list[Any]:
        is_from = isinstance(node, ast.ImportFrom)
        base = absolute_module(node, module.package) if is_from else ""
        kept = []
        for alias in node.names:
            path = f"{base}.{alias.name}" if is_from else alias.name
            if self._is_inlined(base or path):
                parts = path.split(".")
                needed += filter(
                    self._is_inlined, (".".join(parts[: n + 1]) for n in range(len(parts)))
                )
                continue
            is_global = module.scopes.variable_of[alias][0] is module.scopes.tree
            new = module.own[bound_name(alias)] if is_global else bound_name(alias)
            alias = ast.alias(alias.name, alias.asname if new == bound_name(alias) else new)
            kept.append(ast.ImportFrom(base, [alias], 0) if is_from else ast.Import([alias]))
        return kept

    def _body(self, module: _Module) -> list[Any]:
        self._written.add(module.title)
        body = []
        for statement in module.scopes.tree.body:
            edit: Edit = {}
            needed: list[str] = []
            for node in ast.walk(statement):
                if isinstance(node, IMPORTS):
                    edit[node] = self._for_import(module, node, needed)
                elif isinstance(node, ast.Name):
                    edit.update(self._for_name(module, node))
                elif isinstance(node, ast.Global):
                    edit[node] = ast.Global([module.own.get(it, it) for it in node.names])
                elif isinstance(node, DEFINITIONS):
                    is_global = module.scopes.variable_of[node][0] is module.scopes.tree
                    kept = [
                        it
                        for it in node.decorator_list
                        if not text_of(it).startswith(("pytest.", "fixture"))
                    ]
                    new = module.own.get(node.name, node.name) if is_global else node.name
                    edit[node] = changed(node, name=new, decorator_list=kept)
            for title in needed:
                if title not in self._written:
                    body += self._body(self._module(title))
            self._starts[statement] = len(body)
            body += rebuilt([statement], edit)
        return body
