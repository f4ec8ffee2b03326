"""Ready-made scenarios, with their choices left open. Each is known by its position, since links hold no words."""

from dataclasses import replace

from engine import Scenario
from engine.editions import STANDARD
from engine.formats.resume import resume_to_json
from engine.game import Field
from engine.inventions import NO_CAST, Cast
from engine.workshop.staging import stage
from ui.app.story import edits
from ui.app.story.experiment import Experiment, saying_yes
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr
from ui.app.words.tangles import TANGLES

STARTER = "huge-baby:2 banana:6 scoocher:4"
# The first lands on the second, passes it, leaves its space, or runs for the line.
MEETINGS = ("{}:2 {}:6 / 4", "{}:5 {}:6 / 1", "{}:2 {}:8 / 6", "{}:3 {}:6 / 5", "{}:0 {}:0 / 3", "{}:27 {}:20 / 5")


def written(set_up: str, edition: str = STANDARD.printing, cast: Cast = NO_CAST) -> Scenario:
    """From "[wild] [teams] racer:space[:tripped] ... / dice / turns"."""
    table, dice, turns = (part.split() for part in (*set_up.split("/"), "", "")[:3])
    fields = {
        "edition": edition,
        "track": "wild" if "wild" in table else "mild",
        "teams": "teams" in table,
        "racers": [
            dict(zip(("racer", "at", "tripped"), word.split(":"), strict=False)) for word in table if ":" in word
        ],
        "cast": cast.to_json(),
        "dice": dice,
        "turns": next(iter(turns), 1),
        "earlier_winners": ("hare", "legs") if "twin:" in set_up else (),
    }
    scenario = edits.changed(Scenario.read(Field(fields)))
    if not (scenario.teams and scenario.setup.rulebook.fixed_order):
        return scenario
    # The printing fixes a table's team order, but a scenario can state that only as a race under way.
    race = scenario.line_up()
    race.fixed_order, race.opened = True, [True] * len(race.opened)
    return replace(scenario, resume=resume_to_json(race))


def tangle(key: str, edition: str = STANDARD.printing) -> Scenario:
    return written(TANGLES[key].set_up, edition)


def demo(cards: Cards, racer: str) -> Scenario | None:
    """None for an invention whose rules never fire."""
    if invention := cards.cast.get(racer):
        return next(filter(None, (stage(invention, at, cards.printing) for at in range(len(invention.rules)))), None)
    return written(cards[racer].demo, cards.printing)


def ruling(key: str, edition: str) -> str:
    text = TANGLES[key].ruling
    return tr(text if isinstance(text, str) else text[edition])


def meeting(cards: Cards, mover: str, other: str) -> Experiment:
    """A turn of `mover`'s in which both powers go off, or as many as will."""

    def powers(played: Experiment) -> int:
        return len({mover, other} & {event.why for event in played.events})

    set_ups = (
        written(set_up.format(mover, other), cards.printing, cards.cast.only(mover, other)) for set_up in MEETINGS
    )
    return max(map(saying_yes, set_ups), key=powers)


def which(scenario: Scenario) -> str:
    """The key of the tangle that this is, if any."""
    return next((key for key in TANGLES if _began_as(scenario, tangle(key, scenario.edition))), "")


def title(scenario: Scenario) -> str:
    if key := which(scenario):
        return tr(TANGLES[key].question)
    if scenario.resume:
        return tr("Turn {number} of a race", number=scenario.line_up().turns + 1)
    cards = Cards.of(scenario.setup)
    for racer in edits.ids(scenario):
        if racer not in cards.cast and _began_as(scenario, written(cards[racer].demo, cards.printing)):
            return tr("Trying out {racer}", racer=cards.name(racer))
    return ""


def came_about(key: str, played: Experiment) -> bool:
    """Whether its first turn went the way that the tangle asks about."""
    model = saying_yes(replace(tangle(key, played.scenario.edition), turns=1)).events
    return TANGLES[key].any_way or played.events[: len(model)] == model


def _began_as(scenario: Scenario, model: Scenario) -> bool:
    same_table = (scenario.track, scenario.racers, scenario.teams) == (model.track, model.racers, model.teams)
    return same_table and scenario.resume == model.resume and scenario.dice[: len(model.dice)] == model.dice
