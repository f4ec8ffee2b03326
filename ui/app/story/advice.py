"""Puts the bots' coaching into words. All its figures are changes in the chance of winning the game."""

from typing import NamedTuple

from engine.bots.coaching import Choice, Coaching
from engine.game import Answer, Question
from ui.app.story.recording import Recording
from ui.app.words import names, prompts
from ui.app.words.catalogue import tr, tr_n


class Point(NamedTuple):
    title: str
    text: str
    where: str = ""
    start: int | None = None  # in events, for a choice


def points(recording: Recording, found: Coaching) -> list[Point]:
    """None for what is within the noise."""
    choices = [_choice(recording, choice) for choice in (found.best, found.costliest) if choice]
    return choices if found.dice is None else [*choices, _dice(found.dice)]


def _choice(recording: Recording, choice: Choice) -> Point:
    question, n = choice.question, round(100 * abs(choice.lead))
    chosen, other = _option(question, choice.chosen), _option(question, choice.other)
    where = names.series((recording.whereabouts(choice.events), question.racer and names.racer(question.racer)))
    if choice.lead > 0:
        text = tr_n(
            "“{chosen}” beat the next best, “{other}”, by {n} percentage point.",
            "“{chosen}” beat the next best, “{other}”, by {n} percentage points.",
            n,
            chosen=chosen,
            other=other,
        )
        return Point(tr("Best choice"), text, where, choice.events)
    text = tr_n(
        "“{other}” would have beaten “{chosen}” by {n} percentage point.",
        "“{other}” would have beaten “{chosen}” by {n} percentage points.",
        n,
        chosen=chosen,
        other=other,
    )
    return Point(tr("Costliest choice"), text, where, choice.events)


def _option(question: Question, option: Answer) -> str:
    if isinstance(option, tuple):
        return names.racers(option)
    if question.kind == "reroll" or not isinstance(option, str):
        return prompts.label(question, option)
    return names.racer(option)


def _dice(share: float) -> Point:
    n = round(100 * abs(share))
    if share > 0:
        text = tr_n(
            "Over the races they added {n} percentage point.", "Over the races they added {n} percentage points.", n
        )
        return Point(tr("Lucky dice"), text)
    text = tr_n("Over the races they cost {n} percentage point.", "Over the races they cost {n} percentage points.", n)
    return Point(tr("Unlucky dice"), text)
