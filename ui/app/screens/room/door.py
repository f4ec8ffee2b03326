"""Getting into a room, and the screens for when that can't be done or has ended."""

from collections.abc import Callable
from contextlib import suppress
from random import SystemRandom

from engine.game import Invalid
from engine.room import Options, Room, released_games
from ui.app.parts.widgets import sheet, warn_of_storage
from ui.app.screens.room.big_screen import take_over_the_screen
from ui.app.screens.room.invite import Invite
from ui.app.screens.room.page import RoomPage
from ui.app.screens.room.session import Session
from ui.app.screens.room.store import RoomStore, clear_expired, unfinished_on_big_screen
from ui.app.screens.room.table import ShowingTime
from ui.app.screens.room.trouble import describe
from ui.app.shell import abilities, address, device, screen
from ui.app.shell.dom import Child, art, button, h
from ui.app.words.catalogue import joined, tr
from ui.app.words.errors import explain
from ui.net.carrier import Carrier, load_config, load_shim
from ui.net.clock import Clock
from ui.net.invite import PREFIX, new_secret, read_seat, read_secret


def open_room(_: str) -> object:
    token = read_seat(address.fragment())
    return _enter(read_secret(address.fragment()), lambda room: room.take_seat(token) if token else None)


def open_new_room(_: str) -> object:
    return _enter(new_secret(), lambda room: room.found(device.settings.name, _first_options()))


def open_big_screen(anew: str) -> object:
    """Nobody wants to type a link into a television, so this picks up the game that it was showing."""
    clear_expired(device.storage, Clock()())
    if not anew and (room := unfinished_on_big_screen(device.storage)):
        address.go(room, replace=True)
        return None
    take_over_the_screen()
    return _enter(new_secret(), lambda room: room.found(None, _first_options()))


def _first_options() -> Options:
    return Options(device.presets.races, edition=device.presets.edition)


async def _enter(secret: str | None, first: Callable[[Room], object]) -> None:
    if not abilities.is_secure():
        return _refuse("insecure")
    if secret is None:
        return _refuse("cut-off")
    screen.show("opening", sheet(tr("Play with friends"), h("p.panel", tr("Opening the room…"), role="status")), {})
    store, clock = RoomStore(device.library, secret, warn_of_storage), Clock()
    clear_expired(device.storage, clock(), but=store.name)
    if games := released_games(store):
        for number, game in enumerate(games, 1):
            store.keep(number, game, live=False)
        return _refuse("released", _open_game(store, len(games)))
    try:
        shim, config = await load_shim(), await load_config()
    except Invalid as error:
        return _refuse("not-set-up", cause=explain(error))
    if not (abilities.has_webrtc() or config.carry):
        return _refuse("no-webrtc")
    identity = await shim.identity(store.get("key") or "")
    store["key"] = identity.stored
    address.change(PREFIX + secret, replace=True)
    room = Room(identity.key, shim.link, store, SystemRandom(), ShowingTime(), clock())
    with suppress(Invalid):  # the view says why
        first(room)
    carrier = Carrier(shim, config, secret, identity.sign, room, clock)
    session = Session(room, store, carrier.step)
    RoomPage(carrier, session, lambda: Invite(PREFIX + secret, shim), lambda: _end(session, clock()))
    return None


def _end(session: Session, now: float) -> None:
    view = session.view
    if view.ended == "elsewhere":
        _refuse(view.ended, button(".primary", "go", tr("Continue here"), value=address.fragment()))
    else:
        _refuse(view.ended, view.game and view.ended != "moved" and _open_game(session.store, view.game.number))
    clear_expired(device.storage, now)


def _open_game(store: RoomStore, number: int) -> Child:
    return button(".primary", "go", tr("Open the game"), value=f"game={store.game_id(number)}")


def _refuse(why: str, first: Child = None, cause: str = "") -> None:
    title, advice = describe(why)
    anew = why in ("cut-off", "expired", "removed", "released") and button("", "friends", tr("Make a new room"))
    buttons = h(".row", first, anew, button("", "go", tr("Play on one device"), value="hot-seat"))
    said = (h("h1", title), h("p", joined(cause, advice)))
    screen.show("trouble", h(".sheet.notice-screen", art("banana"), *said, buttons, data_trouble=why), {})
