"""Setting up a game on this device."""

import unicodedata
from functools import partial

from engine.game.setup import MAX_PLAYERS, MIN_PLAYERS, NAME_LENGTH, Seat, Setup, tidy_text
from ui.app.parts import starting
from ui.app.parts.options import options_actions, options_form
from ui.app.parts.seats import emblem
from ui.app.parts.tables import tables_actions, tables_form
from ui.app.parts.widgets import numbers, segments, select, sheet
from ui.app.shell import address, device, focus, screen
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, button, by_id, fill, h, set_attribute
from ui.app.words import names
from ui.app.words.catalogue import tr


def open_setup(_: str) -> None:
    SetupScreen()


def open_hot_seat(_: str) -> None:
    plan = starting.kept_plan()
    if sum(not seat.bot for seat in plan.seats) < 2:
        plan.seats[:2] = [Seat("" if bot else name) for name, bot in plan.seats[:2]]
    starting.keep_plan(plan)
    address.go("setup", replace=True)


def labels(seats: list[Seat]) -> list[str]:
    """What the game will call each player."""
    people = [index for index, seat in enumerate(seats) if not seat.bot]
    table = names.seen_by(Setup(tuple(seats), 1), people)
    return [names.player(table, seat) for seat in range(len(seats))]


def namesake(seats: list[Seat]) -> int | None:
    """A seat whose typed name is another's too."""
    told = [unicodedata.normalize("NFKC", label).casefold() for label in labels(seats)]
    return next((seat for seat in reversed(range(len(seats))) if seats[seat].name and told.count(told[seat]) > 1), None)


class SetupScreen:
    def __init__(self) -> None:
        self.plan = starting.kept_plan()
        self.form, self.fault = h(".panel.form"), h("p.fault", role="alert")
        self.deal = button("", "start", value="deal")
        buttons = h(".row", button(".primary", "start", tr("Start game")), self.deal)
        actions: Actions = {
            **options_actions(self.plan, self.draw),
            **tables_actions(self.plan, self.draw),
            **{f"name-{seat}": partial(self.rename, seat) for seat in range(MAX_PLAYERS)},
            **{f"kind-{seat}": partial(self.reseat, seat) for seat in range(MAX_PLAYERS)},
            "players": self.resize,
            "start": self.start,
        }
        screen.show("setup", sheet(tr("Set up a game"), self.form, h(".footer", self.fault, buttons)), actions)
        self.draw()

    def draw(self) -> None:
        seats = self.plan.seats
        rows = (self._row(seat, label) for seat, label in enumerate(labels([Seat("", bot) for _, bot in seats])))
        focus.redraw(
            self.form,
            segments("players", tr("Players"), numbers(MIN_PLAYERS, MAX_PLAYERS), len(seats)),
            h(".seats", *rows, h("p.small", tr("Seat more than one person to share this device."))),
            tables_form(self.plan),
            *options_form(self.plan),
        )
        fill(self.deal, tr("Deal for everyone") if sum(not bot for _, bot in seats) > 1 else tr("Deal for me"))
        self.keep()

    def _row(self, seat: int, unnamed: str) -> Node:
        name, bot = self.plan.seats[seat]
        field = h(
            "input",
            type="text",
            id=f"name-{seat}",
            value=name,
            placeholder=unnamed,
            aria_label=tr("Name of player {number}", number=seat + 1),
            autocomplete="off",
            dir="auto",
            data_input=f"name-{seat}",
        )
        kinds = {"": tr("Person"), **names.BOT_LEVELS}
        kind = select(f"kind-{seat}", tr("Who plays seat {number}", number=seat + 1), kinds, bot)
        return h(".seat-row", emblem(seat), field, kind)

    def keep(self) -> None:
        starting.keep_plan(self.plan)
        seats, twice = self.plan.seats, namesake(self.plan.seats)
        for seat in range(len(seats)):
            set_attribute(by_id(f"name-{seat}"), "aria-invalid", seat == twice and "true")
        clash = twice is not None and tr("Two players are called {name}. Change one.", name=labels(seats)[twice])
        fill(self.fault, clash or self.plan.fault())

    def rename(self, seat: int, name: str) -> None:
        self.plan.seats[seat] = Seat(tidy_text(name, NAME_LENGTH), self.plan.seats[seat].bot)
        self.keep()

    def reseat(self, seat: int, bot: str) -> None:
        self.plan.seats[seat] = Seat(self.plan.seats[seat].name, bot)
        self.draw()

    def resize(self, players: str) -> None:
        self.plan.resize(int(players))
        self.draw()

    def start(self, deal: str) -> None:
        if (twice := namesake(self.plan.seats)) is not None:
            by_id(f"name-{twice}").focus()
        elif self.plan.fault():
            by_id("table-options").open = True
        else:
            if not self.plan.seats[0].bot:
                device.settings.change(name=self.plan.seats[0].name)
            starting.new_game(self.plan.setup(), deal=bool(deal))
