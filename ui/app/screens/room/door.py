"""Getting into a room, and the screens for when that can't be done or has ended."""

from js import location, window

from engine.game import Invalid
from ui.app.parts.widgets import sheet
from ui.app.screens.room import words
from ui.app.screens.room.shelf import RoomShelf, clear_expired
from ui.app.screens.room.visit import Visit
from ui.app.shell.app import App
from ui.app.shell.dom import Node, art, button, h
from ui.net.carrier import load_config, load_shim
from ui.net.clock import Clock
from ui.net.invite import PREFIX, new_secret, read_secret


async def enter(app: App, fragment: str) -> None:
    secret = read_secret(fragment) if fragment else new_secret()
    if not window.isSecureContext:
        return _refuse(app, "insecure")
    if not hasattr(window, "RTCPeerConnection"):
        return _refuse(app, "no-webrtc")
    if secret is None:
        return _refuse(app, "cut-off")
    app.leave()
    app.show("opening", sheet(words.TITLE, h("p.panel", words.OPENING, role="status")), {})
    shelf, clock = RoomShelf(app.library, secret, app.storage_failed), Clock()
    clear_expired(app.storage, clock(), but=shelf.name)
    try:
        shim, config = await load_shim(), await load_config()
    except Invalid as error:
        return _refuse(app, "not-set-up", words.not_set_up(str(error)))
    identity = await shim.identity(shelf.get("key") or "")
    shelf["key"] = identity.stored
    app.set_address(PREFIX + secret, replace=bool(fragment))

    def ended(why: str, game_id: str) -> None:
        clear_expired(app.storage, clock())
        if why == "elsewhere":
            _refuse(app, why, first=button(".primary", "go", words.PLAY_HERE, value=location.hash.lstrip("#")))
        else:
            _refuse(app, why, first=game_id and button(".primary", "go", words.OPEN_RECORD, value=f"game={game_id}"))

    Visit(app, shim, config, secret, identity, shelf, clock, ended).begin(founding=not fragment)
    return None


def _refuse(app: App, why: str, said: tuple[str, str] | None = None, first: Node = None) -> None:
    title, advice = said or words.TROUBLES[why]
    buttons = h(
        ".row",
        first,
        why in ("cut-off", "expired", "removed") and button("", "friends", words.NEW_ROOM),
        button("", "go", words.HOT_SEAT, value="hot-seat"),
    )
    app.leave()
    app.show(
        "trouble",
        h(".sheet.notice-screen", art("banana"), h("h1", title), h("p", advice), buttons, data_trouble=why),
        {},
    )
