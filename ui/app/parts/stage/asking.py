"""Puts a table's questions to the people at this device, and answers those that they have settled in advance."""

from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING

from engine.bots import decide
from engine.game import Answer, Question, Refused
from ui.app.page.page import Page
from ui.app.page.table import Table
from ui.app.parts.cards.standing import StandingAnswers
from ui.app.parts.race.prompt import Prompt
from ui.app.story.playhead import Playhead
from ui.app.words import names, prompts
from ui.app.words.cards import Cards
from ui.app.words.catalogue import phrase, tr

if TYPE_CHECKING:
    from engine.bots.advice import Hint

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
    def __init__(self, page: Page, table: Table, head: Playhead) -> None:
        self.page, self.table, self.head, self.cards = page, table, head, Cards.of(head.setup)
        self.open: Question | None = None
        self.prompt: Prompt | None = None  # for a question in a race
        self.selected: tuple[str, ...] = ()  # for a choice of cards
        self.hint: Hint | None = None
        self._hinted: int | None = None  # the `number` of the question whose hint has been asked for
        self.number = 0  # tells this asking from an earlier, equal one
        self._rolls = 0
        self._roll_at = -1  # "Roll instead" also throws the die, if that is the very next entry

    @property
    def size(self) -> int:
        """How many cards are to be chosen."""
        return self.head.setup.team_size if self.open and self.open.kind == "line-up" else 1

    @property
    def instruction(self) -> str:
        if self.open and self.open.kind == "draft":
            return tr("Your pick. Tap a card, then confirm.")
        if self.size == 1:
            return tr("Choose your racer in secret.")
        in_order = tr("Choose two racers in secret, in the order they will take their turns.")
        return in_order if self.head.setup.fixed_order else tr("Choose two racers in secret.")

    @property
    def tip(self) -> str:
        tips = TIPS | {"roll": dict(enumerate(ROLL_TIPS, 1)).get(self._rolls, "")}
        return (
            tr(tips.get(self.open.kind, "")) if self.open and self.page.store.settings.tips and self.table.tips else ""
        )

    def settle(self, question: Question) -> bool:
        """Answers without asking, if the person has said how."""
        if question.kind == "draft":
            answer = self._steady(question) if question.player in self.table.note.dealing else None
        elif question.kind == "roll":
            answer = True if self._roll_at == len(self.table.game.entries) else None
        else:
            answer = StandingAnswers(self.page, self.cards).settled(self.head.view, question)
        if answer is not None:
            self._send(question, answer)
        return answer is not None

    def put(self, question: Question, swapped: bool) -> None:
        """`swapped`: it takes the place of some other button."""
        page, table, view = self.page, self.table, self.head.view
        self.open, self.number, self._rolls = question, self.number + 1, self._rolls + (question.kind == "roll")
        if question.kind in CARD_KINDS:
            # Someone in a hurry finds their first line-up already selected.
            hurried = question.player in table.note.dealing and len(view.races) == 1 and not table.shared
            self.selected = answer if hurried and isinstance(answer := self._steady(question), tuple) else ()
            player = names.player(view.setup, question.player)
            page.announce(tr("{asker}: {question}", asker=player, question=self.instruction))
        else:
            self.prompt = Prompt(table.game, view, question)
            page.announce(self.prompt.spoken)
        page.focus("[data-confirm]" if self.selected else "[data-answer]")
        page.reveal("[data-answer]")
        page.guard(swapped and question.kind not in CARD_KINDS)
        self.renew_hint()

    def withdraw(self) -> None:
        """Nothing of the choice stays on screen for the next person."""
        self.open, self.prompt, self.selected, self.hint = None, None, (), None

    def renew_hint(self) -> None:
        """Once for each question, however often another tab's saving refreshes this one."""
        wanted = self.number if self.open and len(self.open.options) > 1 and self._wants_hints else None
        if wanted != self._hinted:
            self.hint, self._hinted = None, wanted
            if self.open and wanted is not None:
                self.page.spawn(self._find_hint(self.open, wanted))

    def on_answer(self, index: str) -> None:
        if question := self.open:
            answer = question.options[int(index)]
            rolls = answer is False and prompts.wording(self.cards, question).instead_of_roll
            self._roll_at = len(self.table.game.entries) + 1 if rolls else -1
            self._send(question, answer)

    on_pick = on_answer

    def on_select(self, racer: str) -> None:
        if racer not in self.selected:
            self.selected = (*self.selected, racer)[-self.size :]
        elif self.size > 1:
            self.selected = tuple(other for other in self.selected if other != racer)
        if len(self.selected) == self.size:
            self.page.focus("[data-confirm]")

    def on_confirm(self) -> None:
        if self.open and len(self.selected) == self.size:
            self._send(self.open, self.selected[0] if self.open.kind == "draft" else self.selected)

    def on_deal(self, seat: str) -> None:
        self.table.keep(dealing=tuple({*self.table.note.dealing, int(seat)}))
        self.head.skip("")

    @property
    def _wants_hints(self) -> bool:
        return self.page.store.settings.hints and self.table.note.kind.assists

    async def _find_hint(self, question: Question, number: int) -> None:
        hint = await self.page.worker.hint(self.table.game, question.player)
        if self.open and self.number == number and self._wants_hints:
            self.hint = hint
            self.table.used("hints")

    def _send(self, question: Question, answer: Answer) -> None:
        self.withdraw()
        self.head.go_on()
        with suppress(Refused):  # it was answered elsewhere meanwhile; the table's next change says how
            self.table.answer(question.player, answer)

    def _steady(self, question: Question) -> Answer:
        game = self.table.game
        return decide("steady", game.sight(question.player), question.player, Random(len(game.entries)))
