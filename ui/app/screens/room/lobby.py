"""The lobby: invite people, take seats, and choose the game."""

from functools import partial

from js import location

from engine.game import Invalid, Seat
from engine.game.setup import MAX_PLAYERS, MIN_PLAYERS, NAME_LENGTH, tidy_text
from engine.room import Chair, Lobby, Options, Shelf
from ui.app.parts.options import Plan, options_actions, options_form
from ui.app.parts.widgets import select, switch
from ui.app.screens.room import words
from ui.app.screens.room.parts import Parts, Slot
from ui.app.shell import device, focus, screen
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Child, Node, button, by_id, h, icon
from ui.app.words import names
from ui.app.words import page as say
from ui.app.words.catalogue import tr


class LobbyScreen:
    def __init__(self, parts: Parts, shelf: Shelf) -> None:
        self.parts, self.room, self.shelf = parts, parts.room, shelf
        self.plan = Plan([])
        self.name = h(
            "input",
            type="text",
            id="my-name",
            value=device.settings.name,
            maxlength=2 * NAME_LENGTH,
            autocomplete="nickname",
            dir="auto",
            data_change="rename",
        )
        self.trouble, self.status = Slot(h("div", role="alert")), Slot(h("p", role="status"))
        self.players, self.game = Slot(h(".room-players")), Slot(h(".form"))
        self.buttons, self.expiry = Slot(h(".row")), Slot(parts.invite.expiry)
        me = h("form.room-name", h("label", tr("Your name"), for_="my-name"), self.name, data_submit="join")
        self.sections = {
            "players": _section(tr("Players"), me, self.players.node),
            "invite": _section(tr("Invite your friends"), parts.invite.node),
            "game": _section(tr("The game"), self.game.node),
            "chat": _section(tr("Chat"), parts.chat.node),
        }
        order = ("invite", "players") if self.room.hosting else ("players", "invite")
        columns = h(".room-columns", *(self.sections[name] for name in (*order, "game", "chat")))
        actions: Actions = {
            **parts.actions,
            **options_actions(self.plan, self._replan),
            **{f"level-{seat}": partial(self._relevel, seat) for seat in range(MAX_PLAYERS)},
            "rename": lambda _: self._rename(),
            "join": lambda _: self._join(),
            "stand": lambda _: parts.do(self.room.stand),
            "add-bot": lambda _: self._arrange(self._with_bots(len(self.lobby.chairs) + 1)),
            "unseat": lambda seat: self._unseat(int(seat)),
            "advice": lambda on: self._arrange(
                self.lobby._replace(options=self.lobby.options._replace(advice=bool(on)))
            ),
            "start": lambda _: self._start(),
        }
        footer = h(".footer", self.status.node, self.buttons.node)
        screen.show(
            "lobby",
            h(".sheet.room-lobby", h("h1", tr("Play with friends")), self.trouble.node, columns, footer),
            actions,
        )
        screen.table = None

    @property
    def lobby(self) -> Lobby:
        return self.room.ledger.lobby

    def draw(self, trouble: str) -> None:
        room, parts, lobby = self.room, self.parts, self.lobby
        hosting, seated = room.hosting is not None and room.ledger.game is None, room.seat is not None
        for name in ("game", "chat"):
            self.sections[name].hidden = not lobby.chairs
        self.trouble.draw((trouble, room.stranded, room.connected), lambda: [parts.trouble(trouble)])
        self.players.draw((lobby.chairs, room.connected, room.ledger.host, hosting), partial(self._players, hosting))
        self.game.draw((lobby.options, len(lobby.chairs), hosting), partial(self._game, hosting))
        self.buttons.draw((hosting, seated, self.room.wants_seat), partial(self._buttons, hosting, seated))
        self.status.say("" if trouble and not hosting else self._status(hosting, seated))
        self.expiry.say(parts.expiry())
        parts.chat.draw()

    def _players(self, hosting: bool) -> list[Child]:
        rows = []
        for seat, chair in enumerate(self.lobby.chairs):
            level: Child = chair.bot and h("span.small", names.BOT_LEVELS[chair.bot])
            if hosting and chair.bot:
                level = select(f"level-{seat}", say.seat_kind(seat), words.LEVELS, chair.bot)
            label = words.remove(words.player(self.lobby, seat))
            unseat = button(".tool", "unseat", icon("close"), value=seat, aria_label=label, id=f"unseat-{seat}")
            if chair.member == self.room.me:
                control = not hosting and button("", "stand", tr("Just watch"), id="stand")
            else:
                control = hosting and unseat
            rows.append(self.parts.player_row(seat, level, control))
        watching = self.parts.watching()
        return [
            bool(rows) and h("ul", *rows),
            bool(rows and watching) and h("p.small", words.watchers(watching)),
            hosting and len(rows) < MAX_PLAYERS and button("", "add-bot", tr("Add a bot"), id="add-bot"),
        ]

    def _game(self, hosting: bool) -> list[Child]:
        options, limit = (
            self.lobby.options,
            h("p.small", tr("Each choice has 75 seconds. After that a bot makes it, and the seat stays yours.")),
        )
        if not hosting:
            return [*(h("p", line) for line in words.summary(options, len(self.lobby.chairs))), limit]
        plan = self.plan
        plan.seats = [Seat(chair.name, chair.bot) for chair in self._with_bots(self._table_size()).chairs]
        plan.races, plan.pairs, plan.fixed_order = options.races, options.pairs, options.fixed_order
        plan.tracks, plan.left_out = list(options.tracks), list(options.left_out)
        return [*options_form(plan), switch("advice", tr("Allow odds and hints"), options.advice), limit]

    def _buttons(self, hosting: bool, seated: bool) -> list[Child]:
        if hosting:
            return [button(".primary", "start", tr("Start game"), id="onward")]
        return [not (seated or self.room.wants_seat) and button(".primary", "join", tr("Join"), id="onward")]

    def _status(self, hosting: bool, seated: bool) -> str:
        room, lobby = self.room, self.lobby
        if hosting:
            bots = self._table_size() - len(lobby.chairs)
            return self.plan.fault() or (words.bots_will_fill(bots) if bots else "")
        if not room.running:
            return tr("Reconnecting…") if seated else tr("Looking for the room…")
        if seated:
            return words.host_starts(words.member(lobby, room.host))
        if room.ledger.game:
            return tr("A game is under way. Join to watch it, and take a seat in the next.")
        if len(lobby.members) == MAX_PLAYERS:
            return tr("All six seats are taken, so you will watch. You get a seat if one comes free.")
        return tr("Taking a seat…") if self.room.wants_seat else tr("Press Join to take a seat.")

    def _table_size(self) -> int:
        """Bots make up the number that the address asks for, and keep a host who is alone company."""
        chairs = len(self.lobby.chairs)
        preset = chairs < MIN_PLAYERS or "players=" in location.search.lower()
        return max(chairs, device.presets.players) if preset else chairs

    def _with_bots(self, size: int) -> Lobby:
        chairs = self.lobby.chairs
        return self.lobby._replace(chairs=chairs + (Chair("", device.presets.bots),) * (size - len(chairs)))

    def _arrange(self, lobby: Lobby) -> None:
        self.parts.do(lambda: self.room.arrange(lobby))

    def _replan(self) -> None:
        plan = self.plan
        options = Options(plan.races, tuple(plan.tracks), plan.pairs, plan.fixed_order, tuple(sorted(plan.left_out)))
        self._arrange(self.lobby._replace(options=options._replace(advice=self.lobby.options.advice)))

    def _relevel(self, seat: int, level: str) -> None:
        if self.lobby.chairs[seat:] and self.lobby.chairs[seat].bot:
            self._arrange(self.lobby.with_chair(seat, Chair("", level)))

    def _unseat(self, seat: int) -> None:
        member = self.lobby.chairs[seat].member if self.lobby.chairs[seat:] else ""
        if member in self.room.connected:
            self.parts.do(lambda: self.room.remove(member))
        else:  # a bot, or someone who has only dropped out and is welcome back
            self._arrange(self.lobby.with_chair(seat, None))

    def _rename(self, joining: bool = False) -> None:
        name = tidy_text(self.name.value, NAME_LENGTH)
        device.settings.change(name=name)
        if self.room.hosting:
            self._arrange(self.lobby.seating(self.room.me, name))
        elif joining or self.room.seat is not None or self.room.wants_seat:
            self.parts.do(lambda: self.room.sit(name))

    def _join(self) -> None:
        self.shelf["joined"] = "yes"
        self._rename(joining=True)
        focus.move(self.status.node)  # the button is about to go

    def _start(self) -> None:
        lobby = self._with_bots(self._table_size())
        try:
            lobby.setup()
        except Invalid:
            by_id("table-options").open = True
            return
        self._arrange(lobby)
        self.parts.do(self.room.start)


def _section(title: str, *body: Child) -> Node:
    return h("section.panel", h("h2", title), *body)
