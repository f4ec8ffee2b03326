"""The hooks a power may fill in, and the tables of who is listening to each.

A power is stateless and shared by every race. `me` is the racer holding it. Steps are those of `docs/rules.md`.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Literal, NamedTuple

from engine.race.racer import Racer

if TYPE_CHECKING:
    from engine.race.race import Race

# Everyone who stopped in an action, in arrival order, with the space each came from.
Arrivals = dict[Racer, int]
INDEX_OF = attrgetter("index")


class Bonus(NamedTuple):
    spaces: int
    rule: int = 0  # as an event has it


class Power:
    id: str
    hooks: frozenset[str]
    listens: tuple[str, ...]
    # When one racer's move is worth asking `note` and `puts_back` about: a stop with "anyone", one that gives the
    # holder "company", a move "passing" the holder or made by it, or "everything".
    minds: Literal["anyone", "company", "passing", "everything"] = "anyone"
    spares_companions = False  # those who arrive with it don't set it off; bots ask

    def __init_subclass__(cls) -> None:
        for name, value in vars(cls).items():
            if callable(value) and not name.startswith("_") and name not in vars(Power):
                raise TypeError(f"{cls.__name__}.{name} is not a hook; a helper's name begins with an underscore")
        cls.hooks = frozenset(
            name for name, hook in vars(Power).items() if callable(hook) and getattr(cls, name) is not hook
        )
        if cls.hooks & {"skips_main_move", "distance_without_roll", "before_roll"}:
            cls.hooks |= {"before_the_roll"}  # one look for the three, on every turn
        cls.listens = tuple(name for name in Listeners.__slots__ if name in cls.hooks and name != "watch_lead")
        if cls.hooks & {"note", "puts_back"}:
            cls.listens += ("minds_moves",)

    def scoot(self, race: Race, me: Racer, distance: int) -> None:
        """The commonest effect: the holder moves, and that is one use."""
        race.move(me, distance, self.id, me)
        race.used(me)

    # The holder's own race and turn

    def before_race(self, race: Race, me: Racer) -> None: ...

    def start_turn(self, race: Race, me: Racer) -> None: ...

    def stays_down(self, race: Race, me: Racer) -> bool:
        """If so, a tripped racer does not stand, and goes on to its main move."""
        return False

    def skips_main_move(self, race: Race, me: Racer) -> bool:
        return False

    def distance_without_roll(self, race: Race, me: Racer) -> int | None:
        return None

    def before_roll(self, race: Race, me: Racer) -> None: ...

    def change_distance(self, race: Race, me: Racer, face: int) -> int:
        return face

    def after_changed_move(self, race: Race, me: Racer) -> None: ...

    def own_bonus(self, race: Race, me: Racer) -> int:
        return 0

    def hops(self, race: Race, me: Racer, distance: int, told: Collection[Racer]) -> int:
        """How many spaces don't count in this move."""
        return 0

    def let_go(self, race: Race, me: Racer) -> None:
        """The holder is about to take another power."""

    # Anyone's turn

    def rerolls_for(self, me: Racer, roller: Racer) -> int:
        return 0

    def on_reroll(self, race: Race, me: Racer, roller: Racer) -> None: ...

    def reacts_to(self, race: Race, me: Racer, roller: Racer, face: int) -> bool:
        """Notes a reaction to the final face, which `on_final_roll` then resolves."""
        return False

    def on_final_roll(self, race: Race, me: Racer, roller: Racer) -> None: ...

    def bonus_for(self, race: Race, me: Racer, mover: Racer) -> Sequence[Bonus]:
        """Each is a use."""
        return ()

    def minds_turn(self, race: Race, me: Racer, active: Racer) -> bool:
        """Notes a reaction to the turn that is ending, which `on_turn_end` then resolves."""
        return False

    def on_turn_end(self, race: Race, me: Racer) -> None: ...

    # Anyone's action

    def cancels_overshoot(self, me: Racer, mover: Racer) -> bool:
        return False

    def rides(self, race: Race, me: Racer, mover: Racer, space: int) -> bool:
        return False

    def on_first_place(self, race: Race, me: Racer, winner: Racer) -> None: ...

    def puts_back(self, race: Race, me: Racer, arrivals: Arrivals) -> Sequence[Racer]:
        return ()

    def note(self, race: Race, me: Racer, arrivals: Arrivals, movers: Collection[Racer]) -> Sequence[Racer]:
        """The targets of this action's triggers, in order. `trigger` then resolves each."""
        return ()

    def trigger(self, race: Race, me: Racer, target: Racer) -> None: ...

    def watch_lead(self, race: Race, me: Racer, leaders: Sequence[Racer]) -> None:
        """Called on a racer's own power, whatever it holds now."""

    def lent_by(self, leader: Racer) -> Power:
        """What a racer who copies this leader holds."""
        return leader.own

    def on_use(self, race: Race, me: Racer, user: Racer) -> None:
        """Another racer's power took effect."""


class Listeners:
    """For each hook that others set off, the racing racers who hold it, so a hook nobody holds costs nothing."""

    __slots__ = (
        *("bonus_for", "cancels_overshoot", "minds_moves", "minds_turn", "note", "on_first_place", "on_use"),
        *("puts_back", "reacts_to", "rerolls_for", "rides", "watch_lead"),
    )

    def __init__(self, racing: Iterable[Racer]) -> None:
        nobody: tuple[Racer, ...] = ()
        self.bonus_for = self.cancels_overshoot = self.minds_moves = self.minds_turn = self.note = nobody
        self.on_first_place = self.on_use = self.puts_back = self.reacts_to = self.rerolls_for = self.rides = nobody
        self.watch_lead = nobody
        for racer in racing:
            self.add(racer)
            if "watch_lead" in racer.own.hooks:
                self.watch_lead += (racer,)

    def add(self, racer: Racer) -> None:
        """Each list stays in the order of the seats."""
        racer.hooks, racer.minds = racer.power.hooks, racer.power.minds
        for hook in racer.power.listens:
            others = getattr(self, hook)
            setattr(self, hook, tuple(sorted((*others, racer), key=INDEX_OF)) if others else (racer,))

    def remove(self, racer: Racer) -> None:
        for hook in racer.power.listens:
            holders = getattr(self, hook)
            setattr(self, hook, tuple([other for other in holders if other is not racer]) if len(holders) > 1 else ())
