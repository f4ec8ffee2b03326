"""How each question is put, and what its options are called."""

from engine.game import Answer, Question, View
from engine.race import FINISH
from ui.app.story.preview import Preview
from ui.app.words import names
from ui.app.words.cards import CARDS

ASKS = {
    "alchemist": "You rolled {number}. Turn it into a 4?",
    "cheerleader": "Move last place forward 2, then move 1 yourself?",
    "copycat": "The lead is shared. Whose power will you copy?",
    "duelist": "You share a space. Duel? The winner moves 2, and you win ties.",
    "egg": "Hatch with one of these powers.",
    "flip-flop": "Swap places with someone instead of rolling?",
    "genius": "Predict your roll. Get it right for an extra turn.",
    "hypnotist": "Warp someone to your space?",
    "legs": "Take a sure 5 instead of rolling?",
    "mastermind": "Name the winner. If you are right, you take second place.",
    "reroll": "You rolled {number}. Roll again?",
    "rocket-scientist": "You rolled {number}. Double it, then trip?",
    "suckerfish": "{other} is leaving for {space}. Ride along?",
    "third-wheel": "Warp in on a pair?",
    "twin": "Take the power of an earlier winner?",
}
ORDER = ("Only one of your racers takes this first turn. Which?", "Both of your racers take a turn. Which goes first?")
YES = {
    "alchemist": "Make it 4",
    "cheerleader": "Cheer",
    "legs": "Take 5",
    "rocket-scientist": "Double it",
    "suckerfish": "Ride",
}
NO = {
    **dict.fromkeys(("alchemist", "reroll", "rocket-scientist"), "Keep the {number}"),
    **dict.fromkeys(("flip-flop", "legs"), "Roll instead"),
    "cheerleader": "Stay quiet",
    "duelist": "No duel",
    "hypnotist": "Nobody",
    "suckerfish": "Stay",
}
ROLLS_INSTEAD = ("flip-flop", "legs")
OFFERS_POWERS = ("copycat", "egg", "twin")
AFTERMATH = {"trip": "trips", "points": "scores", "eliminate": "is eaten", "cancel": "is cancelled"}


def asker(view: View, question: Question) -> str:
    return (
        names.player(view.setup, question.player)
        if question.kind == "order"
        else names.holder(question.racer, question.kind)
    )


def ask(question: Question) -> str:
    if question.kind == "order":
        return ORDER[question.number]
    return ASKS[question.kind].format(
        number=question.number, other=names.racer(question.other), space=names.space(question.number)
    )


def label(question: Question, option: Answer) -> str:
    if option is False:
        return NO.get(question.kind, "No thanks").format(number=question.number)
    if option is True:
        return YES[question.kind]
    if question.kind == "reroll":
        return "Reroll"
    if isinstance(option, str):
        return names.racer(option)
    return str(option) if question.kind == "genius" else names.space(int(option)).capitalize()  # type: ignore[arg-type]


def detail(view: View, question: Question, option: Answer, preview: Preview | None) -> str:
    """The small print under an option: what it brings, or where it lands."""
    if isinstance(option, str):
        piece = view.race.pieces.get(option)
        if question.kind in OFFERS_POWERS:
            power = piece.power if piece and question.kind == "copycat" else option
            return CARDS[power].text
        if question.kind == "reroll":
            return "your own reroll" if option == question.racer else f"{names.racer(option)} moves 1"
        if piece and question.kind in ("order", "mastermind"):
            return f"on {names.space(piece.at)}" + (", tripped" if piece.tripped else "")
    if preview is None:
        return ""
    where = "finishes" if preview.space == FINISH else "to Start" if preview.space == 0 else f"to {preview.space}"
    if not preview.moved:
        where = f"stays on {preview.space or 'Start'}"
    if question.kind == "duelist":
        return f"winner {where}"
    return ", ".join([where, *(AFTERMATH[kind] for kind in preview.aftermath)])


def shout(kind: str, why: str, number: int) -> str:
    """What pops up over the figure that causes a beat."""
    if kind == "points":
        return f"{number:+}"
    if kind == "place":
        return f"{names.PLACES.get(number, '').capitalize()}!"
    if kind == "loop":
        return "Loop cut!"
    if kind == "roll":
        return str(number) if why == "duelist" else ""
    if why in CARDS:
        return f"{names.racer(why)}!"
    return {"arrow": "Whoosh!", "footprints": "Oof!"}.get(why, "")
