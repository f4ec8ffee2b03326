"""All that the page knows about a racer. Its figure is `static/art/ID.svg`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ui.app.words.catalogue import phrase, tr

NEVER = ("ask", "never")
ALWAYS_OR_NEVER = ("ask", "always", "never")  # "always" needs a plain yes


class Line(NamedTuple):
    """How a beat is told. `sentences.fields` lists what it may name."""

    text: str


class Ask(NamedTuple):
    """How a power's question is put. It may name the question's {number} and {other}."""

    text: str = ""
    yes: str = ""
    no: str = phrase("No thanks")
    offers_powers: bool = False
    instead_of_roll: bool = False


@dataclass(frozen=True)
class Card:
    english_name: str
    english_text: str  # the racer speaking
    english_quip: str
    english_notes: tuple[str, ...]  # the fine print
    demo: str  # a set-up that shows the power off, as the lab writes them
    lines: Mapping[str, Line] = field(default_factory=dict)  # by the keys of `sentences.cues`
    ask: Ask = field(default_factory=Ask)
    standing: tuple[str, ...] = ()  # the answers that a player may give once and for all

    @property
    def name(self) -> str:
        return tr(self.english_name)

    @property
    def text(self) -> str:
        return tr(self.english_text)

    @property
    def quip(self) -> str:
        return tr(self.english_quip)

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(map(tr, self.english_notes))
