"""Runs inside the pinned Pyodide, started by compile.mjs: turns sources into bytecode and notes what each imports."""

import ast
import importlib.util
import json
import marshal
import zipfile
from collections.abc import Iterator
from importlib.machinery import FrozenImporter

IMPORTS = "imports.json"
PACKED, UNPACKER = "app.zst", "unpack.pyc"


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
        certain = certain and not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.If | ast.Try)
        for child in ast.iter_child_nodes(node):
            yield from imports_in(child, package, certain)


def strip(tree: ast.AST) -> None:
    """Drops docstrings and the annotations of functions. They are large, and nothing reads them."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef) and ast.get_docstring(
            node
        ):
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]


def compile_all(source_path: str, target_path: str) -> str | None:
    """Returns the first fault found."""
    imports = {}
    with zipfile.ZipFile(source_path) as sources, zipfile.ZipFile(target_path, "w") as target:
        for name in sources.namelist():
            if not name.endswith(".py"):
                target.writestr(name, sources.read(name))
                continue
            try:
                tree = ast.parse(sources.read(name), name)
                if not name.startswith("_pyodide/"):  # which reads its own while it starts
                    strip(tree)
                code = compile(tree, name, "exec", dont_inherit=True)
            except SyntaxError as error:
                return f"{name}, line {error.lineno}: {error.msg}"
            if FrozenImporter.find_spec(module_name(name)) is None:  # or else the runtime has its own
                target.writestr(name + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
            imports[module_name(name)] = sorted(set(imports_in(tree, name.rpartition("/")[0].replace("/", "."))))
        target.writestr(IMPORTS, json.dumps(imports))
    return None


def pack(path: str) -> None:
    """Adds all but the unpacker again, compressed together: a quarter smaller than with deflate."""
    zstd = importlib.import_module("compression.zstd")  # new in Python 3.14
    with zipfile.ZipFile(path, "a") as target:
        files = {name: target.read(name) for name in sorted({*target.namelist()} - {IMPORTS, UNPACKER})}
        target.writestr(PACKED, zstd.compress(marshal.dumps(files), 19))
