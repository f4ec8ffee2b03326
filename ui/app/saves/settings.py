"""What this device remembers between games, and the presets that an address can give for the next one."""

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl

from engine.game import Field, Invalid
from engine.game.setup import BOT_LEVELS, MAX_PLAYERS, MAX_RACES, MIN_PLAYERS
from ui.app.saves.library import Storage, StorageFailed, read_object
from ui.app.story.pace import SPEEDS

KEY = "settings"  # the boot script reads "theme" from it too
THEMES = ("auto", "light", "dark")
ASK, ALWAYS, NEVER = "ask", "always", "never"
# The questions that can have a standing answer. "Always" needs a plain yes.
STANDING = {
    **dict.fromkeys(
        ("alchemist", "cheerleader", "duelist", "legs", "rocket-scientist", "suckerfish"), (ASK, ALWAYS, NEVER)
    ),
    **dict.fromkeys(("dicemonger", "flip-flop", "hypnotist", "magician", "third-wheel"), (ASK, NEVER)),
}


class Settings:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        stored = read_object(storage, KEY)

        def read(key: str, default: Any, allowed: Any = None) -> Any:
            value = stored.get(key)
            return value if type(value) is type(default) and (allowed is None or value in allowed) else default

        self.name: str = read("name", "")
        self.theme: str = read("theme", "auto", THEMES)
        self.speed: str = read("speed", "normal", SPEEDS)
        self.muted: bool = read("muted", False)
        self.odds: bool = read("odds", False)
        self.hints: bool = read("hints", False)
        self.tips: bool = read("tips", True)
        self.standing: dict[str, str] = {
            power: answer for power, answer in read("standing", {}).items() if answer in STANDING.get(power, ())
        }

    def change(self, **changes: object) -> None:
        """Writes only these, so another tab's changes, a preset speed and a later version's settings are left alone."""
        vars(self).update(changes)
        with suppress(StorageFailed):
            self.storage.set(KEY, json.dumps(read_object(self.storage, KEY) | changes))


@dataclass
class Presets:
    players: int = 4
    races: int = MAX_RACES
    bots: str = "steady"
    seed: int | None = None
    speed: str | None = None

    @classmethod
    def read(cls, query: str) -> tuple["Presets", list[str]]:
        """The presets of `?players=2&seed=7`, and what was wrong with any that were left out."""
        presets, faults = cls(), []
        for written, value in parse_qsl(query.lstrip("?")[:2000]):
            key = written.strip().lower()
            field = Field(value, key)
            try:
                match key:
                    case "players":
                        presets.players = field.number(MIN_PLAYERS, MAX_PLAYERS)
                    case "races":
                        presets.races = field.number(1, MAX_RACES)
                    case "bots":
                        presets.bots = field.one_of(BOT_LEVELS, "bot")
                    case "speed":
                        presets.speed = field.one_of(SPEEDS, "speed")
                    case "seed":
                        presets.seed = _seed(field)
            except Invalid as error:
                faults.append(str(error))
        return presets, faults


def _seed(field: Field) -> int:
    try:
        return int(field.value)
    except ValueError:
        raise field.fault("expected a whole number") from None
