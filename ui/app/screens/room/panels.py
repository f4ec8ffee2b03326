"""What the lobby and the table both show: the invite, the players, the chat, and any trouble."""

from collections.abc import Callable

from engine.game import Game
from engine.room import RoomView
from ui.app.parts import starting
from ui.app.parts.seats import emblem
from ui.app.screens.room import confirm, status
from ui.app.screens.room.chat import ChatBox
from ui.app.screens.room.invite import Invite
from ui.app.screens.room.session import Session
from ui.app.screens.room.trouble import describe
from ui.app.shell import address, dialogs, focus
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Child, Node, button, h
from ui.app.words.catalogue import tr, tr_n
from ui.net.invite import SEAT


class Slot:
    """A node that is rebuilt only when what it shows has changed, so that focus and typing survive."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self._state: object = self

    def draw(self, state: object, build: Callable[[], list[Child]]) -> None:
        # A button that is replaced while it is held down never gets its click.
        if state != self._state and not self.node.querySelector("button:hover:active, input:hover:active"):
            self._state = state
            focus.redraw(self.node, *build())

    def forget(self) -> None:
        self._state = self

    def say(self, text: str) -> None:
        self.draw(text, lambda: [text])


class Panels:
    def __init__(self, session: Session, invite: Invite) -> None:
        self.session, self.invite, self.chat = session, invite, ChatBox(session)
        self.trouble, self.expiry = Slot(h("div", role="alert")), Slot(h("p.small"))
        invite.field.setAttribute("data-invite", invite.link)
        invite.notes.prepend(h("p.small", tr("Anyone with the link can come in.")), self.expiry.node)
        room, do = session.room, session.do
        self.actions: Actions = {
            **invite.actions,
            **self.chat.actions,
            "go-on": lambda _: confirm.go_on(session),
            "wake": lambda _: do(room.keep_open),
            "one-device": lambda _: self._play_on_one_device(),
            "remove": lambda seat: confirm.remove(session, int(seat)),
            "readmit": lambda member: do(room.readmit, member),
            "move-seat": lambda _: self._move_seat(),
            "be-screen": lambda on: do(room.be_screen, bool(on)),
        }

    def draw(self, trouble: str) -> None:
        view = self.session.view
        self.trouble.draw((trouble, view.state, view.missing), lambda: [trouble and _trouble(view, trouble)])
        self.expiry.say(status.expiry(view))

    def _play_on_one_device(self) -> None:
        """It is a copy, since the room may yet go on too."""
        table = self.session.table
        if table and not table.game.over:
            starting.play(starting.Start(Game(table.game.setup, table.game.entries), table.shown))
        else:
            address.go("hot-seat")

    def _move_seat(self) -> None:
        if token := self.session.do(self.session.room.offer_seat):
            link = Invite(f"{self.invite.fragment}{SEAT}{token}", self.invite.shim)
            warning = h(
                "p", tr("Open this on your other device. Keep it to yourself: whoever opens it gets your seat.")
            )
            dialogs.show(tr("Move my seat"), warning, link.node, actions=link.actions)


def players(view: RoomView, controls: Callable[[int], list[Child]]) -> list[Child]:
    rows = []
    for seat, person in enumerate(view.chairs):
        who = h(
            "span.who",
            h("span.owner", emblem(seat), h("bdi", status.sitter(view, seat))),
            person.member == view.me and h("span.tag", tr("you")),
            person.member and person.member == view.organiser and h("span.tag", tr("host")),
            not person.connected and h("span.tag.state", tr("offline")),
        )
        rows.append(h("li", who, *controls(seat), data_connected=bool(person.member) and str(person.connected).lower()))
    for person in view.removed if view.organising else ():
        who = h("span.who", h("bdi", status.people([person])), h("span.tag.state", tr("removed")))
        rows.append(h("li", who, button("", "readmit", tr("Let back in"), value=person.member)))
    return [
        bool(rows) and h("ul", *rows),
        bool(view.waiting) and h("p.small", tr("Waiting for a seat: {players}", players=status.people(view.waiting))),
        bool(view.watchers) and h("p.small", tr_n("{n} watching", "{n} watching", len(view.watchers))),
    ]


def players_state(view: RoomView) -> object:
    return view.chairs, view.watchers, view.waiting, view.removed, view.organiser, view.in_lobby, view.screens


def this_device(view: RoomView) -> Node:
    """What else it could be used for."""
    return h(
        ".row.room-device",
        view.seat is not None and button(".tool", "move-seat", tr("Move my seat"), id="move-seat"),
        (view.seat is None or view.in_lobby)
        and not status.has_screen(view)
        and button(".tool", "be-screen", tr("Use as the big screen"), value="on", id="be-screen"),
    )


def _trouble(view: RoomView, kind: str) -> Node:
    title, advice = describe(kind, view)
    stranded = view.state == "stranded" and view.seat is not None
    buttons = [
        stranded and button(".primary", "go-on", tr("Go on without them"), id="go-on"),
        kind == "update" and button(".primary", "reload", tr("Reload"), id="reload"),
        kind == "nobody" and button("", "friends", tr("Make a new room"), id="new-room"),
        not view.is_screen and button("", "one-device", tr("Play on one device"), id="one-device"),
    ]
    if kind == "idle":
        buttons = [button(".primary", "wake", tr("Wake it"), id="wake")]
    return h(".panel.room-trouble", h("p", h("b", title), advice), h(".row", *buttons), data_trouble=kind)
