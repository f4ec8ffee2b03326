"""Makes a room's view.

It is the one way out for what a room knows, and takes only lines that may be shown.
"""

from __future__ import annotations

import math

from engine.game.setup import NAME_LENGTH, tidy_text
from engine.room import limits
from engine.room.lobby import STAND_IN, Chair, Lobby
from engine.room.participant import Participant
from engine.room.view import Ending, Health, Person, RoomView, ShownGame

HICCUP = 2.0  # a change of host that takes no longer is not worth a word


def view_of(room: Participant) -> RoomView:
    ledger, lobby, asking, me = room.ledger, room.lobby, room.asking, room.me
    shown, state = ledger.history[room.core.shown], _state(room)
    here = {member for member, status in room.present.items() if status.presence != "leaving"} - lobby.barred
    connected, verbs = here | {me}, [request.verb for request in room.requests]
    chairs, seat = _people(lobby, lobby.chairs, connected), lobby.seat_of(me)
    wishes = [verb for verb in verbs if verb in ("sit", "stand", "screen")]
    queued = wishes[-1] == "sit" if wishes else any(chair.member == me for chair in lobby.waiting)
    host = room.present.get(room.core.host)
    showing = room.screen_showing()
    left = room.clocks.left(ledger) if asking and state == "running" else {}
    due = [seat for seat in asking.people_due if seat not in room.revealed] if asking else []
    screens = tuple(Person(screen, "", connected=screen in connected) for screen in lobby.screens)
    if state == "running":
        watching = {member for member in here if not room.present[member].away} | {me}
        away = tuple(one for one in map(chairs.__getitem__, due) if not (one.member in watching or one.stood_in))
    else:
        awaited = (ledger.tip.voters | {ledger.tip.host}) - connected
        away = tuple(one for one in (*chairs, *screens) if one.member and one.member in awaited)
    untimed = state == "running" and not lobby.options.timer and me in lobby.may_host
    taker = room.taking_seat or any(status.taking_seat for status in room.present.values())
    return RoomView(
        me=me,
        ended=_ending(room, lobby, returning=room.taking_seat or "sit" in verbs),
        state=state,
        caught_up=room.hosting or (host is not None and room.core.shown >= host.raft.shown > 0),
        resting=room.idle,
        turned_away=room.router.turned_away,
        other_version=room.router.other_version,
        slow=any(map(room.router.on_lane, lobby.may_host if room.hosting else [room.core.host])),
        cannot_store=not room.core.storing,
        minutes_left=math.ceil((room.born + limits.LIFETIME - room.now) / 60) if room.born else None,
        host=ledger.tip.host,
        organiser=lobby.organiser,
        chairs=chairs,
        waiting=_people(lobby, tuple(chair for chair in lobby.waiting if chair.member in connected), connected),
        watchers=tuple(
            Person(member, tidy_text(room.present[member].name, NAME_LENGTH))
            for member in sorted(here - lobby.may_host)
        ),
        screens=screens,
        removed=tuple(Person(one.member, one.name, connected=False) for one in lobby.removed),
        away=away,
        may_go_on=(state == "stranded" and room.core.storing) or (untimed and bool(away)),
        seat_held_up=taker and state != "running" and room.election.has_waited(room.now) and bool(here),
        deserted=bool(lobby.members) and connected.isdisjoint(lobby.members),
        alone=not here,
        options=lobby.options,
        brought=tuple(one for one in lobby.brought if one.member in lobby.members),
        joined=room.joined or me in lobby.may_host,
        seat=seat,
        wants_seat=seat is None and queued,
        taking_seat=room.taking_seat,
        seat_refused=room.seat_refused,
        unsealed=room.unsealed,
        is_screen=me in lobby.screens,
        screen_showing=(showing[0], showing[1]) if showing else None,
        games=tuple(_game(room, number, lobby, connected) for number in range(1, lobby.games + 1)),
        in_lobby=not lobby.in_game,
        may_rematch=ledger.has_room_for_a_game,
        question=room.question,
        chosen=room.chosen,
        bot_plays_me=me in lobby.handed_over,
        may_back=() if me in lobby.may_host else _may_back(room),
        waiting_for=tuple(due or asking.bots_due) if asking else (),
        seconds_left=tuple(
            (seat, math.ceil(min(max(left[seat], 0), lobby.options.timer)))
            for seat in due
            if seat in left and not chairs[seat].stood_in
        ),
        time_outs=tuple(ledger.time_outs[: shown.time_outs]),
        bot_due=bool(room.bots_due),
        undone=room.core.undone,
        remarks=room.chat.remarks,
    )


def _state(room: Participant) -> Health:
    election = room.election
    if election.host or room.now - election.ran_at < HICCUP:
        return "running"
    if election.stranded(room.now):
        return "stranded"
    return "host-quiet" if room.now - election.ran_at < limits.ELECTING else "connecting"


def _ending(room: Participant, lobby: Lobby, returning: bool) -> Ending:
    if room.ended:
        return "expired" if room.expired else "elsewhere"
    if room.core.leading or room.me in room.ledger.tip.voters:
        return ""  # the others still need this page
    if room.me in lobby.barred:
        return "removed"
    return "moved" if room.me in lobby.moved and not returning else ""


def _people(lobby: Lobby, chairs: tuple[Chair, ...], connected: set[str]) -> tuple[Person, ...]:
    return tuple(
        Person("", name, STAND_IN, stood_in=True)
        if member in lobby.barred
        else Person(member, name, bot, bool(bot) or member in connected, lobby.in_game and member in lobby.stood_in)
        for name, bot, member in chairs
    )


def _game(room: Participant, number: int, lobby: Lobby, connected: set[str]) -> ShownGame:
    ledger = room.ledger
    game = ledger.games[number - 1]
    shown = ledger.history[room.core.shown].entries if number == lobby.games else len(game.entries)
    then = lobby if lobby.in_game and number == lobby.games else ledger.past_lobbies[number - 1]
    seat = then.seat_of(room.me)
    return ShownGame(
        number=number,
        setup=game.setup,
        entries=tuple(game.entries[:shown]),
        over=game.over and shown == len(game.entries),
        chairs=_people(then, then.chairs, connected),
        my_seats=() if seat is None else (seat,),
        advice=then.options.advice,
        backings=then.backings,
    )


def _may_back(room: Participant) -> tuple[str, ...]:
    """Nothing until the line that revealed the last line-up is shown."""
    ledger, racers = room.ledger, tuple(racer for _, racer in room.ledger.open_backings())
    if not (racers and ledger.game):
        return ()
    state = ledger.history[room.core.shown]
    began = next(mark for mark in reversed(ledger.game.marks) if mark.position.phase == "start")
    return racers if state.lobby.epoch == ledger.lobby.epoch and state.entries >= began.entries else ()
