"""Powers that act as their holder's turn starts."""

from engine.race.power import Power
from engine.race.race import Race
from engine.race.racer import Racer


class Cheerleader(Power):
    id = "cheerleader"

    def start_turn(self, race: Race, me: Racer) -> None:
        if race.may(me, self.id):
            race.move_together(dict.fromkeys(race.in_priority(race.last_placed()), 2), self.id, me)
            if me.racing:
                race.move(me, 1, self.id, me)
            race.used(me)


class Hypnotist(Power):
    id = "hypnotist"

    def start_turn(self, race: Race, me: Racer) -> None:
        if target := race.may_choose(me, self.id, race.apart_from(me)):
            race.warp({target: me.at}, self.id, me)
            race.used(me)


class LovableLoser(Power):
    id = "lovable-loser"

    def start_turn(self, race: Race, me: Racer) -> None:
        if race.trails_alone(me):
            race.award(me, 1, self.id)
            race.used(me)


class Mastermind(Power):
    id = "mastermind"

    def start_turn(self, race: Race, me: Racer) -> None:
        if me.turns == 1 and not race.finished:
            named = race.ask(me, self.id, race.in_priority(race.racing))
            me.memory["named"] = named.index
            race.tell("name", named, self.id, me)
            race.used(me)

    def on_first_place(self, race: Race, me: Racer, winner: Racer) -> None:
        if me.memory.get("named") == winner.index:
            race.place(me, self.id)

    def let_go(self, race: Race, me: Racer) -> None:
        me.memory.pop("named", None)


class PartyAnimal(Power):
    id = "party-animal"

    def start_turn(self, race: Race, me: Racer) -> None:
        if pulled := {racer: 1 if racer.at < me.at else -1 for racer in race.apart_from(me)}:
            race.move_together(pulled, self.id, me)
            race.used(me)

    def own_bonus(self, race: Race, me: Racer) -> int:
        return race.count_on(me.at) - 1


class ThirdWheel(Power):
    id = "third-wheel"

    def start_turn(self, race: Race, me: Racer) -> None:
        spaces = [racer.at for racer in race.racing]
        pairs = sorted({space for space in spaces if space != me.at and spaces.count(space) == 2})
        if (space := race.may_choose(me, self.id, pairs)) is not None:
            race.warp({me: space}, self.id, me)
            race.used(me)
