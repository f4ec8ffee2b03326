"""A question in a race: who asks and why, its options, and where each one lands."""

from typing import TYPE_CHECKING

from engine.game import Question, View
from engine.game.questions import index_of
from ui.app.html import Child, Element, button, h, image
from ui.app.parts.cards.faces import portrait
from ui.app.parts.players.seats import owner
from ui.app.parts.race.board.board import Marker, Marks
from ui.app.parts.race.board.die import die
from ui.app.story.preview import Forkable, loudest, preview
from ui.app.words import hints, prompts
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr

if TYPE_CHECKING:
    from engine.bots.advice import Hint

# Their options are named after racers, but are not a choice between figures.
NOT_ON_THE_BOARD = ("egg", "twin", "reroll")


class Prompt:
    """Its buttons send "answer", and its marks on the board "pick", with the index of the option."""

    def __init__(self, game: Forkable, view: View, question: Question) -> None:
        self.question, self.shown, self.cards = question, view, Cards.of(view.setup)
        self.lands = [] if question.kind == "roll" else [preview(game, view, question, at) for at in question.options]
        self.loud = loudest(game, view, question) if self.lands else None

    @property
    def spoken(self) -> str:
        if self.question.kind == "roll":
            return tr("Roll")
        asker, asks = prompts.asker(self.shown, self.question), prompts.ask(self.cards, self.question)
        return tr("{asker}: {question}", asker=asker, question=asks) if asker else asks

    @property
    def marks(self) -> Marks:
        question, pieces = self.question, self.shown.race.pieces
        on_board = question.kind not in NOT_ON_THE_BOARD
        pickable = {str(racer): str(at) for at, racer in enumerate(question.options) if racer in pieces and on_board}
        markers = {}
        for index, lands in enumerate(self.lands):
            if lands and any(pieces[racer].at == lands.space for racer in pickable):
                markers[lands.space] = Marker(lands.space, "")  # the racer who stands there takes the tap itself
            elif lands and lands.space in markers:
                markers[lands.space] = Marker(lands.space, tr("Lands here"))
            elif lands:
                label = prompts.label(self.cards, question, question.options[index])
                markers[lands.space] = Marker(lands.space, label, str(index))
        return Marks(list(markers.values()), pickable, question.kind == "roll")

    def view(self, shared: bool = False, tip: str = "", hint: "Hint | None" = None, key: object = None) -> Element:
        """`shared`: several people use this device, so it says whose question it is."""
        question, cards = self.question, self.cards
        whose = shared and owner(self.shown.setup, question.player)
        if question.kind == "roll":
            roll = button(".primary.roll", "answer", die(0), tr("Roll"), value=0, data_answer=True, data_flick="flick")
            return h(".prompt.rolling", tip and h("p.tip", tip), whose, roll, key=key)
        ranked, reason = hint or ([], "")
        worths = {index_of(at, question.options): worth(of, not n, reason) for n, (at, of) in enumerate(ranked)}
        asker, label = prompts.asker(self.shown, question), tr("About {racer}", racer=cards.name(question.racer))
        about = asker and button(
            ".asker", "figure", portrait(cards[question.racer]), value=question.racer, aria_label=label
        )
        words = (whose, shared and " · ", asker and h("b", tr("{asker}: ", asker=asker)), prompts.ask(cards, question))
        powers = prompts.wording(cards, question).offers_powers
        options = h(
            ".options",
            *(self._option(index, worths.get(index)) for index in range(len(question.options))),
            role="group",
            aria_labelledby="question",
            data_layout="powers" if powers else "faces" if question.kind == "genius" else "plain",
            data_count=len(question.options),
        )
        return h(".prompt", h(".ask", about, h("p", *words, reason and why(reason), id="question")), options, key=key)

    def _option(self, index: int, hint: Child) -> Element:
        option = self.question.options[index]
        detail = prompts.detail(self.shown, self.question, option, self.lands[index])
        text = h("span", h("b", prompts.label(self.cards, self.question, option)), detail and h("small", detail), hint)
        picture = isinstance(option, str) and image(self.cards[option].figure)
        kind = ".option" + ".yes" * (option is not False) + ".loud" * (index == self.loud)
        return button(kind, "answer", picture, text, value=index, data_answer=True)


def worth(chance: float, best: bool, reason: str) -> Element:
    return h("small.worth" + ".best" * best, hints.worth(chance, best, reason))


def why(reason: str) -> Element:
    return h("small.worth.why", hints.REASONS[reason])
