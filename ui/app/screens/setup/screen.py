"""Setting up a game on this device."""

import unicodedata
from collections.abc import Sequence

from engine.game.setup import MAX_PLAYERS, MIN_PLAYERS, NAME_LENGTH, Seat, Setup, tidy_text
from ui.app.html import Element, button, h
from ui.app.page.page import Page
from ui.app.page.screen import Screen
from ui.app.parts import starting
from ui.app.parts.players.seats import emblem
from ui.app.parts.setup.options import OptionsForm
from ui.app.parts.widgets import numbers, segments, select, sheet, text_field
from ui.app.saves.plan import Plan
from ui.app.words import names
from ui.app.words.catalogue import tr


def open_setup(page: Page, _: str) -> None:
    page.show(SetupScreen(page))


def open_hot_seat(page: Page, _: str) -> None:
    plan = page.store.plan.read(page.presets)
    if len(_people(plan.seats)) < 2:
        for seat, (name, bot) in enumerate(plan.seats[:2]):
            plan = plan.with_seat(seat, Seat("" if bot else name))
    page.store.plan.write(plan, page.presets)
    page.go("setup", replace=True)


def _people(seats: Sequence[Seat]) -> tuple[int, ...]:
    return tuple(index for index, seat in enumerate(seats) if not seat.bot)


def _labels(seats: Sequence[Seat]) -> list[str]:
    """What the game will call each player."""
    table = names.seen_by(Setup(tuple(seats), 1), _people(seats))
    return [names.player(table, seat) for seat in range(len(seats))]


def _namesake(seats: Sequence[Seat]) -> int | None:
    """A seat whose typed name is another's too."""
    told = [unicodedata.normalize("NFKC", label).casefold() for label in _labels(seats)]
    return next((seat for seat in reversed(range(len(seats))) if seats[seat].name and told.count(told[seat]) > 1), None)


class SetupScreen(Screen):
    name = "setup"

    def __init__(self, page: Page) -> None:
        self.page, self.plan = page, page.store.plan.read(page.presets)
        self.form = OptionsForm(page, lambda: self.plan, self.change)
        self.parts = [self.form]

    def start(self) -> None:
        self.change(self.plan)

    def refresh(self) -> None:
        """A track or a racer may have been edited in another tab."""
        self.form.inventions.refresh()
        self.plan = self.plan.with_table(self.plan.seats, self.page.store.follow(self.plan.options))

    def change(self, plan: Plan) -> None:
        self.plan = plan
        self.page.store.plan.write(plan, self.page.presets)

    def on_players(self, players: str) -> None:
        self.change(self.plan.resized(int(players)))

    def on_name(self, seat: str, name: str) -> None:
        self.change(self.plan.with_seat(int(seat), Seat(tidy_text(name, NAME_LENGTH), self.plan.seats[int(seat)].bot)))

    def on_kind(self, seat: str, bot: str) -> None:
        self.change(self.plan.with_seat(int(seat), Seat(self.plan.seats[int(seat)].name, bot)))

    def on_start(self, deal: str = "") -> None:
        page, seats, people = self.page, self.plan.seats, _people(self.plan.seats)
        if (twice := _namesake(seats)) is not None:
            page.select(f"#name-{twice}")
        elif self.plan.fault():
            self.form.unfolded = True
        else:
            if len(people) == 1:  # of several, any might be the device's owner
                page.store.settings.change(name=seats[people[0]].name)
            self.change(self.plan)
            starting.new_game(page, self.plan.setup(), bool(deal))

    def view(self) -> Element:
        seats, twice = self.plan.seats, _namesake(self.plan.seats)
        unnamed = _labels([Seat("", bot) for _, bot in seats])
        rows = (self._row(seat, label, seat == twice) for seat, label in enumerate(unnamed))
        help_ = tr("Random bots are easy, and champions are hard. People take turns at this device.")
        form = h(
            ".panel.form",
            segments("players", tr("Players"), numbers(MIN_PLAYERS, MAX_PLAYERS), len(seats)),
            h(".seats", *rows, h("p.small", help_)),
            *self.form.view(),
        )
        clash = twice is not None and tr("Two players are called {name}. Change one.", name=_labels(seats)[twice])
        deal = tr("Deal for everyone") if len(_people(seats)) > 1 else tr("Deal for me")
        buttons = h(".row", button(".primary", "start", tr("Start game")), button("", "start", deal, value="deal"))
        footer = h(".footer", h("p.fault", clash or self.plan.fault(), role="alert"), buttons)
        return sheet(tr("Set up a game"), form, footer)

    def _row(self, seat: int, unnamed: str, clashes: bool) -> Element:
        (name, bot), number = self.plan.seats[seat], seat + 1
        label, kinds = tr("Name of player {number}", number=number), {"": tr("Person"), **names.BOT_LEVELS}
        return h(
            ".seat-row",
            emblem(seat),
            text_field("name", label, name, seat, placeholder=unnamed, aria_invalid=clashes and "true"),
            select("kind", tr("Who plays seat {number}", number=number), kinds, bot, seat),
        )
