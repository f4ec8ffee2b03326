"""What the lobby and the table both show: the invite, the players, the chat, and any trouble."""

from collections.abc import Callable

from engine.room import RoomView
from ui.app.parts.seats import emblem
from ui.app.screens.room import status
from ui.app.screens.room.chat import ChatBox
from ui.app.screens.room.invite import Invite
from ui.app.screens.room.session import Session
from ui.app.screens.room.trouble import describe
from ui.app.shell import focus
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Child, Node, button, h
from ui.app.words.catalogue import tr, tr_n


class Slot:
    """A node that is rebuilt only when what it shows has changed, so that focus and typing survive."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self._state: object = self

    def draw(self, state: object, build: Callable[[], list[Child]]) -> None:
        if state != self._state:
            self._state = state
            focus.redraw(self.node, *build())

    def say(self, text: str) -> None:
        self.draw(text, lambda: [text])


class Panels:
    def __init__(self, session: Session, invite: Invite) -> None:
        self.session, self.invite, self.chat = session, invite, ChatBox(session)
        self.trouble, self.expiry = Slot(h("div", role="alert")), Slot(invite.expiry)
        self.actions: Actions = {
            **invite.actions,
            **self.chat.actions,
            "go-on": lambda _: session.do(session.room.go_on),
            "wake": lambda _: session.do(session.room.keep_open),
        }

    def draw(self, trouble: str) -> None:
        view = self.session.view
        self.trouble.draw((trouble, view.state, view.missing), lambda: [trouble and _trouble(view, trouble)])
        self.expiry.say(status.expiry(view))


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
    watching = bool(view.watchers) and h("p.small", tr_n("{n} watching", "{n} watching", len(view.watchers)))
    return [h("ul", *rows), watching] if rows else []


def _trouble(view: RoomView, kind: str) -> Node:
    title, advice = describe(kind, view)
    buttons = [
        view.state == "stranded" and button(".primary", "go-on", tr("Go on without them"), id="go-on"),
        button("", "go", tr("Play on one device"), value="hot-seat", id="hot-seat"),
    ]
    if kind == "idle":
        buttons = [button(".primary", "wake", tr("Wake it"), id="wake")]
    return h(".panel.room-trouble", h("p", h("b", title), advice), h(".row", *buttons), data_trouble=kind)
