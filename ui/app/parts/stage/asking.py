"""Puts a table's questions to the people at this device, and answers those that they have settled in advance."""

from contextlib import suppress
from random import Random

from engine.bots import decide
from engine.game import Answer, Question, Refused, View
from ui.app.parts.playback import Playback
from ui.app.parts.prompt import Prompt
from ui.app.parts.stage.chooser import Chooser
from ui.app.saves.settings import ALWAYS, NEVER
from ui.app.shell import device, dialogs, focus, tasks
from ui.app.shell.actions import Actions
from ui.app.shell.dom import fill
from ui.app.story.table import Table
from ui.app.words import page as say
from ui.app.words.prompts import ROLLS_INSTEAD

CARD_KINDS = ("draft", "line-up")


class Asking:
    def __init__(self, table: Table, playback: Playback, deal: bool) -> None:
        self.table, self.playback = table, playback
        self.chooser = Chooser()
        self.open: Question | None = None
        self.dealing = set(table.mine if deal else ())  # seats whose draft the steady bot makes
        self._roll_at = -1  # "Roll instead" also throws the die, if that is the very next entry
        self._rolls = 0
        self._asked: object = None  # tells a hint for this asking from one for an earlier, equal question
        self.actions: Actions = {
            "answer": self._choose,
            "pick": self._choose,
            "select": self.chooser.select,
            "confirm": lambda _: self._send(self.chooser.answer),
            "deal": self._deal,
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
        shared, game = len(self.table.mine) > 1, self.table.game
        asker: Chooser | Prompt = self.chooser
        if question.kind in CARD_KINDS:
            # Someone in a hurry finds their first line-up already selected.
            hurried = question.player in self.dealing and len(self.view.races) == 1 and not shared
            suggestion = self._steady(question) if hurried else ()
            self.chooser.ask(
                self.view, question, shared, self._tip(question), suggestion if isinstance(suggestion, tuple) else ()
            )
        else:
            asker = prompt = Prompt(game, self.view, question, shared, self._tip(question))
            fill(self.playback.arena.controls, prompt.node)
            self.playback.arena.board.mark(prompt.markers, prompt.pickable)
            dialogs.announce(prompt.spoken)
            focus.move(prompt.buttons[0])
        self._asked = asked = object()
        if device.settings.hints and self.table.assists and len(question.options) > 1:
            tasks.spawn(self._hint(question, asker, asked))

    def withdraw(self) -> None:
        if self.open:
            self.open = self._asked = None
            self.chooser.withdraw()
            fill(self.playback.arena.controls)
            self.playback.arena.board.mark((), {})

    async def _hint(self, question: Question, asker: Chooser | Prompt, asked: object) -> None:
        if self._asked is asked:
            worths = await device.thinker.hint(self.table.game, question.player)
            if worths and self._asked is asked:
                asker.show_hint(worths)

    def _choose(self, index: str) -> None:
        if question := self.open:
            answer = question.options[int(index)]
            if answer is False and question.kind in ROLLS_INSTEAD:
                self._roll_at = len(self.table.game.entries) + 1
            self._send(answer)

    def _send(self, answer: Answer | None) -> None:
        question = self.open
        if question and answer is not None:
            self.withdraw()
            with suppress(Refused):  # it was answered elsewhere meanwhile; the table's next change says how
                self.table.answer(question.player, answer)
            self.table.on_change()

    def _deal(self, _: str) -> None:
        self.dealing.update([self.open.player] if self.open else self.table.mine)
        self.playback.cut()
        self.table.on_change()

    def _steady(self, question: Question) -> Answer:
        game = self.table.game
        return decide("steady", game.sight(question.player), question.player, Random(len(game.entries)))

    def _settled_answer(self, question: Question) -> Answer | None:
        standing = device.settings.standing
        if question.kind == "draft":
            return self._steady(question) if question.player in self.dealing else None
        if question.kind == "roll":
            return True if self._roll_at == len(self.table.game.entries) else None
        if question.kind == "reroll":
            sources = (self.view.race.pieces[racer].power for racer in question.options if isinstance(racer, str))
            return False if all(standing.get(power) == NEVER for power in sources) else None
        if standing.get(question.kind) == NEVER:
            return False
        return question.options[0] if standing.get(question.kind) == ALWAYS and len(question.options) == 2 else None

    def _tip(self, question: Question) -> str:
        if not device.settings.tips:
            return ""
        if question.kind == "roll":
            self._rolls += 1
            return "".join(say.ROLL_TIPS[self._rolls - 1 : self._rolls])
        return say.TIPS.get(question.kind, "")
