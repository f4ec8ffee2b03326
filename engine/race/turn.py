"""A turn, step by step, and whose turn is next. Call `begin_race` once, then `play_turn` until the race is over."""

from collections.abc import Sequence

from engine.race.power import Power
from engine.race.race import Race, Uses
from engine.race.racer import Racer
from engine.race.state import RaceOver

STALEMATE_TURNS = 60


def begin_race(race: Race) -> None:
    for racer in race.in_priority([racer for racer in race.racing if "before_race" in racer.own.hooks]):
        racer.own.before_race(race, racer)
    race.check_lead()


def play_out(race: Race) -> None:
    while not race.over:
        play_turn(race)


def play_turn(race: Race) -> None:
    me = race.active = _open_team_turn(race) if race.team_turn else race.up
    race.turns += 1
    me.turns += 1
    race.began = me.at
    if race.events is not None:
        race.tell("turn", me)
    try:
        if "start_turn" in me.hooks:
            me.power.start_turn(race, me)
        if me.racing:
            if me.tripped and not ("stays_down" in me.hooks and me.power.stays_down(race, me)):
                me.tripped = False
                race.tell("stand", me)
            else:
                _main_move(race, me)
        if race.listeners.minds_turn and me.racing:
            _end_turn(race, me)
        if race.turns - race.last_headway >= STALEMATE_TURNS:
            race.end("stalemate")
    except RaceOver:
        return
    if race.turn_memory:
        race.turn_memory.clear()
    if race.effects:
        race.effects, race.looping = 0, False
        race.in_progress.clear()
    race.up = up = race.racers[me.index + race.step]
    if race.extra_turn or race.claim or race.team_size > 1 or not up.racing:
        _pass_turn(race, me)


def _end_turn(race: Race, me: Racer) -> None:
    noted = {}
    for racer in race.listeners.minds_turn:
        if racer.power.minds_turn(race, racer, me):
            noted[racer] = racer.power
    for racer in race.in_priority(noted) if noted else ():
        if racer.racing:
            noted[racer].on_turn_end(race, racer)


# The main move


def _main_move(race: Race, me: Racer) -> None:
    if "before_the_roll" in me.hooks and not _goes_on_to_roll(race, me):
        return
    face = race.director.throw(me)
    if race.events is not None:
        race.tell("roll", me, "main", None, face)
    if race.listeners.rerolls_for:
        face = _reroll(race, me, face)
        if not me.racing:
            return
    if race.listeners.reacts_to and not _react_to(race, me, face):
        return

    if "change_distance" in me.hooks and (distance := me.power.change_distance(race, me, face)) != face:
        power = me.power
        race.tell("distance", me, power.id, me, distance)
        _move_with_bonuses(race, me, face, distance, (me,))
        power.after_changed_move(race, me)
    elif race.listeners.bonus_for or "own_bonus" in me.hooks:
        _move_with_bonuses(race, me, face, face, ())
    else:
        race.move(me, face, "main")


def _goes_on_to_roll(race: Race, me: Racer) -> bool:
    power = me.power
    if power.skips_main_move(race, me):
        return False
    if (fixed := power.distance_without_roll(race, me)) is not None:
        race.tell("distance", me, power.id, me, fixed)
        _move_with_bonuses(race, me, 0, fixed, (me,))
        return False
    power.before_roll(race, me)
    return me.racing


def _reroll(race: Race, me: Racer, face: int) -> int:
    taken: list[tuple[Racer, Power]] = []
    while sources := _reroll_sources(race, me, taken):
        source = race.may_choose(me, "reroll", sources, face)
        if source is None:
            break
        taken.append((source, source.power))
        race.turn_memory["rerolls"] = len(taken)  # for whoever must decide on the next
        race.tell("reroll", me, source.power.id, source, face)
        source.power.on_reroll(race, source, me)
        if not me.racing:
            break
        face = race.director.die(me)
        race.tell("roll", me, "reroll", None, face)
    return face


def _reroll_sources(race: Race, me: Racer, taken: list[tuple[Racer, Power]]) -> Sequence[Racer]:
    sources = []
    for racer in race.listeners.rerolls_for:
        if racer.power.rerolls_for(racer, me) > (taken.count((racer, racer.power)) if taken else 0):
            sources.append(racer)
    return race.in_priority(sources) if len(sources) > 1 else sources


def _react_to(race: Race, me: Racer, face: int) -> bool:
    """Resolves the reactions to the final face, and says whether the main move is still on."""
    noted = {}
    for racer in race.listeners.reacts_to:
        if racer.power.reacts_to(race, racer, me, face):
            noted[racer] = racer.power
    if not noted:
        return True
    race.face, race.move_lost = face, False
    for racer in race.in_priority(noted) if len(noted) > 1 else noted:
        if racer.racing:
            noted[racer].on_final_roll(race, racer, me)
    return me.racing and not race.move_lost


def _move_with_bonuses(race: Race, me: Racer, face: int, distance: int, uses: Uses) -> None:
    if "own_bonus" in me.hooks and (bonus := me.power.own_bonus(race, me)):
        if race.events is not None:
            race.tell("bonus", me, me.power.id, me, bonus)
        distance += bonus
        uses += (me,)
    if givers := race.listeners.bonus_for:
        race.face = face
        for racer in race.in_priority(givers) if len(givers) > 1 else givers:
            for bonus, rule in racer.power.bonus_for(race, racer, me):
                if race.events is not None:
                    race.tell("bonus", me, racer.power.id, racer, bonus, rule=rule)
                distance += bonus
                uses += (racer,)
    race.move(me, distance, "main", None, uses)


# Who is next


def _open_team_turn(race: Race) -> Racer:
    first, mate = race.up, race.teammate(race.up)
    if mate and mate.racing and not race.fixed_order:
        first = race.ask(first, "order", (first, mate), None, int(race.opened[first.player]))
    _queue_teammate(race, first)
    race.team_turn = False
    return first


def _queue_teammate(race: Race, first: Racer) -> None:
    race.waiting = race.teammate(first) if race.opened[first.player] else None
    race.opened[first.player] = True


def _pass_turn(race: Race, me: Racer) -> None:
    if race.extra_turn:
        race.extra_turn = False
        if me.racing:
            race.up = me
            return
    if claim := race.claim:
        race.claim = None
        if claim.racing:
            race.up = claim
            _queue_teammate(race, claim)
            return
    if waiting := race.waiting:
        race.waiting = None
        if waiting.racing:
            race.up = waiting
            return
    racers = race.racers
    index = (me.player + 1) * race.team_size - len(racers)  # a negative index wraps round the table
    while not racers[index].racing:
        index += 1
    race.up = racers[index]
    race.team_turn = race.team_size > 1
