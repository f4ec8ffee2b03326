"""What the words of a rule mean on the board: its facts, whom it names, and what it does to them."""

from collections.abc import Callable, Sequence

from engine.inventions.rules import Effect, Rule
from engine.race import START, Race, Racer
from engine.race.track import CORNERS

NEAR = 2  # spaces

FACTS: dict[str, Callable[[Race, Racer], bool]] = {
    "lead": lambda race, me: me in race.leaders(),
    "not-lead": lambda race, me: me not in race.leaders(),
    "last": lambda race, me: me in race.last_placed(),
    "not-last": lambda race, me: me not in race.last_placed(),
    "sharing": lambda race, me: race.count_on(me.at) > 1,
    "alone": lambda race, me: race.count_on(me.at) == 1,
    "early": lambda race, me: me.at < CORNERS[1],
    "late": lambda race, me: me.at >= CORNERS[1],
}
GROUPS: dict[str, Callable[[Race, Racer], list[Racer]]] = {
    "me": lambda race, me: [me],
    "others": lambda race, me: [racer for racer in race.racing if racer is not me],
    "ahead": lambda race, me: [racer for racer in race.racing if racer.at > me.at],
    "behind": lambda race, me: [racer for racer in race.racing if racer.at < me.at],
    "here": lambda race, me: [racer for racer in race.racing if racer.at == me.at and racer is not me],
    "near": lambda race, me: [racer for racer in race.racing if abs(racer.at - me.at) <= NEAR and racer is not me],
    "leader": lambda race, me: race.leaders(),
    "last": lambda race, me: race.last_placed(),
}


def holds(rule: Rule, race: Race, me: Racer) -> bool:
    return not rule.facts or all(FACTS[fact](race, me) for fact in rule.facts)


def amount(effect: Effect, race: Race, me: Racer) -> int:
    return effect.n * len(GROUPS[effect.each](race, me)) if effect.each else effect.n


def changed(effect: Effect, race: Race, me: Racer, them: Racer | None) -> Sequence[Racer]:
    """Those whom it names and would change, in priority order. With no `them` yet, a pick names all on offer."""
    if effect.who in ("them", "pick"):
        named = GROUPS["others"](race, me) if them is None else [them] if them.racing else []
    else:
        named = GROUPS[effect.who](race, me)
    match effect.what:
        case "move" | "points" if not amount(effect, race, me):
            return ()
        case "points" if effect.n < 0:
            named = [racer for racer in named if race.scores[racer.player]]
        case "trip":
            named = [racer for racer in named if not racer.tripped]
        case "summon" | "join" | "swap":
            named = [racer for racer in named if racer.at != me.at]
        case "restart":
            named = [racer for racer in named if racer.at != START]
    return race.in_priority(named)


def take_effect(effect: Effect, race: Race, me: Racer, racers: Sequence[Racer], why: str) -> None:
    n, first = amount(effect, race, me), racers[0]
    match effect.what:
        case "move" if len(racers) == 1:
            race.move(first, n, why, me)
        case "move":
            race.move_together(dict.fromkeys(racers, n), why, me)
        case "summon" | "restart":
            race.warp(dict.fromkeys(racers, me.at if effect.what == "summon" else START), why, me)
        case "join":
            race.warp({me: first.at}, why, me)
        case "swap":
            race.warp({me: first.at, first: me.at}, why, me)
        case "trip":
            for racer in racers:
                race.trip(racer, why, me)
        case "points":
            for racer in racers:
                race.award(racer, n, why, me)
        case "eliminate":
            for racer in racers:
                race.eliminate(racer, why, me)
        case "lose-move":
            race.lose_main_move(first, why, me)
        case "extra-turn":
            race.extra_turn = True
            race.tell("extra-turn", me, why, me)
        case "start" if me.at == START:
            race.tell("warp", me, why, me, 0, START, n)
            me.at, me.best = n, max(me.best, n)
