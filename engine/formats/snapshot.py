"""Positions and events as JSON."""

from __future__ import annotations

from typing import Any

from engine.editions import FIRST_CAST, STANDARD
from engine.game.position import PHASES, Position
from engine.game.setup import MAX_PLAYERS, MAX_RACES, Setup
from engine.game.steps import new_race
from engine.inventions.rules import MAX_RULES
from engine.race import FINISH, Event, Race, Racer
from engine.race.events import KINDS
from engine.race.power import Listeners
from engine.reading import Field

MAX_SCORE = 100_000_000  # invented racers can be generous


def event_to_json(event: Event) -> dict[str, Any]:
    defaults = Event._field_defaults
    return {
        key: list(value) if key == "cards" else value  # type: ignore[call-overload]
        for key, value in zip(Event._fields, event, strict=True)
        if value != defaults.get(key)
    }


def read_event(field: Field, setup: Setup) -> Event:
    known = setup.rulebook.powers
    given = field.fields(["kind"], **Event._field_defaults)
    return Event(
        given["kind"].one_of(KINDS, "event"),
        given["racer"].text() and given["racer"].racer(known),
        given["why"].text(100),
        given["by"].text() and given["by"].racer(known),
        given["number"].number(-MAX_SCORE, MAX_SCORE),
        given["start"].number(0, FINISH),
        given["end"].number(0),
        given["together"].truth(),
        tuple(given["cards"].racers(known=known)),
        given["player"].number(-1, setup.players - 1),
        given["rule"].number(0, MAX_RULES),
    )


def race_to_json(race: Race) -> dict[str, Any]:
    """What changes as a race is played, as it stands between turns."""
    return {
        "racers": [
            {
                "own": racer.own.id,
                "power": racer.power.id,
                "at": racer.at,
                "best": racer.best,
                "tripped": racer.tripped,
                "turns": racer.turns,
                "points": racer.points,
                "memory": racer.memory,
            }
            for racer in race.racers
        ],
        "scores": race.scores,
        "finished": [racer.id for racer in race.finished],
        "eliminated": [racer.id for racer in race.eliminated],
        "turns": race.turns,
        "last_headway": race.last_headway,
        "opened": race.opened,
        "up": race.up.id,
        "team_turn": race.team_turn,
        "waiting": race.waiting and race.waiting.id,
        "claim": race.claim and race.claim.id,
    }


def restore_race(race: Race, field: Field) -> None:
    """Brings a race that has just been lined up to the state that `race_to_json` wrote."""
    required = ["racers", "scores", "finished", "eliminated", "turns", "last_headway", "opened", "up", "team_turn"]
    given = field.fields(required, waiting=None, claim=None)
    by_id = {racer.id: racer for racer in race.racers}
    players = len(race.scores)

    def racer_of(name: Field) -> Racer:
        return by_id[name.one_of(by_id, "racer")]

    for racer, item in zip(race.racers, given["racers"].items(len(by_id), len(by_id)), strict=True):
        state = item.fields(["own", "power", "at", "best", "tripped", "turns", "points", "memory"])
        racer.own, racer.power = (race.powers[state[key].racer(race.powers)] for key in ("own", "power"))
        racer.at, racer.best = state["at"].number(0, FINISH), state["best"].number(0, FINISH)
        racer.tripped, racer.turns, racer.points = (
            state["tripped"].truth(),
            state["turns"].number(0),
            state["points"].number(-MAX_SCORE, MAX_SCORE),
        )
        racer.memory = {key: value.number() for key, value in state["memory"].entries(Field.text).items()}
    race.scores = [score.number(0, MAX_SCORE) for score in given["scores"].items(players, players)]
    race.finished = [racer_of(name) for name in given["finished"].items(0, 1)]
    race.eliminated = [racer_of(name) for name in given["eliminated"].items(0, len(by_id))]
    race.turns = given["turns"].number(0)
    race.last_headway = given["last_headway"].number(0, race.turns)
    race.opened = [opened.truth() for opened in given["opened"].items(players, players)]
    race.active = race.up = racer_of(given["up"])
    race.team_turn = given["team_turn"].truth()
    race.waiting, race.claim = (
        None if given[key].value is None else racer_of(given[key]) for key in ("waiting", "claim")
    )
    for racer in race.finished + race.eliminated:
        racer.racing = False
    race.racing = [racer for racer in race.racers if racer.racing]
    race.listeners = Listeners(race.racing)
    if len(race.racing) < 2 or not race.up.racing or any(racer.at == FINISH for racer in race.racing):
        raise field.fault("This race could not go on.")


def position_to_json(position: Position) -> dict[str, Any]:
    written = vars(position) | {"race": position.race and race_to_json(position.race)}
    return {key: value for key, value in written.items() if value != ()}


def read_position(field: Field, setup: Setup) -> Position:
    given = field.fields(position_to_json(Position.opening(setup)), contenders=())
    players, known = setup.players, setup.rulebook.powers

    def seat(key: str) -> int | None:
        return None if given[key].value is None else given[key].number(0, players - 1)

    position = Position(
        deck=given["deck"].racers(known=known),
        hands=[hand.racers(0, 2 * MAX_RACES, known) for hand in given["hands"].items(players, players)],
        scores=[score.number(0, MAX_SCORE) for score in given["scores"].items(players, players)],
        phase=given["phase"].one_of(PHASES, "phase"),
        face_up=given["face_up"].racers(known=known),
        first_drafter=seat("first_drafter"),
        picks=given["picks"].number(0, setup.picks),
        races_run=given["races_run"].number(0, setup.races),
        winners=given["winners"].racers(0, MAX_PLAYERS + 1, known),
        starter=seat("starter"),
        starter_why=given["starter_why"].text(40),
        contenders=tuple(sorted({player.number(0, players - 1) for player in given["contenders"].items(0, players)})),
        line_up=given["line_up"].racers(known=known),
    )
    if not _adds_up(position, setup) or (position.phase == "race") != (given["race"].value is not None):
        raise field.fault("No game reaches this position.")
    if position.phase == "race":
        position.race = new_race(setup, position, position.line_up, 0)
        restore_race(position.race, given["race"])
    return position


def _adds_up(position: Position, setup: Setup) -> bool:
    """Whether every card is in one place, and each place holds as many as the game so far would leave there."""
    lined_up = position.phase in ("start", "race")
    cards = [*position.deck, *position.face_up, *position.line_up, *(card for hand in position.hands for card in hand)]
    drafters = [setup.drafter(position.first_drafter or 0, pick) for pick in range(position.picks)]
    drafters += [seat for seat, hand in enumerate(setup.dealt) for _ in hand]
    raced = setup.team_size * (position.races_run + lined_up)
    missing = len(setup.deck) - position.races_run * setup.players * setup.team_size - len(cards)
    drafting = position.picks < setup.picks
    return (
        len(set(cards)) == len(cards)
        and 0 <= missing <= len(STANDARD.powers) - len(FIRST_CAST)  # racers added since it was stored
        and [len(hand) for hand in position.hands] == [drafters.count(seat) - raced for seat in range(setup.players)]
        and len(position.line_up) == lined_up * setup.players * setup.team_size
        and (position.phase == "draft") == drafting
        and (position.phase == "over") == (position.races_run == setup.races)
        and (position.first_drafter is not None or not position.picks)
        and not (drafting and position.races_run)
        and (not drafting or len(position.face_up) <= setup.batch_size)
        and (not drafting or (len(position.face_up) + position.picks) % setup.batch_size == 0)
    )
