"""Hands the real browser to a page, and opens the address."""

import time
from collections.abc import Callable
from typing import Any

from js import console, window
from pyodide.ffi import create_proxy

from ui.app.page.browser import Browser
from ui.app.page.network import Connection
from ui.app.page.page import Page, Site
from ui.app.saves.store import Store
from ui.app.shell.database import BrowserDatabase
from ui.app.shell.device import BrowserDevice
from ui.app.shell.guard import Guard
from ui.app.shell.language import BrowserLanguage
from ui.app.shell.listener import Listener
from ui.app.shell.location import BrowserLocation
from ui.app.shell.painter import Painter
from ui.app.shell.sharing import BrowserSharing
from ui.app.shell.speaker import BrowserSpeaker
from ui.app.shell.storage import BrowserStorage
from ui.app.worker.client import PostMessage, Worker


def open_page(site: Callable[[Page], Site]) -> Page:
    device, language, guard = BrowserDevice(), BrowserLanguage(), Guard()
    paint = Painter(device, language, guard).paint
    services = BrowserLocation(), BrowserSharing(), BrowserSpeaker(), language, device
    browser = Browser(*services, time.time, paint, console.error, _connect)
    page = Page(browser, Store(BrowserStorage(), BrowserDatabase(), browser.clock), Worker(start_worker), site)
    Listener(page, device, guard)
    page.start()
    window.magicalAthlete.ready()
    return page


async def _connect(*room: Any) -> Connection:
    from ui.net.carrier import connect  # which only a room needs

    return await connect(*room)


def start_worker(receive: PostMessage) -> PostMessage:
    worker = window.magicalAthlete.startWorker()
    worker.addEventListener("message", create_proxy(lambda event: receive(event.data)))
    return lambda text: worker.postMessage(text)
