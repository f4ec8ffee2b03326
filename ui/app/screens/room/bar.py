"""The strip under the scores in a room: who is waited for and for how long, the latest word, and any trouble."""

from engine.game import View
from ui.app.parts.widgets import switch
from ui.app.screens.room import status
from ui.app.screens.room.backing import BackingPanel
from ui.app.screens.room.chat import EMOTES
from ui.app.screens.room.controller import Controller
from ui.app.screens.room.panels import Panels, Slot, players, players_state, this_device
from ui.app.screens.room.table import RoomTable
from ui.app.shell import device, dialogs
from ui.app.shell.dom import Child, Node, button, fill, h, set_attribute
from ui.app.words.catalogue import tr, tr_n

NEWS_SECONDS = 6
HURRY = 15


class Countdown(Slot):
    def __init__(self) -> None:
        super().__init__(h("span.room-clock", role="timer"))
        self._hurried = False

    def show(self, clocks: dict[int, int], mine: list[int]) -> None:
        """Mine, or else the longest. A screen with no seat hurries everyone."""
        own = next((clocks[seat] for seat in mine if seat in clocks), None)
        left = max(clocks.values(), default=None) if own is None else own
        self.say("" if left is None else tr("{seconds} s", seconds=left))
        if self._hurried != (hurried := left is not None and left <= HURRY and (own is not None or not mine)):
            self._hurried = hurried
            set_attribute(self.node, "data-hurry", hurried)
            if hurried and own is not None:
                dialogs.announce(tr_n("{n} second left to choose.", "{n} seconds left to choose.", own))


class Bar:
    def __init__(self, panels: Panels, table: RoomTable) -> None:
        self.panels, self.session, self.table = panels, panels.session, table
        room, do = self.session.room, self.session.do
        self.line, self.clock, self.note = Slot(h(".room-line")), Countdown(), Slot(h("div", role="status"))
        self.chat_button, self.reminder = Slot(button(".tool", "chat")), Slot(h("p.room-reminder"))
        self.players, self.tools = Slot(h(".room-players")), Slot(h("span.room-tools"))
        self.controller, self.backing = Controller(self.session, table), BackingPanel(self.session, table)
        tools = (self.chat_button.node, button(".tool", "room", tr("Room"), data_invite=panels.invite.link))
        strip = h(".room-strip", self.clock.node, self.line.node, self.tools.node, *tools)
        self.toast = h(".room-toast", hidden=True)
        bar = h("section.room-bar", strip, self.toast, self.note.node, panels.trouble.node, aria_label=tr("Room"))
        table.panel, table.on_draw = h(".room-panel", bar, self.backing.slot.node, self.controller.node), self._show
        table.actions = {
            **panels.actions,
            "chat": self._open_chat,
            "room": self._open_room,
            "join": lambda _: do(room.sit, device.settings.name),
            "play-for-me": self._play_for_me,
            "noted": lambda _: setattr(table, "missed", 0),
            "swap-view": lambda _: self.controller.swap(),
            "back-racer": lambda racer: do(room.back, racer, device.settings.name),
        }
        self._shown = View(table.game.setup)
        self._news_until, self._unread = 0.0, 0
        self._time_outs = len(self.session.view.time_outs)
        panels.chat.draw()

    def _show(self, shown: View) -> None:
        self._shown = shown
        self.controller.draw(shown)
        self.backing.draw(shown)

    def draw(self, trouble: str, now: float) -> None:
        view, table = self.session.view, self.table
        trouble = "" if table.game.over and not table.rematch_wanted and trouble != "idle" else trouble
        self.panels.draw(trouble)
        for news in self._gather_news():
            self._news_until = now + NEWS_SECONDS
            fill(self.toast, news)
            dialogs.announce(news.textContent)
        self.toast.hidden = now >= self._news_until
        self.line.say("" if trouble else status.at_table(view, table))
        self.clock.show(status.countdowns(view, table), table.mine)
        self.chat_button.say(tr("Chat ({unread})", unread=self._unread) if self._unread else tr("Chat"))
        self.reminder.say(tr("Your move") if table.question else "")
        self.note.draw((table.missed, view.bot_plays_me, table.game.over), self._note)
        self.tools.draw((view.seat, view.wants_seat, table.follows, table.wants_board, self._shown.phase), self._tools)
        self.players.draw((players_state(view), view.bot_plays_me), self._players)
        self._show(self._shown)

    def _tools(self) -> list[Child]:
        view, table = self.session.view, self.table
        other = tr("Cards") if table.wants_board else tr("Board")
        return [
            view.seat is None and not view.wants_seat and button(".tool", "join", tr("Join"), id="join"),
            table.follows and self._shown.phase == "race" and button(".tool", "swap-view", other, id="swap-view"),
        ]

    def _note(self) -> list[Child]:
        """It stays until it is dealt with, since whoever missed a choice was not looking."""
        missed = self.table.missed
        if self.session.view.bot_plays_me and not self.table.game.over:
            text, buttons = tr("A bot is playing for you."), [button("", "play-for-me", tr("Take my seat back"))]
        elif missed:
            text = tr_n(
                "Your time ran out, so a bot made {n} choice.", "Your time ran out, so a bot made {n} choices.", missed
            )
            buttons = [button("", "noted", tr("OK"))]
        else:
            return []
        return [h(".room-note", h("p", text), *buttons)]

    def _gather_news(self) -> list[Node]:
        view, chat = self.session.view, self.panels.chat
        unseen = [remark for remark in chat.draw() if not chat.node.isConnected and remark.member != view.me]
        unseen = [remark for remark in unseen if not (self.table.is_controller and remark.text in EMOTES)]
        self._unread += len(unseen)
        timed_out = [status.time_out(view, seat) for seat in view.time_outs[self._time_outs :]]
        self._time_outs = len(view.time_outs)
        return [*map(chat.line, unseen), *(h("p", text) for text in timed_out if text)]

    def _open_chat(self, _: str) -> None:
        self._unread = 0
        dialogs.show(tr("Chat"), self.reminder.node, self.panels.chat.node)
        self.panels.chat.scroll_down()

    def _open_room(self, _: str) -> None:
        invite = (h("h3", tr("Invite your friends")), self.panels.invite.node)
        dialogs.show(tr("Room"), self.reminder.node, self.players.node, *invite)

    def _play_for_me(self, on: str) -> None:
        self.table.missed = 0
        self.session.do(self.session.room.play_for_me, bool(on))

    def _players(self) -> list[Child]:
        view = self.session.view

        def controls(seat: int) -> list[Child]:
            label = tr("Remove {name}", name=status.sitter(view, seat))
            may = view.organising and view.chairs[seat].member not in ("", view.me)
            return [may and button("", "remove", tr("Remove"), value=seat, aria_label=label, id=f"remove-{seat}")]

        stand_in = view.seat is not None and switch("play-for-me", tr("Play for me"), view.bot_plays_me)
        return [stand_in, h("p.small", status.timer(view)), this_device(view), *players(view, controls)]
