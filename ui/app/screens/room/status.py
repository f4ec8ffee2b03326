"""What a room's screens say of how things stand. No DOM."""

from engine.game.setup import MAX_PLAYERS
from engine.room import RoomView
from ui.app.screens.room.table import RoomTable
from ui.app.words import names
from ui.app.words.catalogue import tr, tr_n


def seat_of(view: RoomView, member: str) -> int | None:
    return next((seat for seat, person in enumerate(view.chairs) if member and person.member == member), None)


def sitter(view: RoomView, seat: int) -> str:
    return names.sitter(seat, view.chairs[seat].name, view.chairs[seat].bot)


def name_of(view: RoomView, member: str, given: str = "") -> str:
    seat = seat_of(view, member)
    if seat is not None:
        return sitter(view, seat)
    return tr("{name} (watching)", name=names.sitter(0, given) if given else tr("Someone"))


def in_lobby(view: RoomView) -> str:
    """For anyone but the organiser."""
    if view.state != "running":
        return tr("Looking for the room…") if view.seat is None else tr("Reconnecting…")
    if view.seat is not None:
        return tr("Waiting for {name} to start the game…", name=name_of(view, view.organiser))
    if not view.in_lobby:
        return tr("A game is under way. Join to watch it, and take a seat in the next.")
    if sum(bool(person.member) for person in view.chairs) == MAX_PLAYERS:
        return tr("Every seat is taken, so you will watch. You get a seat if one comes free.")
    return tr("Taking a seat…") if view.wants_seat else tr("Press Join to take a seat.")


def at_table(view: RoomView, table: RoomTable) -> str:
    if table.game.over:
        if not view.may_rematch:
            return tr("This room has held all the games it can. Make a new room to play on.")
        if table.rematch_wanted:
            return tr("Waiting for the room to set up a rematch…")
        return tr("The room is ready for a rematch.") if table.watched and view.in_lobby else ""
    if view.state != "running":
        return tr("Reconnecting…")
    if table.question and table.watched:
        return tr("Your move")
    if isinstance(view.chosen, tuple) and table.current:
        return tr("Sealed: {racers}", racers=names.racers(view.chosen))
    if others := [sitter(view, seat) for seat in countdowns(view, table) if seat not in table.mine]:
        return tr("Waiting for {players}…", players=names.listed(others))
    return "" if table.mine else tr("You are watching.")


def countdowns(view: RoomView, table: RoomTable) -> dict[int, int]:
    """By seat. None runs on screen before playback has reached the question."""
    running = view.seconds_left if table.current and table.watched else ()
    return {seat: seconds for seat, seconds in running if table.question or seat not in table.mine}


def time_out(view: RoomView, table: RoomTable, seat: int) -> str:
    if seat in table.mine:
        return tr("Your time ran out, so a bot made that one choice.")
    if seat < len(view.chairs) and not view.chairs[seat].stood_in:
        return tr("Time ran out, so a bot chose for {name}.", name=sitter(view, seat))
    return ""


def timer() -> str:
    return tr("Each choice has 75 seconds. After that a bot makes it, and the seat stays yours.")


def options(view: RoomView) -> list[str]:
    chosen, players = view.options, len(view.chairs)
    tracks, pairs = names.series(map(names.track, chosen.tracks[: chosen.races])), chosen.pairs and players == 3
    lines = (
        tr_n("{n} race: {tracks}.", "{n} races: {tracks}.", chosen.races, tracks=tracks),
        pairs and tr("Two racers each."),
        chosen.fixed_order and (pairs or players == 2) and tr("Fixed team order."),
        chosen.left_out and tr("Left out: {racers}.", racers=names.racers(chosen.left_out)),
        tr("Odds and hints are allowed.") if chosen.advice else tr("No odds or hints."),
    )
    return [*(str(line) for line in lines if line), timer()]


def expiry(view: RoomView) -> str:
    if (minutes := view.minutes_left) is None:
        return ""
    if minutes < 90:
        return tr_n("The room expires in {n} minute.", "The room expires in {n} minutes.", minutes)
    return tr_n("The room expires in {n} hour.", "The room expires in {n} hours.", round(minutes / 60))
