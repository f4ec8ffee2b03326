"""The Undo button. It is in the header, since a slip can be made on any of a game's screens."""

from engine.game import Answer, Game, Question
from ui.app.parts import standing
from ui.app.parts.stage.asking import Asking
from ui.app.shell import dialogs, screen
from ui.app.shell.actions import current_event
from ui.app.shell.dom import button, by_id, h, icon
from ui.app.story.table import Table
from ui.app.words import names
from ui.app.words.catalogue import tr

FAR = 3  # rolls that people have made since the choice


class Undo:
    """Sends "undo" and "redo"."""

    def __init__(self, table: Table, asking: Asking) -> None:
        self.table, self.asking = table, asking
        self.node = button(".tool", "undo", icon("again"), h("span", tr("Undo")), id="undo", disabled=True)
        self._entry: int | None = None
        self._known: object = None
        self._left: tuple[Game, int, int] | None = None  # for Redo: the game, events shown and answers sent

    def show(self) -> None:
        if self.table.undoes:
            by_id("update").after(self.node)
            screen.on_hide(self.node.remove)

    def draw(self) -> None:
        table, game = self.table, self.table.game
        # Finding the entry replays turns, so it is done only when the answer may have changed.
        state = (game, game.position.phase, self.asking.sent)
        if table.undoes and state != self._known:
            self._known, self._entry = state, table.last_choice(self._settled)
        self.node.disabled = self._entry is None or bool(table.halted)
        # Not by the view, which goes back into a race to show an award.
        self.node.hidden = game.over and table.shown >= len(game.events)
        if self._left and self._left[2] != self.asking.sent:
            self._withdraw_redo()

    def press(self) -> None:
        if current_event().detail > 1:  # the choice before last may be a race away
            return
        if (entry := self.table.last_choice(self._settled)) is not None:
            seat = self.table.game.entries[entry].player or 0
            self.asking.dealing.discard(seat)
            self._withdraw_redo()
            self._offer_redo(entry)
            self.table.undo(entry)
            player = names.player(self.table.game.setup, seat)
            shared = len(self.table.mine) > 1
            dialogs.announce(
                tr("{player}’s last choice is taken back.", player=player)
                if shared
                else tr("Your last choice is taken back.")
            )

    def redo(self) -> None:
        if left := self._left:
            self._withdraw_redo()
            self.table.redo(*left[:2])

    def _offer_redo(self, entry: int) -> None:
        """A racer with no choices to make leaves the last one far back, so a stray tap could cost a whole race."""
        table = self.table
        if sum(later.player in table.mine for later in table.game.entries[entry + 1 :]) >= FAR:
            self._left = (table.game, table.shown, self.asking.sent)
            dialogs.notice(tr("The last choice was several turns back."), button("", "redo", tr("Redo")))

    def _withdraw_redo(self) -> None:
        if self._left:
            self._left = None
            dialogs.dismiss()

    def _settled(self, question: Question, answer: Answer) -> bool:
        settled = standing.settled(self.asking.view, question)
        return type(settled) is type(answer) and settled == answer
