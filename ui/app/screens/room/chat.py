"""The chat box: what was said, a few emotes, and a line to type in."""

from collections.abc import Callable

from engine.room import Remark, Room
from engine.room.limits import CHAT_KEPT, CHAT_LENGTH
from ui.app.screens.room import words
from ui.app.shell import device, dialogs
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, art, button, emblem, h
from ui.app.words.catalogue import tr


class ChatBox:
    def __init__(self, room: Room, step: Callable[[], None]) -> None:
        self.room, self._step = room, step
        self.lines = h(
            ".room-lines", h("p.small", tr("Nothing said yet.")), role="log", aria_label=tr("Chat"), tabindex=0
        )
        self.field = h(
            "input",
            type="text",
            maxlength=CHAT_LENGTH,
            aria_label=tr("Message"),
            placeholder=tr("Message"),
            autocomplete="off",
            dir="auto",
        )
        self.fault = h("p.small", role="status")
        emotes = (button(".tool", "emote", art(racer), text, value=text) for text, racer in words.EMOTES.items())
        form = h("form", self.field, h("button", tr("Send"), type="submit"), data_submit="say")
        self.node = h(".room-chat", self.lines, h(".room-emotes", *emotes), form, self.fault)
        self.actions: Actions = {"say": self._send_line, "emote": self._send_emote}
        self._drawn = 0

    def draw(self) -> list[Remark]:
        """Returns the remarks that are new."""
        new = [remark for remark in self.room.chat.remarks if remark.number > self._drawn]
        if new:
            if not self._drawn:
                self.lines.replaceChildren()
            self.lines.append(*map(self.line, new))
            while self.lines.childElementCount > CHAT_KEPT:
                self.lines.firstElementChild.remove()
            self._drawn = new[-1].number
            self.scroll_down()
        return new

    def scroll_down(self) -> None:
        self.lines.scrollTop = self.lines.scrollHeight

    def line(self, remark: Remark) -> Node:
        lobby = self.room.ledger.lobby
        seat = lobby.seat_of(remark.member)
        name = h(
            "span.owner", seat is not None and emblem(seat), h("bdi", words.member(lobby, remark.member, remark.name))
        )
        actor = words.EMOTES.get(remark.text)
        return h("p.room-remark", name, " ", actor and art(actor, ".emote"), h("bdi", remark.text))

    def _say(self, text: str) -> bool:
        said = self.room.say(text, device.settings.name)
        self.fault.textContent = "" if said or not text.strip() else tr("That’s a lot at once. Wait a moment.")
        self._step()
        return said

    def _send_line(self, _: str) -> None:
        if self._say(self.field.value):
            self.field.value = ""

    def _send_emote(self, emote: str) -> None:
        if self._say(emote):
            dialogs.close()
