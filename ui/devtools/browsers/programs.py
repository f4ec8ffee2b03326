"""Finds the machine's own browsers: by an environment variable, on PATH, or where their installers put them."""

import os
import shutil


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


def _find(variable: str, *usual: str) -> str | None:
    names = [os.environ[variable]] if os.environ.get(variable) else usual
    return next(filter(None, map(shutil.which, names)), None)
