"""The seven differences of the 2026 printing."""

from collections.abc import Collection, Sequence
from operator import xor

from engine.editions.edition import STANDARD
from engine.race import Power, Race, Racer
from engine.race.power import Arrivals
from engine.race.powers import borrowers, main_move, rolls, triggers


def met(race: Race, racer: Racer, arrivals: Arrivals) -> list[Racer]:
    """Two racers on a space meet only if exactly one of them has just arrived."""
    return [other for other in race.sharing_with(racer) if (other in arrivals) != (racer in arrivals)]


def passed(mover: Racer, other: Racer, arrivals: Arrivals) -> bool:
    """Forward or backward."""
    return mover.racing and (mover.at - other.at) * (arrivals[mover] - arrivals.get(other, other.at)) < 0


class BabaYaga(triggers.BabaYaga):
    spares_companions = True

    def note(self, race: Race, me: Racer, arrivals: Arrivals, movers: Collection[Racer]) -> Sequence[Racer]:
        return met(race, me, arrivals)


class Mouth(triggers.Mouth):
    spares_companions = True

    def note(self, race: Race, me: Racer, arrivals: Arrivals, movers: Collection[Racer]) -> Sequence[Racer]:
        return super().note(race, me, arrivals, movers) and met(race, me, arrivals)


class Romantic(triggers.Romantic):
    def note(self, race: Race, me: Racer, arrivals: Arrivals, movers: Collection[Racer]) -> Sequence[Racer]:
        return [me for racer in arrivals if race.count_on(racer.at) == 2 and met(race, racer, arrivals)]


class Banana(triggers.Banana):
    def note(self, race: Race, me: Racer, arrivals: Arrivals, movers: Collection[Racer]) -> Sequence[Racer]:
        return [racer for racer in movers if passed(racer, me, arrivals)]


class Huddle(tuple[Racer, ...]):
    """Racers noted on one space, as one target."""

    @property
    def racing(self) -> bool:
        return any(racer.racing for racer in self)


class Centaur(triggers.Centaur):
    def note(self, race: Race, me: Racer, arrivals: Arrivals, movers: Collection[Racer]) -> Sequence[Huddle]:  # type: ignore[override]
        if me not in movers:
            return ()
        victims = race.in_priority([racer for racer in race.racing if passed(me, racer, arrivals)])
        spaces = sorted({racer.at for racer in victims}, reverse=me.at < arrivals[me])
        return [Huddle(racer for racer in victims if racer.at == space) for space in spaces]

    def trigger(self, race: Race, me: Racer, target: Huddle) -> None:  # type: ignore[override]
        kicked = tuple(racer for racer in target if racer.racing)
        if race.begin(self.id, me, kicked):
            race.move_together(dict.fromkeys(kicked, -2), self.id, me)
            for _ in kicked:
                race.used(me)
            race.done()


class Skipper(rolls.Skipper):
    def on_final_roll(self, race: Race, me: Racer, roller: Racer) -> None:
        race.extra_turn = False
        super().on_final_roll(race, me, roller)


class Hare(main_move.Hare):
    def stays_down(self, race: Race, me: Racer) -> bool:
        return race.leads_alone(me)


class Copycat(borrowers.Copycat):
    def lent_by(self, leader: Racer) -> Power:
        return self if leader.id in ("egg", "twin") else leader.own


PRINTING_2026 = STANDARD.but(
    BabaYaga,
    Mouth,
    Romantic,
    Banana,
    Centaur,
    Skipper,
    Hare,
    Copycat,
    printing="2026",
    fixed_order=True,
    passed=passed,
    meet=xor,
)
