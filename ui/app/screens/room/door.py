"""Getting into a room, and the screens for when that can't be done or has ended."""

from random import SystemRandom

from engine.game import Invalid
from engine.room import Options, Room
from ui.app.parts.widgets import sheet, warn_of_storage
from ui.app.screens.room.invite import Invite
from ui.app.screens.room.page import RoomPage
from ui.app.screens.room.panels import Panels
from ui.app.screens.room.session import Session
from ui.app.screens.room.store import RoomStore, clear_expired
from ui.app.screens.room.table import ShowingTime
from ui.app.screens.room.trouble import describe
from ui.app.shell import abilities, address, device, screen
from ui.app.shell.dom import Child, art, button, h
from ui.app.words.catalogue import joined, tr
from ui.app.words.errors import explain
from ui.net.carrier import Carrier, load_config, load_shim
from ui.net.clock import Clock
from ui.net.invite import PREFIX, new_secret, read_secret


def open_room(_: str) -> object:
    return _enter(read_secret(address.fragment()), founding=False)


def open_new_room(_: str) -> object:
    return _enter(new_secret(), founding=True)


async def _enter(secret: str | None, founding: bool) -> None:
    if not abilities.is_secure():
        return _refuse("insecure")
    if not abilities.has_webrtc():
        return _refuse("no-webrtc")
    if secret is None:
        return _refuse("cut-off")
    screen.show("opening", sheet(tr("Play with friends"), h("p.panel", tr("Opening the room…"), role="status")), {})
    store, clock = RoomStore(device.library, secret, warn_of_storage), Clock()
    clear_expired(device.storage, clock(), but=store.name)
    try:
        shim, config = await load_shim(), await load_config()
    except Invalid as error:
        return _refuse("not-set-up", cause=explain(error))
    identity = await shim.identity(store.get("key") or "")
    store["key"] = identity.stored
    address.change(PREFIX + secret, replace=True)
    room = Room(identity.key, shim.link, store, SystemRandom(), ShowingTime(), clock())
    if founding:
        room.found(device.settings.name, Options(device.presets.races))
    carrier = Carrier(shim, config, secret, identity.sign, room, clock)
    session = Session(room, store, carrier.step)
    RoomPage(carrier, Panels(session, Invite(secret, shim)), lambda: _end(session, clock()))
    return None


def _end(session: Session, now: float) -> None:
    view = session.view
    game = view.game and f"game={session.store.game_id(view.game.number)}"
    if view.ended == "elsewhere":
        _refuse(view.ended, button(".primary", "go", tr("Continue here"), value=address.fragment()))
    else:
        _refuse(view.ended, game and button(".primary", "go", tr("Open the game"), value=game))
    clear_expired(device.storage, now)


def _refuse(why: str, first: Child = None, cause: str = "") -> None:
    title, advice = describe(why)
    anew = why in ("cut-off", "expired", "removed") and button("", "friends", tr("Make a new room"))
    buttons = h(".row", first, anew, button("", "go", tr("Play on one device"), value="hot-seat"))
    screen.leave()
    said = (h("h1", title), h("p", joined(cause, advice)))
    screen.show("trouble", h(".sheet.notice-screen", art("banana"), *said, buttons, data_trouble=why), {})
