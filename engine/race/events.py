"""What happened, to whom and why, as ids and numbers. `docs/records.md` says what each kind fills in."""

from typing import NamedTuple

GAME_KINDS = ("roll-off", "drafter", "batch", "draft", "race", "sealed", "enter", "starter", "game-end")
RACE_KINDS = (
    *("draw", "take", "turn", "stand", "name", "predict", "roll", "reroll", "duel", "extra-turn", "claim"),
    *("lose-move", "distance", "bonus", "hop", "cancel", "stay", "move", "warp", "put-back"),
    *("trip", "points", "eliminate", "place", "loop", "race-end"),
)
KINDS = frozenset(GAME_KINDS + RACE_KINDS)


class Event(NamedTuple):
    kind: str
    racer: str = ""  # to whom
    why: str = ""  # a power's id, a kind of space or a rule
    by: str = ""  # the racer who held that power; for a Scoocher step, the racer whose use it answers
    number: int = 0  # a face, a distance, points or a place
    start: int = 0
    end: int = 0
    together: bool = False  # made at once with the move or warp before it
    cards: tuple[str, ...] = ()
    player: int = -1
    rule: int = 0  # which of an invented power's rules it was, from 1
