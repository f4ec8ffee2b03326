"""Node and the pinned browser packages."""

import json
import shutil
import subprocess
import sys
from typing import Any

from ui.cli.errors import BadInput
from ui.cli.site.cache import locked
from ui.cli.site.paths import UI

OLDEST_NODE = 20
REMEDY = f"Install Node {OLDEST_NODE} or newer, with npm, from https://nodejs.org and try again."


def find(program: str) -> str:
    path = shutil.which(program)
    if path is None:
        raise BadInput(f"building the game needs {program}, which is not on PATH. {REMEDY}")
    return path


def find_node() -> str:
    node = find("node")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    major = version.removeprefix("v").partition(".")[0]
    if not major.isdecimal() or int(major) < OLDEST_NODE:
        raise BadInput(f"Node {version or '(unknown version)'} is too old to build the game. {REMEDY}")
    return node


def run_script(script: str, *args: str, source: bytes = b"") -> bytes:
    """Run one of the scripts beside this file. Each ends its error output with a line that names the cause."""
    command = [find_node(), str(UI / "cli" / "site" / script), *args]
    done = subprocess.run(command, cwd=UI, input=source, capture_output=True)
    if done.returncode:
        lines = done.stderr.decode(errors="replace").strip().splitlines() or [f"{script} ended with {done.returncode}"]
        raise BadInput(f"the build failed: {lines[-1]}")
    return done.stdout


def pinned_packages(dev: bool = False) -> dict[str, Any]:
    """The lock file's entries by folder, without those that only suit other systems. `dev` adds the linter."""
    packages = json.loads((UI / "package-lock.json").read_bytes())["packages"]
    return {
        folder: entry
        for folder, entry in packages.items()
        if folder and not entry.get("optional") and (dev or not entry.get("dev"))
    }


def install_packages(dev: bool = False) -> None:
    with locked("npm"):
        if all(_installed_version(folder) == entry["version"] for folder, entry in pinned_packages(dev).items()):
            return
        find_node()
        command = [find("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"]
        command.append("--include=dev" if dev else "--omit=dev")
        print("Fetching the browser packages with npm...", file=sys.stderr)
        done = subprocess.run(command, cwd=UI, stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode:
            cause = " ".join(done.stderr.decode(errors="replace").splitlines()[:3])
            raise BadInput(f"`npm ci` failed in {UI} ({cause}). Check the network and try again.")


def _installed_version(folder: str) -> str | None:
    try:
        return str(json.loads((UI / folder / "package.json").read_bytes())["version"])
    except (OSError, ValueError):
        return None
