"""The rules lab's labels and messages."""

from engine.race import Racer
from ui.app.words import names, page

NO_TURN_YET = "There is no turn to open in the lab here. Try again once a racer has moved."
OLDER_TURN = "That turn was played under older rules, so it can’t be set up again exactly."

# Setting up
LIFT = "Tap a racer, then tap a space."
RACERS, TRACK, DICE, TURNS = "Racers, in turn order", "Track", "Dice, in the order they are rolled", "Turns to play"
ADD_RACER, TRIPPED, TEAMS, CLEAR = "Add a racer", "Tripped", "Teams: each two in the list share a player", "Clear"
NO_DICE = "None set. You will be asked for each."
EGG_CARDS, WINNERS, ADD_CARD = "The cards that Egg draws", "Earlier winners, for Twin", "Add a card"
RUN, TANGLES, OPEN_FILE, SAVE = "See what happens", "Famous tangles", "Open a file", "Save or share"
UNDER_WAY = "This race is under way, so scores, borrowed powers and the turn order are as they were in the game."
AFRESH = "Forget that, and change the racers"
WHICH_SCENARIO, MORE_TANGLES = "Which scenario?", "More"
REPORT = "Think a ruling is wrong? Save it as a file, and attach that to your report. It replays exactly what you saw."

# Running
EDIT, UNDO, NEXT_TURN, ANY_FACE = "Edit", "Undo", "Next turn", "Roll for me"
EDIT_LONG, UNDO_LONG, SAVE_SHORT = "Edit the set-up", "Undo the last die or choice", "Save"
NOTHING_TO_UNDO = "There is no die or choice to take back yet."
WHICH_FACE, READY = "What does the die show?", "Press play, or step through one beat at a time."
WRONG_RULING = "Wrong ruling? Save this to report it."
SHARE_TITLE = "Save or share this scenario"
AS_EXPECTED, DONE = "That is what the file expects.", "That is all that happens."


def turn_of_a_game(race: int, turn: int) -> str:
    return f"Race {race}, turn {turn} of a game"


def lab_on(track: str) -> str:
    return f"{page.LAB}: {names.TRACK_NAMES[track]}"


def try_out(racer: str) -> str:
    return f"Trying out {names.racer(racer)}"


def now_a_space(racer: str) -> str:
    return f"Now tap a space for {names.racer(racer)}."


def is_put(racer: str, space: int) -> str:
    return f"{names.racer(racer)} is on {names.space(space)}."


def space_of(racer: str) -> str:
    return f"Space of {names.racer(racer)}"


def lift(racer: str) -> str:
    return f"Pick up {names.racer(racer)}"


def earlier(racer: str) -> str:
    return f"{names.racer(racer)} goes earlier"


def remove(racer: str) -> str:
    return f"Remove {names.racer(racer)}"


def swap(racer: str) -> str:
    return f"Swap {names.racer(racer)} for another"


def add_die(face: int) -> str:
    return f"Add a {face}"


def remove_die(place: int, face: int) -> str:
    return f"Remove die {place + 1}, a {face}"


def memories(racer: Racer, everyone: list[Racer], up: bool) -> list[str]:
    """What a racer brings with it from a race under way."""
    named = [other.id for other in everyone if other.index == racer.memory.get("named")]
    return [
        *(["goes next"] if up else []),
        *([page.has_power(racer.power.id)] if racer.power.id != racer.id else []),
        *map(page.named, named),
        *([] if racer.racing else ["out of the race"]),
    ]


def scenario_number(number: int, name: str) -> str:
    return f"{number}. {name or 'Scenario'}"


def only_the_first(count: int) -> str:
    return f"Only the first {count} are listed. The scenario command plays them all."


def not_as_expected(unmet: list[str]) -> str:
    return "Not what the file expects. " + "; ".join(unmet)
