"""Screens that hold a game up until someone presses their one button."""

from engine.game import Setup
from ui.app.parts.widgets import owner
from ui.app.shell.dom import Node, art, button, h
from ui.app.words import names
from ui.app.words.catalogue import tr


def hand_over(setup: Setup, seat: int) -> Node:
    """Sends "take" with the seat."""
    name = names.player(setup, seat)
    take = button(".primary", "take", tr("I’m {player}", player=name), value=seat, data_answer=True)
    lines = (
        h("h1", tr("Pass the device to {player}", player=name)),
        owner(setup, seat),
        h("p", tr("No peeking, everyone else: line-ups are secret until all are chosen.")),
    )
    return h(".sheet.notice-screen", art("prop-eyes"), *lines, take)


def paused(why: str) -> Node:
    """Sends "resume"."""
    resume = button(".primary", "resume", tr("Continue here"), data_answer=True)
    return h(".sheet.notice-screen", art("twin"), h("h1", tr("Paused")), h("p", why), resume)
