"""Standing answers to a power's question. Each is one player's: the device's owner's, or a seat's in hot-seat."""

from engine.game import Answer, Question, View
from ui.app.html import Element
from ui.app.page.page import Page
from ui.app.parts.widgets import segments
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import Phrases, phrase, tr

ASK, ALWAYS, NEVER = "ask", "always", "never"
LABELS = Phrases({ASK: phrase("Ask"), ALWAYS: phrase("Always"), NEVER: phrase("Never")})
OWNER = -1


class StandingAnswers:
    def __init__(self, page: Page, cards: Cards) -> None:
        self.page, self.cards = page, cards

    def settled(self, view: View, question: Question) -> Answer | None:
        """The asked player's standing answer, if they have one that fits."""
        standing = self._of(question.player)
        if question.kind == "reroll":
            held = {racer: piece.power for race in view.races for racer, piece in race.pieces.items()}
            sources = (held.get(racer, racer) for racer in question.options if isinstance(racer, str))
            return False if all(standing.get(power) == NEVER for power in sources) else None
        if standing.get(question.kind) == NEVER:
            return False
        return question.options[0] if standing.get(question.kind) == ALWAYS and len(question.options) == 2 else None

    def for_power(self, power: str) -> list[Element]:
        """Controls for a card's dialog. In hot-seat they are those of whoever is being asked."""
        table, sharers = self.page.screen.table, self._sharers()
        if table and table.question and table.question.player in sharers:
            sharers = {table.question.player: sharers[table.question.player]}
        legends = {seat: tr("When this power offers {player} a choice", player=name) for seat, name in sharers.items()}
        legends = legends or {OWNER: tr("When this power offers me a choice")}
        return [self._control(seat, power, legend) for seat, legend in legends.items() if self.cards[power].standing]

    def all_set(self) -> list[Element]:
        """Controls for the menu: every answer that has been set."""
        name = self.cards.name
        return [
            self._control(seat, power, tr("{player}: {racer}", player=who, racer=name(power)) if who else name(power))
            for seat, who in (self._sharers() or {OWNER: ""}).items()
            for power in self._of(seat)
        ]

    def on_standing(self, which: str, answer: str) -> None:
        power, _, seat = which.rpartition("_")
        table = self.page.screen.table
        answers = {key: value for key, value in (self._stored(int(seat)) | {power: answer}).items() if value != ASK}
        if table and self._sharers():
            table.keep(standing={**table.note.standing, int(seat): answers})
            self.page.refresh()
        else:
            self.page.change_settings(standing=answers)

    def _control(self, seat: int, power: str, legend: str) -> Element:
        choices = {answer: LABELS[answer] for answer in self.cards[power].standing}
        return segments("standing", legend, choices, self._of(seat).get(power, ASK), f"{power}_{seat}")

    def _sharers(self) -> dict[int, str]:
        table = self.page.screen.table
        return {seat: names.player(table.game.setup, seat) for seat in table.mine} if table and table.shared else {}

    def _stored(self, seat: int) -> dict[str, str]:
        table = self.page.screen.table
        return dict(table.note.standing.get(seat, {}) if table and table.shared else self.page.store.settings.standing)

    def _of(self, seat: int) -> dict[str, str]:
        cards = self.cards
        return {
            power: said
            for power, said in self._stored(seat).items()
            if power in cards and said in cards[power].standing
        }
