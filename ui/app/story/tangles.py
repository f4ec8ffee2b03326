"""Ready-made scenarios, with their choices left open. Each is known by its position, since links hold no words."""

from dataclasses import replace

from engine import Scenario
from engine.game import Field
from ui.app.story import edits
from ui.app.story.experiment import Experiment, saying_yes
from ui.app.words import names
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import tr
from ui.app.words.tangles import TANGLES

STARTER = "huge-baby:2 banana:6 scoocher:4"
# The first lands on the second, passes it, leaves its space, or runs for the line.
MEETINGS = ("{}:2 {}:6 / 4", "{}:5 {}:6 / 1", "{}:2 {}:8 / 6", "{}:3 {}:6 / 5", "{}:6 {}:6 / 3", "{}:27 {}:20 / 5")


def written(set_up: str) -> Scenario:
    """From "racer:space ... / dice / turns". The first racer starts, and "wild" in front picks the Wild Wilds."""
    racers, dice, turns = (*set_up.removeprefix("wild").split("/"), "", "")[:3]
    fields = {
        "track": "wild" if set_up.startswith("wild") else "mild",
        "racers": [dict(zip(("racer", "at"), entrant.split(":"), strict=True)) for entrant in racers.split()],
        "dice": dice.split(),
        "turns": turns or 1,
        "earlier_winners": ("hare", "legs") if "twin" in racers else (),
    }
    return edits.changed(Scenario.read(Field(fields)))


def tangle(key: str) -> Scenario:
    return written(TANGLES[key].set_up)


def demo(racer: str) -> Scenario:
    return written(CARDS[racer].demo)


def meeting(mover: str, other: str) -> Experiment:
    """A turn of `mover`'s in which both powers go off, or as many as will."""

    def powers(played: Experiment) -> int:
        return len({mover, other} & {event.why for event in played.events})

    return max((saying_yes(written(set_up.format(mover, other))) for set_up in MEETINGS), key=powers)


def which(scenario: Scenario) -> str:
    """The key of the tangle that this is, if any."""
    return next((key for key in TANGLES if _began_as(scenario, tangle(key))), "")


def title(scenario: Scenario) -> str:
    if key := which(scenario):
        return tr(TANGLES[key].question)
    if shown := next((racer for racer in edits.ids(scenario) if _began_as(scenario, demo(racer))), ""):
        return tr("Trying out {racer}", racer=names.racer(shown))
    return tr("Turn {number} of a race", number=scenario.line_up().turns + 1) if scenario.resume else ""


def came_about(key: str, played: Experiment) -> bool:
    """Whether its first turn went the way that the tangle asks about."""
    model = saying_yes(replace(tangle(key), turns=1)).events
    return played.events[: len(model)] == model


def _began_as(scenario: Scenario, model: Scenario) -> bool:
    same_table = (scenario.track, scenario.racers, scenario.teams) == (model.track, model.racers, model.teams)
    return same_table and not scenario.resume and scenario.dice[: len(model.dice)] == model.dice
