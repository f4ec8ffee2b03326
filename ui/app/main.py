"""Starts the page."""

from js import document, window


def start() -> None:
    document.body.dataset.screen = "home"
    window.magicalAthlete.ready()
