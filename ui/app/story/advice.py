"""Puts the bots' coaching into words. All its figures are changes in the chance of winning the game."""

from typing import NamedTuple

from engine.bots.coaching import Choice, Coaching, choices
from engine.bots.ratings import strength
from engine.game import Answer, Game, Question, View
from ui.app.story.preview import preview
from ui.app.story.recording import Recording
from ui.app.words import names, prompts
from ui.app.words.cards import Cards
from ui.app.words.catalogue import joined, tr, tr_n

# Their options are racers, weighed for what they can do in a race.
WEIGHS_RACERS = ("draft", "line-up", "egg", "twin", "copycat", "mastermind")
CLEARLY_STRONGER = 0.02  # of first places


class Point(NamedTuple):
    title: str
    text: str
    where: str = ""
    start: int | None = None  # in events, for a choice


def points(recording: Recording, found: Coaching) -> list[Point]:
    """None for what is within the noise."""
    made = [_choice(recording, choice) for choice in (found.best, found.costliest) if choice]
    return made if found.dice is None else [*made, _dice(found.dice)]


def _choice(recording: Recording, choice: Choice) -> Point:
    question, cards = choice.question, Cards.of(recording.setup)
    better, worse = (choice.chosen, choice.other) if choice.lead > 0 else (choice.other, choice.chosen)
    text = tr_n(
        "“{better}” wins about {n} more game in 100 than “{worse}”.",
        "“{better}” wins about {n} more games in 100 than “{worse}”.",
        round(100 * abs(choice.lead)),
        better=_option(cards, question, better),
        worse=_option(cards, question, worse),
    )
    asked = (then for then, _ in choices(recording.game, question.player) if len(then.events) == choice.events)
    then = next((then for then in asked if then.questions[question.player] == question), None)
    if choice.lead < 0:
        text = joined(tr("You chose “{worse}”.", worse=_option(cards, question, worse)), text)
    where = names.series((recording.whereabouts(choice.events), question.racer and cards.name(question.racer)))
    title = tr("Best choice") if choice.lead > 0 else tr("Costliest choice")
    return Point(title, joined(text, why(then, question, better, worse) if then else ""), where, choice.events)


def why(then: Game, question: Question, better: Answer, worse: Answer) -> str:
    """What a person could have seen in the better option. `then` is the game as the question was put."""
    cards, view = Cards.of(then.setup), View(then.setup, then.events)
    if question.kind in WEIGHS_RACERS and better and worse:
        return _of_racers(then, question, better, worse)
    if question.kind == "reroll":
        if lands := prompts.outcome(view, question, False, preview(then, view, question, False)):
            return tr("With the {face}: {outcome}. A new roll averages 3½.", face=question.number, outcome=lands)
        return tr("A new roll averages 3½.")
    outcomes = {
        _option(cards, question, option): prompts.outcome(view, question, option, preview(then, view, question, option))
        for option in (better, worse)
    }
    told = (tr("“{option}”: {outcome}.", option=option, outcome=its) for option, its in outcomes.items() if its)
    return joined(*told) or tr("It did better when the bots raced on from there, many times over.")


def _of_racers(then: Game, question: Question, better: Answer, worse: Answer) -> str:
    setup, cards = then.setup, Cards.of(then.setup)
    tracks = setup.tracks[: setup.races] if question.kind == "draft" else [setup.tracks[then.position.races_run]]
    teams = [option if isinstance(option, tuple) else (str(option),) for option in (better, worse)]
    rated = [[strength(racer, on, setup.players, setup.edition) for racer in team for on in tracks] for team in teams]
    good, poor = (sum(its.first for its in team) / len(tracks) for team in rated)
    fields = {"better": cards.names(teams[0]), "worse": cards.names(teams[1])}
    if good - poor >= CLEARLY_STRONGER and all(its.races for team in rated for its in team):  # inventions have none
        shares = {"good": names.percent(good), "poor": names.percent(poor)}
        return tr(
            "Races like this are won {good} of the time with {better}, and {poor} with {worse}.", **fields, **shares
        )
    if question.kind == "line-up":
        return tr("That would keep {worse} for a later race, where more is to be gained.", **fields)
    return tr("With these rivals there was more to be gained from {better}.", **fields)


def _option(cards: Cards, question: Question, option: Answer) -> str:
    if isinstance(option, tuple):
        return cards.names(option)
    if question.kind == "reroll" or not isinstance(option, str):
        return prompts.label(cards, question, option)
    return cards.name(option)


def _dice(share: float) -> Point:
    n = round(100 * abs(share))
    if share > 0:
        text = tr_n(
            "Rolls like yours win about {n} extra game in 100.", "Rolls like yours win about {n} extra games in 100.", n
        )
        return Point(tr("Lucky dice"), text)
    text = tr_n(
        "Rolls like yours lose about {n} extra game in 100.", "Rolls like yours lose about {n} extra games in 100.", n
    )
    return Point(tr("Unlucky dice"), text)
