"""Works out what is wrong with a room, soon enough to say so within 15 seconds, and what to try."""

from engine.room.limits import PEOPLE
from ui.app.html import Child, Element, button, h
from ui.app.page.page import Page
from ui.app.page.screen import Poster
from ui.app.parts.widgets import ask_first, poster
from ui.app.screens.room import status
from ui.app.screens.room.session import Session
from ui.app.words.catalogue import joined, phrase, tr

NO_RELAY_AFTER, NO_ROUTE_AFTER, NOBODY_AFTER = 8, 10, 11
NO_ROUTE_FOR = 120  # whoever it was has given up by then
# These are no fault.
WAITS = ("stranded", "away", "no-host", "deserted", "empty-lobby", "seat-held-up", "seat-coming", "idle")

RELAYS = {
    "answers": phrase("answers"),
    "connecting": phrase("connecting"),
    "silent": phrase("no answer"),
    "refuses": phrase("refuses us"),
    "limits": phrase("asks us to slow down"),
    "drops": phrase("loses messages"),
}

TROUBLES = {
    "no-relay": (
        phrase("No relay can be reached"),
        phrase("Players find each other through a relay. Check your connection, or try another network."),
    ),
    "no-route": (
        phrase("There is no route between your devices"),
        phrase("Someone is there, but a network blocks the way. Try the same Wi-Fi, mobile data, or no VPN."),
    ),
    "nobody": (
        phrase("Nobody is in this room"),
        phrase("Ask your friend to open the game, or to send a new link: a room lasts 12 hours. We keep looking."),
    ),
    "no-host": (phrase("Waiting for the players"), phrase("The game goes on by itself when they are back.")),
    "stranded": (
        phrase("Waiting for {players} to come back"),
        phrase("A phone may be locked or offline. The clock has stopped, and the game goes on by itself afterwards."),
    ),
    "away": (
        phrase("Waiting for {players} to come back"),
        phrase("There is no time limit, so the game waits. It goes on by itself afterwards."),
    ),
    "deserted": (phrase("Everyone has left"), phrase("The game goes on by itself when they are back.")),
    "empty-lobby": (
        phrase("Everyone has left"),
        phrase("To let new players in, go on without them or make a new room."),
    ),
    "seat-held-up": (
        phrase("A seat is moving to another device"),
        phrase("The old one doesn’t answer. Press “Go on without them” to let the new one in."),
    ),
    "seat-coming": (
        phrase("Your other device doesn’t answer"),
        phrase("Open the game on it, or ask a player to press “Go on without them”. That lets this one in."),
    ),
    "cannot-store": (
        phrase("This browser can’t save the game"),
        phrase("Its storage is full or blocked. Delete old games, or play in a room that a friend has made."),
    ),
    "full": (phrase("This room is full"), phrase("It holds {most} people. You get in when someone leaves.")),
    "version": (
        phrase("Someone here has an older version of the game"),
        phrase("Ask them to reload the page, and to press Update if it is offered."),
    ),
    "update": (
        phrase("This room needs a newer version of the game"),
        phrase("Reload the page, and press Update if it is offered. Your games are kept."),
    ),
    "idle": (phrase("This room is resting"), phrase("Nobody can come in until it is woken.")),
    "cut-off": (phrase("This invite link is cut off"), phrase("Ask for it again, and copy the whole link.")),
    "seat-cut-off": (
        phrase("This link to move a seat is cut off"),
        phrase("Copy the whole link from your other device, or scan its QR code."),
    ),
    "insecure": (
        phrase("Rooms need a secure address"),
        phrase("Open the game over https or on localhost. On your own Wi-Fi, magical-athlete serve --lan does that."),
    ),
    "no-webrtc": (phrase("This browser has WebRTC switched off"), phrase("Switch it on, or try another browser.")),
    "not-set-up": (phrase("Rooms can’t start"), phrase("Check your connection and reload, or tell the site’s owner.")),
    "expired": (phrase("This room has expired"), phrase("A room lasts 12 hours. Its games are kept among yours.")),
    "removed": (phrase("You have been removed from this room"), phrase("Your games in it are kept among yours.")),
    "moved": (phrase("Your seat has moved to another device"), phrase("Carry on there.")),
    "released": (
        phrase("This room was made by an older version"),
        phrase("Its games are kept among yours, and an unfinished one goes on here. To play apart, make a new room."),
    ),
    "elsewhere": (phrase("This room is now open in another tab"), phrase("Only one tab can play your seat.")),
}


def shut_out(page: Page, why: str, game_id: str = "", cause: str = "") -> None:
    """Shows the screen for a room that can't be entered or has ended."""

    def view() -> Element:
        title, advice = TROUBLES[why]
        buttons = h(
            ".row",
            game_id and button(".primary", "go", tr("Open the game"), value=f"game={game_id}"),
            why == "elsewhere" and button(".primary", "go", tr("Continue here"), value=page.history.address),
            why == "moved" and button("", "just-watch", tr("Watch on this device")),
            why in ("cut-off", "expired", "removed", "released") and button("", "friends", tr("Make a new room")),
            button("", "go", tr("Play on one device"), value="hot-seat"),
        )
        return poster("banana", tr(title), h("p", joined(cause, tr(advice))), buttons, data_trouble=why)

    page.show(Poster("trouble", view))


class Trouble:
    def __init__(self, session: Session) -> None:
        self.session = session

    @property
    def kind(self) -> str:
        """A key of `TROUBLES`, or nothing."""
        view, now, connection = self.session.view, self.session.now, self.session.connection
        held_up, here_for = view.in_lobby or view.state != "running", now - connection.began
        sighted = now - connection.sighted_at if view.alone and connection.sighted_at is not None else None
        looking = view.seat is None and view.state == "connecting" and here_for >= NOBODY_AFTER
        deserted = view.is_screen and view.deserted and here_for >= NOBODY_AFTER
        signs = {
            "idle": view.resting,
            "update" if view.other_version == "newer" else "version": view.other_version and held_up,
            "full": view.turned_away and view.alone,
            "no-relay": now - connection.online_at >= NO_RELAY_AFTER and held_up and (view.in_lobby or view.alone),
            "no-route": sighted is not None and NO_ROUTE_AFTER <= sighted < NO_ROUTE_FOR and held_up,
            "seat-coming": view.seat_held_up and view.taking_seat,
            "seat-held-up": view.seat_held_up and self._may_go_on,
            "cannot-store": view.cannot_store and held_up,
            "deserted": deserted and not view.in_lobby,
            "empty-lobby": deserted and view.state == "stranded",
            "stranded" if view.away else "no-host": view.state == "stranded",
            "away": view.may_go_on,
            "nobody": looking and view.alone and (sighted is None or sighted >= NO_ROUTE_FOR),
        }
        return next((kind for kind, sign in signs.items() if sign), "no-host" if looking and not view.alone else "")

    @property
    def _may_go_on(self) -> bool:
        view = self.session.view
        return view.may_go_on and (view.seat is not None or (view.is_screen and view.in_lobby))

    def on_go_on(self) -> None:
        cost = [
            tr("The game goes on from what you see now. Any later move that the others have seen may be undone."),
            tr("If they are playing on without you, one side will lose its moves when you meet again."),
        ]
        if self.session.view.state == "running":
            cost = [tr("A bot plays their seat meanwhile, even if they have made a secret choice.")]
        ask_first(self.session.page, tr("Go on without them?"), cost, button(".danger", "went-on", tr("Go on")))

    def on_went_on(self) -> None:
        self.session.page.close_dialog()
        self.session.do(self.session.room.go_on)

    def on_wake(self) -> None:
        self.session.do(self.session.room.keep_open)

    def on_one_device(self) -> None:
        self.session.page.go("hot-seat")

    def view(self) -> Child:
        view, kind = self.session.view, self.kind
        if not kind:
            return None
        title, advice = TROUBLES[kind]
        ways: list[Child] = [
            self._may_go_on and button(".primary" * (kind == "seat-held-up"), "go-on", tr("Go on without them")),
            kind == "update" and button(".primary", "reload", tr("Reload")),
            kind == "cannot-store" and button("", "detour", tr("My games"), value="games"),
        ]
        if view.is_screen:
            anew = button(".primary" * view.deserted, "go", tr("Make a new room"), value="big-screen=new")
            ways += [anew, button("", "go", tr("Leave"), value="")]
        elif kind != "away":
            anew = button("", "friends", tr("Make a new room"))
            ways += [kind == "nobody" and anew, button("", "one-device", tr("Play on one device"))]
        if kind == "idle":
            ways = [button(".primary", "wake", tr("Wake it"))]
        said = h("p", h("b", tr(title, players=status.listed(view, view.away))), tr(advice, most=PEOPLE))
        relays = kind == "no-relay" and self.connection()
        return h(".panel.room-trouble", said, h(".row", *ways), relays, data_trouble=kind, data_wait=kind in WAITS)

    def connection(self) -> Element:
        """For the curious, and for whoever runs the site."""
        rows = (
            h("li", h("bdi", address), h("span.tag" + ".state" * (state != "answers"), tr(RELAYS[state])))
            for address, state in self.session.connection.relays
        )
        note = tr("Players find each other through these relays. The site’s owner can name others in config.json.")
        slow = tr("Your networks have no direct route, so moves go the long way round, through the relays.")
        notes = h("p.small", joined(slow * self.session.view.slow, note))
        return h("details", h("summary", tr("Connection")), notes, h("ul.room-relays", *rows))
