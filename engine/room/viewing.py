"""Makes a room's view. It is the one way out for what a room knows, and takes only lines that may be shown."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from engine.game.setup import NAME_LENGTH, tidy_text
from engine.room import limits
from engine.room.lobby import STAND_IN, Chair, Lobby
from engine.room.view import Ending, Person, RoomView, ShownGame, State

if TYPE_CHECKING:
    from engine.room.room import Room

HICCUP = 2.0  # a change of host that takes no longer is not worth a word


def view_of(room: Room) -> RoomView:
    ledger, lobby, turn, me = room.ledger, room.lobby, room.turn, room.me
    scene, state = ledger.scenes[room.core.shown], _state(room)
    here = {member for member, status in room.present.items() if status.presence != "leaving"} - lobby.barred
    connected, verbs = here | {me}, [request.verb for request in room.requests]
    chairs, seat = _people(lobby, lobby.chairs, connected), lobby.seat_of(me)
    wishes = [verb for verb in verbs if verb in ("sit", "stand", "screen")]
    queued = wishes[-1] == "sit" if wishes else any(chair.member == me for chair in lobby.waiting)
    host = room.present.get(room.core.host)
    showing = room.screen_showing()
    left = room.clocks.left(ledger) if turn and state == "running" else {}
    awaited = (ledger.tip.voters | {ledger.tip.host}) - connected
    screens = tuple(Person(screen, "", connected=screen in connected) for screen in lobby.screens)
    return RoomView(
        me=me,
        ended=_ending(room, lobby, taking_seat="take" in verbs),
        state=state,
        caught_up=room.hosting or (host is not None and room.core.shown >= host.standing.shown > 0),
        resting=room.idle,
        turned_away=room.post.turned_away,
        other_version=min((link.other_version for link in room.post.links.values() if link.other_version), default=""),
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
        missing=tuple(one for one in (*chairs, *screens) if one.member and one.member in awaited),
        alone=not here,
        options=lobby.options,
        joined=room.joined or me in lobby.may_host,
        seat=seat,
        wants_seat=seat is None and queued,
        taking_seat="take" in verbs,
        seat_refused=room.seat_refused,
        is_screen=me in lobby.screens,
        screen_showing=(showing[0], showing[1]) if showing else None,
        games=tuple(_game(room, number, lobby, connected) for number in range(1, lobby.games + 1)),
        in_lobby=not lobby.at_table,
        may_rematch=ledger.has_room_for_a_game,
        question=room.question,
        chosen=room.chosen,
        bot_plays_me=me in lobby.handed_over,
        may_back=() if me in lobby.may_host else _may_back(room),
        waiting_for=tuple(turn.people_due or turn.bots_due) if turn else (),
        seconds_left=tuple(
            (due, math.ceil(min(max(seconds, 0), lobby.options.timer)))
            for due, seconds in left.items()
            if not chairs[due].stood_in
        ),
        time_outs=tuple(ledger.time_outs[: scene.time_outs]),
        bot_due=bool(room.bots_due),
        undone=room.core.undone,
        remarks=room.chat.remarks,
    )


def _state(room: Room) -> State:
    election = room.election
    if election.host or room.now - election.ran_at < HICCUP:
        return "running"
    if election.stranded(room.now):
        return "stranded"
    return "host-quiet" if room.now - election.ran_at < limits.ELECTING else "connecting"


def _ending(room: Room, lobby: Lobby, taking_seat: bool) -> Ending:
    if room.ended:
        return "expired" if room.expired else "elsewhere"
    if room.core.leading or room.me in room.ledger.tip.voters:
        return ""  # the others still need this page
    if room.me in lobby.barred:
        return "removed"
    return "moved" if room.me in lobby.moved and not taking_seat else ""


def _people(lobby: Lobby, chairs: tuple[Chair, ...], connected: set[str]) -> tuple[Person, ...]:
    return tuple(
        Person("", name, STAND_IN, stood_in=True)
        if member in lobby.barred
        else Person(member, name, bot, bool(bot) or member in connected, lobby.at_table and member in lobby.stood_in)
        for name, bot, member in chairs
    )


def _game(room: Room, number: int, lobby: Lobby, connected: set[str]) -> ShownGame:
    ledger = room.ledger
    game = ledger.games[number - 1]
    shown = ledger.scenes[room.core.shown].entries if number == lobby.games else len(game.entries)
    table = lobby if lobby.at_table and number == lobby.games else ledger.tables[number - 1]
    seat = table.seat_of(room.me)
    return ShownGame(
        number=number,
        setup=game.setup,
        entries=tuple(game.entries[:shown]),
        over=game.over and shown == len(game.entries),
        chairs=_people(table, table.chairs, connected),
        my_seats=() if seat is None else (seat,),
        advice=table.options.advice,
        backings=table.backings,
    )


def _may_back(room: Room) -> tuple[str, ...]:
    """Nothing until the line that revealed the last line-up is shown."""
    ledger, racers = room.ledger, tuple(racer for _, racer in room.ledger.open_backings())
    if not (racers and ledger.game):
        return ()
    scene = ledger.scenes[room.core.shown]
    began = next(mark for mark in reversed(ledger.game.marks) if mark.position.phase == "start")
    return racers if scene.lobby.stage == ledger.lobby.stage and scene.entries >= began.entries else ()
