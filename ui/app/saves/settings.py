"""What this device remembers between games, and the presets that an address can give for the next one.

A change writes only what changed, so another tab's changes, a preset speed and a later version's settings are left
alone. A stored value that can't be read is as good as none.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar
from urllib.parse import parse_qsl

from engine.editions import STANDARD
from engine.game import Field, Invalid
from engine.game.setup import BOT_LEVELS, MAX_PLAYERS, MAX_RACES, MIN_PLAYERS
from ui.app.saves.kept import Kept
from ui.app.saves.places import Storage, StorageFailed, object_in, plain_object, readable
from ui.app.story.pace import SPEEDS
from ui.app.words.errors import explain

THEMES = ("auto", "light", "dark")
T = TypeVar("T")


def setting(default: T, read: Callable[[Field], T]) -> T:
    return field(default_factory=lambda: default, metadata={"read": read, "default": default})


def choice(default: str, choices: Collection[str]) -> str:
    return setting(default, lambda given: given.one_of(choices, "setting"))


@dataclass
class Settings(Kept):
    """Change one only through `change`."""

    key = "settings"  # the boot script reads "theme" from it too
    storage: Storage
    name: str = setting("", Field.text)
    theme: str = choice("auto", THEMES)
    speed: str = choice("normal", SPEEDS)
    replay_speed: str = choice("normal", ("slow", "normal", "fast"))
    language: str = setting("", Field.text)  # empty for the browser's
    text_size: str = choice("normal", ("normal", "large"))
    muted: bool = setting(False, Field.truth)
    music: bool = setting(True, Field.truth)
    odds: bool = setting(False, Field.truth)
    hints: bool = setting(False, Field.truth)
    tips: bool = setting(True, Field.truth)
    guided: bool = setting(False, Field.truth)  # the guided race has been run
    offered_at: int = setting(0, Field.number)  # how much there was to lose when a backup was last offered
    standing: dict[str, str] = setting({}, plain_object)  # noqa: RUF009  # those of the device's owner

    def __post_init__(self) -> None:
        self._seen: dict[str, Any] = {}
        self.catch_up()

    def catch_up(self) -> None:
        """Takes in what has been stored since it last looked, as by another tab."""
        stored = readable(object_in(self.storage.get(self.key)), READERS)
        vars(self).update({key: value for key, value in stored.items() if self._seen.get(key) != value})
        self._seen = stored

    def change(self, **changes: Any) -> None:
        stored = self.stored()
        for key, new in changes.items():
            if isinstance(new, dict) and isinstance(stored.get(key), dict):  # each item is a setting of its own
                old = vars(self)[key]
                theirs = {item: value for item, value in stored[key].items() if item in new or item not in old}
                changes[key] = theirs | {item: value for item, value in new.items() if old.get(item) != value}
        vars(self).update(changes)
        with suppress(StorageFailed):
            self.write(stored | changes)
            self._seen |= changes

    def merged(self, other: Field) -> dict[str, Any]:
        """Another device's settings are taken, but not over any that have been changed here."""
        here, stored = vars(Settings(self.storage)), self.stored()
        for key, value in readable(other.entries(Field.text), READERS).items():
            if here[key] == DEFAULTS[key]:
                stored[key] = value
            elif isinstance(value, dict):
                stored[key] = value | here[key]
        return stored


READERS: dict[str, Any] = {each.name: each.metadata["read"] for each in fields(Settings) if each.metadata}
DEFAULTS = {each.name: each.metadata["default"] for each in fields(Settings) if each.metadata}


@dataclass
class Presets:
    players: int = 4
    races: int = MAX_RACES
    bots: str = "steady"
    seed: int | None = None
    speed: str | None = None
    edition: str = STANDARD.printing
    given: dict[str, Any] = field(default_factory=dict, compare=False)  # those that the address names

    @classmethod
    def read(cls, query: str) -> tuple["Presets", list[str]]:
        """The presets of `?players=2&seed=7`, and what was wrong with any that were left out."""
        given, faults = {}, []
        for written, value in parse_qsl(query.lstrip("?")[:2000]):
            try:
                if read := PRESETS.get(key := written.strip().lower()):
                    given[key] = read(Field(value, key))
            except Invalid as error:
                faults.append(explain(error))
        return cls(**given, given=given), faults


def _seed(given: Field) -> int:
    try:
        return int(given.value)
    except ValueError:
        return given.number()  # which says what is wrong


PRESETS: dict[str, Callable[[Field], Any]] = {
    "players": lambda given: given.number(MIN_PLAYERS, MAX_PLAYERS),
    "races": lambda given: given.number(1, MAX_RACES),
    "bots": lambda given: given.one_of(BOT_LEVELS, "bot"),
    "speed": lambda given: given.one_of(SPEEDS, "speed"),
    "seed": _seed,
    "edition": Field.edition,
}
