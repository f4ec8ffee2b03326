"""Runs inside the pinned Pyodide, started by compile.mjs: turns sources into bytecode and notes what each imports."""

import ast
import importlib.util
import json
import marshal
import zipfile
from collections.abc import Iterator

IMPORTS = "imports.json"


def module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def imports_in(node: ast.AST, package: str, certain: bool = True) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module, and whether importing this file is sure to try it."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, certain) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        origin = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{origin}.{alias.name}", certain) for alias in node.names)
    elif not isinstance(node, ast.expr):
        certain = certain and not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.If | ast.ExceptHandler)
        for child in ast.iter_child_nodes(node):
            yield from imports_in(child, package, certain)


def compile_all(source_path: str, target_path: str, optimize: int) -> str | None:
    """Returns the first fault found."""
    imports = {}
    with zipfile.ZipFile(source_path) as sources, zipfile.ZipFile(target_path, "w") as target:
        for name in sources.namelist():
            if not name.endswith(".py"):
                target.writestr(name, sources.read(name))
                continue
            # Pyodide reads its own docstrings while it starts.
            level = 0 if name.startswith(("pyodide/", "_pyodide/")) else optimize
            try:
                tree = ast.parse(sources.read(name), name)
                code = compile(tree, name, "exec", dont_inherit=True, optimize=level)
            except SyntaxError as error:
                return f"{name}, line {error.lineno}: {error.msg}"
            target.writestr(name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
            imports[module_name(name)] = sorted(set(imports_in(tree, name.rpartition("/")[0].replace("/", "."))))
        target.writestr(IMPORTS, json.dumps(imports))
    return None
