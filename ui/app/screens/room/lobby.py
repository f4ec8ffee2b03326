"""The lobby: invite people, take seats, and choose the game."""

from dataclasses import replace

from engine.game import Game, Seat
from engine.game.setup import MAX_PLAYERS, MIN_PLAYERS, NAME_LENGTH, tidy_text
from engine.room.limits import LIFETIME, TIMERS
from ui.app.html import Child, Element, art, button, h
from ui.app.page.screen import Screen
from ui.app.parts.setup.options import OptionsForm
from ui.app.parts.starting import download_game
from ui.app.parts.widgets import ask_first, segments, switch
from ui.app.saves.plan import Plan
from ui.app.screens.room import status
from ui.app.screens.room.bringing import Bringing
from ui.app.screens.room.panels import Panels
from ui.app.words import names
from ui.app.words.catalogue import tr, tr_n


class LobbyScreen(Screen):
    name = "lobby"

    def __init__(self, panels: Panels) -> None:
        self.panels, self.session, self.page, self.room = (
            panels,
            panels.session,
            panels.session.page,
            panels.session.room,
        )
        self.form, self.bringing = OptionsForm(self.page, self._plan, self._replan), Bringing(self.session)
        self.parts = (*panels.parts, self.form, self.bringing)
        self.typed_name = self.session.name
        self.invites = self.session.view.organising and not self.session.view.screens  # so the link comes first

    def refresh(self) -> None:
        """A track or a racer may have been edited in another tab."""
        self.form.inventions.refresh()
        self.bringing.refresh()
        if self._organising:
            self._replan(replace(self._plan(), options=self.page.store.follow(self.session.view.options)))

    @property
    def _organising(self) -> bool:
        return self.session.view.organising and self.session.view.in_lobby

    @property
    def _absent(self) -> dict[int, str]:
        chairs = self.session.view.chairs
        return {seat: status.sitter(chairs, seat) for seat, person in enumerate(chairs) if not person.connected}

    @property
    def _bots_to_fill(self) -> int:
        """They make up the number that the address asks for, and keep someone who is alone company."""
        chairs, presets = len(self.session.view.chairs), self.page.presets
        return max(presets.players - chairs, 0) if chairs < MIN_PLAYERS or "players" in presets.given else 0

    def _plan(self) -> Plan:
        seats = (Seat(one.name, one.bot) for one in self.session.view.chairs)
        return Plan((*seats, *[Seat("", "steady")] * self._bots_to_fill), self.session.view.options)

    def _replan(self, plan: Plan) -> None:
        if plan.options != self.session.view.options:
            self.session.do(self.room.set_options, plan.options)
            if self._organising and plan.options != self.session.view.options:
                self.page.notify(tr("That is too much for a room. Use fewer tracks or racers of your own."))

    # Actions

    def on_typing_name(self, name: str) -> None:
        self.typed_name = name

    def on_rename(self, name: str, joining: bool = False) -> None:
        self.page.store.settings.change(name=tidy_text(name, NAME_LENGTH))
        if joining or self.session.view.seat is not None or self.session.view.wants_seat:
            self.session.do(self.room.sit, self.session.name)

    def on_join(self) -> None:
        self.on_rename(self.typed_name, joining=True)
        self.page.focus(".footer [role=status]")  # the button is about to go

    def on_add_bot(self) -> None:
        seat = len(self.session.view.chairs)
        self.session.do(self.room.add_bot, self.page.presets.bots, names.BOT_NAMES[seat:] + names.BOT_NAMES[:seat])

    def on_advice(self, advice: bool) -> None:
        self.session.do(self.room.set_options, replace(self.session.view.options, advice=advice))

    def on_timer(self, seconds: str) -> None:
        self.session.do(self.room.set_options, replace(self.session.view.options, timer=int(seconds)))

    async def on_big_screen(self) -> None:
        """A room that this browser was already showing comes first, since its phones are waiting."""
        await self.page.store.rooms.clear_expired(self.session.now - LIFETIME)
        if address := self.page.store.rooms.on_big_screen():
            self.page.go(address, replace=True)
        else:
            self.session.do(self.room.be_screen)

    def on_download(self) -> None:
        """A warning that the last game is not saved may still be up."""
        if game := self.session.view.game:
            download_game(self.page, self.session.store.game_id(game.number), Game(game.setup, game.entries))

    def on_start(self) -> None:
        if self._plan().fault():
            self.form.unfolded = True
        elif self._absent:
            missing = tr("Not here: {players}", players=names.listed(self._absent.values()))
            without = button(".primary", "start-without", tr("Start without them"))
            cost = [missing, tr("If you keep a seat, a bot plays it until they are back.")]
            ask_first(self.page, tr("Start now?"), cost, without, button("", "start-now", tr("Keep the seat")))
        else:
            self.on_start_now()

    def on_start_without(self) -> None:
        for seat in reversed(self._absent):
            self.session.do(self.room.unseat, seat)
        self.on_start_now()

    def on_start_now(self) -> None:
        self.page.close_dialog()
        self.refresh()
        for _ in range(self._bots_to_fill):
            self.on_add_bot()
        self.session.do(self.room.start)

    # Views

    def view(self) -> Element:
        view, panels, trouble = self.session.view, self.panels, self.panels.trouble.kind
        found, organising = status.found(view), self._organising
        first_here = organising and view.alone and len(view.chairs) == 1 and not view.games
        invite = _section(tr("Invite your friends"), *panels.invitation(loud=first_here))
        players = self._players(spare=found and not first_here)
        sections = [
            *([invite, first_here and _other_ways(), players] if self.invites else [players, invite]),
            _section(tr("The game"), *self._game()),
            _section(tr("Chat"), panels.chat.view()),
        ]
        may_join = view.seat is None and not (view.wants_seat or view.taking_seat) and (found or not trouble)
        buttons = h(
            ".row",
            may_join and found and not view.joined and button("", "just-watch", tr("Just watch")),
            view.wants_seat and found and not view.in_lobby and button("", "just-watch", tr("Leave the queue")),
            may_join and button(".primary", "join", tr("Join")),
            organising and button(".primary" * (not first_here), "start", tr("Start game")),
        )
        said = self._before_starting() if organising else not trouble and status.in_lobby(view)
        return h(
            ".sheet.room-lobby",
            h(".room-title", h("h1", tr("Play with friends")), status.slow(view)),
            h("", panels.trouble.view(), role="alert"),
            h(".room-columns", *(sections if found else [not trouble and players])),
            h(".footer", h("p", said, role="status"), buttons),
        )

    def _players(self, spare: bool) -> Element:
        field = {
            "id": "my-name",
            "type": "text",
            "dir": "auto",
            "maxlength": 2 * NAME_LENGTH,
            "autocomplete": "nickname",
        }
        name = h("input", value=self.typed_name, data_input="typing-name", data_change="rename", **field)
        me = h("form.room-name", h("label", tr("Your name"), for_="my-name"), name, data_submit="join")
        may_add = self._organising and len(self.session.view.chairs) < MAX_PLAYERS
        people = self.panels.people.view(
            may_add and button("", "add-bot", tr("Add a bot")), *self.bringing.view(), spare=spare
        )
        return _section(tr("Players"), me, people)

    def _game(self) -> list[Child]:
        view, options = self.session.view, self.session.view.options
        if not self._organising:
            advice = tr("Odds and hints are allowed.") if options.advice else tr("No odds or hints.")
            return [h("p", line) for line in (*status.options(view), advice, status.timer(view))]
        timers = {str(seconds): status.duration(seconds) for seconds in TIMERS}
        timer = segments("timer", tr("Time for each choice"), timers, options.timer)
        advice_switch = switch("advice", tr("Allow odds and hints"), options.advice)
        *basics, more = self.form.view(advice_switch)
        return [*basics, timer, h("p.small", status.timer(view)), more]

    def _before_starting(self) -> str:
        if fault := self._plan().fault():
            return fault
        if self._absent:
            return tr("Not here: {players}", players=names.listed(self._absent.values()))
        setup, brought = self._plan().setup(), (one for one in self.session.view.brought if not one.declined)
        if len({*setup.featured, *(one.invention.id for one in brought)}) > setup.cards_dealt:
            return tr("The draft has room for only some of the invented racers. Add a race, or take one out.")
        if bots := self._bots_to_fill:
            return tr_n("If you start now, {n} bot will play.", "If you start now, {n} bots will fill the table.", bots)
        return ""


def _other_ways() -> Element:
    def way(action: str, value: str | None, racer: str, title: str, line: str) -> Element:
        return button("", action, art(racer), h("span", h("b", title), h("small", line)), value=value, aria_label=title)

    ways = (
        way(
            "big-screen",
            None,
            "party-animal",
            tr("Play on a big screen"),
            tr("This device shows the race. Phones play."),
        ),
        way("go", "hot-seat", "twin", tr("Share this device"), tr("Pass it round, with no internet.")),
    )
    return _section(tr("All in one place?"), h(".room-ways", *ways))


def _section(title: str, *body: Child) -> Element:
    return h("section.panel", h("h2", title), *body, key=title)
