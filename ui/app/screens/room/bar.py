"""The strip under the scores in a room: who is waited for and for how long, the latest word, and any trouble."""

import math

from engine.room.limits import MISSES
from ui.app.screens.room import words
from ui.app.screens.room.parts import Parts, Slot
from ui.app.screens.room.table import RoomTable
from ui.app.shell import dialogs
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Child, Node, button, h, set_attribute
from ui.app.words import names
from ui.app.words import page as say
from ui.app.words.catalogue import tr

NEWS_SECONDS = 6
HURRY = 15


class Bar:
    def __init__(self, parts: Parts, table: RoomTable) -> None:
        self.parts, self.room, self.table = parts, parts.room, table
        self.trouble, self.line = Slot(h("div", role="alert")), Slot(h(".room-line"))
        self.clock = Slot(h("span.room-clock", role="timer"))
        self.chat_button, self.reminder = Slot(button(".tool", "chat")), Slot(h("p.room-reminder"))
        self.players = Slot(h(".room-players"))
        tools = (self.chat_button.node, button(".tool", "room", tr("Room"), data_invite=parts.invite.link))
        self.node = h(
            "section.room-bar",
            h(".room-strip", self.clock.node, self.line.node, *tools),
            self.trouble.node,
            aria_label=tr("Room"),
        )
        self.actions: Actions = {
            **parts.actions,
            "chat": self._open_chat,
            "room": self._open_room,
            "remove": self._confirm_removal,
        }
        self._news: Child = None
        self._news_number, self._news_until = 0, 0.0
        self._unread, self._hurried = 0, False
        self._time_outs, self._host = len(self.room.ledger.time_outs), self.room.ledger.host

    def draw(self, trouble: str, rematch_wanted: bool) -> None:
        room, parts = self.room, self.parts
        self._gather_news()
        self.trouble.draw((trouble, room.stranded, room.connected), lambda: [parts.trouble(trouble)])
        status = "" if trouble else self._status(rematch_wanted)
        if room.now < self._news_until:
            self.line.draw(self._news_number, lambda: [self._news])
        else:
            self.line.say(status)
        self._draw_clock()
        self.chat_button.say(words.unread(self._unread))
        self.reminder.say(tr("Your move") if self.table.question else "")
        if self.players.node.isConnected:
            self._draw_players()

    def _status(self, rematch_wanted: bool) -> str:
        room, table = self.room, self.table
        if table.game.over:
            watched = table.shown >= table.ready
            return (
                tr("Waiting for the room to set up a rematch…")
                if rematch_wanted
                else tr("The room is ready for a rematch.") * (watched and not room.ledger.game)
            )
        if not room.running:
            return (
                tr("The host has gone quiet. Another player will take over in a moment.")
                if room.led and room.host not in room.connected
                else tr("Reconnecting…")
            )
        others = [names.player(table.game.setup, seat) for seat in self._clocks() if seat not in table.mine]
        if table.question and table.shown >= table.ready:
            return tr("Your move")
        if isinstance(room.chosen, tuple) and table.current:
            return words.sealed(room.chosen)
        return say.waiting_for(others) if others else "" if table.mine else tr("You are watching.")

    def _clocks(self) -> dict[int, float]:
        """None runs on screen before playback has reached the question."""
        table = self.table
        left = self.room.seconds_left() if table.current and table.shown >= table.ready else {}
        return {seat: seconds for seat, seconds in left.items() if table.question or seat not in table.mine}

    def _draw_clock(self) -> None:
        clocks = self._clocks()
        mine = next((clocks[seat] for seat in self.table.mine if seat in clocks), None)
        left = math.ceil(max(clocks.values()) if mine is None else mine) if clocks else None
        self.clock.say("" if left is None else words.seconds(left))
        hurried = mine is not None and mine <= HURRY
        if hurried != self._hurried:
            self._hurried = hurried
            set_attribute(self.clock.node, "data-hurry", hurried)
            if hurried:
                dialogs.announce(words.hurry(left or 0))

    def _gather_news(self) -> None:
        room, chat, ledger = self.room, self.parts.chat, self.room.ledger
        for remark in chat.draw():
            if not chat.node.isConnected:
                self._unread += remark.member != room.me
                self._tell(chat.line(remark))
        for _, seat in ledger.time_outs[self._time_outs :] if ledger.game else ():
            if seat in self.table.mine:
                self._tell(h("p", tr("Your time ran out, so a bot made that one choice.")))
            elif seat < len(ledger.lobby.chairs) and (ledger.missed[seat] <= MISSES or not self.table.seat_note(seat)):
                self._tell(h("p", words.timed_out(words.player(ledger.lobby, seat))))
        if ledger.host != self._host:
            name = words.member(ledger.lobby, ledger.host)
            self._tell(h("p", tr("You are now the host.") if ledger.host == room.me else words.new_host(name)))
        self._time_outs, self._host = len(ledger.time_outs), ledger.host

    def _tell(self, news: Node) -> None:
        self._news, self._news_until = news, self.room.now + NEWS_SECONDS
        self._news_number += 1
        dialogs.announce(news.textContent)

    def _open_chat(self, _: str) -> None:
        self._unread = 0
        dialogs.show(tr("Chat"), self.reminder.node, self.parts.chat.node)
        self.parts.chat.scroll_down()

    def _open_room(self, _: str) -> None:
        self._draw_players()
        self.parts.invite.expiry.textContent = self.parts.expiry()
        body = (
            self.players.node,
            h("p.small", tr("Each choice has 75 seconds. After that a bot makes it, and the seat stays yours.")),
            h("h3", tr("Invite your friends")),
            self.parts.invite.node,
        )
        dialogs.show(tr("Room"), self.reminder.node, *body)

    def _draw_players(self) -> None:
        room, lobby = self.room, self.room.ledger.lobby

        def row(seat: int) -> Node:
            member, label = lobby.chairs[seat].member, words.remove(words.player(lobby, seat))
            may_remove = room.hosting is not None and member not in ("", room.me)
            remove = button("", "remove", tr("Remove"), value=member, aria_label=label, id=f"remove-{seat}")
            return self.parts.player_row(seat, may_remove and remove)

        watching = self.parts.watching()
        self.players.draw(
            (lobby.chairs, room.connected, room.ledger.host),
            lambda: [
                h("ul", *map(row, range(len(lobby.chairs)))),
                bool(watching) and h("p.small", words.watchers(watching)),
            ],
        )

    def _confirm_removal(self, member: str) -> None:
        def remove(_: str) -> None:
            self.parts.do(lambda: self.room.remove(member))
            dialogs.close()

        buttons = h(".row", button(".danger", "really", tr("Remove")), button("", "close", tr("Cancel")))
        title = words.remove(words.member(self.room.ledger.lobby, member)) + "?"
        dialogs.show(
            title,
            h("p", tr("A bot will play their seat for the rest of this game, and they can’t come back to it.")),
            buttons,
            actions={"really": remove},
        )
