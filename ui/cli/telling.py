"""Prints stories, and anything else that may hold text from a file."""

import sys
from collections.abc import Sequence

from engine.game.setup import Setup
from engine.race import Event
from engine.reading import visible
from ui.app.story.beats import tell


def say(line: str = "") -> None:
    print(visible(line))


def complain(line: str) -> None:
    sys.stdout.flush()  # or a pipe would show the complaint before the story it follows
    print("magical-athlete:", visible(line), file=sys.stderr)


def say_story(setup: Setup, events: Sequence[Event]) -> None:
    for beat in tell(setup, events):
        say(beat.exact if beat.heading else f"  {beat.exact}")
