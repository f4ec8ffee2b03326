"""What a room's screens say of how things stand. No DOM."""

from collections import Counter
from collections.abc import Iterable

from engine.game import View
from engine.game.setup import MAX_PLAYERS
from engine.room import Backing, Options, Person, RoomView
from ui.app.screens.room.table import RoomTable
from ui.app.words import names, prompts
from ui.app.words.catalogue import tr, tr_n


def seat_of(view: RoomView, member: str) -> int | None:
    return next((seat for seat, person in enumerate(view.chairs) if member and person.member == member), None)


def sitter(view: RoomView, seat: int) -> str:
    return names.sitter(seat, view.chairs[seat].name, view.chairs[seat].bot)


def watcher(name: str) -> str:
    return names.sitter(0, name) if name else tr("Someone")


def name_of(view: RoomView, member: str, given: str = "") -> str:
    if any(screen.member == member for screen in view.screens):
        return tr("the big screen")
    if (seat := seat_of(view, member)) is not None:
        return sitter(view, seat)
    return tr("{name} (watching)", name=watcher(given))


def people(persons: Iterable[Person]) -> str:
    return names.listed(watcher(one.name) for one in persons)


def found(view: RoomView) -> bool:
    """Whether this tab has ever met the room."""
    return view.minutes_left is not None


def has_screen(view: RoomView) -> bool:
    return any(screen.connected for screen in view.screens)


def absent(view: RoomView) -> list[int]:
    return [seat for seat, person in enumerate(view.chairs) if not person.connected]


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


def at_table(view: RoomView, table: RoomTable) -> str:
    if table.game.over and table.watched:
        return _after_the_game(view, table)
    if view.state != "running":
        return tr("Reconnecting…")
    if table.question and table.watched:
        return tr("Your move")
    if isinstance(view.chosen, tuple) and table.current:
        return tr("Sealed: {racers}", racers=names.racers(view.chosen))
    if table.watched and (others := [sitter(view, seat) for seat in people_asked(view, table) if seat != view.seat]):
        return tr("Waiting for {players}…", players=names.listed(others))
    if table.mine:
        return ""
    return tr("You get a seat in the next game.") if view.wants_seat else tr("You are watching.")


def _after_the_game(view: RoomView, table: RoomTable) -> str:
    if not view.may_rematch:
        return tr("This room has held all the games it can. Make a new room to play on.")
    if table.rematch_wanted:
        return tr("Waiting for the room to set up a rematch…")
    if view.in_lobby:
        return tr("The room is ready for a rematch.")
    return tr("Waiting for a seat: {players}", players=people(view.waiting)) if view.waiting else ""


def people_asked(view: RoomView, table: RoomTable) -> list[int]:
    seats = table.waiting_for if table.current else []
    return [seat for seat in seats if view.chairs[seat].member and not view.chairs[seat].stood_in]


def on_big_screen(view: RoomView, table: RoomTable, shown: View) -> tuple[int | None, str]:
    """Whose turn it is, and what they are being asked."""
    if shown.phase == "over":
        return None, tr("Press Rematch on a phone to play again.")
    if view.state != "running" and table.watched:
        return None, tr("Reconnecting…")
    asked = people_asked(view, table) if table.watched and shown.phase != "results" else []
    if question := table.game.questions.get(asked[0]) if asked else None:
        seat, name = asked[0], sitter(view, asked[0])
        if question.kind == "line-up":
            choosing = names.listed(sitter(view, seat) for seat in asked)
            return None, tr("Choosing in secret: {players}", players=choosing)
        if question.kind == "draft":
            return seat, tr("{name}, pick a racer on your phone.", name=name)
        if question.kind == "roll":
            return seat, tr("{name}, roll!", name=name)
        return seat, tr("{name}: {question}", name=name, question=prompts.ask(question))
    if shown.phase == "race" and shown.race.active:
        seat = shown.race.pieces[shown.race.active].player
        rival = names.racer(shown.race.active) if shown.setup.seats[seat].bot else names.player(shown.setup, seat)
        return seat, tr("{name}’s turn", name=rival)
    if shown.phase == "race" and view.watchers:
        return None, tr("No seat? Back a racer on your phone.")
    return None, ""


def backers(backings: Iterable[Backing], shown: View) -> list[tuple[str, int]]:
    """Names and points, the best first. Only races that have been shown to their end count."""
    called: dict[str, str] = {}
    points: Counter[str] = Counter()
    for race, member, name, racer in backings:
        if race <= len(shown.races) and shown.races[race - 1].ended:
            called[member] = watcher(name)
            points[member] += shown.races[race - 1].pieces[racer].points
    return [(called[member], total) for member, total in points.most_common()]


def countdowns(view: RoomView, table: RoomTable) -> dict[int, int]:
    """By seat. None runs on screen before playback has reached the question."""
    running = view.seconds_left if table.current and table.watched else ()
    return {seat: seconds for seat, seconds in running if table.question or seat not in table.mine}


def time_out(view: RoomView, seat: int) -> str:
    """Of someone else."""
    if seat != view.seat and seat < len(view.chairs):
        return tr("Time ran out, so a bot chose for {name}.", name=sitter(view, seat))
    return ""


def duration(seconds: int) -> str:
    if not seconds:
        return tr("No limit")
    return tr("{seconds} s", seconds=seconds) if seconds % 60 else tr("{minutes} min", minutes=seconds // 60)


def timer(view: RoomView) -> str:
    if not view.options.timer:
        return tr("There is no time limit.")
    return tr(
        "Each choice has {time}. After that a bot makes it, and the seat stays yours.",
        time=duration(view.options.timer),
    )


def options(view: RoomView) -> list[str]:
    chosen, players = view.options, len(view.chairs)
    tracks, pairs = names.series(map(names.track, chosen.tracks[: chosen.races])), chosen.pairs and players == 3
    lines = (
        tr_n("{n} race: {tracks}.", "{n} races: {tracks}.", chosen.races, tracks=tracks),
        chosen.edition != Options().edition and tr("The {year} printing.", year=chosen.edition),
        pairs and tr("Two racers each."),
        chosen.fixed_order and (pairs or players == 2) and tr("Fixed team order."),
        chosen.left_out and tr("Left out: {racers}.", racers=names.racers(chosen.left_out)),
        tr("Odds and hints are allowed.") if chosen.advice else tr("No odds or hints."),
    )
    return [*(str(line) for line in lines if line), timer(view)]


def expiry(view: RoomView) -> str:
    if (minutes := view.minutes_left) is None:
        return ""
    if minutes < 90:
        return tr_n("The room expires in {n} minute.", "The room expires in {n} minutes.", minutes)
    return tr_n("The room expires in {n} hour.", "The room expires in {n} hours.", round(minutes / 60))
