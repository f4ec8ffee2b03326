"""Powers that reroll the die or react to its final face."""

from engine.race.power import Power
from engine.race.race import Race
from engine.race.racer import Racer
from engine.race.track import START

FACES = (1, 2, 3, 4, 5, 6)


class Dicemonger(Power):
    id = "dicemonger"

    def rerolls_for(self, me: Racer, roller: Racer) -> int:
        return 1

    def on_reroll(self, race: Race, me: Racer, roller: Racer) -> None:
        if roller is not me:
            race.move(me, 1, self.id, me)
        race.used(me)


class Magician(Power):
    id = "magician"

    def rerolls_for(self, me: Racer, roller: Racer) -> int:
        return 2 if roller is me else 0

    def on_reroll(self, race: Race, me: Racer, roller: Racer) -> None:
        race.used(me)


class Genius(Power):
    id = "genius"

    def before_roll(self, race: Race, me: Racer) -> None:
        face = race.turn_memory["prediction"] = race.ask(me, self.id, FACES)
        race.tell("predict", me, self.id, me, face)
        race.used(me)

    def reacts_to(self, race: Race, me: Racer, roller: Racer, face: int) -> bool:
        return roller is me and race.turn_memory.get("prediction") == face

    def on_final_roll(self, race: Race, me: Racer, roller: Racer) -> None:
        race.extra_turn = True
        race.tell("extra-turn", me, self.id, me)


class Inchworm(Power):
    id = "inchworm"

    def reacts_to(self, race: Race, me: Racer, roller: Racer, face: int) -> bool:
        return face == 1 and roller is not me

    def on_final_roll(self, race: Race, me: Racer, roller: Racer) -> None:
        race.lose_main_move(roller, self.id, me)
        self.scoot(race, me, 1)


class Lackey(Power):
    id = "lackey"

    def reacts_to(self, race: Race, me: Racer, roller: Racer, face: int) -> bool:
        return face == 6 and roller is not me

    def on_final_roll(self, race: Race, me: Racer, roller: Racer) -> None:
        self.scoot(race, me, 2)


class Sisyphus(Power):
    id = "sisyphus"

    def before_race(self, race: Race, me: Racer) -> None:
        race.award(me, 4, self.id)

    def reacts_to(self, race: Race, me: Racer, roller: Racer, face: int) -> bool:
        return face == 6 and roller is me

    def on_final_roll(self, race: Race, me: Racer, roller: Racer) -> None:
        race.lose_main_move(me, self.id, me)
        race.award(me, -1, self.id)
        race.warp({me: START}, self.id, me)
        race.used(me)


class Skipper(Power):
    id = "skipper"

    def reacts_to(self, race: Race, me: Racer, roller: Racer, face: int) -> bool:
        return face == 1 and race.in_priority([racer for racer in race.racing if racer.power is self])[0] is me

    def on_final_roll(self, race: Race, me: Racer, roller: Racer) -> None:
        race.claim = me
        race.tell("claim", me, self.id, me)
        race.used(me)
