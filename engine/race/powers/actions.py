"""Powers that shape an action, and Scoocher, who answers them all."""

from collections.abc import Collection, Sequence

from engine.race.power import Arrivals, Power
from engine.race.powers.triggers import anyone_stopped_on
from engine.race.race import Race
from engine.race.racer import Racer
from engine.race.track import START


class HugeBaby(Power):
    id = "huge-baby"
    minds = "company"

    def puts_back(self, race: Race, me: Racer, arrivals: Arrivals) -> Sequence[Racer]:
        return race.sharing_with(me) if me.at != START and anyone_stopped_on(me.at, arrivals) else ()


class Leaptoad(Power):
    id = "leaptoad"

    def hops(self, race: Race, me: Racer, distance: int, told: Collection[Racer]) -> int:
        occupied = {racer.at for racer in race.racing if racer not in told}
        step, left = (1, distance) if distance > 0 else (-1, -distance)
        space, hops = me.at + step, 0
        while left and space > START:
            if space in occupied:
                hops += 1
            else:
                left -= 1
            space += step
        return hops


class Stickler(Power):
    id = "stickler"

    def cancels_overshoot(self, me: Racer, mover: Racer) -> bool:
        return mover is not me


class Suckerfish(Power):
    id = "suckerfish"

    def rides(self, race: Race, me: Racer, mover: Racer, space: int) -> bool:
        return race.may(me, self.id, mover, space)


class Scoocher(Power):
    id = "scoocher"

    def on_use(self, race: Race, me: Racer, user: Racer) -> None:
        if race.begin(self.id, me):
            race.move(me, 1, self.id, user)
            race.used(me)
            race.done()
