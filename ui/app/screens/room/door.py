"""Getting into a room, and the screens for when that can't be done or has ended."""

from js import window

from engine.game import Invalid
from ui.app.parts.widgets import sheet, warn_of_storage
from ui.app.screens.room import words
from ui.app.screens.room.shelf import RoomShelf, clear_expired
from ui.app.screens.room.visit import Visit
from ui.app.shell import address, device, screen
from ui.app.shell.dom import Node, art, button, h
from ui.app.words.catalogue import tr
from ui.net.carrier import load_config, load_shim
from ui.net.clock import Clock
from ui.net.invite import PREFIX, new_secret, read_secret


def open_room(_: str) -> object:
    return enter(address.fragment())


def open_new_room(_: str) -> object:
    return enter("")


async def enter(fragment: str) -> None:
    secret = read_secret(fragment) if fragment else new_secret()
    if not window.isSecureContext:
        return _refuse("insecure")
    if not hasattr(window, "RTCPeerConnection"):
        return _refuse("no-webrtc")
    if secret is None:
        return _refuse("cut-off")
    screen.leave()
    screen.show("opening", sheet(tr("Play with friends"), h("p.panel", tr("Opening the room…"), role="status")), {})
    shelf, clock = RoomShelf(device.library, secret, warn_of_storage), Clock()
    clear_expired(device.storage, clock(), but=shelf.name)
    try:
        shim, config = await load_shim(), await load_config()
    except Invalid as error:
        return _refuse("not-set-up", words.not_set_up(str(error)))
    identity = await shim.identity(shelf.get("key") or "")
    shelf["key"] = identity.stored
    address.change(PREFIX + secret, replace=True)

    def ended(why: str, game_id: str) -> None:
        clear_expired(device.storage, clock())
        if why == "elsewhere":
            _refuse(why, first=button(".primary", "go", tr("Continue here"), value=address.fragment()))
        else:
            _refuse(why, first=game_id and button(".primary", "go", tr("Open the game"), value=f"game={game_id}"))

    Visit(shim, config, secret, identity, shelf, clock, ended).begin(founding=not fragment)
    return None


def _refuse(why: str, said: tuple[str, str] | None = None, first: Node = None) -> None:
    title, advice = said or words.TROUBLES[why]
    buttons = h(
        ".row",
        first,
        why in ("cut-off", "expired", "removed") and button("", "friends", tr("Make a new room")),
        button("", "go", tr("Play on one device"), value="hot-seat"),
    )
    screen.leave()
    screen.show(
        "trouble",
        h(".sheet.notice-screen", art("banana"), h("h1", title), h("p", advice), buttons, data_trouble=why),
        {},
    )
