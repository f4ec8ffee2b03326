"""The printing that cards and rules are read in: like the language, there is one at a time, that of the table shown."""

from collections.abc import Mapping
from typing import TypeAlias

from engine.editions import STANDARD
from ui.app.words.catalogue import tr

# A phrase, or one for each printing that has it.
Printed: TypeAlias = str | Mapping[str, str]

in_use = STANDARD.printing


def use(printing: str) -> None:
    global in_use
    in_use = printing


def read(text: Printed) -> str:
    return tr(text if isinstance(text, str) else text.get(in_use, ""))
