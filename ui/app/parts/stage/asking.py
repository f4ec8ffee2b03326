"""Puts a table's questions to the people at this device, and answers those that they have settled in advance."""

from contextlib import suppress
from random import Random

from engine.bots import decide
from engine.game import Answer, Question, Refused, View
from ui.app.parts import standing
from ui.app.parts.playback import Playback
from ui.app.parts.prompt import Prompt
from ui.app.parts.stage.chooser import Chooser
from ui.app.shell import device, dialogs, focus, guard, tasks
from ui.app.shell.actions import Actions
from ui.app.shell.dom import fill
from ui.app.story.table import Table
from ui.app.words.catalogue import phrase, tr
from ui.app.words.prompts import ROLLS_INSTEAD

CARD_KINDS = ("draft", "line-up")
TIPS = {
    "draft": phrase("Tip: every racer you draft will run one race, so pick powers that look unfair."),
    "line-up": phrase("Tip: each racer runs once, and later races pay more."),
}
ROLL_TIPS = (
    phrase("Tip: the first two across the line win points."),
    phrase("Tip: tap any figure to read its power."),
    phrase("Tip: tap the board to skip a turn’s show."),
)


class Asking:
    def __init__(self, table: Table, playback: Playback, deal: bool) -> None:
        self.table, self.playback = table, playback
        self.chooser = Chooser(shared=len(table.mine) > 1)
        self.open: Question | None = None
        self.dealing = set(table.mine if deal else ())  # seats whose draft the steady bot makes
        self._roll_at = -1  # "Roll instead" also throws the die, if that is the very next entry
        self.sent = self._rolls = 0
        self._asker: Chooser | Prompt = self.chooser
        self._hinting: object = None  # tells a hint for this asking from one for an earlier, equal question
        self.actions: Actions = {
            "answer": self._choose,
            "pick": self._choose,
            "select": self.chooser.select,
            "confirm": lambda _: self._send(self.chooser.answer),
            "deal": lambda seat: self._deal(int(seat)),
        }

    @property
    def view(self) -> View:
        return self.playback.view

    def settle(self, question: Question) -> bool:
        """Answers without asking, if the person has said how."""
        answer = self._settled_answer(question)
        if answer is not None:
            self.open = question
            self._send(answer)
        return answer is not None

    def put(self, question: Question) -> None:
        if question == self.open:
            return
        self.withdraw()
        self.open = question
        arena, shared = self.playback.arena, len(self.table.mine) > 1
        swapped = question.kind not in CARD_KINDS and bool(arena.controls.querySelector("button"))
        if question.kind in CARD_KINDS:
            # Someone in a hurry finds their first line-up already selected.
            hurried = question.player in self.dealing and len(self.view.races) == 1 and not shared
            suggestion = self._steady(question) if hurried else ()
            self._asker = self.chooser
            self.chooser.ask(
                self.view, question, self._tip(question), suggestion if isinstance(suggestion, tuple) else ()
            )
        else:
            self._asker = prompt = Prompt(self.table.game, self.view, question, shared, self._tip(question))
            fill(arena.controls, prompt.node)
            arena.board.mark(prompt.markers, prompt.pickable)
            dialogs.announce(prompt.spoken)
            focus.move(prompt.buttons[0])
        guard.offer(swapped)
        self.renew_hint()

    def withdraw(self) -> None:
        if self.open:
            self.open = self._hinting = None
            self.chooser.withdraw()
            fill(self.playback.arena.controls)
            self.playback.arena.board.mark((), {})

    def renew_hint(self) -> None:
        self._hinting = object()
        self._asker.show_hint(())
        if self.open and device.settings.hints and self.table.assists and len(self.open.options) > 1:
            tasks.spawn(self._hint(self.open, self._hinting))

    async def _hint(self, question: Question, hinting: object) -> None:
        if self._hinting is hinting:
            hint = await device.thinker.hint(self.table.game, question.player)
            if hint and self._hinting is hinting:
                self._asker.show_hint(*hint)

    def _choose(self, index: str) -> None:
        if question := self.open:
            answer = question.options[int(index)]
            rolls = answer is False and question.kind in ROLLS_INSTEAD
            self._roll_at = len(self.table.game.entries) + 1 if rolls else -1
            self._send(answer)

    def _send(self, answer: Answer | None) -> None:
        question = self.open
        if question and answer is not None:
            self.withdraw()
            self.playback.head.go_on()
            self.sent += 1
            with suppress(Refused):  # it was answered elsewhere meanwhile; the table's next change says how
                self.table.answer(question.player, answer)

    def _deal(self, seat: int) -> None:
        self.dealing.add(seat)
        self.playback.head.skip("")

    def _steady(self, question: Question) -> Answer:
        game = self.table.game
        return decide("steady", game.sight(question.player), question.player, Random(len(game.entries)))

    def _settled_answer(self, question: Question) -> Answer | None:
        if question.kind == "draft":
            return self._steady(question) if question.player in self.dealing else None
        if question.kind == "roll":
            return True if self._roll_at == len(self.table.game.entries) else None
        return standing.settled(self.view, question)

    def _tip(self, question: Question) -> str:
        if not (device.settings.tips and self.table.tips):
            return ""
        self._rolls += question.kind == "roll"
        tips = TIPS | {"roll": ROLL_TIPS[self._rolls - 1] if self._rolls <= len(ROLL_TIPS) else ""}
        return tr(tips.get(question.kind, ""))
