"""The Undo button. It is in the header, since a slip can be made on any of a game's screens."""

from collections.abc import Callable
from contextlib import suppress

from engine.game import Answer, Game, Question, Refused, View
from engine.game.luck import last_choice, undo
from ui.app.html import Element, button, h, icon
from ui.app.page.page import Page
from ui.app.page.table import Table
from ui.app.parts.cards.standing import StandingAnswers
from ui.app.saves.note import TakenBack
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr

FAR = 3  # rolls that people have made since the choice


class Undo:
    def __init__(self, page: Page, table: Table, switch_to: Callable[[Game, int], None]) -> None:
        """`switch_to` gives the table another game, and how much of it has been shown."""
        self.page, self.table, self.switch_to = page, table, switch_to
        self._found: dict[tuple[Game, str], int | None] = {}  # the search replays turns, so it waits for an answer

    @property
    def entry(self) -> int | None:
        """The one that it would take back."""
        game = self.table.game
        if (state := (game, game.position.phase)) not in self._found:
            standing, view = StandingAnswers(self.page, Cards.of(game.setup)), View(game.setup, game.events)

            def settled(question: Question, answer: Answer) -> bool:
                given = standing.settled(view, question)
                return type(given) is type(answer) and given == answer

            self._found = {state: last_choice(game, self.table.mine, settled)}
        return self._found[state]

    def view(self) -> Element | None:
        if self.table.game.over and self.table.shown >= len(self.table.game.events):
            return None
        # Once for a double click, since the choice before last may be a race away.
        face, disabled = (icon("again"), h("span", tr("Undo"))), self.entry is None or bool(self.table.halted)
        return button(".tool", "undo", *face, id="undo", disabled=disabled, data_once=True)

    def answered(self) -> None:
        self._found = {}
        if self.table.note.redo:
            self.table.keep(redo=None)
            self.page.notice = None

    def offer_redo(self) -> None:
        if self.table.note.redo:
            self.page.notify(tr("The last choice was several turns back."), button("", "redo", tr("Redo")))

    def on_undo(self) -> None:
        table, game, self._found = self.table, self.table.game, {}
        if (entry := self.entry) is None:
            return
        self.answered()
        seat, earlier = game.entries[entry].player or 0, undo(game, entry)
        # A racer with no choices to make leaves the last one far back, so a stray tap could cost a whole race.
        far = sum(later.player in table.mine for later in game.entries[entry + 1 :]) >= FAR
        dealing = tuple(other for other in table.note.dealing if other != seat)
        table.keep(dealing=dealing, redo=TakenBack.of(game, entry, table.shown) if far else None)
        self.switch_to(earlier, len(earlier.events))
        self.offer_redo()
        theirs = tr("{player}’s last choice is taken back.", player=names.player(game.setup, seat))
        self.page.announce(theirs if table.shared else tr("Your last choice is taken back."))

    def on_redo(self) -> None:
        if redo := self.table.note.redo:
            self.answered()
            with suppress(Refused):  # a damaged note
                self.switch_to(redo.put_back(self.table.game), redo.shown)
