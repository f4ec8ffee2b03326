"""The two Python zips, as bytecode: compiling sources in the browser would double the time to start."""

import io
import json
import sys
import tempfile
import zipfile
from pathlib import Path

from ui.cli.site.cache import cached
from ui.cli.site.compiler import IMPORTS, PACKED, UNPACKER, module_name
from ui.cli.site.node import run_script
from ui.cli.site.paths import NODE_MODULES, ROOT, UI, Files, files_in
from ui.cli.site.trim import STAND_INS, needed_modules

APP_PACKAGES = (ROOT / "engine", UI / "app", UI / "net")
RECIPE = ("bytecode.py", "compile.mjs", "compiler.py")


def python_zips() -> tuple[bytes, bytes]:
    """The standard library, cut down to what the app needs, and the app."""
    app, library = compiled_app(), _unzip(_whole_library())
    needed = needed_modules(json.loads(library.pop(IMPORTS)), json.loads(app.pop(IMPORTS)))
    shipped = {name: data for name, data in library.items() if module_name(name) in needed}
    return _zip(shipped), _zip({name: app[name] for name in (UNPACKER, PACKED)}, zipfile.ZIP_STORED)


def _whole_library() -> bytes:
    recipe = [Path(__file__).with_name(name).read_bytes() for name in RECIPE]
    stock = (NODE_MODULES / "pyodide" / "python_stdlib.zip").read_bytes()
    pyscript = (NODE_MODULES / "@pyscript/core/src/stdlib/pyscript.js").read_bytes()
    return cached(
        "stdlib", [stock, pyscript, repr(STAND_INS).encode(), *recipe], lambda: _compile_library(stock, pyscript)
    )


def compiled_app() -> Files:
    whole = _whole_library()
    sources = _app_sources()
    sources |= {name: Path(__file__).with_name(name).read_bytes() for name in ("snapshot.py", "unpack.py")}
    inputs = [whole, *map(str.encode, sources), *sources.values()]
    return _unzip(cached("app", inputs, lambda: _compile(sources, stdlib=whole)))


def _compile_library(stock: bytes, pyscript: bytes) -> bytes:
    print("Compiling Python's library for the browser. Only the first build does this...", file=sys.stderr)
    sources = {name: data for name, data in _unzip(stock).items() if name.endswith(".py")}
    package = json.loads(pyscript.partition(b"export default")[2].strip(b"; \n"))["pyscript"]
    return _compile(sources | STAND_INS | {f"pyscript/{name}": source.encode() for name, source in package.items()})


def _app_sources() -> Files:
    paths = [UI / "__init__.py", *(path for package in APP_PACKAGES for path in files_in(package))]
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths if path.suffix in (".py", ".json")}


def _compile(sources: Files, stdlib: bytes | None = None) -> bytes:
    """Given the compiled `stdlib`, the compiler starts in half the time."""
    with tempfile.TemporaryDirectory() as scratch:
        source, target, library = (Path(scratch, name) for name in ("sources.zip", "bytecode.zip", "stdlib.zip"))
        source.write_bytes(_zip(sources))
        args = [str(source), str(target)]
        if stdlib:
            library.write_bytes(stdlib)
            args.append(str(library))
        run_script("compile.mjs", *args)
        return _zip(_unzip(target.read_bytes()))


def _zip(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same files always give the same bytes: fixed order, dates and system."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, files[name], method)
    return buffer.getvalue()


def _unzip(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
