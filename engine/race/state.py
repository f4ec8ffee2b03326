"""Everything a race remembers, and the questions and small verbs that powers use.

Rules touch nothing but this state and the director, and never depend on set order, `hash()` or floats. That is what
lets a turn be abandoned at a question and run again to the same point.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from operator import itemgetter
from typing import TYPE_CHECKING, Protocol, Self, TypeAlias, TypeVar

from engine.race.events import Event
from engine.race.power import Listeners, Power
from engine.race.racer import Racer
from engine.race.track import FINISH, START, Track

if TYPE_CHECKING:
    from engine.race.race import Race

# A racer, a card's id, a face or a space, True for a plain yes, or None for no.
Option: TypeAlias = Racer | str | int | None
Choice = TypeVar("Choice", bound=Option)
Powers: TypeAlias = Mapping[str, Power]  # an edition's, by id

YES_OR_NO = (True, None)
MOST_EFFECTS = 500  # of those that can come round again, in a turn


class Director(Protocol):
    """Where a race gets its dice, cards and answers: a live table, a scenario or a bot's habits."""

    def throw(self, racer: Racer, /) -> int:
        """The first die of a main roll, which a person throws for themselves."""

    def die(self, racer: Racer, /) -> int:
        """A reroll or a duel die."""

    def card(self, deck: Sequence[str], /) -> str: ...

    def choose(
        self, race: Race, me: Racer, kind: str, options: Sequence[Option], other: Racer | None, number: int, /
    ) -> Option:
        """One of `options`. `other` and `number` say what it is about: the face showing, or a ride and its end."""


class RaceOver(Exception):
    """Drops whatever was still waiting to resolve."""


@cache
def priority_orders(count: int, team_size: int) -> tuple[Callable[[list[Racer]], tuple[Racer, ...]], ...]:
    """For each active racer's index, what picks out itself, its teammate, then the other seats clockwise."""
    return tuple(
        itemgetter(
            active, *(i for step in range(count) if (i := (active - active % team_size + step) % count) != active)
        )
        for active in range(count)
    )


class State:
    """`Race` adds the verbs that set other powers off."""

    __slots__ = (
        *("powers", "track", "racers", "racing", "listeners", "orders", "scores", "prizes", "deck", "earlier_winners"),
        *("finished", "eliminated", "over", "turns", "last_headway", "active", "began", "turn_memory"),
        *("in_progress", "looping", "effects", "most_effects", "face", "move_lost", "front", "director", "events"),
        *("team_size", "fixed_order", "opened", "up", "team_turn", "waiting", "claim", "extra_turn", "step"),
    )
    director: Director

    def __init__(self, powers: Powers, track: Track, racers: list[Racer], team_size: int, scores: list[int]) -> None:
        self.powers = powers
        self.track = track
        self.racers = racers
        self.racing = [racer for racer in racers if racer.racing]
        self.listeners = Listeners(self.racing)
        self.orders = priority_orders(len(racers), team_size)
        self.scores = scores  # each player's total for the game, which no loss takes below 0
        self.prizes = (0, 0)
        self.deck: Sequence[str] = ()
        self.earlier_winners: Sequence[str] = ()
        self.finished: list[Racer] = []
        self.eliminated: list[Racer] = []
        self.over = False
        self.turns = 0
        self.last_headway = 0
        self.active = racers[0]
        self.began = 0  # the space on which this turn began
        self.turn_memory: dict[object, int] = {}
        self.in_progress: dict[object, object] = {}
        self.looping = False
        self.effects, self.most_effects = 0, MOST_EFFECTS
        self.face = 0  # the final one, for powers that react to it or add to it; 0 for a main move made without a die
        self.events: list[Event] | None = None  # playouts record none
        self.team_size = team_size
        self.fixed_order = False
        self.opened = [False] * len(scores)  # whether each team has had its one-racer opening
        self.up = racers[0]  # whose turn comes
        self.step = 1 - len(racers)  # from a racer's index to the next one's, as a negative index that wraps round
        self.team_turn = team_size > 1  # that turn opens a team's, so its player may put the teammate first
        self.waiting: Racer | None = None
        self.claim: Racer | None = None
        self.extra_turn = False
        self.move_lost = False
        self.front = START  # where the lead was when it was last looked at

    @classmethod
    def line_up(cls, powers: Powers, track: Track, cards: Sequence[str], team_size: int = 1, starter: int = 0) -> Self:
        """Puts racers on Start. `cards` run clockwise, a team's together."""
        racers = [Racer(powers[card], index, index // team_size) for index, card in enumerate(cards)]
        race = cls(powers, track, racers, team_size, [0] * (len(cards) // team_size))
        race.active = race.up = racers[starter * team_size]
        return race

    def copy(self) -> Self:
        """Good between turns. The copy has no director and records no events."""
        racers = [racer.copy() for racer in self.racers]
        twin = type(self)(self.powers, self.track, racers, self.team_size, self.scores.copy())
        twin.prizes, twin.deck, twin.earlier_winners = self.prizes, self.deck, self.earlier_winners
        twin.most_effects = self.most_effects
        twin.finished = [racers[racer.index] for racer in self.finished]
        twin.eliminated = [racers[racer.index] for racer in self.eliminated]
        twin.over, twin.turns, twin.last_headway = self.over, self.turns, self.last_headway
        twin.fixed_order, twin.opened, twin.team_turn = self.fixed_order, self.opened.copy(), self.team_turn
        twin.active, twin.up = racers[self.active.index], racers[self.up.index]
        twin.waiting = self.waiting and racers[self.waiting.index]
        twin.claim = self.claim and racers[self.claim.index]
        return twin

    # Looking at the board. These run many times a turn, where a plain loop is twice as fast as a comprehension.

    def in_priority(self, group: Collection[Racer]) -> Sequence[Racer]:
        if len(group) < 2:
            return (*group,)
        found = []
        for racer in self.orders[self.active.index](self.racers):
            if racer in group:
                found.append(racer)
        return found

    def sharing_with(self, me: Racer) -> Sequence[Racer]:
        found = []
        for racer in self.racing:
            if racer.at == me.at and racer is not me:
                found.append(racer)
        return self.in_priority(found) if len(found) > 1 else found

    def apart_from(self, me: Racer) -> Sequence[Racer]:
        found = []
        for racer in self.orders[self.active.index](self.racers):
            if racer.at != me.at and racer.racing:
                found.append(racer)
        return found

    def count_on(self, space: int) -> int:
        count = 0
        for racer in self.racing:
            if racer.at == space:
                count += 1
        return count

    def leaders(self) -> list[Racer]:
        front, found = START, []
        for racer in self.racing:
            if racer.at > front:
                front, found = racer.at, [racer]
            elif racer.at == front:
                found.append(racer)
        return found

    def leads_alone(self, me: Racer) -> bool:
        for racer in self.racing:  # noqa: SIM110
            if racer.at >= me.at and racer is not me:
                return False
        return True

    def trails_alone(self, me: Racer) -> bool:
        for racer in self.racing:  # noqa: SIM110
            if racer.at <= me.at and racer is not me:
                return False
        return True

    def last_placed(self) -> list[Racer]:
        back, found = FINISH, []
        for racer in self.racing:
            if racer.at < back:
                back, found = racer.at, [racer]
            elif racer.at == back:
                found.append(racer)
        return found

    def teammate(self, racer: Racer) -> Racer | None:
        return self.racers[racer.index ^ 1] if self.team_size > 1 else None

    # Asking

    def ask(
        self, me: Racer, kind: str, options: Sequence[Choice], other: Racer | None = None, number: int = 0
    ) -> Choice:
        if len(options) == 1:
            return options[0]
        return self.director.choose(self, me, kind, options, other, number)  # type: ignore[arg-type,return-value]

    def may_choose(self, me: Racer, kind: str, options: Sequence[Choice], number: int = 0) -> Choice | None:
        return self.director.choose(self, me, kind, (*options, None), None, number) if options else None  # type: ignore[arg-type,return-value]

    def may(self, me: Racer, kind: str, other: Racer | None = None, number: int = 0) -> bool:
        return self.director.choose(self, me, kind, YES_OR_NO, other, number) is not None  # type: ignore[arg-type]

    # Small verbs

    def tell(
        self,
        kind: str,
        racer: Racer,
        why: str = "",
        by: Racer | None = None,
        number: int = 0,
        start: int = 0,
        end: int = 0,
        together: bool = False,
        cards: tuple[str, ...] = (),
        rule: int = 0,
    ) -> None:
        if self.events is not None:
            self.events.append(
                Event(kind, racer.id, why, by.id if by else "", number, start, end, together, cards, -1, rule)
            )

    def draw(self, me: Racer, count: int, why: str) -> list[str]:
        """Shows cards from the deck. They stay in it."""
        deck, cards = list(self.deck), []
        for _ in range(min(count, len(deck))):
            cards.append(self.director.card(deck))
            deck.remove(cards[-1])
        self.tell("draw", me, why, me, cards=tuple(cards))
        return cards

    def hold(self, me: Racer, power: Power, why: str, source: Racer | None = None) -> None:
        if power is not me.power:
            me.power.let_go(self, me)  # type: ignore[arg-type]
            self.listeners.remove(me)
            me.power = power
            self.listeners.add(me)
            self.tell("take", me, why, source, cards=(power.id,))

    def trip(self, racer: Racer, why: str, by: Racer | None = None) -> bool:
        """Says whether the racer fell, since trips don't stack."""
        if racer.tripped:
            return False
        racer.tripped = True
        if self.events is not None:
            self.tell("trip", racer, why, by)
        return True

    def award(self, racer: Racer, points: int, why: str, by: Racer | None = None) -> None:
        if points < 0:
            points = max(points, -self.scores[racer.player])
        if points:
            racer.points += points
            self.scores[racer.player] += points
            if self.events is not None:
                self.tell("points", racer, why, by, points)

    def lose_main_move(self, racer: Racer, why: str, by: Racer) -> None:
        self.move_lost = True
        self.tell("lose-move", racer, why, by)

    def end(self, why: str) -> None:
        self.over = True
        if self.events is not None:
            self.events.append(Event("race-end", why=why))
        raise RaceOver

    # The loop guard

    def begin(self, kind: str, racer: Racer, victim: object = None) -> bool:
        """Starts an effect that can come round again, unless it is a repeat or one too many. `done` ends it."""
        spaces = 1  # a digit for each racer; nobody comes back, so their number says who
        for other in self.racing:
            spaces = 31 * spaces + other.at
        effect = (kind, racer, victim, spaces)
        if self.effects < self.most_effects and self.in_progress.setdefault(effect, effect) is effect:
            self.effects += 1
            return True
        self.looping = True
        self.tell("loop", racer, kind)
        return False

    def done(self) -> None:
        """Ends the latest effect."""
        # After a turn's first skip nothing is forgotten, or some chains would grow exponentially.
        if not self.looping:
            self.in_progress.popitem()
