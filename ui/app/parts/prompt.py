"""A question in a race: who asks and why, its options, and where each one lands."""

from collections.abc import Sequence

from engine.game import Answer, Question, View
from engine.game.questions import index_of
from ui.app.parts.board.board import Marker
from ui.app.parts.widgets import owner, portrait
from ui.app.shell.dom import Node, art, button, h
from ui.app.story.preview import Forkable, preview
from ui.app.words import names, prompts
from ui.app.words.catalogue import phrase, tr

# Their options are named after racers, but are not a choice between figures.
NOT_ON_THE_BOARD = ("egg", "twin", "reroll")
REASONS = {
    "prize": phrase("Hint: go for the better shot at a prize."),
    "points": phrase("Hint: pick up points along the way."),
    "rival": phrase("Hint: hold back your top rival."),
    "strong": phrase("Hint: the strongest card here."),
    "fits": phrase("Hint: it fits your hand and your rivals’."),
    "suits": phrase("Hint: it suits this race."),
    "saves": phrase("Hint: keep a stronger racer for later."),
    "close": phrase("Hint: a close call."),
    "lost": phrase("Hint: winning is a very long shot, so enjoy the race."),
    "won": phrase("Hint: the game is as good as won."),
}


class Prompt:
    """Its buttons send "answer", and its marks on the board "pick", with the index of the option."""

    def __init__(self, game: Forkable, view: View, question: Question, shared: bool, tip: str) -> None:
        """`shared`: several people use this device, so it says whose question it is."""
        self.question = question
        self.markers: list[Marker] = []
        self.pickable: dict[str, str] = {}
        self.buttons: list[Node] = []
        whose = shared and owner(view.setup, question.player)
        if question.kind == "roll":
            self.spoken = tr("Roll")
            self.buttons = [button(".primary.roll", "answer", tr("Roll"), value=0, data_answer=True)]
            self.node = h(".prompt.rolling", bool(tip) and h("p.tip", tip), whose, *self.buttons)
            return

        landings: dict[int, list[tuple[str, str]]] = {}
        for index, option in enumerate(question.options):
            lands, label = preview(game, view, question, option), prompts.label(question, option)
            detail = prompts.detail(view, question, option, lands)
            text = h("span", h("b", label), bool(detail) and h("small", detail))
            picture = isinstance(option, str) and art(option)
            kind = ".option" if option is False else ".option.yes"
            self.buttons.append(button(kind, "answer", picture, text, value=index, data_answer=True))
            if lands:
                landings.setdefault(lands.space, []).append((label, str(index)))
            if isinstance(option, str) and option in view.race.pieces and question.kind not in NOT_ON_THE_BOARD:
                self.pickable[option] = str(index)
        for space, options in landings.items():
            label, value = options[0] if len(options) == 1 else (tr("Lands here"), None)
            # A racer that is picked where it stands needs no label, and takes the tap itself.
            picked_here = any(view.race.pieces[racer].at == space for racer in self.pickable)
            self.markers.append(Marker(space, "") if picked_here else Marker(space, label, value))

        asker, asks = prompts.asker(view, question), prompts.ask(question)
        self.spoken = tr("{asker}: {question}", asker=asker, question=asks) if asker else asks
        layout = (
            "powers" if question.kind in prompts.OFFERS_POWERS else "faces" if question.kind == "genius" else "plain"
        )
        label = tr("About {racer}", racer=names.racer(question.racer))
        about = bool(asker) and button(
            ".asker", "figure", portrait(question.racer), value=question.racer, aria_label=label
        )
        self.node = h(
            ".prompt",
            h(
                ".ask",
                about,
                h(
                    "p",
                    whose,
                    shared and " · ",
                    bool(asker) and h("b", tr("{asker}: ", asker=asker)),
                    asks,
                    id="question",
                ),
            ),
            h(
                ".options",
                *self.buttons,
                role="group",
                aria_labelledby="question",
                data_layout=layout,
                data_count=len(self.buttons),
            ),
        )

    def show_hint(self, worths: Sequence[tuple[Answer, float]], reason: str = "") -> None:
        clear_hint(self.node)
        for rank, (option, chance) in enumerate(worths):
            label = worth(chance, rank == 0, reason)
            self.buttons[index_of(option, self.question.options)].lastElementChild.append(label)
        if reason:
            self.node.querySelector("#question").append(why(reason))


def worth(chance: float, best: bool, reason: str) -> Node:
    if reason in ("lost", "won"):  # every option has the same chance
        return h("small.worth.best", tr("Best for points")) if best else h("small.worth")
    if best:
        return h("small.worth.best", tr("Best: {chance} to win the game", chance=names.percent(chance)))
    return h("small.worth", tr("{chance} to win the game", chance=names.percent(chance)))


def why(reason: str) -> Node:
    return h("small.worth.why", tr(REASONS[reason]))


def clear_hint(node: Node) -> None:
    for shown in node.querySelectorAll(".worth"):
        shown.remove()
