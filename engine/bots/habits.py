"""The steady bot's choices in a race: one habit for each kind of question. Playouts use them for every racer."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from engine.bots.forecast import card_of, plain_worth, rated, twin_worth, worth
from engine.bots.ground import (
    POINT,
    TURN,
    bonus,
    doubling,
    ground,
    joined_by,
    landing,
    moving,
    rolling,
    stake,
    stalled,
    standing,
)
from engine.bots.trying import FairDice
from engine.race import FINISH, Option, Race, Racer

# The race, who chooses, the options (no comes last), and the racer and number that the question is about.
Habit: TypeAlias = Callable[[Race, Racer, Sequence[Any], Any, int], Any]

LATE = 23  # Flip Flop can take the lead at any time, so he waits until the leader is this far
RIDE = 3.0  # keeping up with the others brings Suckerfish more rides
STRIDE = 1.15  # a space of head start multiplies a racer's chance of winning by about this


def yes_if(better: bool) -> Option:
    return True if better else None


# The main move


def alchemist(race: Race, me: Racer, options: Sequence[Option], other: None, face: int) -> Option:
    extra = bonus(race, me)
    return yes_if(moving(race, me, 4 + extra) >= moving(race, me, face + extra))


def rocket_scientist(race: Race, me: Racer, options: Sequence[Option], other: None, face: int) -> Option:
    extra = bonus(race, me)
    return yes_if(doubling(race, me, 2 * face + extra) > moving(race, me, face + extra))


def legs(race: Race, me: Racer, options: Sequence[Option], other: None, number: int) -> Option:
    jog = moving(race, me, 5 + bonus(race, me))
    if jog > standing(race, me) + 4:  # no roll averages that, so most turns need no closer look
        return True
    return yes_if(not stalled(race) and jog >= sum(rolling(race, me)) / 6)


def reroll(race: Race, me: Racer, sources: Sequence[Racer], other: None, face: int) -> Option:
    worths = rolling(race, me)
    fresh = sum(worths) / 6
    if len(sources) > 2 or (me.power.id == "magician" and "rerolls" not in race.turn_memory):
        fresh = sum([max(fresh, each) for each in worths]) / 6  # a poor one can be rerolled again
    source = sources[0]  # the roller's own comes first, and pays nobody
    if source is not me:
        fresh += stake(race, me, source)
    return source if fresh > worths[face - 1] else None


def genius(race: Race, me: Racer, faces: Sequence[int], other: None, number: int) -> Option:
    """A high face, which he would keep if offered a reroll, but not one that leaves no use for the extra turn."""
    face = min(6, FINISH - 1 - me.at - bonus(race, me))
    return max(1, face)


def flip_flop(race: Race, me: Racer, others: Sequence[Racer], other: None, number: int) -> Option:
    """He can take the lead whenever he likes, so until late he swaps only for a star."""
    if stalled(race):
        return None
    late, stars = race.leaders()[0].at >= LATE, race.track.stars
    best, best_gain = None, 0.0
    for target in others[:-1]:
        care = stake(race, me, target)
        if late:
            gain = landing(race, me, target.at) - standing(race, me) - TURN
            gain += care * (landing(race, target, me.at) - standing(race, target))
        else:
            gain = (target.at in stars) + care * (me.at in stars)
        if gain > best_gain:
            best, best_gain = target, gain
    return best


# Moving oneself and others


def cheerleader(race: Race, me: Racer, options: Sequence[Option], other: None, number: int) -> Option:
    gain, steps = 0.0, 1
    for racer in race.last_placed():
        if racer is me:
            steps = 3
            gain += POINT * (me.at + 2 in race.track.stars) - TURN * (me.at + 2 in race.track.footprints)
            steps += race.track.arrows.get(me.at + 2, 0)
        else:
            gain += stake(race, me, racer) * (moving(race, racer, 2) - standing(race, racer))
    return yes_if(gain + moving(race, me, steps) > standing(race, me))


def duelist(race: Race, me: Racer, rivals: Sequence[Racer], other: None, number: int) -> Option:
    prize = moving(race, me, 2) - standing(race, me)
    if prize <= 0:
        return None
    for rival in rivals[:-1]:
        if rival.player == me.player:
            return rival
    return rivals[0] if len(rivals) == 2 else min(rivals[:-1], key=lambda rival: chance(race, rival))


def hypnotist(race: Race, me: Racer, others: Sequence[Racer], other: None, number: int) -> Option:
    if stalled(race):
        return None
    best, best_gain = None, 0.0
    worths = ground(race.track)[0]
    for target in others[:-1]:
        gain = (landing(race, target, me.at) - worths[target.at]) * stake(race, me, target)
        if gain > best_gain - 1 and (gain := gain + joined_by(race, me, target, me.at)) > best_gain:
            best, best_gain = target, gain
    return best


def suckerfish(race: Race, me: Racer, options: Sequence[Option], mover: Racer, space: int) -> Option:
    if space == FINISH or stalled(race):
        return yes_if(space > me.at)
    worth = landing(race, me, space) + (0 if mover.power.spares_companions else joined_by(race, me, mover, space))
    return yes_if(worth + RIDE * (space > me.at) > standing(race, me))


def third_wheel(race: Race, me: Racer, spaces: Sequence[int], other: None, number: int) -> Option:
    best = max(spaces[:-1], key=lambda space: landing(race, me, space))
    return best if landing(race, me, best) > standing(race, me) and (best > me.at or not stalled(race)) else None


# Judging racers


def chance(race: Race, racer: Racer) -> float:
    """In proportion to its chance of winning, roughly."""
    return rated(card_of(racer.own), race.track.id, len(race.scores)).first * STRIDE**racer.at


def mastermind(race: Race, me: Racer, racers: Sequence[Racer], other: None, number: int) -> Option:
    return max(racers, key=lambda racer: chance(race, racer))


def copycat(race: Race, me: Racer, leaders: Sequence[Racer], other: None, number: int) -> Option:
    if leaders[0].at == FINISH - 1:  # two Sticklers on Coach's space there would keep everyone out for good
        leaders = [racer for racer in leaders if racer.own.id != "stickler"] or leaders
    leaders = [racer for racer in leaders if me.own.lent_by(racer) is racer.own] or leaders
    return max(leaders, key=lambda racer: rated(card_of(racer.own), race.track.id, len(race.scores)).first)


def borrow(race: Race, me: Racer, cards: Sequence[str | None], other: None, number: int) -> Option:
    table = race.track.id, len(race.scores), race.prizes

    def power_worth(card: str | None) -> float:
        if card == "twin":
            return twin_worth(*table, tuple(card_of(race.powers[won]) for won in race.earlier_winners), 0)
        return worth(card_of(race.powers[card]), *table) if card else plain_worth(*table)

    return max(cards, key=power_worth)


def order(race: Race, me: Racer, team: Sequence[Racer], other: None, both_go: int) -> Option:
    first, second = team
    if not both_go:
        return first if chance(race, first) >= chance(race, second) else second
    if first.at == second.at:  # Coach helps, and Suckerfish rides, only if the other leaves first
        return second if first.power.id in ("coach", "suckerfish") else first
    return first if first.at > second.at else second


HABITS: dict[str, Habit] = {
    "alchemist": alchemist,
    "cheerleader": cheerleader,
    "copycat": copycat,
    "duelist": duelist,
    "egg": borrow,
    "flip-flop": flip_flop,
    "genius": genius,
    "hypnotist": hypnotist,
    "legs": legs,
    "mastermind": mastermind,
    "order": order,
    "reroll": reroll,
    "rocket-scientist": rocket_scientist,
    "suckerfish": suckerfish,
    "third-wheel": third_wheel,
    "twin": borrow,
}


class Habits(FairDice):
    """Directs a race with fair dice and every racer's habits."""

    def choose(
        self, race: Race, me: Racer, kind: str, options: Sequence[Option], other: Racer | None, number: int
    ) -> Option:
        if kind in HABITS:
            return HABITS[kind](race, me, options, other, number)  # type: ignore[no-any-return]
        return super().choose(race, me, kind, options, other, number)
