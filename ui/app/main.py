"""Starts the page in a browser."""

from ui.app.page.page import Page
from ui.app.site import MagicalAthlete


def start() -> Page:
    from ui.app.shell.start import open_page

    return open_page(MagicalAthlete)
