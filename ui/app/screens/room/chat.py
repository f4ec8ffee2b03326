"""The chat box: what was said, a few emotes, and a line to type in."""

from engine.room import Remark
from engine.room.limits import CHAT_KEPT, CHAT_LENGTH
from ui.app.parts.seats import emblem
from ui.app.screens.room import status
from ui.app.screens.room.session import Session
from ui.app.shell import device, dialogs
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, art, button, h
from ui.app.words.catalogue import phrase, tr

# A remark that a racer acts out. It is sent in English, and each reads it in their own language.
EMOTES = {
    phrase("Go!"): "cheerleader",
    phrase("Ha!"): "flip-flop",
    phrase("Nice!"): "romantic",
    phrase("Eek!"): "egg",
    phrase("Oh no"): "lovable-loser",
    phrase("Boo!"): "heckler",
}


class ChatBox:
    def __init__(self, session: Session) -> None:
        self.session = session
        empty, label = h("p.small", tr("Nothing said yet.")), tr("Message")
        self.lines = h(".room-lines", empty, role="log", aria_label=tr("Chat"), tabindex=0)
        self.field = h(
            "input", type="text", maxlength=CHAT_LENGTH, aria_label=label, placeholder=label, autocomplete="off"
        )
        self.field.dir = "auto"
        self.fault = h("p.small", role="status")
        form = h("form", self.field, h("button", tr("Send"), type="submit"), data_submit="say")
        self.node = h(".room-chat", self.lines, emote_buttons(), form, self.fault)
        self.actions: Actions = {"say": self._send_line, "emote": self._send_emote}
        self._drawn = 0

    def draw(self) -> list[Remark]:
        """Returns the remarks that are new."""
        new = [remark for remark in self.session.view.remarks if remark.number > self._drawn]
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
        view, actor = self.session.view, EMOTES.get(remark.text)
        seat, name = status.seat_of(view, remark.member), status.name_of(view, remark.member, remark.name)
        who = h("span.owner", seat is not None and emblem(seat), h("bdi", name))
        said = h("bdi", tr(remark.text) if actor else remark.text)
        return h("p.room-remark", who, " ", actor and art(actor, ".emote"), said)

    def _say(self, text: str) -> bool:
        said = self.session.do(self.session.room.say, text, device.settings.name)
        self.fault.textContent = "" if said or not text.strip() else tr("That’s a lot at once. Wait a moment.")
        return bool(said)

    def _send_line(self, _: str) -> None:
        if self._say(self.field.value):
            self.field.value = ""

    def _send_emote(self, emote: str) -> None:
        if self._say(emote):
            dialogs.close()


def emote_buttons() -> Node:
    buttons = (button(".tool", "emote", art(racer), tr(text), value=text) for text, racer in EMOTES.items())
    return h(".room-emotes", *buttons)
