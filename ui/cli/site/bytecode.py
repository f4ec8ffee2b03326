"""The two Python zips, as bytecode: compiling sources in the browser would double the time to start."""

import io
import tempfile
import zipfile
from pathlib import Path

from ui.cli.site.cache import cached
from ui.cli.site.node import run_script
from ui.cli.site.paths import NODE_MODULES, ROOT, UI, Files, files_in

APP_PACKAGES = (ROOT / "engine", UI / "app", UI / "net")
RECIPE = (Path(__file__), Path(__file__).with_name("compile.mjs"))

# A trimmed module fails only when imported, so this holds just what a game in a browser has no use for.
TRIMMED = """
    __hello__ __phello__ _pydatetime _pyio _pyrepl antigravity bdb cProfile cmd compileall configparser ctypes doctest
    email filecmp fileinput ftplib getopt getpass http imaplib mailbox modulefinder multiprocessing netrc optparse pdb
    pickletools plistlib poplib profile pstats pty py_compile pyclbr pydoc shelve smtplib socketserver sqlite3 tabnanny
    this tomllib trace tty unittest wsgiref xml xmlrpc zipapp zoneinfo
"""
ENCODINGS = """
    __init__ aliases ascii charmap cp1252 cp437 idna latin_1 punycode raw_unicode_escape unicode_escape
    utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le utf_8 utf_8_sig
"""


def stdlib_zip() -> bytes:
    stock = (NODE_MODULES / "pyodide" / "python_stdlib.zip").read_bytes()

    def make() -> bytes:
        return _compile({name: data for name, data in _unzip(stock).items() if _is_needed(name)}, optimize=2)

    return cached("stdlib", [stock, *(path.read_bytes() for path in RECIPE)], make)


def app_zip(stdlib: bytes) -> bytes:
    paths = [UI / "__init__.py", *(path for package in APP_PACKAGES for path in files_in(package))]
    sources = {p.relative_to(ROOT).as_posix(): p.read_bytes() for p in paths if p.suffix in (".py", ".json")}
    inputs = [stdlib, *map(str.encode, sources), *sources.values(), *(path.read_bytes() for path in RECIPE)]
    return cached("app", inputs, lambda: _compile(sources, optimize=0, stdlib=stdlib))


def _is_needed(name: str) -> bool:
    top, _, inner = name.removesuffix(".py").partition("/")
    if top == "encodings":
        return inner in ENCODINGS.split()
    return name.endswith(".py") and top not in TRIMMED.split()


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
