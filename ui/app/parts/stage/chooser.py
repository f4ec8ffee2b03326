"""Choosing cards: the draft, and the secret line-up. A tap selects a card, and a second control confirms."""

from collections.abc import Sequence

from engine.game import Answer, Question, View
from ui.app.parts.board.die import die_face
from ui.app.parts.prompt import clear_hint, why, worth
from ui.app.parts.widgets import card_face, owner
from ui.app.shell import dialogs, focus
from ui.app.shell.dom import Node, animate, art, button, fill, h, set_attribute
from ui.app.story.beats import Beat
from ui.app.words import names, sentences
from ui.app.words.cards import CARDS
from ui.app.words.catalogue import tr
from ui.app.words.rulebook import RULES


class Chooser:
    """Sends "select" with a card, "confirm", and "deal" with a seat."""

    def __init__(self, shared: bool) -> None:
        """`shared`: several people use this device, so it says whose question it is."""
        self.shared = shared
        self.title, self.subtitle = h("h1"), h("p.subtitle")
        self.grid, self.rivals, self.status, self.buttons = h(".cards"), h("section.rivals"), h(".status"), h(".row")
        self.node = h(
            ".chooser",
            h(".bar", self.title, self.subtitle),
            self.grid,
            self.rivals,
            h(".footer", self.status, self.buttons),
        )
        self.cards: dict[str, Node] = {}
        self.question: Question | None = None
        self.selected: list[str] = []
        self.size = 1
        self._drawn: object = None
        self._asking: list[Node] = []

    @property
    def answer(self) -> Answer | None:
        if self.question is None or len(self.selected) < self.size:
            return None
        return self.selected[0] if self.question.kind == "draft" else tuple(self.selected)

    def draw(self, view: View, seat: int | None, last: Beat | None, waiting: str) -> None:
        """The cards on show, with no question open. In a line-up they are the hand of `seat`."""
        drafting = view.phase == "draft"
        shown = view.batch if drafting else dict.fromkeys(() if seat is None else view.hands[seat])
        state = (view.phase, len(view.races), seat, dict(shown), last and last.start, waiting)
        if self.question or state == self._drawn:
            return
        self._drawn = state
        number = len(view.races)
        if drafting:
            picks = view.setup.picks
            fill(self.title, tr("The draft"))
            fill(self.subtitle, tr("Pick {number} of {total}", number=min(view.picks + 1, picks), total=picks))
        else:
            track = names.track(view.race.track)
            fill(
                self.title, tr("Race {number} of {races}: {track}", number=number, races=view.setup.races, track=track)
            )
            fill(self.subtitle, sentences.prizes(number))
        given_back = any(
            card.hasAttribute("data-taken") and shown.get(racer) is None for racer, card in self.cards.items()
        )
        if list(shown) != list(self.cards) or not shown or given_back:
            self._deal(view, list(shown), last)
        for racer, taker in shown.items():
            card = self.cards[racer]
            self._offer(racer, "card")
            if taker is not None and not card.hasAttribute("data-taken"):
                card.setAttribute("data-taken", "")
                card.append(owner(view.setup, taker))
                animate(card, [{"scale": 1.08}, {"scale": 1}], 0.3)
        fill(self.rivals, *([] if drafting else _rivals(view, seat)))
        fill(self.status, h("p", waiting or (last.text if last and not last.heading else "")))
        fill(self.buttons, drafting and seat is not None and _deal_button(seat))

    def _deal(self, view: View, racers: list[str], last: Beat | None) -> None:
        self.cards = {racer: button(".card", "card", *card_face(racer), value=racer) for racer in racers}
        fill(self.grid, *self.cards.values())
        for index, card in enumerate(self.cards.values()):
            animate(card, [{"translate": "0 24px"}, {"translate": "0 0"}], 0.2 + 0.02 * index, easing="ease-out")
        if last and last.first.kind == "roll-off" and view.phase == "draft":
            dice = (
                h("div", die_face(e.number), owner(view.setup, e.player)) for e in last.events if 1 <= e.number <= 6
            )
            fill(self.grid, h(".roll-off", *dice))

    def ask(self, view: View, question: Question, tip: str, suggestion: Sequence[str] = ()) -> None:
        drafting, shared = question.kind == "draft", self.shared
        self.question, self.selected, self._drawn = question, list(suggestion), None
        self.size = 1 if drafting else view.setup.team_size
        text = tr("Your pick. Tap a card, then confirm.") if drafting else tr("Choose your racer in secret.")
        if self.size == 2:
            text = (
                tr("Choose two racers in secret, in the order they will take their turns.")
                if view.setup.fixed_order
                else tr("Choose two racers in secret.")
            )
        self._asking = [
            h("p", shared and owner(view.setup, question.player), shared and " · ", h("b", text)),
            bool(tip) and h("p.tip", tip),
        ]
        self.confirm = button(".primary", "confirm", data_confirm=True)
        fill(self.buttons, drafting and _deal_button(question.player), self.confirm)
        self._draw_selection()
        dialogs.announce(tr("{asker}: {question}", asker=names.player(view.setup, question.player), question=text))
        focus.move(self.confirm if self.answer else self.node.querySelector("[data-answer]"))

    def select(self, racer: str) -> None:
        if self.question is None:
            return
        if racer not in self.selected:
            self.selected = [*self.selected, racer][-self.size :]
        elif self.size > 1:
            self.selected.remove(racer)
        self._draw_selection()
        if self.answer:
            focus.move(self.confirm)

    def withdraw(self) -> None:
        """The question is no longer open. Nothing of the choice stays on screen for the next person."""
        if self.question:
            self.question, self.selected = None, []
            for racer in self.cards:
                self._offer(racer, "card")
            clear_hint(self.grid)
            fill(self.status)
            fill(self.buttons)

    def show_hint(self, worths: Sequence[tuple[Answer, float]], reason: str = "") -> None:
        clear_hint(self.grid)
        rated: set[str] = set()
        for rank, (option, chance) in enumerate(worths):
            for racer in option if isinstance(option, tuple) else (str(option),):
                if racer not in rated:
                    rated.add(racer)
                    self.cards[racer].append(worth(chance, rank == 0, reason))
                    if rank == 0 and len(rated) == 1:
                        self.cards[racer].append(why(reason))

    def _offer(self, racer: str, action: str) -> None:
        card, chosen = self.cards[racer], racer in self.selected
        card.setAttribute("data-action", action)
        set_attribute(card, "data-answer", action == "select" and not chosen)
        set_attribute(card, "aria-pressed", str(chosen).lower() if action == "select" else None)
        set_attribute(card, "data-order", self.selected.index(racer) + 1 if chosen and self.size > 1 else None)

    def _draw_selection(self) -> None:
        for racer, card in self.cards.items():
            if not card.hasAttribute("data-taken"):
                self._offer(racer, "select")
        drafting = self.question is not None and self.question.kind == "draft"
        self.confirm.disabled = self.answer is None
        if self.answer:
            racers = names.racers(self.selected)
            fill(self.confirm, tr("Draft {racers}", racers=racers) if drafting else tr("Race {racers}", racers=racers))
            racer = self.selected[-1]
            more = button(".tool", "card", tr("Fine print"), value=racer)
            terms = dict.fromkeys(rule for _, rule in CARDS[racer].words if rule)
            meanings = (button(".card-word", "rule", RULES[rule].title, value=rule) for rule in terms)
            fill(self.status, h(".reading", art(racer), h("p", h("span.quip", CARDS[racer].quip), *meanings), more))
        else:
            fill(self.confirm, tr("Confirm"))
            fill(self.status, *self._asking)


def _deal_button(seat: int) -> Node:
    return button("", "deal", tr("Deal for me"), value=seat, id="deal")


def _rivals(view: View, seat: int | None) -> list[Node]:
    rows = [
        h(
            ".rival",
            owner(view.setup, other),
            *(button(".mini", "card", art(racer), h("span", names.racer(racer)), value=racer) for racer in hand),
        )
        for other, hand in enumerate(view.hands)
        if other != seat
    ]
    return [h("h2", tr("Still to race") if seat is None else tr("Your rivals still have")), *rows]
