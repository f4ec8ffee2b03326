"""Finds the machine's own browsers, runs programs and waits on them."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from ui.cli.site.paths import CACHE

Found = TypeVar("Found")
DRIVERS = CACHE / "drivers"


def find_chromium() -> str | None:
    return _find(
        "CHROMIUM",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "C:/Program Files/Google/Chrome/Application/chrome.exe",
    )


def find_firefox() -> str | None:
    return _find(
        "FIREFOX",
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        "C:/Program Files/Mozilla Firefox/firefox.exe",
    )


def find_geckodriver() -> str | None:
    return _find("GECKODRIVER", "geckodriver", f"{DRIVERS}/bin/geckodriver", f"{DRIVERS}/bin/geckodriver.exe")


def _find(variable: str, *usual: str) -> str | None:
    names = [os.environ[variable]] if os.environ.get(variable) else usual
    return next(filter(None, map(shutil.which, names)), None)


class BrowserFault(Exception):
    """The browser, or the game in it, did not do what it should."""


def wait_for(what: str, look: Callable[[], Found | None], seconds: float = 90) -> Found:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise BrowserFault(f"waited {seconds:g} s for {what}")
        time.sleep(0.1)
    return found


@contextmanager
def running(command: list[str], **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    quiet: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    with subprocess.Popen(command, **quiet | options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()
