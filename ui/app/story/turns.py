"""Takes one turn out of a game, as a scenario that tells it exactly."""

from collections.abc import Sequence
from contextlib import suppress

from engine import Scenario
from engine.formats.resume import resume_to_json
from engine.formats.scenario import Entrant
from engine.game import Answer, Entry, Game, Mark
from engine.game.game import Pause, Transcript
from engine.game.questions import as_answer
from engine.race import Option, Race, Racer, play_turn
from ui.app.story.experiment import source_of


class AnswerSorter(Transcript):
    """Sorts a turn's answers by who gave them."""

    def __init__(self, entries: Sequence[Entry], used: int) -> None:
        super().__init__(entries, used)
        self.answers: dict[str, list[Answer]] = {}

    def choose(
        self, race: Race, me: Racer, kind: str, options: Sequence[Option], other: Racer | None, number: int
    ) -> Option:
        option = super().choose(race, me, kind, options, other, number)
        self.answers.setdefault(source_of(kind, me.id), []).append(as_answer(option))
        return option


def last_turn(game: Game, told: int) -> Scenario | None:
    """The latest turn of which something has been shown, or else the race's first. None if its start isn't known."""
    starts = [index for index, event in enumerate(game.events) if event.kind == "turn"]
    race_began = max((index for index, event in enumerate(game.events[:told]) if event.kind == "enter"), default=None)
    if race_began is None:
        return None
    shown = [start for start in starts if race_began < start < told - 1]
    start = shown[-1] if shown else next((start for start in starts if start > race_began), len(game.events))
    mark = next((mark for mark in game.marks if mark.events == start and mark.position.race), None)
    return turn_at(game, mark, mark.position.race) if mark and mark.position.race else None


def turn_at(game: Game, mark: Mark, before: Race) -> Scenario:
    race, sorter = before.copy(), AnswerSorter(game.entries, mark.entries)
    race.director = sorter
    with suppress(Pause):
        play_turn(race)
    dice = [entry.value for entry in game.entries[mark.entries : sorter.used] if entry.player is None]
    return Scenario(
        name="",
        track=before.track.id,
        racers=tuple(Entrant(racer.id, racer.at, racer.tripped) for racer in before.racers),
        teams=before.team_size > 1,
        dice=tuple(face for face in dice if isinstance(face, int)),
        answers=sorter.answers,
        egg_cards=(),
        earlier_winners=(),
        turns=1,
        expect={},
        resume=resume_to_json(before),
        edition=game.setup.edition,
        rules=game.setup.rules,
        cast=game.setup.cast,
    )
