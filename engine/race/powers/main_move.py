"""Powers that replace, lengthen or shorten a main move."""

from collections.abc import Sequence

from engine.race.power import Bonus, Power
from engine.race.race import Race
from engine.race.racer import Racer
from engine.race.track import CORNERS

ONE_MORE, ONE_LESS = (Bonus(1),), (Bonus(-1),)


class Alchemist(Power):
    id = "alchemist"

    def change_distance(self, race: Race, me: Racer, face: int) -> int:
        return 4 if face <= 2 and race.may(me, self.id, None, face) else face


class Blimp(Power):
    id = "blimp"

    def own_bonus(self, race: Race, me: Racer) -> int:
        return 3 if race.began < CORNERS[1] else -1


class Coach(Power):
    id = "coach"

    def bonus_for(self, race: Race, me: Racer, mover: Racer) -> Sequence[Bonus]:
        return ONE_MORE if mover.at == me.at else ()


class FlipFlop(Power):
    id = "flip-flop"

    def skips_main_move(self, race: Race, me: Racer) -> bool:
        if other := race.may_choose(me, self.id, race.apart_from(me)):
            race.warp({me: other.at, other: me.at}, self.id, me)
            race.used(me)
        return other is not None


class Gunk(Power):
    id = "gunk"

    def bonus_for(self, race: Race, me: Racer, mover: Racer) -> Sequence[Bonus]:
        return () if mover is me else ONE_LESS


class Hare(Power):
    id = "hare"

    def skips_main_move(self, race: Race, me: Racer) -> bool:
        if not race.leads_alone(me):
            return False
        race.lose_main_move(me, self.id, me)
        race.used(me)
        return True

    def own_bonus(self, race: Race, me: Racer) -> int:
        return 2


class Heckler(Power):
    id = "heckler"

    def minds_turn(self, race: Race, me: Racer, active: Racer) -> bool:
        return -1 <= active.at - race.began <= 1

    def on_turn_end(self, race: Race, me: Racer) -> None:
        self.scoot(race, me, 2)


class Legs(Power):
    id = "legs"

    def distance_without_roll(self, race: Race, me: Racer) -> int | None:
        return 5 if race.may(me, self.id) else None


class RocketScientist(Power):
    id = "rocket-scientist"

    def change_distance(self, race: Race, me: Racer, face: int) -> int:
        return 2 * face if race.may(me, self.id, None, face) else face

    def after_changed_move(self, race: Race, me: Racer) -> None:
        if me.racing:
            race.trip(me, self.id, me)
