"""Wording that differs between the printings, or between the versions of our rules."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from engine.editions import RULES, STANDARD
from ui.app.words.catalogue import tr

# A phrase, or one for each printing that has it. A number keys what held up to that version of the rules.
Printed: TypeAlias = "str | Mapping[str | int, str]"
OTHERWISE = ""


class Reading(NamedTuple):
    """The edition that a card or a rule is read in."""

    printing: str = STANDARD.printing
    rules: int = RULES

    def read(self, text: Printed) -> str:
        if isinstance(text, str):
            return tr(text)
        keys = (*range(self.rules, RULES), self.printing, OTHERWISE)
        return tr(next((text[key] for key in keys if key in text), ""))
