"""Setting up a game on this device."""

from functools import partial

from engine.game import Seat
from engine.game.setup import MAX_PLAYERS, MIN_PLAYERS, NAME_LENGTH, Setup, tidy_text
from ui.app.parts.options import Plan, options_actions, options_form
from ui.app.parts.starting import new_game, quick_seats
from ui.app.parts.widgets import numbers, segments, select, sheet
from ui.app.shell import device, focus, screen
from ui.app.shell.actions import Actions
from ui.app.shell.dom import Node, button, by_id, emblem, fill, h
from ui.app.words import names
from ui.app.words import page as say
from ui.app.words.catalogue import tr


def open_setup(_: str) -> None:
    SetupScreen()


def open_hot_seat(_: str) -> None:
    SetupScreen(hot_seat=2)


class SetupScreen:
    """With `hot_seat`, it opens with that many people at the table."""

    def __init__(self, hot_seat: int = 1) -> None:
        self.seats = quick_seats(MAX_PLAYERS)
        self.seats[1:hot_seat] = [Seat()] * (hot_seat - 1)
        self.plan = Plan(self.seats[: max(device.presets.players, hot_seat)], device.presets.races)
        self.form, self.fault = h(".panel.form"), h("p.fault", role="alert")
        buttons = h(
            ".row", button(".primary", "start", tr("Start game")), button("", "start", tr("Deal for me"), value="deal")
        )
        actions: Actions = {
            **options_actions(self.plan, self.draw),
            **{f"name-{seat}": partial(self.rename, seat) for seat in range(MAX_PLAYERS)},
            **{f"kind-{seat}": partial(self.reseat, seat) for seat in range(MAX_PLAYERS)},
            "players": lambda count: self.resize(int(count)),
            "start": self.start,
        }
        screen.show("setup", sheet(tr("Set up a game"), self.form, h(".footer", self.fault, buttons)), actions)
        self.draw()

    def draw(self) -> None:
        focus.redraw(
            self.form,
            segments("players", tr("Players"), numbers(MIN_PLAYERS, MAX_PLAYERS), len(self.plan.seats)),
            h(
                ".seats",
                *(self._row(seat) for seat in range(len(self.plan.seats))),
                h("p.small", tr("Seat more than one person to share this device.")),
            ),
            *options_form(self.plan),
        )
        fill(self.fault, self.plan.fault())

    def _row(self, seat: int) -> Node:
        name, bot = self.seats[seat]
        unnamed = Setup(tuple(Seat("", other.bot) for other in self.plan.seats))
        return h(
            ".seat-row",
            emblem(seat),
            h(
                "input",
                type="text",
                id=f"name-{seat}",
                value=name,
                placeholder=names.player(unnamed, seat),
                aria_label=say.seat_name(seat),
                autocomplete="off",
                dir="auto",
                data_input=f"name-{seat}",
            ),
            select(f"kind-{seat}", say.seat_kind(seat), {"": tr("Person"), **names.BOT_LEVELS}, bot),
        )

    def rename(self, seat: int, name: str) -> None:
        self.plan.seats[seat] = self.seats[seat] = Seat(tidy_text(name, NAME_LENGTH), self.seats[seat].bot)

    def reseat(self, seat: int, bot: str) -> None:
        self.plan.seats[seat] = self.seats[seat] = Seat(self.seats[seat].name, bot)
        self.draw()

    def resize(self, players: int) -> None:
        self.plan.seats = self.seats[:players]
        self.draw()

    def start(self, deal: str) -> None:
        if self.plan.fault():
            by_id("table-options").open = True
            return
        if not self.seats[0].bot:
            device.settings.change(name=self.seats[0].name)
        new_game(self.plan.setup(), deal=bool(deal))
