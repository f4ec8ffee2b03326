"""What each face of a main roll would lead to. It needs no playouts: anyone at the table could count it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Entry, Game, Mark
from engine.game.game import DIE, Pause
from engine.race import Event


class Stake(NamedTuple):
    face: int
    place: int  # 1 or 2 if the roller takes one, else 0
    lands_on: tuple[str, ...]  # the racers on the space where its main move stops
    placed: tuple[str, ...]  # everyone who takes a place, in order
    certain: bool  # or else someone has a choice on the way; this is what comes if all say no
    events: tuple[Event, ...]  # all that would be told


def stakes(game: Game) -> list[Stake]:
    """One for each face. Empty unless the open question is a main roll, or its die is about to be drawn."""
    sight = game.sight(0)
    asked = [question for question in sight.questions.values() if question.kind == "roll"]
    if asked:
        sight.enter(asked[0].player, True)
    if not (sight.chance == DIE and sight.position.race and (asked or _just_thrown(sight))):
        return []
    return [_stake(sight, face) for face in range(1, 7)]


def _just_thrown(sight: Game) -> bool:
    before = sight.before(len(sight.entries) - 1)
    return any(question.kind == "roll" for question in before.questions.values()) and bool(sight.entries)


def _stake(sight: Game, face: int) -> Stake:
    trial, certain = Game(sight.setup, [*sight.entries, Entry(None, face)], Mark(0, 0, sight.position)), True

    def decline(pause: Pause) -> Entry | None:
        nonlocal certain
        if len(trial.marks) > 1:
            return None
        certain = False
        question = next(iter(pause.questions.values()), None)
        return Entry(question.player, False) if question and question.options[-1] is False else None

    trial.play(decline)
    turn = trial.events[: trial.marks[1].events] if len(trial.marks) > 1 else trial.events
    told = tuple(turn[len(sight.events) :])
    me, places = told[0].racer, [event for event in told if event.kind == "place"]
    place = next((event.number for event in places if event.racer == me), 0)
    return Stake(face, place, _lands_on(sight, turn, me), tuple(event.racer for event in places), certain, told)


def _lands_on(sight: Game, turn: Sequence[Event], me: str) -> tuple[str, ...]:
    assert sight.position.race
    spaces = {racer.id: racer.at for racer in sight.position.race.racing}
    racing, lands_on = list(spaces), []
    for event in turn:
        if event.kind in ("place", "eliminate") and event.racer in racing:
            racing.remove(event.racer)
        elif event.kind in ("move", "warp", "put-back"):
            spaces[event.racer] = event.end
            if event.why == "main":
                lands_on = [racer for racer in racing if spaces[racer] == event.end and racer != me]
    return tuple(lands_on)
