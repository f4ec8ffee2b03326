"""The lobby: invite people, take seats, and choose the game."""

from functools import partial
from typing import Any

from engine.game import Seat
from engine.game.setup import MAX_PLAYERS, MIN_PLAYERS, NAME_LENGTH, tidy_text
from engine.room.limits import TIMERS
from ui.app.parts.options import options_actions, options_form
from ui.app.parts.tables import tables_actions, tables_form
from ui.app.parts.widgets import segments, select, switch
from ui.app.saves.plan import Plan
from ui.app.screens.room import confirm, status
from ui.app.screens.room.panels import Panels, Slot, players, players_state, this_device
from ui.app.shell import address, device, focus, screen
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Child, Node, button, by_id, h, icon
from ui.app.words import names, printing
from ui.app.words.catalogue import tr, tr_n


class LobbyScreen:
    def __init__(self, panels: Panels) -> None:
        self.panels, self.session, self.plan = panels, panels.session, Plan([])
        room, do = self.session.room, self.session.do
        self.name = h(
            "input", type="text", id="my-name", maxlength=2 * NAME_LENGTH, autocomplete="nickname", data_change="rename"
        )
        self.name.value, self.name.dir = device.settings.name, "auto"
        self.status, self.buttons = Slot(h("p", role="status")), Slot(h(".row"))
        self.players, self.game = Slot(h(".room-players")), Slot(h(".form"))
        me = h("form.room-name", h("label", tr("Your name"), for_="my-name"), self.name, data_submit="join")
        self.me, invite = (
            _section(tr("Players"), me, self.players.node),
            _section(tr("Invite your friends"), panels.invite.node),
        )
        self.once_found = [invite, _section(tr("The game"), self.game.node), _section(tr("Chat"), panels.chat.node)]
        columns = h(".room-columns", self.me, *self.once_found)
        if self.session.view.organising and not self.session.view.screens:
            columns.prepend(invite)
        actions: Actions = {
            **panels.actions,
            **options_actions(self.plan, self._replan),
            **tables_actions(self.plan, self._replan, seats=False),
            **{f"level-{seat}": partial(do, room.set_bot, seat) for seat in range(MAX_PLAYERS)},
            "rename": lambda _: self._rename(),
            "join": lambda _: self._join(),
            "stand": lambda _: do(room.stand),
            "add-bot": lambda _: do(room.add_bot, device.presets.bots),
            "unseat": lambda seat: do(room.unseat, int(seat)),
            "advice": lambda on: self._set(advice=bool(on)),
            "timer": lambda seconds: self._set(timer=int(seconds)),
            "start": lambda _: self._start_if_all_here(),
        }
        title, footer = h("h1", tr("Play with friends")), h(".footer", self.status.node, self.buttons.node)
        screen.show("lobby", h(".sheet.room-lobby", title, panels.trouble.node, columns, footer), actions)
        screen.listen("storage", self.game.forget)  # a track may have been made in another tab

    def draw(self, trouble: str, now: float) -> None:
        view = self.session.view
        organising, found = view.organising and view.in_lobby, status.found(view)
        shut_out = bool(trouble) and not found
        for section in self.once_found:
            section.hidden = not found
        self.me.hidden, self.once_found[0].hidden = shut_out, not found
        printing.use(view.options.edition)
        self.panels.draw(trouble)
        self.panels.chat.draw()
        self.players.draw((players_state(view), found), partial(self._players, organising))
        self.game.draw((view.options, len(view.chairs), organising), partial(self._game, organising))
        may_join = view.seat is None and not (view.wants_seat or view.taking_seat or shut_out)
        onward = ("start", tr("Start game")) if organising else ("join", tr("Join")) if may_join else None
        watch = may_join and found and not view.joined
        self.buttons.draw(
            (onward, watch),
            lambda: [
                watch and button("", "stand", tr("Just watch")),
                onward and button(".primary", *onward, id="onward"),
            ],
        )
        self.status.say(self._before_starting() if organising else "" if trouble else status.in_lobby(view))

    def _players(self, organising: bool) -> list[Child]:
        view = self.session.view

        def controls(seat: int) -> list[Child]:
            bot, label = view.chairs[seat].bot, tr("Remove {name}", name=status.sitter(view, seat))
            if seat == view.seat:
                return [not organising and button("", "stand", tr("Just watch"), id="stand")]
            if not organising:
                return [bot and h("span.small", names.BOT_LEVELS[bot])]
            return [
                bot and select(f"level-{seat}", tr("Who plays seat {number}", number=seat + 1), names.BOT_LEVELS, bot),
                button(
                    ".tool",
                    "unseat" if bot else "remove",
                    icon("close"),
                    value=seat,
                    aria_label=label,
                    id=f"unseat-{seat}",
                ),
            ]

        add_bot = organising and len(view.chairs) < MAX_PLAYERS and button("", "add-bot", tr("Add a bot"), id="add-bot")
        return [*players(view, controls), add_bot, status.found(view) and this_device(view)]

    def _game(self, organising: bool) -> list[Child]:
        view, plan = self.session.view, self.plan
        if not organising:
            return [h("p", line) for line in status.options(view)]
        options = view.options
        plan.seats = [Seat(one.name, one.bot) for one in view.chairs] + [Seat("", "steady")] * self._bots_to_fill()
        plan.races, plan.pairs, plan.fixed_order = options.races, options.pairs, options.fixed_order
        plan.tracks, plan.left_out, plan.edition = list(options.tracks), list(options.left_out), options.edition
        timers = {str(seconds): status.duration(seconds) for seconds in TIMERS}
        return [
            tables_form(plan),
            *options_form(plan),
            segments("timer", tr("Time for each choice"), timers, options.timer),
            h("p.small", status.timer(view)),
            switch("advice", tr("Allow odds and hints"), options.advice),
        ]

    def _before_starting(self) -> str:
        view = self.session.view
        if fault := self.plan.fault():
            return fault
        if absent := status.absent(view):
            return tr("Not here: {players}", players=names.listed(status.sitter(view, seat) for seat in absent))
        if bots := self._bots_to_fill():
            return tr_n("If you start now, {n} bot will play.", "If you start now, {n} bots will fill the table.", bots)
        return ""

    def _bots_to_fill(self) -> int:
        """They make up the number that the address asks for, and keep someone who is alone company."""
        chairs = len(self.session.view.chairs)
        preset = chairs < MIN_PLAYERS or "players=" in address.query().lower()
        return max(device.presets.players - chairs, 0) if preset else 0

    def _set(self, **options: Any) -> None:
        if (wanted := self.session.view.options._replace(**options)) != self.session.view.options:
            self.session.do(self.session.room.set_options, wanted)

    def _replan(self) -> None:
        plan = self.plan
        self.game.forget()  # a table may have been kept, with no option changed
        lists = {"tracks": tuple(plan.tracks), "left_out": tuple(sorted(plan.left_out))}
        self._set(races=plan.races, pairs=plan.pairs, fixed_order=plan.fixed_order, edition=plan.edition, **lists)

    def _rename(self, joining: bool = False) -> None:
        view, name = self.session.view, tidy_text(self.name.value, NAME_LENGTH)
        device.settings.change(name=name)
        if joining or view.seat is not None or view.wants_seat:
            self.session.do(self.session.room.sit, name)

    def _join(self) -> None:
        self._rename(joining=True)
        focus.move(self.status.node)  # the button is about to go

    def _start_if_all_here(self) -> None:
        if self.plan.fault():
            by_id("table-options").open = True
        elif status.absent(self.session.view):
            confirm.start_short(self.session, self._start)
        else:
            self._start()

    def _start(self) -> None:
        for _ in range(self._bots_to_fill()):
            self.session.do(self.session.room.add_bot, device.presets.bots)
        self.session.do(self.session.room.start)


def _section(title: str, *body: Child) -> Node:
    return h("section.panel", h("h2", title), *body)
