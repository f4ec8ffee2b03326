"""A room's game on the device of someone who plays or watches. Beside a big screen, it is their controller."""

import copy
from typing import Any

from engine.game import Answer, View
from engine.room import ShownGame
from ui.app.html import Child, Element, button, h, icon
from ui.app.parts.widgets import switch
from ui.app.screens.room import status
from ui.app.screens.room.backing import backing_panel
from ui.app.screens.room.controller import controller
from ui.app.screens.room.panels import Panels
from ui.app.screens.room.table import HURRY, RoomTable
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr, tr_n


class PlayerTable(RoomTable):
    def __init__(self, panels: Panels, source: ShownGame, shown: int | None) -> None:
        super().__init__(panels, source, shown)
        self.chat, store = panels.chat, self.session.store
        self.wants_board = bool(store.get("board"))  # though there is a big screen
        self.note = self.note._replace(dealing=source.my_seats if store.get("dealing") == self.id else ())
        self.rematch_wanted = False
        self.missed = 0  # my choices that ran out of time, since I last answered or was told
        self._time_outs = len(self.session.view.time_outs)
        self._buzzed_at = self._hurried_at = -1
        self._sealed: tuple[int, Answer] | None = None  # after how many entries, and what

    @property
    def is_controller(self) -> bool:
        return self.follows and not self.wants_board

    @property
    def stays(self) -> bool:
        """A game that has ended stays up until its viewer asks for the next."""
        return super().stays and not (self.rematch_wanted and self.session.view.in_lobby)

    def start(self) -> None:
        self.chat.mark_read()
        if self.chat.draft:  # they were typing in the lobby
            self.on_chat()
            self.page.focus("#chat-line")

    def answer(self, player: int, value: Answer) -> None:
        super().answer(player, value)
        self.missed = 0

    def keep(self, **changes: Any) -> None:
        super().keep(**changes)
        self.session.store["dealing"] = self.id * bool(self.note.dealing)

    def follow(self) -> None:
        view = self.session.view
        if self.follows != (follows := view.screen_showing is not None):
            self.follows = follows
            self.game = copy.copy(self.game)  # so that the stage takes it up afresh: a result now waits, or doesn't
        self.speed = "instant" if self.is_controller else None
        super().follow()
        for seat in view.time_outs[self._time_outs :]:
            if seat in self.mine:
                self.missed += 1
            elif seat < len(self.source.chairs):
                said = tr("Time ran out, so a bot chose for {name}.", name=status.sitter(self.source.chairs, seat))
                self.session.tell(said)
                self.page.announce(said)
        self._time_outs = len(view.time_outs)
        self._mind_the_seal()
        if self.question and self.watched:
            self._prompt()

    def _mind_the_seal(self) -> None:
        """Only this device can open it, so a room that goes on without it races another."""
        entries, chosen = self.source.entries, self.session.view.chosen
        if self._sealed and (
            raced := next((value for seat, value in entries[self._sealed[0] :] if seat in self.mine), None)
        ):
            if raced != self._sealed[1] and not self.missed:
                self.page.notify(tr("The others went on without your secret choice, so a bot chose for that race."))
            self._sealed = None
        if isinstance(chosen, tuple) and self.current:
            self._sealed = len(entries), chosen

    def _prompt(self) -> None:
        if self.follows and self._buzzed_at != self.shown:
            self._buzzed_at = self.shown
            self.page.browser.device.buzz()
        if (left := self.seconds_left) is not None and left <= HURRY and self._hurried_at != self.shown:
            self._hurried_at = self.shown
            self.page.announce(tr_n("{n} second left to choose.", "{n} seconds left to choose.", left))

    def _most(self) -> int:
        """A phone never runs ahead of the big screen."""
        showing, number, events = self.session.view.screen_showing, self.source.number, len(self.game.events)
        if showing is None or showing[0] > number:
            return events
        return min(showing[1], events) if showing[0] == number else 0

    # Actions

    def on_chat(self) -> None:
        self.page.open(tr("Chat"), lambda: [self._reminder(), self.chat.view()], self.chat)
        self.chat.mark_read()

    def on_room(self) -> None:
        self.page.open(tr("Room"), self._about_the_room)

    def on_join(self) -> None:
        self.session.do(self.session.room.sit, self.session.name)

    def on_play_for_me(self, on: object) -> None:
        self.missed = 0
        self.session.do(self.session.room.play_for_me, bool(on))

    def on_noted(self) -> None:
        self.missed = 0

    def on_swap_view(self) -> None:
        self.wants_board = not self.wants_board
        self.session.store["board"] = "yes" * self.wants_board
        self.session.do(self.session.room.keep_open)

    def on_back_racer(self, racer: str) -> None:
        self.session.do(self.session.room.back, racer, self.session.name)

    def on_rematch(self) -> None:
        self.rematch_wanted = True
        self.session.do(self.session.room.rematch)

    # Views

    def marks(self) -> dict[str, object]:
        return {"mode": "controller" if self.is_controller else "room"}

    def next_steps(self) -> dict[str, str]:
        return {"rematch": tr("Rematch")} if self.session.view.may_rematch else {"friends": tr("Make a new room")}

    def tools(self) -> Element:
        unread, room = self.chat.unread, tr("Room")
        label = tr("Chat ({unread})", unread=unread) if unread else tr("Chat")
        badge = bool(unread) and h("span.unread", data_count=unread)
        return h(
            "span.room-tools",
            button(".tool", "chat", icon("chat"), h("span.roomy", tr("Chat")), badge, aria_label=label),
            button(
                ".tool", "room", icon("people"), h("span.roomy", room), aria_label=room, data_invite=self.panels.link
            ),
        )

    def panel(self, shown: View) -> Element:
        view, trouble, racing = self.session.view, self.panels.trouble, shown.phase == "race"
        troubled = trouble.kind == "idle" or (trouble.kind and (self.rematch_wanted or not self.game.over))
        strip = h(
            ".room-strip",
            self.clock(),
            h(".room-line", not troubled and self._line()),
            status.slow(view),
            view.seat is None and not view.wants_seat and button(".tool", "join", tr("Join")),
            view.wants_seat and button(".tool", "just-watch", tr("Leave the queue")),
            self.follows and racing and button(".tool", "swap-view", tr("Cards") if self.wants_board else tr("Board")),
        )
        toast = h(".room-toast", *self.session.news[-1:], aria_hidden="true")
        notes = h("", self._note(), role="status"), h("", troubled and trouble.view(), role="alert")
        return h(
            ".room-panel",
            h("section.room-bar", strip, toast, *notes, aria_label=tr("Room")),
            not self.mine and backing_panel(view, self.source.backings, shown),
            self.is_controller and racing and controller(shown, self.mine),
        )

    def _line(self) -> str:
        view = self.session.view
        if self.game.over and self.watched:
            return status.after_the_game(view, self.rematch_wanted)
        if view.state != "running":
            return tr("Reconnecting…")
        if self.question and self.watched:
            return tr("Your move")
        if view.away and self.people_asked:
            return status.away(view)
        if isinstance(view.chosen, tuple) and self.current:
            return tr("Your secret choice: {racers}", racers=Cards.of(self.game.setup).names(view.chosen))
        if others := [name for seat, name in self.people_asked.items() if seat not in self.mine]:
            return tr("Waiting for {players}…", players=names.listed(others))
        if self.mine:
            return ""
        return tr("You get a seat in the next game.") if view.wants_seat else tr("You are watching.")

    def _note(self) -> Child:
        """It stays until it is dealt with, since whoever missed a choice was not looking."""
        if self.session.view.bot_plays_me and not self.game.over:
            text, answer = tr("A bot is playing for you."), button("", "play-for-me", tr("Take my seat back"), value="")
        elif self.missed:
            answer = button("", "noted", tr("OK"))
            text = tr_n(
                "Your time ran out, so a bot made {n} choice.",
                "Your time ran out, so a bot made {n} choices.",
                self.missed,
            )
        else:
            return None
        return h(".room-note", h("p", text), answer)

    def _reminder(self) -> Child:
        """A dialog hides the question and its countdown, so it has both at its top."""
        asked = self.question and self.watched
        if asked or self.clock():
            back = asked and button("", "close", tr("Back to the game"))
            return h(".room-reminder", self.clock(), h("p", self._line()), back, data_mine=bool(asked))
        return None

    def _about_the_room(self) -> list[Child]:
        view, panels = self.session.view, self.panels
        return [
            self._reminder(),
            view.seat is not None and switch("play-for-me", tr("Play for me"), view.bot_plays_me),
            h("p.small", status.timer(view)),
            panels.people.view(),
            h("h3", tr("Invite your friends")),
            *panels.invitation(),
        ]
