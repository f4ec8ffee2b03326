"""The rules of a whole game, as steps from one position to the next: a pick, a line-up, a start or a turn."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from math import ceil
from typing import Protocol, cast

from engine.game.position import Position
from engine.game.questions import Answer, Question
from engine.game.setup import Setup
from engine.race import Director, Event, Race, begin_race, play_turn


class GameDirector(Director, Protocol):
    def roll_off(self, player: int, /) -> int: ...

    def pick(self, questions: Sequence[Question]) -> Iterator[tuple[int, Answer]]:
        """Each player's answer to a draft or line-up question, in whatever order they come."""


def play_step(setup: Setup, position: Position, director: GameDirector, events: list[Event]) -> None:
    """Changes `position` and adds to `events`."""
    if position.phase == "draft":
        _draft(setup, position, director, events)
    elif position.phase == "line-up":
        _line_up(setup, position, director, events)
    elif position.race is None:
        _start(setup, position, director, events)
    else:
        race = position.race
        race.director, race.events = director, events
        play_turn(race)
        if race.over:
            _end_race(setup, position, race, events)


def _roll_off(setup: Setup, position: Position, director: GameDirector, events: list[Event]) -> int:
    contenders = list(position.contenders or range(setup.players))
    while len(contenders) > 1:
        faces = {}
        for player in contenders:
            faces[player] = director.roll_off(player)
            events.append(Event("roll-off", number=faces[player], together=len(faces) > 1, player=player))
        contenders = [player for player in contenders if faces[player] == max(faces.values())]
    return contenders[0]


def _draft(setup: Setup, position: Position, director: GameDirector, events: list[Event]) -> None:
    if position.first_drafter is None:
        position.first_drafter = _roll_off(setup, position, director, events)
        events.append(Event("drafter", player=position.first_drafter))
        return
    if not position.face_up:
        _turn_up_batch(setup, position, director)
        events.append(Event("batch", cards=tuple(position.face_up)))
        return

    player = setup.drafter(position.first_drafter, position.picks)
    card = position.face_up[0]
    if len(position.face_up) > 1:
        card = cast(str, next(director.pick([Question("draft", player, tuple(position.face_up))]))[1])
    position.face_up.remove(card)
    position.hands[player].append(card)
    position.picks += 1
    events.append(Event("draft", card, player=player))
    if position.picks == setup.picks:
        position.deck, position.face_up = sorted(position.deck + position.face_up), []
        position.phase = "line-up"


def _turn_up_batch(setup: Setup, position: Position, director: GameDirector) -> None:
    """The featured racers are shared out among the batches."""
    batches = ceil((setup.picks - position.picks) / setup.batch_size)
    featured = [card for card in position.deck if card in setup.featured]
    for place in range(setup.batch_size):
        owed = place < len(featured) / batches
        card = director.card([card for card in position.deck if card in featured] if owed else position.deck)
        position.face_up.append(card)
        position.deck.remove(card)


def _line_up(setup: Setup, position: Position, director: GameDirector, events: list[Event]) -> None:
    events.append(Event("race", why=setup.tracks[position.races_run], number=position.races_run + 1))
    options = [tuple(permutations(hand, setup.team_size)) for hand in position.hands]
    chosen = [offered[0] for offered in options]
    questions = [Question("line-up", player, offered) for player, offered in enumerate(options) if len(offered) > 1]
    for player, answer in director.pick(questions):
        chosen[player] = cast(tuple[str, ...], answer)
        events.append(Event("sealed", player=player))
    for player, team in enumerate(chosen):
        for card in team:
            events.append(Event("enter", card, together=bool(position.line_up), player=player))
            position.hands[player].remove(card)
            position.line_up.append(card)
    position.phase = "start"


def new_race(setup: Setup, position: Position, line_up: Sequence[str], starter: int) -> Race:
    """The next race of this game, before its before-race steps."""
    race = setup.rulebook.line_up(setup.track(position.races_run), line_up, setup.team_size, starter)
    race.scores = position.scores.copy()
    race.prizes, race.deck, race.earlier_winners = setup.prizes(position.races_run), position.deck, position.winners
    race.fixed_order = setup.fixed_order
    race.opened = [setup.fixed_order or setup.pairs] * setup.players
    return race


def _start(setup: Setup, position: Position, director: GameDirector, events: list[Event]) -> None:
    starter = _roll_off(setup, position, director, events) if position.starter is None else position.starter
    events.append(Event("starter", why=position.starter_why or "roll-off", player=starter))
    race = position.race = new_race(setup, position, position.line_up, starter)
    race.director, race.events = director, events
    begin_race(race)
    position.phase = "race"


def _next_starters(setup: Setup, race: Race, scores_before: Sequence[int]) -> tuple[list[int], str]:
    """Several must roll off."""
    if setup.players == 2 or (setup.pairs and setup.rulebook.pairs_start_by_points):
        gains = [after - before for after, before in zip(race.scores, scores_before, strict=True)]
        return [player for player, gain in enumerate(gains) if gain == min(gains)], "fewer-points"
    if race.eliminated:
        return [race.eliminated[0].player], "eliminated"
    return [min(race.racing, key=lambda racer: racer.at).player], "last"


def _end_race(setup: Setup, position: Position, race: Race, events: list[Event]) -> None:
    starters, why = _next_starters(setup, race, position.scores)
    position.starter, position.starter_why = (starters[0], why) if len(starters) == 1 else (None, "")
    position.contenders = tuple(starters) if 1 < len(starters) < setup.players else ()
    # A Twin that won on its own has no power to pass on.
    if race.finished and (power := race.finished[0].own.id) not in (*position.winners, "twin"):
        position.winners = [*position.winners, power]
    position.scores, position.race, position.line_up = race.scores, None, []
    position.races_run += 1
    position.phase = "line-up" if position.races_run < setup.races else "over"
    if position.phase == "over":
        events.append(Event("game-end"))
