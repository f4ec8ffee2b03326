"""The Undo button. It is in the header, since a slip can be made on any of a game's screens."""

from engine.game import Answer, Question
from ui.app.parts import standing
from ui.app.parts.stage.asking import Asking
from ui.app.shell import dialogs, screen
from ui.app.shell.dom import button, by_id, h, icon
from ui.app.story.table import Table
from ui.app.words import names
from ui.app.words.catalogue import tr


class Undo:
    """Sends "undo"."""

    def __init__(self, table: Table, asking: Asking) -> None:
        self.table, self.asking = table, asking
        self.node = button(".tool", "undo", icon("again"), h("span", tr("Undo")), id="undo", disabled=True)
        self._entry: int | None = None
        self._known: object = None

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
        self.node.hidden = self.asking.view.phase == "over"

    def press(self) -> None:
        if (entry := self.table.last_choice(self._settled)) is not None:
            seat = self.table.game.entries[entry].player or 0
            self.asking.dealing.discard(seat)
            self.table.undo(entry)
            player = names.player(self.table.game.setup, seat)
            shared = len(self.table.mine) > 1
            dialogs.announce(
                tr("{player}’s last choice is taken back.", player=player)
                if shared
                else tr("Your last choice is taken back.")
            )

    def _settled(self, question: Question, answer: Answer) -> bool:
        settled = standing.settled(self.asking.view, question)
        return type(settled) is type(answer) and settled == answer
