"""The lab's bench: put racers on the track, and set the dice."""

from collections.abc import Callable
from functools import partial

from engine import Scenario
from engine.game import View
from engine.game.setup import MAX_PLAYERS
from engine.race import POWERS
from ui.app.parts.board.board import Board
from ui.app.parts.picker import pick_racer
from ui.app.parts.widgets import way_back
from ui.app.screens.lab import form
from ui.app.shell import dialogs, focus, screen
from ui.app.shell.actions import Actions, current_event
from ui.app.shell.dom import button, by_id, fill, h
from ui.app.shell.files import file_button
from ui.app.story import edits
from ui.app.words import names
from ui.app.words.catalogue import tr


class Bench:
    def __init__(self, scenario: Scenario, changed: Callable[[Scenario], None], lab: Actions) -> None:
        self.scenario, self.changed = scenario, changed
        self.lifted = ""  # the racer that the next tap on the board puts down
        self.old_dice = bool(scenario.dice)  # they stay for another run, until a new one is set
        self.board, self.tray, self.form = Board(), h(".tray"), h(".bench-form")
        self.hint, self.objection = h("p.hint", role="status"), h("p.fault", role="status")
        head = h(
            ".bench-head",
            way_back(),
            h("h1", tr("Rules lab")),
            h(".row", button(".second", "tangles", tr("Famous tangles")), file_button("open-file", tr("Open a file"))),
        )
        footer = h(
            ".footer",
            self.objection,
            h(".row", button("", "save", tr("Save or share")), button(".primary", "run", tr("See what happens"))),
        )
        table = h(".bench-table", self.tray, self.hint, h(".field", self.board.node))
        screen.show("lab", h(".bench", head, table, self.form, footer), {**lab, **self._actions()})
        screen.on_hide(self.board.close)
        self.draw()

    def _actions(self) -> Actions:
        def editing(edit: Callable[[Scenario, str], Scenario]) -> Callable[[str], None]:
            return lambda value: self.change(edit(self.scenario, value))

        return {
            "lift": self._lift,
            "figure": lambda racer: self._tap_board() if self.lifted else self._lift(racer),
            "board": lambda _: self._tap_board(),
            "add": lambda _: self._pick(tr("Add a racer"), edits.add),
            "swap": lambda old: self._pick(form.swap_label(old), lambda scenario, new: edits.swap(scenario, old, new)),
            "remove": editing(edits.remove),
            "earlier": editing(edits.earlier),
            "afresh": editing(lambda scenario, _: edits.afresh(scenario)),
            "track": editing(lambda scenario, track: edits.changed(scenario, track=track)),
            "edition": editing(edits.in_printing),
            "teams": editing(lambda scenario, on: edits.changed(scenario, teams=bool(on))),
            "turns": editing(lambda scenario, turns: edits.changed(scenario, turns=int(turns))),
            "add-die": self._add_die,
            "remove-die": editing(lambda scenario, place: edits.without_die(scenario, int(place))),
            "clear-dice": editing(lambda scenario, _: edits.changed(scenario, dice=())),
            **{key: partial(self._change_cards, key) for key in ("egg_cards", "earlier_winners")},
            **{f"space-{racer}": partial(self._put, racer) for racer in POWERS},
            **{f"tripped-{racer}": partial(self._trip, racer) for racer in POWERS},
            "named": editing(lambda scenario, named: edits.restated(scenario, form.BETTOR, named=named)),
        }

    def change(self, scenario: Scenario) -> None:
        self.old_dice &= scenario.dice == self.scenario.dice
        self.scenario, self.lifted = scenario, ""
        self.changed(scenario)
        self.draw()

    def draw(self) -> None:
        race = self.scenario.line_up()
        view = View(self.scenario.setup, race.events or ())
        view.race.active = self.lifted
        self.board.show(view.race)
        self.board.node.toggleAttribute("data-placing", bool(self.lifted))
        lifts = (form.lift_button(racer, racer == self.lifted) for racer in edits.movable(self.scenario))
        focus.redraw(self.tray, *lifts, len(race.racers) < MAX_PLAYERS and not self.scenario.resume and form.adder())
        now = tr("Now tap a space for {racer}.", racer=names.racer(self.lifted))
        fill(self.hint, now if self.lifted else tr("Tap a racer, then tap a space."))
        fill(self.objection, form.objection(race))
        focused = [focus.within(panel) for panel in self.form.children]
        focus.redraw(self.form, *form.panels(self.scenario, race, self.old_dice))
        if any(focused) and not focus.within(self.form):  # that control is gone, or disabled
            focus.move(self.form.children.item(focused.index(True)))

    def _lift(self, racer: str) -> None:
        self.lifted = racer if racer != self.lifted and racer in edits.movable(self.scenario) else ""
        self.draw()
        if self.lifted and current_event().detail == 0:  # a key can't tap the board
            by_id(f"space-{racer}").focus()
        elif self.lifted:
            focus.move(by_id(f"lift-{racer}"))
            self.tray.scrollIntoView(block="nearest")

    def _tap_board(self) -> None:
        if self.lifted:
            event = current_event()
            self._put(self.lifted, str(self.board.space_at(event.clientX, event.clientY)))

    def _put(self, racer: str, space: str) -> None:
        self.change(edits.put(self.scenario, racer, int(space)))
        at = next(placed.at for placed in self.scenario.line_up().racers if placed.id == racer)
        dialogs.announce(names.series((names.racer(racer), names.space(at))))

    def _add_die(self, face: str) -> None:
        kept, self.old_dice = () if self.old_dice else self.scenario.dice, False
        self.change(edits.changed(self.scenario, dice=(*kept, int(face))))

    def _trip(self, racer: str, on: str) -> None:
        self.change(edits.restated(self.scenario, racer, tripped=bool(on)))

    def _pick(self, title: str, edit: Callable[[Scenario, str], Scenario]) -> None:
        def picked(racer: str) -> None:
            self.change(edit(self.scenario, racer))
            self._lift(racer)

        pick_racer(title, edits.ids(self.scenario), picked)

    def _change_cards(self, key: str, racer: str) -> None:
        cards: tuple[str, ...] = getattr(self.scenario, key)

        def set_to(*chosen: str) -> None:
            self.change(edits.changed(self.scenario, **{key: chosen}))

        if racer:
            set_to(*(card for card in cards if card != racer))
        else:
            pick_racer(tr("Add a card"), (*cards, *edits.ids(self.scenario)), partial(set_to, *cards))
