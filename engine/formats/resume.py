"""A scenario's `resume` key: all that a race under way remembers, beyond where its racers stand."""

from collections.abc import Iterator
from typing import Any

from engine.formats.snapshot import MAX_SCORE, race_to_json, restore_race
from engine.race import Event, Race
from engine.reading import Field

STANDING = ("at", "tripped")  # a scenario lists these under `racers`


def resume_to_json(race: Race) -> dict[str, Any]:
    state = race_to_json(race.copy())
    racers = [{key: value for key, value in racer.items() if key not in STANDING} for racer in state["racers"]]
    return state | {"racers": racers, "prizes": list(race.prizes), "fixed_order": race.fixed_order}


def resume_race(race: Race, field: Field) -> None:
    """Brings a race whose racers have been put on their spaces to the state that `resume_to_json` wrote."""
    optional = {"prizes": (0, 0), "fixed_order": False, "waiting": None, "claim": None}
    given = field.fields([key for key in race_to_json(race) if key not in optional], **optional)
    first, second = (prize.number(0, MAX_SCORE) for prize in given.pop("prizes").items(2, 2))
    race.prizes, race.fixed_order = (first, second), given.pop("fixed_order").truth()
    racers = [
        {key: part.value for key, part in item.entries(Field.text).items()} | {"at": racer.at, "tripped": racer.tripped}
        for racer, item in zip(race.racers, given["racers"].items(len(race.racers), len(race.racers)), strict=True)
    ]
    restore_race(race, Field({key: part.value for key, part in given.items()} | {"racers": racers}, field.path))
    if race.team_turn and race.team_size == 1:
        raise given["team_turn"].fault("There are no teams.")


def story_so_far(race: Race) -> Iterator[Event]:
    """Events that bring a view of the line-up to the state of a resumed race."""
    for racer in race.racers:
        if racer.power.id != racer.id:
            yield Event("take", racer.id, "scenario", cards=(racer.power.id,))
        for named in race.racers:
            if named.index == racer.memory.get("named"):
                yield Event("name", named.id, "mastermind", racer.id)
    for player, score in enumerate(race.scores):
        if score:
            yield Event("points", race.racers[player * race.team_size].id, "scenario", number=score)
    yield from (Event("place", racer.id, "scenario", number=1) for racer in race.finished)
    yield from (Event("eliminate", racer.id, "scenario") for racer in race.eliminated)
