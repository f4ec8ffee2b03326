"""One whole game in a room to which everything happens: lost messages, refreshes, partitions, people who leave."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from engine.room import Room
from ui.devtools.rooms.fake import Conditions, FakeBrowser, Network
from ui.devtools.rooms.players import LONGEST, Players, require

TROUBLES = (
    "refresh",
    "host refresh",
    "host leaves",
    "guest leaves",
    "freeze",
    "partition",
    "no route",
    "all leave",
    "full storage",
)
WITHOUT_SPLITS = ("refresh", "host refresh", "host leaves")
PATIENCE = 40  # seconds after which a stranded person goes on without the others
WENT_ON, UNDONE = "times Go on was pressed", "games in which Go on undid shown moves"


class TroubledResult(NamedTuple):
    counts: Counter[str]
    record: str


class TroubledGame(Players):
    def __init__(self, seed: int, troubles: Sequence[str] = TROUBLES) -> None:
        super().__init__(Network(seed, pace=lambda game, events: 0.05 * len(events)))
        uniform = self.rng.uniform
        self.net.conditions = Conditions(uniform(0, 0.15), uniform(0, 0.1), uniform(0.01, 0.2), uniform(0, 0.1))
        self.people[-1].routed = self.rng.random() > 0.25
        self.troubles = troubles
        self.gone: list[FakeBrowser] = []
        self.troubled = False
        self._stranded: dict[Room, float] = {}

    def play(self) -> TroubledResult:
        net, rng = self.net, self.rng
        self.begin()
        if rng.random() < 0.2:
            net.later(rng.uniform(0, 60), partial(net.open, net.browser()))
        net.later(rng.uniform(0, 10), self._trouble)
        require(net.run(LONGEST, lambda: not self.troubled and self.finished()), "the game never finished")
        record = self.judge()
        self._require_nothing_undone_unasked()
        self.counts.pop("", None)
        return TroubledResult(self.counts, record)

    def thinking_time(self) -> float:
        return 90 if self.rng.random() < 0.003 else super().thinking_time()

    def attend(self, browser: FakeBrowser, room: Room) -> None:
        super().attend(browser, room)
        if room.core.undone:
            self.counts[UNDONE] = 1
        self._require_nothing_undone_unasked()
        if not room.election.stranded(room.now):
            self._stranded.pop(room, None)
        elif self.net.now - self._stranded.setdefault(room, self.net.now) > PATIENCE:
            del self._stranded[room]
            self.counts[WENT_ON] += 1
            room.go_on()

    def _require_nothing_undone_unasked(self) -> None:
        require(self.counts[WENT_ON] or not self.undone, "shown moves were undone, though nobody pressed Go on")

    def _trouble(self) -> None:
        net, rng = self.net, self.rng
        if all(room.ledger.game and room.ledger.game.over for room in self.rooms):
            return
        here = [person for person in self.people if person not in self.gone]
        kind = rng.choice(self.troubles)
        hosts = [person for person in here if person.room and person.room.hosting]
        victim = rng.choice(hosts if hosts and kind.startswith("host") else here)
        seconds = rng.uniform(1, 8) if "refresh" in kind else rng.choice((3, 10, 20, 40, 120)) * rng.uniform(0.8, 1.2)
        if kind.endswith("leaves"):
            if len(here) > 1:
                net.close(victim, noticed=rng.random() < 0.7)
                self.gone.append(victim)
            else:
                kind = ""
        elif kind == "full storage":
            victim.store.full = True
            if rng.random() < 0.5:
                net.later(seconds / 2, partial(self._refresh_unstored, victim))
        elif kind == "freeze":
            victim.frozen = True
        elif kind == "partition":
            side = rng.sample(here, rng.randint(1, max(len(here) // 2, 1)))
            net.split(side)
            net.offline = set(side) if rng.random() < 0.5 else set()
        elif kind == "no route":
            net.cut = {frozenset((victim, rng.choice(here))), frozenset((rng.choice(here), rng.choice(here)))}
        else:
            for person in here if kind == "all leave" else [victim]:
                net.close(person)
        self.counts[kind] += 1
        self.troubled = True
        net.later(seconds, self._mend)

    def _refresh_unstored(self, person: FakeBrowser) -> None:
        """It shows less than it did until it has caught up, but the final log must still hold all of that."""
        self.net.close(person)
        self._seen[FakeBrowser("")] = self._seen.pop(person, (0, ""))
        self.net.open(person)

    def _mend(self) -> None:
        net = self.net
        net.cut, net.offline = set(), set()
        for person in self.people:
            person.frozen = person.store.full = False
            if person.room is None and person not in self.gone:
                net.later(self.rng.uniform(0, 6), partial(net.open, person))
        net.later(6, lambda: setattr(self, "troubled", False))
        net.later(self.rng.uniform(7, 50), self._trouble)
