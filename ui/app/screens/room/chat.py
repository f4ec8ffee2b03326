"""The chat: what was said, a few emotes, and a line to type in. It lasts as long as the room, and so does the line."""

from engine.room import ChatRemark
from engine.room.limits import CHAT_LENGTH
from ui.app.html import Child, Element, art, button, h
from ui.app.parts.players.seats import emblem
from ui.app.parts.widgets import text_field
from ui.app.screens.room import status
from ui.app.screens.room.session import Session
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
        self.session, self.page = session, session.page
        self.draft, self.unread, self.too_fast = "", 0, False
        self._heard = max((remark.number for remark in session.view.remarks), default=0)

    def listen(self) -> None:
        """Makes news of what others have said while the chat was out of sight."""
        view, dialog = self.session.view, self.page.dialog
        in_sight = self in dialog.parts if dialog else self.page.screen.name == "lobby" and not view.is_screen
        for remark in view.remarks:
            on_the_big_screen = remark.text in EMOTES and self.page.screen.marks().get("mode") == "controller"
            if remark.number > self._heard and not (in_sight or on_the_big_screen or remark.member == view.me):
                self.unread += 1
                self.session.tell(*self._line(remark))
                name = status.name_of(view, remark.member, remark.name)
                self.page.announce(tr("{name}: {remark}", name=name, remark=_text(remark)))
        self._heard = view.remarks[-1].number if view.remarks else 0

    def mark_read(self) -> None:
        self.unread = 0

    def on_chat_line(self, text: str) -> None:
        self.draft = text

    def on_say(self) -> None:
        if self.draft.strip() and self._say(self.draft):
            self.draft = ""

    def on_emote(self, emote: str) -> None:
        if self._say(emote):
            self.page.close_dialog()

    def _say(self, text: str) -> bool:
        self.too_fast = not self.session.do(self.session.room.say, text, self.session.name)
        return not self.too_fast

    def view(self) -> Element:
        lines = [h("p.room-remark", *self._line(remark), key=remark.number) for remark in self.session.view.remarks]
        log = h("", *lines or [h("p.small", tr("Nothing said yet."))])
        field = text_field("chat-line", tr("Message"), self.draft, placeholder=tr("Message"), maxlength=CHAT_LENGTH)
        return h(
            ".room-chat",
            h(".room-lines", log, role="log", aria_label=tr("Chat"), tabindex=0),
            emote_buttons(),
            h("form", field, h("button", tr("Send"), type="submit"), data_submit="say"),
            h("p.small", self.too_fast and tr("That’s a lot at once. Wait a moment."), role="status"),
        )

    def _line(self, remark: ChatRemark) -> list[Child]:
        view, actor = self.session.view, EMOTES.get(remark.text)
        seat, name = status.seat_of(view, remark.member), status.name_of(view, remark.member, remark.name)
        who = h("span.owner", seat is not None and emblem(seat), h("bdi", name))
        return [who, " ", actor and art(actor, ".emote"), h("bdi", _text(remark))]


def _text(remark: ChatRemark) -> str:
    return tr(remark.text) if remark.text in EMOTES else remark.text


def emote_buttons() -> Element:
    buttons = (button(".tool", "emote", art(racer), tr(text), value=text) for text, racer in EMOTES.items())
    return h(".room-emotes", *buttons)
