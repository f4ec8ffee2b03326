"""A replay's labels and messages."""

from collections.abc import Sequence

from engine.game import Setup
from engine.race import Event
from ui.app.words import names

PLAY, PAUSE, BEAT_BACK, BEAT_ON = "Play", "Pause", "Back a beat", "Next beat"
TURN_BACK, TURN_ON, RESTART, SLIDER = "Back a turn", "On a turn", "Back to the beginning", "Place in the game"
JUMP, JUMP_TO, THE_END, SO_FAR = "Jump", "Jump to", "The end", "As far as it got"
NOT_BEGUN, UNFINISHED = "The game has not begun.", "The game stops here, unfinished."
LINING_UP = "Who is left to choose from"

CHANCES, AS_A_TABLE, WHEN, RACE_SHORT = "Chance of winning", "As a table", "When", "R"
CHART = "A chart of each player’s chance of winning. The biggest swings and a table follow."
COUNTING, NO_SWINGS = "Working out the chances…", "No one step changed the chances much."
NO_WORKER = "This browser could not start the bots, so the chances can’t be worked out."
OLDER_RULES = "Part of this game was played under older rules. It is shown as played, but has no chances."

PLAY_ON, WHO_ARE_YOU = "Play on from here", "Who will you be? Bots take the other seats, in a new game on this device."
CANNOT_PLAY_ON = "This turn was played under older rules, so a game can’t start from it."
SHARE_TITLE, KEEP, KEPT = "Share this replay", "Add to my games", "It is now among your games."
SHARE_NOTE = "The link holds the whole game and the players’ names. Nothing is sent to a server."
NOT_KEPT = "This browser’s storage is full or blocked. Save the game as a file instead."


def race_in_short(number: int) -> str:
    return f"{RACE_SHORT}{number}"


def race_on(number: int, track: str) -> str:
    return f"Race {number}: {names.TRACK_NAMES[track]}"


def longest_chain(length: int) -> str:
    return f"Longest chain ×{length}"


def longest_chain_of(race: int, length: int) -> str:
    return f"{longest_chain(length)}, in race {race}"


def before_race(number: int) -> str:
    return f"Before race {number}"


def whereabouts(events: Sequence[Event], told: int) -> str:
    """For the slider."""
    kinds = [event.kind for event in events[:told] if event.kind in ("race", "turn")]
    if not kinds:
        return "The draft"
    turn = kinds[::-1].index("race")
    return f"Race {kinds.count('race')}, " + (f"turn {turn}" if turn else "the line-up")


def moment(events: Sequence[Event], start: int, end: int) -> str:
    race = sum(event.kind == "race" for event in events[:end])
    turn = next((event for event in events[start:end] if event.kind == "turn"), None)
    if turn:
        return f"Race {race}, {names.racer(turn.racer)}’s turn"
    lined_up = any(event.kind == "enter" for event in events[start:end])
    return f"Race {race}, the {'line-up' if lined_up else 'start'}" if race else "The draft"


def swing(setup: Setup, seat: int, before: float, after: float) -> str:
    return f"{names.player(setup, seat)}: {names.percent(before)} to {names.percent(after)}"
