"""The strip under the scores in a room: who is waited for and for how long, the latest word, and any trouble."""

from ui.app.screens.room import status
from ui.app.screens.room.panels import Panels, Slot, players
from ui.app.screens.room.table import RoomTable
from ui.app.shell import dialogs
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Child, Node, button, h, set_attribute
from ui.app.words.catalogue import tr, tr_n

NEWS_SECONDS = 6
HURRY = 15


class Bar:
    def __init__(self, panels: Panels, table: RoomTable) -> None:
        self.panels, self.session, self.table = panels, panels.session, table
        self.line, self.clock = Slot(h(".room-line")), Slot(h("span.room-clock", role="timer"))
        self.chat_button, self.reminder = Slot(button(".tool", "chat")), Slot(h("p.room-reminder"))
        self.players = Slot(h(".room-players"))
        tools = (self.chat_button.node, button(".tool", "room", tr("Room"), data_invite=panels.invite.link))
        strip = h(".room-strip", self.clock.node, self.line.node, *tools)
        self.node = h("section.room-bar", strip, panels.trouble.node, aria_label=tr("Room"))
        self.actions: Actions = {
            **panels.actions,
            "chat": self._open_chat,
            "room": self._open_room,
            "remove": self._confirm_removal,
        }
        self._news_until, self._unread, self._hurried = 0.0, 0, False
        self._time_outs = len(self.session.view.time_outs)

    def draw(self, trouble: str, now: float) -> None:
        view, table = self.session.view, self.table
        self.panels.draw("" if table.game.over and not table.rematch_wanted else trouble)
        for news in self._gather_news():
            self._news_until = now + NEWS_SECONDS
            self.line.draw(object(), lambda: [news])  # noqa: B023
            dialogs.announce(news.textContent)
        if now >= self._news_until:
            self.line.say("" if trouble else status.at_table(view, table))
        self._draw_clock()
        self.chat_button.say(tr("Chat ({unread})", unread=self._unread) if self._unread else tr("Chat"))
        self.reminder.say(tr("Your move") if table.question else "")
        self.players.draw((view.chairs, view.watchers, view.organiser), lambda: players(view, self._controls))

    def _draw_clock(self) -> None:
        clocks = status.countdowns(self.session.view, self.table)
        mine = next((clocks[seat] for seat in self.table.mine if seat in clocks), None)
        left = max(clocks.values(), default=None) if mine is None else mine
        self.clock.say("" if left is None else tr("{seconds} s", seconds=left))
        if self._hurried != (hurried := mine is not None and mine <= HURRY):
            self._hurried = hurried
            set_attribute(self.clock.node, "data-hurry", hurried)
            if hurried:
                dialogs.announce(tr_n("{n} second left to choose.", "{n} seconds left to choose.", left or 0))

    def _gather_news(self) -> list[Node]:
        view, chat = self.session.view, self.panels.chat
        unseen = [remark for remark in chat.draw() if not chat.node.isConnected]
        self._unread += sum(remark.member != view.me for remark in unseen)
        timed_out = [status.time_out(view, self.table, seat) for seat in view.time_outs[self._time_outs :]]
        self._time_outs = len(view.time_outs)
        return [*map(chat.line, unseen), *(h("p", text) for text in timed_out if text)]

    def _open_chat(self, _: str) -> None:
        self._unread = 0
        dialogs.show(tr("Chat"), self.reminder.node, self.panels.chat.node)
        self.panels.chat.scroll_down()

    def _open_room(self, _: str) -> None:
        invite = (h("h3", tr("Invite your friends")), self.panels.invite.node)
        dialogs.show(tr("Room"), self.reminder.node, self.players.node, h("p.small", status.timer()), *invite)

    def _controls(self, seat: int) -> list[Child]:
        view = self.session.view
        member, label = view.chairs[seat].member, tr("Remove {name}", name=status.sitter(view, seat))
        if not view.organising or member in ("", view.me):
            return []
        return [button("", "remove", tr("Remove"), value=member, aria_label=label, id=f"remove-{seat}")]

    def _confirm_removal(self, member: str) -> None:
        def remove(_: str) -> None:
            self.session.do(self.session.room.remove, member)
            dialogs.close()

        dialogs.show(
            tr("Remove {name}?", name=status.name_of(self.session.view, member)),
            h("p", tr("A bot will play their seat for the rest of this game, and they can’t come back to it.")),
            h(".row", button(".danger", "really", tr("Remove")), button("", "close", tr("Cancel"))),
            actions={"really": remove},
        )
