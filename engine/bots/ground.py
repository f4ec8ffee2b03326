"""What it is worth, in spaces, for a racer to land somewhere. The habits compare options with these."""

from functools import lru_cache

from engine.race import FINISH, START, Race, Racer, Track
from engine.race.powers.rolls import FACES

TURN = 3.5  # a mean roll, and so the cost of a trip
POINT = 5.0
HOME = 2.0  # crossing the line now, over and above the turns it saves
EATEN = 20.0
PATIENCE = 20  # turns without headway, after which nobody holds the race up
LONG = 16  # turns of one racer, twice what a race usually takes; the same goes after these


def stalled(race: Race) -> bool:
    return race.turns - race.last_headway > PATIENCE or race.active.turns > LONG


@lru_cache(64)
def ground(track: Track) -> tuple[list[float], list[float]]:
    """By space: the worth of standing there, and of stopping there, which sets the space off.

    Both count what lies ahead for a plain racer, so a space from which a star is in reach is worth a little more.
    """
    standing, stopping = [0.0] * (FINISH + 1), [0.0] * (FINISH + len(FACES))
    for _ in range(12):  # arrows that point back make each space depend on earlier ones, so let it settle
        for space in reversed(range(FINISH)):
            standing[space] = round(sum(stopping[space + face] for face in FACES) / 6 - TURN, 4)
            end = _arrows_end(track, space)
            if end != space and end not in track.arrows:
                stopping[space] = stopping[end]
            else:
                stopping[space] = standing[end] + POINT * (end in track.stars) - TURN * (end in track.footprints)
    return standing, stopping[:FINISH] + [HOME] * FINISH


def _arrows_end(track: Track, space: int) -> int:
    """Where the arrows leave a racer. A circle goes round once."""
    seen = []
    while space in track.arrows and space not in seen:
        seen.append(space)
        space = max(START, space + track.arrows[space])
    return space


def standing(race: Race, racer: Racer) -> float:
    return ground(race.track)[0][racer.at]


def landing(race: Race, racer: Racer, space: int) -> float:
    if space >= FINISH:
        return HOME
    stopping = ground(race.track)[1]
    if race.listeners.minds_moves:
        for other in race.listeners.puts_back:
            if other.at == space != START and other is not racer:
                space -= 1
        for other in race.listeners.note:
            if other.at == space and other is not racer and other.power.id == "baba-yaga":
                return stopping[space] - TURN
    return stopping[space]


def moving(race: Race, racer: Racer, distance: int) -> float:
    space = racer.at + distance
    if space > FINISH:
        for stickler in race.listeners.cancels_overshoot:
            if stickler is not racer:
                return standing(race, racer)
    if not distance:
        return standing(race, racer)
    return landing(race, racer, space if distance > 0 else max(START, space))


def joined_by(race: Race, me: Racer, guest: Racer, space: int) -> float:
    """What it adds to stop on a space with `guest`, who is just arriving there."""
    power = guest.power.id
    if power == "baba-yaga":
        return -TURN
    if power == "huge-baby":
        return -1
    if power == "coach":
        return 1
    if power == "mouth" and race.count_on(space) == (me.at == space):
        return -EATEN
    return 0


def bonus(race: Race, me: Racer) -> int:
    """What will be added to this main move."""
    total = me.power.own_bonus(race, me) if "own_bonus" in me.hooks else 0
    for other in race.listeners.bonus_for:
        for spaces, _ in other.power.bonus_for(race, other, me):
            total += spaces
    return total


def doubling(race: Race, me: Racer, distance: int) -> float:
    """Rocket Scientist's long move. The trip costs nothing past the line, or where he would trip anyway."""
    space = me.at + distance
    worth = moving(race, me, distance)
    return worth if worth == HOME or space in race.track.footprints else worth - TURN


def _anyone_in_the_way(race: Race, nearest: int) -> bool:
    for other in race.listeners.minds_moves:
        if nearest <= other.at < nearest + 6 and other.power.id in ("baba-yaga", "huge-baby"):
            return True
    return False


def rolling(race: Race, me: Racer) -> list[float]:
    """The worth of each final face, from 1 to 6."""
    extra, power = bonus(race, me), me.power.id
    nearest = me.at + extra + 1
    if (
        not -1 <= extra <= 20
        or _anyone_in_the_way(race, nearest)
        or (nearest + 5 > FINISH and race.listeners.cancels_overshoot)
    ):
        worths = [moving(race, me, face + extra) for face in FACES]
    else:
        worths = ground(race.track)[1][nearest : nearest + 6]
        if extra < 0:
            worths[0] = standing(race, me)
    if power == "alchemist":
        worths[:2] = max(worths[0], worths[3]), max(worths[1], worths[3])
    elif power == "rocket-scientist":
        worths = [max(worths[face - 1], doubling(race, me, 2 * face + extra)) for face in FACES]
    for other in race.listeners.reacts_to:
        power = other.power.id
        if other is not me:
            if power == "inchworm":
                worths[0] = standing(race, me)
        elif power == "sisyphus":
            worths[5] = ground(race.track)[0][START] - POINT
        elif power == "skipper":
            worths[0] += TURN
        elif power == "genius" and (face := race.turn_memory.get("prediction")):
            worths[face - 1] = min(HOME, worths[face - 1] + TURN)
    return worths


def stake(race: Race, me: Racer, other: Racer) -> float:
    """What a space gained by `other` is worth to me: all of it for a teammate, and less than nothing for a rival."""
    if other.player == me.player:
        return 1
    return -race.team_size / (len(race.racers) - race.team_size)
