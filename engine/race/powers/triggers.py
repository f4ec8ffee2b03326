"""Powers set off by a stop or a pass."""

from collections.abc import Collection, Sequence

from engine.race.power import Arrivals, Power
from engine.race.race import Race
from engine.race.racer import Racer


def anyone_stopped_on(space: int, arrivals: Arrivals) -> bool:
    for racer in arrivals:  # noqa: SIM110 (a generator costs several times as much, on every action)
        if racer.at == space:
            return True
    return False


def passed(mover: Racer, other: Racer, arrivals: Arrivals) -> bool:
    return mover.at > other.at and mover.racing and arrivals[mover] < arrivals.get(other, other.at)


class BabaYaga(Power):
    id = "baba-yaga"
    minds = "company"

    def note(self, race: Race, me: Racer, arrivals: Arrivals, movers: Collection[Racer]) -> Sequence[Racer]:
        if not anyone_stopped_on(me.at, arrivals):
            return ()
        return [racer for racer in race.sharing_with(me) if me in arrivals or racer in arrivals]

    def trigger(self, race: Race, me: Racer, target: Racer) -> None:
        if race.trip(target, self.id, me):
            race.used(me)


class Banana(Power):
    id = "banana"
    minds = "passing"

    def note(self, race: Race, me: Racer, arrivals: Arrivals, movers: Collection[Racer]) -> Sequence[Racer]:
        passers = []
        for racer in movers:
            if passed(racer, me, arrivals):
                passers.append(racer)
        return passers

    def trigger(self, race: Race, me: Racer, target: Racer) -> None:
        if race.trip(target, self.id, me):
            race.used(me)


class Centaur(Power):
    id = "centaur"
    minds = "passing"

    def note(self, race: Race, me: Racer, arrivals: Arrivals, movers: Collection[Racer]) -> Sequence[Racer]:
        if me not in movers:
            return ()
        victims = race.in_priority([racer for racer in race.racing if passed(me, racer, arrivals)])
        return sorted(victims, key=lambda racer: racer.at)

    def trigger(self, race: Race, me: Racer, target: Racer) -> None:
        if race.begin(self.id, me, target):
            race.move(target, -2, self.id, me)
            race.used(me)
            race.done()


class Duelist(Power):
    id = "duelist"
    minds = "company"

    def start_turn(self, race: Race, me: Racer) -> None:
        self._offer_duel(race, me)

    def note(self, race: Race, me: Racer, arrivals: Arrivals, movers: Collection[Racer]) -> Sequence[Racer]:
        return (me,) if anyone_stopped_on(me.at, arrivals) else ()

    def trigger(self, race: Race, me: Racer, target: Racer) -> None:
        self._offer_duel(race, me)

    def _offer_duel(self, race: Race, me: Racer) -> None:
        if me.racing and me.power is self and race.count_on(me.at) > 1 and race.begin(self.id, me):
            if rival := race.may_choose(me, self.id, race.sharing_with(me)):
                race.tell("duel", rival, self.id, me)
                winner = me if self._roll(race, me) >= self._roll(race, rival) else rival
                race.move(winner, 2, self.id, me)
                race.used(me)
                self._offer_duel(race, me)
            race.done()

    def _roll(self, race: Race, racer: Racer) -> int:
        face = race.director.die(racer)
        race.tell("roll", racer, self.id, None, face)
        return face


class Mouth(Power):
    id = "mouth"
    minds = "company"

    def note(self, race: Race, me: Racer, arrivals: Arrivals, movers: Collection[Racer]) -> Sequence[Racer]:
        return race.sharing_with(me) if me in arrivals and race.count_on(me.at) == 2 else ()

    def trigger(self, race: Race, me: Racer, target: Racer) -> None:
        race.eliminate(target, self.id, me)
        race.used(me)


class Romantic(Power):
    id = "romantic"

    def note(self, race: Race, me: Racer, arrivals: Arrivals, movers: Collection[Racer]) -> Sequence[Racer]:
        pairs = 0
        for racer in arrivals:
            if race.count_on(racer.at) == 2:
                pairs += 1
        return (me,) * pairs

    def trigger(self, race: Race, me: Racer, target: Racer) -> None:
        if race.begin(self.id, me):
            self.scoot(race, me, 2)
            race.done()
