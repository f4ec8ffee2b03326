"""The lab's bench: put racers on the track, and set the dice."""

from collections.abc import Callable
from functools import partial

from engine import Scenario
from engine.game import View
from engine.game.setup import MAX_PLAYERS
from engine.race import FINISH, POWERS
from ui.app.parts.board.board import Board
from ui.app.parts.picker import pick_racer
from ui.app.parts.widgets import way_back
from ui.app.screens.lab import edits, form
from ui.app.shell import dialogs, focus, screen
from ui.app.shell.actions import Actions, current_event
from ui.app.shell.dom import button, by_id, fill, h
from ui.app.shell.files import file_button
from ui.app.words import lab as say
from ui.app.words.catalogue import tr


class Bench:
    def __init__(self, scenario: Scenario, changed: Callable[[Scenario], None], lab: Actions) -> None:
        self.scenario, self.changed = scenario, changed
        self.lifted = ""  # the racer that the next tap on the board puts down
        self.board = Board()
        self.tray, self.hint, self.form = (
            h(".tray"),
            h("p.hint", tr("Tap a racer, then tap a space."), role="status"),
            h(".bench-form"),
        )
        head = h(
            ".bench-head",
            way_back(),
            h("h1", tr("Rules lab")),
            h(".row", button(".second", "tangles", tr("Famous tangles")), file_button("open-file", tr("Open a file"))),
        )
        footer = h(
            ".footer",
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
            "swap": lambda old: self._pick(say.swap(old), lambda scenario, new: edits.swap(scenario, old, new)),
            "remove": editing(edits.remove),
            "earlier": editing(edits.earlier),
            "afresh": editing(lambda scenario, _: edits.afresh(scenario)),
            "track": editing(lambda scenario, track: edits.changed(scenario, track=track)),
            "teams": editing(lambda scenario, on: edits.changed(scenario, teams=bool(on))),
            "turns": editing(lambda scenario, turns: edits.changed(scenario, turns=int(turns))),
            "add-die": editing(lambda scenario, face: edits.changed(scenario, dice=(*scenario.dice, int(face)))),
            "remove-die": editing(lambda scenario, place: edits.without_die(scenario, int(place))),
            "clear-dice": editing(lambda scenario, _: edits.changed(scenario, dice=())),
            **{key: partial(self._change_cards, key) for key in ("egg_cards", "earlier_winners")},
            **{f"space-{racer}": partial(self._put, racer) for racer in POWERS},
            **{f"tripped-{racer}": partial(self._trip, racer) for racer in POWERS},
        }

    def change(self, scenario: Scenario) -> None:
        self.scenario, self.lifted = scenario, ""
        self.changed(scenario)
        fill(self.hint, tr("Tap a racer, then tap a space."))
        self.draw()

    def draw(self) -> None:
        race = self.scenario.line_up()
        view = View(self.scenario.setup, race.events or ())
        view.race.active = self.lifted
        self.board.show(view.race)
        self.board.node.toggleAttribute("data-placing", bool(self.lifted))
        focus.redraw(self.tray, *(form.lift_button(racer.id, racer.id == self.lifted) for racer in race.racing))
        focused = [focus.within(panel) for panel in self.form.children]
        focus.redraw(self.form, *form.panels(self.scenario, race))
        if any(focused) and not focus.within(self.form):  # that control is gone, or disabled
            focus.move(self.form.children.item(focused.index(True)))
        if len(race.racers) < MAX_PLAYERS and not self.scenario.resume:
            self.tray.append(form.add_button())

    def _lift(self, racer: str) -> None:
        self.lifted = racer if racer != self.lifted and racer in edits.racing(self.scenario) else ""
        fill(self.hint, say.now_a_space(racer) if self.lifted else tr("Tap a racer, then tap a space."))
        self.draw()
        if self.lifted and current_event().detail == 0:  # a key can't tap the board
            by_id(f"space-{racer}").focus()
        elif self.lifted:
            focus.move(by_id(f"lift-{racer}"))
            self.tray.scrollIntoView(block="nearest")

    def _tap_board(self) -> None:
        if self.lifted:
            frame, event, geometry = self.board.node.getBoundingClientRect(), current_event(), self.board.geometry
            x, y = event.clientX - frame.left, event.clientY - frame.top

            def distance(space: int) -> float:
                box = geometry.box(space)
                return float(max(0, abs(x - box.x) - box.width / 2) + abs(y - box.y))

            self._put(self.lifted, str(min(range(FINISH), key=distance)))

    def _put(self, racer: str, space: str) -> None:
        self.change(edits.put(self.scenario, racer, int(space)))
        dialogs.announce(say.is_put(racer, int(space)))

    def _trip(self, racer: str, on: str) -> None:
        self.change(edits.trip(self.scenario, racer, bool(on)))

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
            pick_racer(tr("Add a card"), cards, partial(set_to, *cards))
