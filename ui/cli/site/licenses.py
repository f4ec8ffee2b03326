"""licenses.txt: the notice of everything that the site carries."""

import json
from pathlib import Path

from ui.cli.errors import BadInput
from ui.cli.site.node import pinned_packages
from ui.cli.site.paths import NODE_MODULES, ROOT, UI

NOTICES = Path(__file__).with_name("notices")
# Pinned for building and testing, or only used under Node.
NOT_SHIPPED = (
    "axe-core",
    "detect-libc",
    "esbuild",
    "lightningcss",
    "ws",
    "@mdn/browser-compat-data",
    "@types/emscripten",
)
TOML_READER = NODE_MODULES / "@pyscript/core/src/3rd-party-licenses/toml.license.txt"


def licenses() -> bytes:
    sections = {"Magical Athlete, an unofficial fan implementation: its code and art": _read(ROOT / "LICENSE")}
    for folder, entry in pinned_packages().items():
        name = folder.rpartition("node_modules/")[2]
        if name not in NOT_SHIPPED:
            sections[f"{name} {entry['version']} ({entry['license']})"] = _notice(UI / folder)
    sections["The TOML reader inside PyScript (MIT)"] = _read(TOML_READER)
    sections["Python, and the libraries inside Pyodide"] = _read(NOTICES / "Python.txt")
    rule = "=" * 79
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{text}\n" for title, text in sections.items()).encode()


def _notice(package: Path) -> str:
    own = sorted(path for path in package.iterdir() if path.name.upper().startswith(("LICEN", "NOTICE")))
    if own:
        return "\n\n".join(map(_read, own))
    # Some packages only name their licence.
    about = json.loads((package / "package.json").read_bytes())
    standard = NOTICES / f"{about['license']}.txt"
    if not standard.exists():
        raise BadInput(f"{about['name']} has no licence file: put the text of its licence in {standard}")
    source = f"\nSource code: {about['homepage']}" if "homepage" in about else ""
    return f"Copyright (c) {about.get('author') or f'the {package.name} contributors'}{source}\n\n{_read(standard)}"


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip()
