"""A challenge: a table, its luck, and how its bots answer. Given these, one player's answers make a whole game.

It is either a day's game, or follows a finished one, its model. Each seat then rolls the dice that it rolled there,
race by race, and a bot answers as it did there whenever it is asked the same. So any solo game can be a model,
whatever drew its dice and however long its bots thought. Beyond the model, dice come from a hash and answers from
`policy`. Links rest on all of this, so it must never change.
"""

import re
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from random import Random

from engine.challenge import policy
from engine.challenge.daily import FIRST_TWIST, daily, day_number
from engine.challenge.frozen import first_pack
from engine.errors import Invalid
from engine.formats import short
from engine.formats.packing import MAX_EVENTS
from engine.game import Answer, Entry, Game, Question, Seat, Setup
from engine.game.game import Choosing, Pause
from engine.game.luck import SeatLuck
from engine.game.questions import Chance, as_answer

MOST_MODEL = 2**14  # bytes
Draw = tuple[int, int | None, int]  # the race, the seat that rolls or None for a card, and how many came before


class ModelLuck(SeatLuck):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self.drawn: dict[Draw, Answer] = {}

    def nth(self, race: int, roller: int | None, before: int, chance: Chance) -> Answer:
        drawn = self.drawn.get((race, roller, before))
        return drawn if drawn and drawn in chance.options else super().nth(race, roller, before, chance)


def can_be_model(game: Game) -> bool:
    """Whether one person played it against bots, under rules that this version has."""
    return sum(not seat.bot for seat in game.setup.seats) == 1 and not game.marks[0].events


def deal_of(game: Game) -> str:
    """That of the challenge which follows this game. Raises `Invalid`."""
    if len(game.events) <= MAX_EVENTS:
        seats = tuple(seat if seat.bot else Seat() for seat in game.setup.seats)
        model = Game(replace(game.setup, seats=seats), game.entries)
        if len(body := short.write_game(model, None, wide=True, known=first_pack())) < MOST_MODEL:
            return b64encode(body).decode()
    raise Invalid("This game is too long to be a challenge.")


def is_deal(text: str) -> bool:
    """By its look alone, which is quick."""
    spelled = len(text) <= MOST_MODEL // 3 * 4 and not len(text) % 4 and re.fullmatch(r"[0-9A-Za-z+/]+={0,2}", text)
    return bool(spelled or day_number(text))


def id_of(deal: str) -> str:
    return deal if day_number(deal) else sha256(deal.encode()).hexdigest()[:16]


class Challenge:
    def __init__(self, deal: str) -> None:
        """`deal` is a date, or a model in base64. Raises `Invalid`."""
        self.deal, self.id, self.day = deal, id_of(deal), deal if day_number(deal) else ""
        self.book: dict[Hashable, Answer] = {}
        self.setup, self.luck = daily(deal) if self.day else self._follow(deal)
        self.seat = next(seat for seat, player in enumerate(self.setup.seats) if not player.bot)

    @staticmethod
    @lru_cache(8)
    def of(deal: str) -> "Challenge":
        return Challenge(deal)

    def _follow(self, deal: str) -> tuple[Setup, SeatLuck]:
        if not is_deal(deal):
            raise Invalid("It does not hold a challenge.")
        model, luck = short.read_game(b64decode(deal), wide=True, known=first_pack())[0], ModelLuck(deal)
        if not (model.over and can_be_model(model)):
            raise Invalid("It does not hold a challenge.")
        game, entries, draws = Game(model.setup), iter(model.entries), Draws()

        def note(pause: Pause) -> Entry:
            player, value = entry = next(entries)
            if player is None:
                luck.drawn[draws.next(game, pause)] = value
            elif len(pause.questions[player].options) > 1:
                self.book[_seen(game, pause.questions[player])] = value
            return entry

        game.play(note)
        return model.setup, luck

    def table(self, name: str) -> Setup:
        me = Seat("" if name in (seat.name for seat in self.setup.seats) else name)  # a namesake of a bot goes unnamed
        return replace(self.setup, seats=tuple(seat if seat.bot else me for seat in self.setup.seats))

    def answer(self, game: Game, question: Question, choosing: Choosing | None) -> Answer:
        """A bot's."""
        seat, options = question.player, question.options
        if len(options) == 1:
            return options[0]
        if self.day and self.day < FIRST_TWIST:
            from engine.bots import decide

            return decide("steady", game.sight(seat), seat, Random(self.luck.salt(game, seat)))
        if (seen := _seen(game, question)) in self.book:
            return self.book[seen]
        if self.setup.seats[seat].bot == "random":
            return min(options, key=lambda option: self.luck.number(seen, option))
        if choosing:
            return as_answer(policy.choose(choosing))
        return policy.pick(self.setup, game.position, question, lambda card: self.luck.number(seen, card) % 6)

    def play(self, mine: Callable[[Question], Answer | None], name: str = "") -> Game:
        """Until the game is over, or `mine` has no answer to one of the player's choices, or it is too long."""
        game, draws = Game(self.table(name)), Draws()

        def supply(pause: Pause) -> Entry | None:
            if len(game.events) > MAX_EVENTS or len(game.entries) > MAX_EVENTS:
                return None
            if pause.chance:
                return Entry(None, self.luck.nth(*draws.next(game, pause), pause.chance))
            if question := pause.questions.get(self.seat):
                answer = mine(question) if len(question.options) > 1 else question.options[0]
                return None if answer is None else Entry(self.seat, answer)
            seat, question = next(iter(pause.questions.items()))
            return Entry(seat, self.answer(game, question, pause.choosing))

        game.play(supply)
        return game


class Draws:
    """Counts dice and cards as `SeatLuck` does, for a game that is played in one go."""

    def __init__(self) -> None:
        self.counts: Counter[tuple[int, int | None]] = Counter()

    def next(self, game: Game, pause: Pause) -> Draw:
        first = game.position.phase == "draft" or game.setup.fixture  # whose one race takes the draft's number
        stream = 0 if first else game.position.races_run + 1, pause.roller
        self.counts[stream] += 1
        return *stream, self.counts[stream] - 1


def choices(game: Game, seat: int) -> list[tuple[Question, Answer, int]]:
    """Each real choice of that seat, its answer, and how many events came before its step."""
    again, entries, found = Game(game.setup), iter(game.entries), []

    def note(pause: Pause) -> Entry | None:
        entry = next(entries, None)
        if entry and entry.player == seat and len(pause.questions[seat].options) > 1:
            found.append((pause.questions[seat], entry.value, again.marks[-1].events))
        return entry

    again.play(note)
    return found


def _seen(game: Game, question: Question) -> Hashable:
    """What makes two askings the same one. It holds no sealed line-up, and nothing of how the game came here."""
    position, seat = game.position, question.player
    if question.kind == "draft":
        return position.picks, *sorted(position.face_up)
    if question.kind == "line-up":
        return position.races_run, seat, *sorted(position.hands[seat])
    race = position.race
    racers = [(racer.id, racer.at, racer.tripped) for racer in race.racers] if race else position.line_up
    so_far = [value for _, value in game.entries[game.marks[-1].entries :]]
    return repr((position.races_run, race and race.turns, racers, so_far, seat, question.kind, question.options))
