"""The two Python zips, as bytecode: compiling sources in the browser would double the time to start."""

import io
import json
import sys
import tempfile
import zipfile
from pathlib import Path

from ui.cli.site.cache import cached
from ui.cli.site.compiler import IMPORTS, module_name
from ui.cli.site.node import run_script
from ui.cli.site.paths import NODE_MODULES, ROOT, UI, Files, files_in
from ui.cli.site.trim import needed_modules

APP_PACKAGES = (ROOT / "engine", UI / "app", UI / "net")
RECIPE = ("bytecode.py", "compile.mjs", "compiler.py")


def python_zips() -> tuple[bytes, bytes]:
    """The standard library, cut down to what the app needs, and the app."""
    recipe = [Path(__file__).with_name(name).read_bytes() for name in RECIPE]
    stock = (NODE_MODULES / "pyodide" / "python_stdlib.zip").read_bytes()
    whole = cached("stdlib", [stock, *recipe], lambda: _compile_library(stock))
    sources = _app_sources()
    inputs = [whole, *map(str.encode, sources), *sources.values()]
    app = _unzip(cached("app", inputs, lambda: _compile(sources, optimize=0, stdlib=whole)))
    library = _unzip(whole)
    needed = needed_modules(json.loads(library.pop(IMPORTS)), json.loads(app.pop(IMPORTS)))
    return _zip({name: data for name, data in library.items() if module_name(name) in needed}), _zip(app)


def _compile_library(stock: bytes) -> bytes:
    print("Compiling Python's library for the browser. Only the first build does this...", file=sys.stderr)
    return _compile({name: data for name, data in _unzip(stock).items() if name.endswith(".py")}, optimize=2)


def _app_sources() -> Files:
    paths = [UI / "__init__.py", *(path for package in APP_PACKAGES for path in files_in(package))]
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths if path.suffix in (".py", ".json")}


def _compile(sources: Files, optimize: int, stdlib: bytes | None = None) -> bytes:
    """Given the compiled `stdlib`, the compiler starts in half the time."""
    with tempfile.TemporaryDirectory() as scratch:
        source, target, library = (Path(scratch, name) for name in ("sources.zip", "bytecode.zip", "stdlib.zip"))
        source.write_bytes(_zip(sources))
        args = [str(source), str(target), str(optimize)]
        if stdlib:
            library.write_bytes(stdlib)
            args.append(str(library))
        run_script("compile.mjs", *args)
        return _zip(_unzip(target.read_bytes()))


def _zip(files: Files) -> bytes:
    """The same files always give the same bytes: fixed order, dates and system."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _unzip(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
