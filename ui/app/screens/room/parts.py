"""What the lobby and the table both show: the invite, the players, the chat, and any trouble."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from engine.game import Invalid
from engine.room import Room
from engine.room.limits import LIFETIME
from ui.app.screens.room import words
from ui.app.screens.room.chat import ChatBox
from ui.app.screens.room.invite import Invite
from ui.app.shell import focus
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Child, Node, button, emblem, h
from ui.app.words.catalogue import tr


class Parts:
    def __init__(self, room: Room, step: Callable[[], None], secret: str, shim: Any) -> None:
        self.room, self.step = room, step
        self.invite, self.chat = Invite(secret, shim), ChatBox(room, step)
        self.actions: Actions = {
            **self.invite.actions,
            **self.chat.actions,
            "go-on": lambda _: self.do(room.go_on),
            "wake": lambda _: self.do(room.stir),
        }

    def do(self, deed: Callable[[], object]) -> None:
        with suppress(Invalid):  # the room moved on under the button, and the next drawing shows how
            deed()
        self.step()

    def expiry(self) -> str:
        return words.expires(self.room.born + LIFETIME - self.room.now) if self.room.born else ""

    def watching(self) -> int:
        return len(self.room.connected - {self.room.me, *self.room.ledger.lobby.members})

    def player_row(self, seat: int, *controls: Child) -> Node:
        room, lobby = self.room, self.room.ledger.lobby
        member = lobby.chairs[seat].member
        offline = bool(member) and member not in room.connected
        tags = {tr("you"): member == room.me, tr("host"): member == room.ledger.host, tr("offline"): offline}
        name = h("span.owner", emblem(seat), h("bdi", words.player(lobby, seat)))
        about = h(
            "span.who",
            name,
            *(h("span.tag" + ".state" * (tag == tr("offline")), tag) for tag, applies in tags.items() if applies),
        )
        return h("li", about, *controls, data_connected=bool(member) and str(not offline).lower())

    def trouble(self, kind: str) -> Node:
        if not kind:
            return None
        room = self.room
        missing = [
            words.isolated(words.member(room.ledger.lobby, who))
            for who in room.ledger.voters
            if who not in room.connected
        ]
        title, advice = words.stranded(missing) if kind == "stranded" else words.TROUBLES[kind]
        buttons = h(
            ".row",
            room.stranded and kind != "idle" and button(".primary", "go-on", tr("Go on without them"), id="go-on"),
            kind == "idle" and button(".primary", "wake", tr("Wake it"), id="wake"),
            kind != "idle" and button("", "go", tr("Play on one device"), value="hot-seat", id="hot-seat"),
        )
        return h(".panel.room-trouble", h("p", h("b", f"{title}."), " ", advice), buttons, data_trouble=kind)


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
