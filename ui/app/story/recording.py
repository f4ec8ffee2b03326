"""A game as a replay sees it: where its beats, turns and races begin, and the positions that can be played on from."""

from dataclasses import replace

from engine.game import Game, Mark, Seat, Setup
from ui.app.story.awards import awards
from ui.app.story.beats import tell
from ui.app.story.stats import longest_chain, turns
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr

STAND_IN = "steady"


class Recording:
    def __init__(self, game: Game, seen: Setup) -> None:
        """`seen` is its table, from `names.seen_by`."""
        self.game, self.setup = game.without_secrets(), seen
        self.events = self.game.events
        self.stops = [0, *(beat.end for beat in tell(seen, self.events))]
        self.turns = turns(seen, self.events)
        # Each race as it stands with everyone on Start.
        self.races = [
            index + 1
            for index, event in enumerate(self.events)
            if event.kind == "enter" and all(after.kind != "enter" for after in self.events[index + 1 : index + 2])
        ]
        self.chains = [
            longest_chain(turn for turn in self.turns if turn.race == race + 1) for race in range(len(self.races))
        ]

    def turn_from(self, told: int, way: int) -> int:
        """The next place, forward or back, at which a turn, a pick or a race is about to begin."""
        starts = [index for index, event in enumerate(self.events) if event.kind in ("draft", "race", "turn")]
        if way > 0:
            return min((start for start in starts if start > told), default=len(self.events))
        return max((start for start in starts if start < told), default=0)

    def end_of_moment(self, start: int) -> int:
        """A link to a moment plays one turn, or all of the award that begins there, such as a comeback."""
        longer = (award.end for award in awards(self.setup, self.events) if award.start == start)
        return max(longer, default=self.turn_from(start, 1))

    @property
    def last_stop(self) -> str:
        return tr("The end") if self.game.over else tr("As far as it got")

    def whereabouts(self, told: int) -> str:
        kinds = [event.kind for event in self.events[:told] if event.kind in ("race", "turn")]
        if not kinds:
            return tr("Race {race}, the line-up", race=1) if self.setup.fixture else tr("The draft")
        race, turn = kinds.count("race"), kinds[::-1].index("race")
        if turn:
            return tr("Race {race}, turn {turn}", race=race, turn=turn)
        return tr("Race {race}, the line-up", race=race)

    def moment(self, start: int, end: int) -> str:
        if turn := next((event for event in self.events[start:end] if event.kind == "turn"), None):
            race = sum(event.kind == "race" for event in self.events[:end])
            return tr("Race {race}, {racer}’s turn", race=race, racer=Cards.of(self.setup).name(turn.racer))
        return self.whereabouts(end)

    def play_on(self, mark: Mark, mine: int) -> Game:
        """A new game that has come as far as `mark`, with one person at the table. A bot's name goes with its seat."""
        seats = [Seat(seat.name, seat.bot or STAND_IN) for seat in self.setup.seats]
        name, bot = self.setup.seats[mine]
        seats[mine] = Seat(name or (bot and names.BOT_NAMES[mine]))
        setup = replace(self.setup, seats=tuple(seats))
        return Game(setup, self.game.entries[: mark.entries], self.game.marks[0], self.events)

    def stand_ins(self) -> list[str]:
        """A person with no name can't leave it to a bot, so this says what each one's seat will be called."""
        return [
            tr("If you leave your seat, the bot {bot} takes it.", bot=names.BOT_NAMES[seat])
            if seat == names.you(self.setup)
            else tr(
                "Unless you take it, {player}’s seat goes to the bot {bot}.",
                player=names.player(self.setup, seat),
                bot=names.BOT_NAMES[seat],
            )
            for seat, sitter in enumerate(self.setup.seats)
            if not any(sitter)
        ]
