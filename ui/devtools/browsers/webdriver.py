"""The browsers that Playwright can't drive. Each driver's path is given, or Selenium would download one."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from ui.cli.errors import BadInput
from ui.devtools.browsers.programs import find_firefox, find_geckodriver, running

# No name outside this machine resolves, so Firefox's own services stay quiet.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def firefox() -> WebDriver:
    program, driver = find_firefox(), find_geckodriver()
    if not (program and driver):
        raise BadInput("Firefox or geckodriver was not found. Put both on PATH, or set FIREFOX and GECKODRIVER.")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    options.preferences.update(PREFERENCES)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


@contextmanager
def webkit() -> Iterator[WebDriver]:
    """WebKitGTK, the nearest thing to Safari on Linux, on a virtual screen."""
    driver = shutil.which("WebKitWebDriver")
    if not (driver and shutil.which("Xvfb")):
        raise BadInput("WebKitGTK was not found. On Debian, run: sudo apt install webkit2gtk-driver xvfb")
    with running(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"], stdout=subprocess.PIPE) as screen:
        assert screen.stdout is not None
        display = {"DISPLAY": ":" + screen.stdout.readline().decode().strip(), "GDK_BACKEND": "x11"}
        with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver, env=os.environ | display)) as browser:
            yield browser
