"""What a room's screens call people, and say of how things stand."""

from collections.abc import Iterable, Sequence

from engine.game.setup import MAX_PLAYERS
from engine.room import Person, RoomOptions, RoomView
from ui.app.html import Child, h
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr, tr_n


def seat_of(view: RoomView, member: str) -> int | None:
    return next((seat for seat, person in enumerate(view.chairs) if member and person.member == member), None)


def sitter(chairs: Sequence[Person], seat: int) -> str:
    return names.sitter(seat, chairs[seat].name, chairs[seat].bot)


def watcher(name: str) -> str:
    return names.sitter(0, name) if name else tr("Someone")


def name_of(view: RoomView, member: str, given: str = "") -> str:
    if any(screen.member == member for screen in view.screens):
        return tr("the big screen")
    if (seat := seat_of(view, member)) is not None:
        return sitter(view.chairs, seat)
    return tr("{name} (watching)", name=watcher(given))


def listed(view: RoomView, people: Iterable[Person]) -> str:
    return names.listed(name_of(view, one.member, one.name) for one in people)


def queue(view: RoomView) -> str:
    return tr("Waiting for a seat: {players}", players=names.listed(watcher(one.name) for one in view.waiting))


def away(view: RoomView) -> str:
    return tr("Waiting for {players} to come back", players=listed(view, view.away))


def slow(view: RoomView) -> Child:
    return view.slow and h("span.room-slow", tr("Slow connection"))


def found(view: RoomView) -> bool:
    """Whether this tab has ever met the room."""
    return view.minutes_left is not None


def in_lobby(view: RoomView) -> str:
    """For anyone but the organiser."""
    if view.taking_seat:
        return tr("Bringing your seat here…")
    if view.state != "running":
        return tr("Reconnecting…") if found(view) else tr("Looking for the room…")
    if not view.in_lobby and view.game and view.game.over:
        return tr("The last game has ended. Join to take a seat in the next.")
    if not view.in_lobby:
        return tr("A game is under way. Join to watch it, and take a seat in the next.")
    if view.seat is not None:
        return tr("Waiting for {name} to start the game…", name=name_of(view, view.organiser))
    if sum(bool(person.member) for person in view.chairs) == MAX_PLAYERS:
        return tr("Every seat is taken, so you will watch. You get a seat if one comes free.")
    if view.wants_seat:
        return tr("Taking a seat…")
    return tr("You will watch, and can back a racer in each race.") if view.joined else tr("Press Join to take a seat.")


def after_the_game(view: RoomView, rematch_wanted: bool) -> str:
    if not view.may_rematch:
        return tr("This room has held all the games it can. Make a new room to play on.")
    if rematch_wanted:
        return tr("Waiting for the room to set up a rematch…")
    if view.in_lobby:
        return tr("The room is ready for a rematch.")
    return queue(view) if view.waiting else ""


def duration(seconds: int) -> str:
    if not seconds:
        return tr("No limit")
    return tr("{seconds} s", seconds=seconds) if seconds % 60 else tr("{minutes} min", minutes=seconds // 60)


def timer(view: RoomView) -> str:
    if not view.options.timer:
        return tr("There is no time limit. The game waits for anyone who steps away, until you choose to go on.")
    return tr(
        "Each choice has {time}. After that a bot makes it, and the seat stays yours.",
        time=duration(view.options.timer),
    )


def options(view: RoomView) -> list[str]:
    chosen, players = view.options, len(view.chairs)
    tracks = names.series(map(names.track, chosen.tracks[: chosen.races]))
    lines = (
        tr_n("{n} race: {tracks}.", "{n} races: {tracks}.", chosen.races, tracks=tracks),
        chosen.edition != RoomOptions().edition and tr("The {year} printing.", year=chosen.edition),
        chosen.pairs and players == 3 and tr("Two racers each."),
        chosen.fixed_order and chosen.teams(players) and tr("Fixed team order."),
        chosen.left_out and tr("Left out: {racers}.", racers=Cards.printed().names(chosen.left_out)),
        chosen.pack and tr("With our own racers, who are not from the box."),
        chosen.racers
        and tr("Invented racers: {racers}.", racers=Cards.printed(cast=chosen.racers).names(chosen.racers.ids)),
    )
    return [str(line) for line in lines if line]


def expiry(view: RoomView) -> str:
    if (minutes := view.minutes_left) is None:
        return ""
    if minutes < 90:
        return tr_n("The room expires in {n} minute.", "The room expires in {n} minutes.", minutes)
    return tr_n("The room expires in {n} hour.", "The room expires in {n} hours.", round(minutes / 60))
