"""Version 1 of the bots in a challenge: the steady bot's ways, in whole numbers. It must never change.

It takes nothing from `engine.bots`, which may be improved, and uses no floats, sets or `random`, so every Python gives
the same answers. Worths are in hundredths of a space, and the first of equals is taken.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, cast

from engine.challenge.frozen import rating
from engine.game import Answer, Position, Question, Setup
from engine.game.game import Choosing
from engine.inventions.power import Invented
from engine.race import FINISH, Option, Race, Racer, Track
from engine.race.state import RaceOver

TURN, POINT, HOME, EATEN = 350, 500, 200, 2000
FACES = range(1, 7)


def pick(setup: Setup, position: Position, question: Question, lean: Callable[[str], int]) -> Answer:
    """A card or a line-up. `lean` gives each card a small whim, so that close calls go either way."""

    def worth(card: str, race: int) -> int:
        points, wins = rating(card, setup.track(race), 6 if setup.pairs else setup.players)
        points += (setup.prizes(race)[0] - 4) * wins * 2 // 5
        return points * race // 2 if card == "twin" else points  # he needs earlier winners

    races = range(position.races_run, setup.races)
    if question.kind == "draft":
        cards = cast(Sequence[str], question.options)
        return max(cards, key=lambda card: sum(sorted(worth(card, race) for race in races)[len(races) // 2 :]))
    hand, size = sorted(position.hands[question.player]), setup.team_size

    def loss(card: str) -> int:
        """In racing it now, and not in the better half of the later races."""
        later = sorted(worth(card, race) for race in races[1:])[(len(races) - 1) // 2 :] or [0]
        return sum(later) // len(later) - worth(card, races[0]) + lean(card)

    return tuple(sorted(hand, key=loss)[:size])


def choose(choosing: Choosing) -> Option:
    race, _, kind, options = choosing[:4]
    # Nobody holds a race up for long.
    stalled = race.turns - race.last_headway > 20 or race.active.turns > 16
    if stalled and options[-1] is None and kind not in ("reroll", "alchemist", "rocket-scientist"):
        return None
    judge = Judge(choosing)
    worth = judge.invented if isinstance(race.powers.get(kind), Invented) else getattr(judge, kind.replace("-", "_"))
    return max(options[::-1] if options[-1] is None else options, key=worth)


@lru_cache(16)
def _ground(track: Track) -> tuple[list[int], list[int]]:
    """By space: the worth of standing there, and of stopping there."""
    stand, stop = [0] * (FINISH + 1), [0] * (FINISH + 6)
    for space in [*range(FINISH - 1, -1, -1)] * 8:
        stand[space] = sum(stop[space + 1 : space + 7]) // 6 - TURN
        end = min(FINISH, max(0, space + track.arrows.get(space, 0)))
        stop[space] = stand[end] + POINT * (end in track.stars) - TURN * (end in track.footprints)
    return stand, stop


class Judge:
    """For each kind of question, the worth of an option. None is no."""

    def __init__(self, choosing: Choosing) -> None:
        self.race, self.me, self.kind, self.options, self.other, self.number = choosing
        self.stand, self.stop = _ground(self.race.track)
        self.here, self.rivals = self.stand[self.me.at], len(self.race.racers) - self.race.team_size

    def _landing(self, racer: Racer, space: int) -> int:
        if space >= FINISH:
            return HOME
        hosts = [host.power.id for host in self.race.racing if host.at == space and host is not racer]
        return self.stop[max(0, space - ("huge-baby" in hosts))] - TURN * ("baba-yaga" in hosts)

    def _moving(self, racer: Racer, distance: int) -> int:
        blocked = racer.at + distance > FINISH and self._racing("stickler", but=racer)
        return self.stand[racer.at] if blocked or not distance else self._landing(racer, racer.at + distance)

    def _racing(self, power: str, but: Racer) -> bool:
        return any(racer.power.id == power and racer is not but for racer in self.race.racing)

    def _bonus(self) -> int:
        coached = sum(racer.power.id == "coach" and racer.at == self.me.at for racer in self.race.racing)
        return 2 * (self.me.power.id == "hare") + coached - self._racing("gunk", but=self.me)

    def _main_move(self, distance: int) -> int:
        return self._moving(self.me, distance + self._bonus())

    def _doubled(self, face: int) -> int:
        worth = self._main_move(2 * face)
        return worth if worth == HOME else worth - TURN

    def _face(self, face: int) -> int:
        power, worth = self.me.power.id, self._main_move(face)
        if face == 1 and self._racing("inchworm", but=self.me):
            return self.here
        if power == "sisyphus" and face == 6:
            return self.stand[0] - POINT
        if power == "rocket-scientist":
            return max(worth, self._doubled(face))
        if power == "alchemist" and face < 3:
            return max(worth, self._main_move(4))
        again = face == {"skipper": 1, "genius": self.race.turn_memory.get("prediction")}.get(power)
        return min(HOME, worth + TURN) if again else worth

    def _to_me(self, racer: Racer, gain: int) -> int:
        """What that racer's gain is worth."""
        return gain if racer.player == self.me.player else -gain * self.race.team_size // self.rivals

    def _wins(self, racer: Racer) -> int:
        return rating(racer.own.id, self.race.track, len(self.race.scores)).wins

    def alchemist(self, yes: Option) -> int:
        return self._main_move(4) + 1 if yes else self._main_move(self.number)

    def rocket_scientist(self, yes: Option) -> int:
        return self._doubled(self.number) if yes else self._main_move(self.number)

    def legs(self, yes: Option) -> int:
        return self._main_move(5) + 1 if yes else sum(map(self._face, FACES)) // 6

    def reroll(self, source: Racer | None) -> int:
        if source is None:
            return self._face(self.number)
        worths = [self._face(face) for face in FACES]
        fresh = sum(worths) // 6
        if len(self.options) > 2 or (self.me.power.id == "magician" and "rerolls" not in self.race.turn_memory):
            fresh = sum(max(fresh, worth) for worth in worths) // 6
        return fresh if source is self.me else fresh - 1 + min(0, self._to_me(source, 100))

    def genius(self, face: int) -> int:
        return face if self.me.at + face + self._bonus() < FINISH else -face

    def flip_flop(self, target: Racer | None) -> int:
        if target is None:
            return 0
        if self.race.leaders()[0].at < 23:  # he can take the lead at any time, so he waits
            return target.at in self.race.track.stars
        theirs = self._landing(target, self.me.at) - self.stand[target.at]
        return self._landing(self.me, target.at) - self.here - TURN + self._to_me(target, theirs)

    def cheerleader(self, yes: Option) -> int:
        last = self.race.last_placed()
        others = (racer for racer in last if racer is not self.me)
        given = sum(self._to_me(racer, self._moving(racer, 2) - self.stand[racer.at]) for racer in others)
        return given + self._moving(self.me, 3 if self.me in last else 1) if yes else self.here

    def duelist(self, rival: Racer | None) -> int:
        if rival is None or self._moving(self.me, 2) <= self.here:
            return -(rival is not None)
        return 200 if rival.player == self.me.player else 101 - self._wins(rival)

    def hypnotist(self, target: Racer | None) -> int:
        if target is None:
            return 0
        return self._to_me(target, self._landing(target, self.me.at) - self.stand[target.at]) - self._harm(target)

    def _harm(self, company: Racer) -> int:
        return {"baba-yaga": TURN, "huge-baby": 100, "mouth": EATEN}.get(company.power.id, 0)

    def suckerfish(self, yes: Option) -> int:
        if not yes:
            return self.here
        eaten = self.number < FINISH and cast(Racer, self.other).power.id == "mouth"
        return self._landing(self.me, self.number) + 300 * (self.number > self.me.at) - EATEN * eaten

    def third_wheel(self, space: int | None) -> int:
        return self.here if space is None else self._landing(self.me, space)

    def mastermind(self, racer: Racer) -> int:
        return self._wins(racer) * (7 + racer.at)

    def copycat(self, leader: Racer) -> int:
        barring = leader.own.id == "stickler" and leader.at == FINISH - 1
        return -1 if barring or self.me.own.lent_by(leader) is not leader.own else self._wins(leader)

    def egg(self, card: str | None) -> int:
        return rating(card, self.race.track, len(self.race.scores)).points if card else 10

    twin = egg

    def order(self, racer: Racer) -> int:
        if not self.number:
            return self.mastermind(racer)
        return 2 * racer.at - (racer.power.id in ("coach", "suckerfish"))

    def invented(self, option: Option) -> int:
        """It is tried on a copy of the race."""
        live, race, trial = (
            cast(Invented, self.race.powers[self.kind]).rules[self.number - 1],
            self.race,
            self.race.copy(),
        )
        trial.director = cast(Any, self)
        trial.began, trial.face, trial.most_effects = race.began, race.face, 30
        trial.move_lost, trial.extra_turn = race.move_lost, race.extra_turn
        if them := self.other if option is True else cast(Racer | None, option):
            them = trial.racers[them.index]
        with suppress(RaceOver):
            if option is not None:
                live.fire(trial, trial.racers[self.me.index], them)
            if live.rule.needs_faces and trial.active.racing and not trial.move_lost:
                trial.move(trial.active, trial.face, "main")
        saved = 20 * max(0, 24 - race.leaders()[0].at) if option is None and live.rule.once else 0
        return saved + sum(self._to_me(racer, self._prospects(trial, racer)) for racer in trial.racers)

    def _prospects(self, trial: Race, racer: Racer) -> int:
        turns = (trial.extra_turn and racer is trial.active) - racer.tripped
        ground = self.stand[0] - TURN if racer in trial.eliminated else self.stand[min(racer.at, FINISH)]
        return ground + TURN * turns + POINT * racer.points

    def choose(self, race: Race, me: Racer, kind: str, options: Sequence[Option], *_: object) -> Option:
        """Within a trial everyone declines, so that no die is rolled."""
        return options[-1] if options[-1] is None else options[0]
