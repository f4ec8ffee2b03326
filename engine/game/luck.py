"""Where a game's dice and cards come from, and taking a choice back."""

from collections.abc import Callable, Collection, Iterator, Sequence
from hashlib import sha256
from random import Random, SystemRandom

from engine.game.game import Game
from engine.game.questions import Answer, Chance, Entry, Question
from engine.race import Event


class Luck:
    """The one interface for chance: another kind of luck changes only where each `outcome` comes from.

    With a seed, each depends on the seed and its place in the game alone, so a refresh changes nothing.
    """

    def __init__(self, seed: int | str | None = None) -> None:
        self.seed = seed

    def draw(self, game: Game) -> None:
        """Rolls and deals until a question is open or the game is over. Whatever an undo took back comes first."""
        while chance := game.chance:
            seen = next(
                (entry for entry in game.ahead if entry.player == game.roller and entry.value in chance.options), None
            )
            if seen:
                game.ahead.remove(seen)
            game.enter(None, seen.value if seen else self.outcome(game, chance))

    def outcome(self, game: Game, chance: Chance) -> Answer:
        return self._random(len(game.entries)).choice(chance.options)

    def salt(self, game: Game, seat: int) -> int:
        """A seed for the bot that must now answer for this seat. It is the same whoever has sealed a line-up so far."""
        place = game.marks[-1].entries if game.position.phase == "line-up" else len(game.entries)
        return self._random(place, seat).getrandbits(48)

    def _random(self, *place: object) -> Random:
        return SystemRandom() if self.seed is None else Random(repr((self.seed, *place)))


class SeatLuck(Luck):
    """Each seat has its own dice in each race, so one player's choice does not reshuffle everyone's luck."""

    def outcome(self, game: Game, chance: Chance) -> Answer:
        began = max((index for index, event in enumerate(game.events) if event.kind == "race"), default=0)
        race = game.events[began].number if began else 0
        if chance.kind == "die":
            before = sum(die.player == game.roller for die in dice_in(game.events[began:]))
        else:
            since = max((mark.entries for mark in game.marks if began and mark.events <= began), default=0)
            before = sum(player is None and isinstance(value, str) for player, value in game.entries[since:])
        return self.nth(race, game.roller, before, chance)

    def nth(self, race: int, roller: int | None, before: int, chance: Chance) -> Answer:
        """That seat's die, or else the card, with so many before it in a race. A draft or a fixture is race 0."""
        if chance.kind == "card":  # each card has its own place in the deck, whichever others are in it
            return min(chance.options, key=lambda card: self.number(race, card))
        return chance.options[self.number(race, roller, before) % len(chance.options)]

    def number(self, *place: object) -> int:
        """The same in every Python, which `random` does not promise."""
        return int.from_bytes(sha256(" ".join(map(str, (self.seed, *place))).encode()).digest())


class StreamLuck(Luck):
    """Each outcome is the next of one stream: for a room's host, and for games between bots."""

    def __init__(self, rng: Random) -> None:
        super().__init__()
        self.rng = rng

    def _random(self, *place: object) -> Random:
        return self.rng


def dice_in(events: Sequence[Event]) -> Iterator[Entry]:
    """Each die of a story, with the seat that rolled it."""
    seats = {}
    for event in events:
        if event.kind == "enter":
            seats[event.racer] = event.player
        elif event.kind in ("roll", "roll-off"):
            yield Entry(seats.get(event.racer, event.player), event.number)


def last_choice(
    game: Game, people: Collection[int], standing: Callable[[Question, Answer], bool] = lambda *_: False
) -> int | None:
    """Which entry an undo would take back: the latest choice of any of `people` that no standing answer made.

    None if there is none, or if it is a line-up whose maker has since seen another person's.
    """
    for index in reversed(range(game.marks[0].entries, len(game.entries))):
        player, value = game.entries[index]
        if player is not None and player in people:
            question = game.before(index).questions[player]
            if len(question.options) > 1 and not standing(question, value):
                revealed = question.kind == "line-up" and index < game.marks[-1].entries
                return None if revealed and len(people) > 1 else index
    return None


def undo(game: Game, entry: int) -> Game:
    """The game before that entry, owing each seat the dice that it has rolled since, and the deck its cards."""
    earlier = game.before(entry)
    dice = list(dice_in(game.events))[len(list(dice_in(earlier.events))) :]
    cards = [later for later in game.entries[entry:] if later.player is None and isinstance(later.value, str)]
    earlier.undone, earlier.ahead = game.undone + 1, [*dice, *cards, *game.ahead]
    return earlier
