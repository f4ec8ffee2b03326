"""Sets up a fresh clone, then opens the game or runs every check. Needs only Python 3.11+, Node 20+ and git.

python3 ui/cli/bootstrap.py [ARGUMENTS]   runs `magical-athlete ARGUMENTS`, which by default opens the game
python3 ui/cli/bootstrap.py check [ARGS]  lints, checks types and runs `pytest ARGS`
python3 ui/cli/bootstrap.py quick [ARGS]  the same without the tests that need a browser
"""

# An old Python must get as far as being told that it is old.
from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
OLDEST_PYTHON = (3, 11)
PYTEST = {
    "check": ["-n", "2", "--dist", "loadfile"],  # the tests of one file share a browser, and some a room
    "quick": ["-n", "auto", "--ignore", "tests/browser"],
}


def succeeds(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT, env=os.environ | {"PYTHONUTF8": "1"}).returncode == 0


def say(text: str) -> None:
    print(f"==> {text}", flush=True)


def install_project(dev: bool) -> None:
    """Does nothing if .venv already suits this folder and this pyproject.toml."""
    from ui.cli.errors import BadInput

    stamp = VENV / "installed.txt"
    state = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    with_dev = f"{state} dev"
    wanted = with_dev if dev else state
    if Path(PYTHON).exists() and stamp.exists() and stamp.read_text() in (wanted, with_dev):
        return
    say("Installing the Python packages into .venv")
    has_pip = Path(PYTHON).exists() and succeeds(PYTHON, "-c", "import pip")
    if not has_pip and not succeeds(sys.executable, "-m", "venv", "--clear", str(VENV)):
        raise BadInput("Python could not make .venv. On Debian or Ubuntu, run: sudo apt install python3-venv")
    project = ".[dev]" if dev else "."
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", project):
        raise BadInput("pip could not install the Python packages (see above). Check the network and try again.")
    stamp.write_text(wanted)


def apt_install(packages: list[str]) -> None:
    """One at a time, since another distribution may lack one of Debian's names."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if not packages or not shutil.which("apt-get") or not (is_root or shutil.which("sudo")):
        return
    say(f"Installing {', '.join(packages)} with apt")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120"]
    if not is_root:
        apt.insert(0, "sudo")
    succeeds(*apt, "update")
    for package in packages:
        subprocess.run([*apt, "install", "-y", "--no-install-recommends", package], stdout=subprocess.DEVNULL)


def install_browsers() -> None:
    from ui.cli.errors import BadInput
    from ui.devtools.browsers.programs import DRIVERS, find_chromium, find_firefox, find_geckodriver

    # Debian keeps `ip` off an ordinary user's PATH.
    os.environ["PATH"] += f"{os.pathsep}/usr/sbin"
    found = {"chromium": find_chromium(), "firefox-esr": find_firefox(), "iproute2": shutil.which("ip")}
    apt_install([package for package, path in found.items() if not path])
    if not find_chromium() and not succeeds(PYTHON, "-m", "playwright", "install", "chromium"):
        raise BadInput("Chromium could not be installed. Put it on PATH, or set CHROMIUM to the program's path.")
    # Debian has no geckodriver.
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda and not find_geckodriver():
        succeeds(conda, "create", "-qy", "-p", str(DRIVERS), "--override-channels", "-c", "conda-forge", "geckodriver")
    if not (find_firefox() and find_geckodriver()):
        say("Firefox or geckodriver was not found. Put both on PATH, or set FIREFOX and GECKODRIVER, to test them too.")


def check(pytest_arguments: list[str]) -> int:
    """Runs every step even after a failure, so that one run shows all that is wrong."""
    if sys.platform != "linux":
        say("The tests that need a private network only run on Linux")
        pytest_arguments = ["-m", "not linux", *pytest_arguments]
    steps = [
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["ui.cli", "lint"],
        ["mypy"],
        ["pytest", "-q", *pytest_arguments],
    ]
    failed = []
    for step in steps:
        say(" ".join(step))
        if not succeeds(PYTHON, "-m", *step):
            failed.append(" ".join(step))
    if failed:
        say(f"Failed: {'; '.join(failed)}")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        print(f"magical-athlete: this needs Python 3.11 or newer, not {sys.version.split()[0]}.", file=sys.stderr)
        return 2
    sys.path[0] = str(ROOT)
    from ui.cli.errors import BadInput

    checking = arguments[:1] in (["check"], ["quick"])
    try:
        for_developers = [[path.stem.replace("_", "-")] for path in (ROOT / "ui/devtools/commands").glob("*.py")]
        install_project(dev=checking or arguments[:1] in for_developers)
        if arguments[:1] == ["check"]:
            install_browsers()
        if checking:
            return check([*PYTEST[arguments[0]], *arguments[1:]])
        command = [PYTHON, "-P", "-m", "ui.cli", *arguments]
        if os.name == "posix":
            os.execv(PYTHON, command)
        return subprocess.run(command).returncode
    except BadInput as error:
        print(f"magical-athlete: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
