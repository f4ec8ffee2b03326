"""Prints stories, and anything else that may hold text from a file."""

import sys
import unicodedata
from collections.abc import Sequence

from engine.game.setup import JOINERS, Setup
from engine.race import Event
from ui.app.story.beats import tell

UNPRINTABLE = ("Cc", "Cf", "Cs", "Zl", "Zp")


def printable(text: str) -> str:
    """One line, without the characters that would move a terminal's cursor, recolour it or reverse its text."""
    if text.isprintable():
        return text
    spaced = (" " if letter.isspace() else letter for letter in text)
    return "".join(letter for letter in spaced if letter in JOINERS or unicodedata.category(letter) not in UNPRINTABLE)


def say(line: str = "") -> None:
    print(printable(line))


def complain(line: str) -> None:
    sys.stdout.flush()  # or a pipe would show the complaint before the story it follows
    print("magical-athlete:", printable(line), file=sys.stderr)


def say_story(setup: Setup, events: Sequence[Event]) -> None:
    for beat in tell(setup, events):
        say(beat.text if beat.heading else f"  {beat.text}")
