"""Puts the whole site together in memory."""

import base64
import hashlib
import json

from ui.cli.site.bytecode import APP_PACKAGES
from ui.cli.site.cache import digest
from ui.cli.site.config import CONFIG, encode_config
from ui.cli.site.languages import languages
from ui.cli.site.licenses import licenses
from ui.cli.site.node import install_packages
from ui.cli.site.page import add_preview, finish_page
from ui.cli.site.paths import BUILT, ROOT, STATIC, UI, Files, files_in, read_tree
from ui.cli.site.runtime import bundle, runtime_files

BESIDE_INDEX = ("service-worker.js", "manifest.webmanifest")
MODULES = ("boot.js", "prefetch.js", "worker.js")  # each is bundled with what it needs of static/js
END_OF_HEAD = b" // from the build\n\n"


def site_files(config: dict[str, object], address: str | None = None) -> Files:
    """The site that an installed wheel holds, or else the one that the checkout describes."""
    files = read_tree(BUILT) if BUILT.is_dir() else _from_sources()
    if address is not None:
        files["index.html"] = add_preview(files["index.html"], address)
    return files | {CONFIG: encode_config(config), "service-worker.js": service_worker(files)}


def source_stamp() -> list[tuple[str, int]]:
    """Changes whenever a source of the site does."""
    if BUILT.is_dir():
        return []
    paths = [ROOT / "index.html", ROOT / "pyscript.toml", UI / "package-lock.json"]
    paths += [path for folder in (STATIC, *APP_PACKAGES) for path in files_in(folder)]
    return [(str(path), path.stat().st_mtime_ns) for path in paths]


def service_worker(files: Files) -> bytes:
    """The service worker, headed by the hash of every file of this version."""
    hashes = {
        name: "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
        for name, data in sorted(files.items())
        if name not in (CONFIG, "service-worker.js")
    }
    script = files["service-worker.js"].rpartition(END_OF_HEAD)[2]
    listing = json.dumps(hashes, indent=2)
    head = f'const VERSION = "{digest([listing.encode(), script])}";\nconst FILES = {listing};'
    return head.encode() + END_OF_HEAD + script


def _from_sources() -> Files:
    install_packages()
    static = read_tree(STATIC)
    files = {(name if name in BESIDE_INDEX else f"static/{name}"): data for name, data in static.items()}
    styles = sorted(name for name in files if name.startswith("static/css/") and name.endswith(".css"))
    files["static/app.css"] = bundle("styles", b"\n".join(files.pop(name) for name in styles))
    catalogues, first_screen = languages()
    parts = {name: files.pop(f"static/{name}") for name in sorted(static) if name.startswith("js/")}
    files["static/watchdog.js"] = bundle("script", first_screen + static["watchdog.js"] + parts["js/head-start.js"])
    for name in MODULES:
        files[f"static/{name}"] = bundle("module", static[name], *(STATIC / part for part in parts))
    files |= catalogues | runtime_files()
    files["licenses.txt"] = licenses()
    files["pyscript.toml"] = (ROOT / "pyscript.toml").read_bytes()
    files["index.html"] = finish_page((ROOT / "index.html").read_text(encoding="utf-8"), files)
    return files
