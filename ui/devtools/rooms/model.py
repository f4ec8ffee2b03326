"""Tries `engine.room.consensus` with three peers in every order that a small budget allows.

The peers are the real class on a real log. Only the timers are left out, so anyone may campaign at any time, and a host
may add or drop any voter. A step is one peer acting, or hearing what another says now, with none, one or all of the
lines that it lacks. A peer that takes no step is asleep, and what is never heard is lost. One message can be held back
and heard at any later time, any number of times. A restart keeps only what is stored.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Collection, Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple, TypeAlias, TypeVar

from engine.room.consensus import Consensus, RaftState
from engine.room.log import Log

NAMES = "ABC"
PEERS = range(len(NAMES))
PAIRS = tuple(permutations(PEERS, 2))
UNDONE, TWO_HOSTS, STALLED = "a shown line is undone", "a term has two hosts", "the room never moves again"
FAULTS = (UNDONE, TWO_HOSTS, STALLED)

T = TypeVar("T")
Node: TypeAlias = Consensus[Log]
Peers: TypeAlias = tuple[int, ...]  # each a number for all that one peer knows


class StepBudget(NamedTuple):
    """How often each may happen. Hearing is free."""

    elections: int = 0
    moves: int = 0
    changes: int = 0
    restarts: int = 0
    late_messages: int = 0
    go_ons: int = 0


World: TypeAlias = tuple[Peers, int | None, StepBudget]  # and the writer of the late message, as it was then


# The voters at the start, and a budget. Each step more costs about ten times as much.
QUICK = (
    (3, StepBudget(elections=1, moves=1)),
    (3, StepBudget(elections=2)),
    (3, StepBudget(elections=1, changes=1)),
    (2, StepBudget(elections=1, moves=1, restarts=1)),
    (2, StepBudget(elections=1, late_messages=1)),
    (2, StepBudget(moves=1, go_ons=1)),
    (1, StepBudget(elections=1, changes=1, restarts=1)),
)
DEEP = (
    (3, StepBudget(elections=2, moves=1)),
    (3, StepBudget(elections=2, restarts=2)),
    (2, StepBudget(elections=2, restarts=2)),
    (2, StepBudget(elections=2, changes=1)),
    (3, StepBudget(elections=1, changes=2)),
    (3, StepBudget(elections=1, moves=1, changes=1, restarts=1)),
    (3, StepBudget(elections=1, moves=1, late_messages=1)),
    (2, StepBudget(elections=1, changes=1, late_messages=1)),
    (1, StepBudget(elections=1, moves=1, changes=2)),
    (3, StepBudget(elections=1, moves=1, go_ons=1)),
    (2, StepBudget(moves=1, go_ons=2)),
)


class Exploration(NamedTuple):
    states: int
    fault: str = ""
    steps: tuple[str, ...] = ()  # a shortest way to it


DEEDS: dict[str, Callable[[Node], object]] = {
    "campaigns": lambda peer: peer.campaign(),
    "plays a move": lambda peer: peer.write(f"move {len(peer.log)}"),
    **{f"hands over to {name}": lambda peer, name=name: peer.hand_over(name) for name in NAMES},
    "presses Go on": lambda peer: peer.go_on(0),
    **{f"adds or drops {name}": lambda peer, name=name: peer.change_voters(name) for name in NAMES},
}


class Model:
    def __init__(self, kind: type[Node] = Consensus) -> None:
        self._kind = kind
        self._peers: list[Node] = []
        self._numbers: dict[object, int] = {}
        # A peer's step depends on little, so the real code runs once for each case, however many orders lead to it.
        self._do, self._hear, self._news = cache(self._do_once), cache(self._hear_once), cache(self._news_once)
        self._deeds, self._recovers = cache(self._deeds_once), cache(self._recovers_once)
        self._clash, self._undoes = cache(self._clash_once), cache(self._undoes_once)

    def explore(self, voters: int, budget: StepBudget, faults: Collection[str] = FAULTS) -> Exploration:
        """From a room that A hosts, with the first `voters` voting."""
        start: World = (self._opening(voters), None, budget)
        came_from: dict[World, World | None] = {start: None}
        queue = deque([start])
        while queue:
            state = queue.popleft()
            for at, _, after in self._steps(state):
                found = [UNDONE] if self._undoes(state[0][at], after[0][at]) else []
                if after not in came_from:
                    came_from[after] = state
                    queue.append(after)
                    found += [self._clash(after[0][at], other) for other in after[0]]
                    found += [] if STALLED not in faults or self._recovers(after[0]) else [STALLED]
                if found and (fault := next((fault for fault in found if fault in faults), "")):
                    return Exploration(len(came_from), fault, self._way(came_from, state, after))
        return Exploration(len(came_from))

    def _way(self, came_from: dict[World, World | None], state: World | None, after: World) -> tuple[str, ...]:
        if state is None:
            return ()
        step = next(f"{NAMES[at]} {step}" for at, step, result in self._steps(state) if result == after)
        return (*self._way(came_from, came_from[state], state), step)

    def _opening(self, voters: int) -> Peers:
        peers = tuple(self._number(self._kind(name, Log(), RaftState())) for name in NAMES)
        for deed in ("presses Go on", *(f"adds or drops {name}" for name in NAMES[1:voters])):
            peers = self._round(self._round(self._round(_put(peers, 0, self._do(peers[0], deed)))))
        return peers

    def _steps(self, state: World) -> Iterator[tuple[int, str, World]]:
        peers, late, budget = state
        for at, number in enumerate(peers):
            before, after = peers[:at], peers[at + 1 :]
            for writer in (*before, *after) if late is None else (*before, *after, late):
                for step, heard in self._news(number, writer):
                    yield at, step if writer in peers else f"{step}, late", ((*before, heard, *after), late, budget)
            for deed, less in self._deeds(number, budget):
                done = (*before, self._do(number, deed), *after)
                yield at, deed, (done, number if deed == "is delayed" else late, less)

    def _deeds_once(self, number: int, budget: StepBudget) -> list[tuple[str, StepBudget]]:
        peer = self._peers[number]
        changes = [f"adds or drops {name}" for name in NAMES if peer.log.tip.voters != {name}]
        heirs, sole = [f"hands over to {name}" for name in NAMES if name != peer.me], peer.log.tip.voters == {peer.me}
        deeds = (
            ["campaigns"] if peer.log.tip.term.same_era(peer.term) else [],
            ["plays a move"] if peer.leading else [],
            (changes if peer.may_change_voters else []) + (heirs if peer.leading and sole else []),
            ["restarts"],
            ["is delayed"],
            ["presses Go on"],
        )
        return [
            (deed, StepBudget(*_put(budget, cost, left - 1)))
            for cost, left in enumerate(budget)
            for deed in deeds[cost]
            if left
        ]

    def _news_once(self, number: int, writer: int) -> list[tuple[str, int]]:
        author = self._peers[writer].me
        outcomes = () if author == self._peers[number].me else dict.fromkeys(self._hear(number, writer))
        return [(f"hears {author}", heard) for heard in outcomes if heard != number]

    def _do_once(self, number: int, deed: str) -> int:
        peer = self._copy(number)
        if deed == "restarts":
            peer = self._kind(peer.me, peer.log, peer.raft)
        elif deed in DEEDS:
            DEEDS[deed](peer)
        return self._number(peer)

    def _hear_once(self, number: int, writer: int) -> tuple[int, ...]:
        """What may come of it. The last is with every line."""
        them = self._peers[writer]
        whole = them.excerpt(
            them.common([(at, point.digest) for at, point in enumerate(self._peers[number].log.points)])
        )
        outcomes = []
        for excerpt in (None, whole._replace(lines=whole.lines[:1]), whole) if them.leading else (None,):
            peer = self._copy(number)
            peer.hear(them.me, them.raft, excerpt)
            outcomes.append(self._number(peer))
        return tuple(outcomes)

    def _undoes_once(self, before: int, after: int) -> bool:
        """Only a peer that has come into a later era than that of its log may lose a line that it showed."""
        old, new = self._peers[before], self._peers[after]
        return _shown(new)[: old.shown] != _shown(old) and old.log.tip.term.same_era(new.term)

    def _clash_once(self, first: int, second: int) -> str:
        one, other = self._peers[first], self._peers[second]
        both = min(one.shown, other.shown)
        one_era = all(one.term.same_era(term) for term in (other.term, one.log.tip.term, other.log.tip.term))
        if one_era and _shown(one)[:both] != _shown(other)[:both]:
            return UNDONE
        return TWO_HOSTS if one.log.tip.term == other.log.tip.term and one.log.tip.host != other.log.tip.host else ""

    def _recovers_once(self, numbers: Peers, elections: int = 2, rounds: int = 8) -> bool:
        """Whether all come to show one log under one host, once all are awake, whichever of those who could stands."""
        if (heard := self._round(numbers)) != numbers:
            return rounds > 0 and self._recovers(heard, elections, rounds - 1)
        peers = [self._peers[number] for number in numbers]
        if sum(peer.leading for peer in peers) == 1:
            return all(_shown(peer) == other.log.lines for peer, other in permutations(peers, 2))
        able = [at for at in PEERS if peers[at].could_win({p.me: p.raft for p in peers if p is not peers[at]})]
        after = (_put(numbers, at, self._do(numbers[at], "campaigns")) for at in able)
        return bool(elections and able) and all(self._recovers(stood, elections - 1) for stood in after)

    def _round(self, peers: Peers) -> Peers:
        """Everyone hears everyone."""
        numbers = list(peers)
        for at, writer in PAIRS:
            numbers[at] = self._hear(numbers[at], numbers[writer])[-1]
        return tuple(numbers)

    def _copy(self, number: int) -> Node:
        peer = _twin(self._peers[number])
        peer.log = _twin(peer.log)
        return peer

    def _number(self, peer: Node) -> int:
        """Every attribute counts, so that nothing added to the class can escape the model."""
        parts = (part for name, part in sorted(vars(peer).items()) if name != "log")
        key = (peer.log.tip.digest, *map(_frozen, parts))
        if key not in self._numbers:
            self._numbers[key] = len(self._peers)
            self._peers.append(peer)
        return self._numbers[key]


def _twin(original: T) -> T:
    twin = object.__new__(type(original))
    twin.__dict__ = {name: part.copy() if hasattr(part, "copy") else part for name, part in vars(original).items()}
    return twin


def _frozen(part: object) -> object:
    return frozenset(part.items()) if isinstance(part, dict) else frozenset(part) if isinstance(part, set) else part


def _shown(peer: Node) -> list[str]:
    return peer.log.lines[: peer.shown]


def _put(items: tuple[int, ...], at: int, item: int) -> tuple[int, ...]:
    return (*items[:at], item, *items[at + 1 :])
