"""The lab's bench: put racers on the track, and set the dice."""

from collections.abc import Callable

from engine import Scenario
from engine.game import View
from engine.game.setup import MAX_PLAYERS
from engine.inventions.cast import MAX_CAST
from ui.app.html import Element, aria, button, h, icon, image
from ui.app.page.screen import Screen
from ui.app.parts.race.board.board import Board
from ui.app.parts.rules import known_cards
from ui.app.parts.setup.picker import pick_racer, track_choices
from ui.app.parts.widgets import file_button, way_back
from ui.app.screens.lab import form
from ui.app.screens.lab.lab import Lab
from ui.app.story import edits
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr


class Bench(Screen):
    name = "lab"
    cards: Cards

    def __init__(self, lab: Lab) -> None:
        self.lab, self.page, self.board = lab, lab.page, Board(lab.page, stands_alone=True)
        self.scenario, self.cards, self.parts = lab.scenario, Cards.of(lab.scenario.setup), (lab, self.board)
        self.lifted = ""  # the racer that the next tap on the board puts down
        self.old_dice = bool(self.scenario.dice)  # they stay for another run, until a new one is set

    def change(self, scenario: Scenario) -> None:
        scenario = edits.with_cast(scenario, known_cards(self.page, scenario.edition).cast)
        if len(scenario.cast) > MAX_CAST:
            self.page.notify(tr("A table takes at most {most} invented racers.", most=MAX_CAST))
            return
        self.old_dice &= scenario.dice == self.scenario.dice
        self.scenario, self.cards, self.lifted = scenario, Cards.of(scenario.setup), ""
        self.lab.hold(scenario)

    def _set(self, **changes: object) -> None:
        self.change(edits.changed(self.scenario, **changes))

    def on_lift(self, racer: str) -> None:
        self.lifted = racer if racer != self.lifted and racer in edits.movable(self.scenario) else ""
        self.page.reveal(".tray")

    def on_figure(self, racer: str) -> None:
        if self.lifted in ("", racer):
            self.on_lift(racer)
        else:
            self.on_space(self.lifted, self._space_of(racer))

    def on_board(self, across: float, down: float) -> None:
        if self.lifted:
            self.on_space(self.lifted, self.board.space_at(self.scenario.track, across, down))

    def on_space(self, racer: str, space: int | str) -> None:
        self.change(edits.put(self.scenario, racer, int(space)))
        self.page.announce(names.series((self.cards.name(racer), names.space(self._space_of(racer)))))

    def _space_of(self, racer: str) -> int:
        return next(placed.at for placed in self.scenario.line_up().racers if placed.id == racer)

    def on_tripped(self, racer: str, tripped: bool) -> None:
        self.change(edits.restated(self.scenario, racer, tripped=tripped))

    def on_named(self, racer: str, named: str) -> None:
        self.change(edits.restated(self.scenario, racer, named=named))

    def on_add(self) -> None:
        self._pick(tr("Add a racer"), edits.add)

    def on_swap(self, old: str) -> None:
        self._pick(form.swap_label(self.cards, old), lambda scenario, new: edits.swap(scenario, old, new))

    def on_remove(self, racer: str) -> None:
        self.change(edits.remove(self.scenario, racer))

    def on_earlier(self, racer: str) -> None:
        self.change(edits.earlier(self.scenario, racer))

    def on_afresh(self) -> None:
        self.change(edits.afresh(self.scenario))

    def on_track(self, track: str) -> None:
        self._set(track=track)

    def on_edition(self, printing: str) -> None:
        self.change(edits.in_printing(self.scenario, printing))

    def on_teams(self, teams: bool) -> None:
        self._set(teams=teams)

    def on_turns(self, turns: str) -> None:
        self._set(turns=int(turns))

    def on_add_die(self, face: str) -> None:
        kept, self.old_dice = () if self.old_dice else self.scenario.dice, False
        self._set(dice=(*kept, int(face)))

    def on_remove_die(self, place: str) -> None:
        self.change(edits.without_die(self.scenario, int(place)))

    def on_clear_dice(self) -> None:
        self._set(dice=())

    def on_egg_cards(self, racer: str) -> None:
        self._change_cards("egg_cards", racer)

    def on_earlier_winners(self, racer: str) -> None:
        self._change_cards("earlier_winners", racer)

    def _change_cards(self, key: str, racer: str) -> None:
        held: tuple[str, ...] = getattr(self.scenario, key)
        if racer:
            self._set(**{key: tuple(card for card in held if card != racer)})
        else:
            self._pick(tr("Add a card"), lambda scenario, new: edits.changed(scenario, **{key: (*held, new)}), *held)

    def _pick(self, title: str, edit: Callable[[Scenario, str], Scenario], *taken: str) -> None:
        def picked(racer: str) -> None:
            self.change(edit(self.scenario, racer))
            self.on_lift(racer)

        cards = known_cards(self.page, self.scenario.edition, self.scenario.cast)
        pick_racer(self.page, cards, title, (*taken, *edits.ids(self.scenario)), picked)

    def view(self) -> Element:
        scenario, cards, race = self.scenario, self.cards, self.scenario.line_up()
        shown = View(scenario.setup, race.events or ()).race
        shown.active, add = self.lifted, tr("Add a racer")
        room = len(race.racers) < MAX_PLAYERS and not scenario.resume
        adder = room and button("", "add", icon("plus"), aria_label=add, title=add)
        now = tr("Now tap a space for {racer}.", racer=cards.name(self.lifted))
        table = h(
            ".bench-table",
            h(".tray", *map(self._lifter, edits.movable(scenario)), adder),
            h("p.hint", now if self.lifted else tr("Tap a racer, then tap a space."), role="status"),
            h(".field", self.board.view(cards, shown)),
            data_placing=bool(self.lifted),
        )
        others = button("", "tangles", tr("Famous tangles")), file_button("open-file", tr("Open a file"))
        files = h(".row", *others, button("", "save", tr("Save or share")))
        return h(
            ".bench",
            h(".bench-head", way_back(self.page), h("h1", tr("Settle an argument"))),
            table,
            h(
                ".bench-form",
                form.conditions(scenario, track_choices(self.page, scenario.track), self.old_dice),
                form.roster(cards, scenario, race),
                files,
            ),
            h(
                ".footer",
                h("p.fault", form.objection(cards, race), role="status"),
                h(".row", button(".primary", "run", tr("See what happens"))),
            ),
        )

    def _lifter(self, racer: str) -> Element:
        label, figure = tr("Pick up {racer}", racer=self.cards.name(racer)), image(self.cards[racer].figure)
        return button("", "lift", figure, value=racer, aria_label=label, aria_pressed=aria(racer == self.lifted))
