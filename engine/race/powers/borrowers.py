"""Powers that take another's."""

from collections.abc import Sequence

from engine.race.power import Listeners, Power
from engine.race.race import Race
from engine.race.racer import Racer


def take_for_the_race(race: Race, me: Racer, card: str, why: str) -> None:
    me.memory[f"took {card}"] = 1
    me.own = race.powers[card]
    race.hold(me, me.own, why)
    race.listeners = Listeners(race.racing)  # its own power may now be one that watches the lead
    me.own.before_race(race, me)


def not_yet_taken(me: Racer, cards: Sequence[str]) -> list[str]:
    # A scenario can offer Egg and Twin to each other, which would never end.
    return [card for card in cards if f"took {card}" not in me.memory]


class Egg(Power):
    id = "egg"

    def before_race(self, race: Race, me: Racer) -> None:
        if cards := not_yet_taken(me, race.draw(me, 3, self.id)):
            take_for_the_race(race, me, race.ask(me, self.id, cards), self.id)


class Twin(Power):
    id = "twin"

    def before_race(self, race: Race, me: Racer) -> None:
        if card := race.may_choose(me, self.id, not_yet_taken(me, race.earlier_winners)):
            take_for_the_race(race, me, card, self.id)


class Copycat(Power):
    id = "copycat"

    def watch_lead(self, race: Race, me: Racer, leaders: Sequence[Racer]) -> None:
        others, seen = [], 0
        for racer in leaders:
            if racer is not me:
                others.append(racer)
                seen |= 1 << racer.index
        if seen != me.memory.get("leaders", 0):
            me.memory["leaders"] = seen
            leader = race.ask(me, self.id, race.in_priority(others)) if others else None
            race.hold(me, self.lent_by(leader) if leader else self, self.id, leader)
