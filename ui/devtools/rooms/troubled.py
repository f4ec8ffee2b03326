"""One whole game in a room to which everything happens, and the checks that it must pass. A seed decides it all."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from engine import dumps
from engine.game import Game
from engine.room import Chair, Lobby, Options, Room
from engine.room.letters import read_letter
from ui.devtools.rooms.fake import Browser, Network, Weather

TROUBLES = ("refresh", "host refresh", "host leaves", "guest leaves", "freeze", "partition", "no route", "all leave")
WITHOUT_SPLITS = ("refresh", "host refresh", "host leaves")
SPLITS = ("freeze", "partition", "no route")
PATIENCE = 40  # seconds after which a stranded person goes on without the others


class Failure(AssertionError):
    pass


class Outcome(NamedTuple):
    counts: Counter[str]
    record: str


class TroubledGame:
    def __init__(self, seed: int, troubles: Sequence[str] = TROUBLES) -> None:
        net = self.net = Network(seed, pace=lambda events: 0.05 * len(events))
        rng = self.rng = net.rng
        net.weather = Weather(rng.uniform(0, 0.15), rng.uniform(0, 0.1), rng.uniform(0.01, 0.2), rng.uniform(0, 0.1))
        net.on_step = self._attend
        self.troubles = troubles
        self.counts: Counter[str] = Counter()
        self.people = [net.browser(skew=rng.uniform(-300, 300)) for _ in range(rng.choice((2, 2, 3, 3, 3, 4, 5, 6)))]
        self.gone: list[Browser] = []
        self.troubled = False
        self._thinking: dict[Room, object] = {}
        self._stranded: dict[Room, float] = {}
        self._meant: set[tuple[str, str, object]] = set()
        self._undone = False

    def play(self) -> Outcome:
        net, rng = self.net, self.rng
        bots = [Chair("", "random")] * rng.randint(0, min(2, 6 - len(self.people)))
        options = Options(rng.choice((1, 1, 1, 1, 2, 2, 3, 4)), pairs=rng.random() < 0.3)
        net.open(self.people[0]).found("Host", Lobby(tuple(bots), options))
        for guest in self.people[1:]:
            net.open(guest).sit("Guest")
        self._require(net.run(300, self._start), "the game never started")
        if rng.random() < 0.2:
            net.later(rng.uniform(0, 60), partial(net.open, net.browser()))
        net.later(rng.uniform(0, 10), self._trouble)
        self._require(net.run(6 * 3600, self._finished), "the game never finished")
        return self._judge()

    def _rooms(self) -> list[Room]:
        return [browser.room for browser in self.net.browsers if browser.room]

    def _start(self) -> bool:
        for room in self._rooms():
            if room.hosting and not room.ledger.game and len(room.ledger.lobby.members) == len(self.people):
                room.start()
        return all(room.ledger.game and room.seat is not None for room in self._rooms())

    def _finished(self) -> bool:
        rooms = self._rooms()
        done = all(
            room.ledger.game and room.ledger.game.over and room.replica.shown == len(room.ledger) for room in rooms
        )
        return not self.troubled and done and len({room.ledger.digest for room in rooms}) == 1

    def _attend(self, browser: Browser, room: Room) -> None:
        """Plays the person at this tab, and the bots if it is the host's."""
        self._undone |= room.replica.rewinds > 0
        turn = room.turn
        if turn and (room.question or room.bots_due):
            stage = (turn.anchor, room.question, room.bots_due)
            if self._thinking.get(room) != stage:
                self._thinking[room] = stage
                dawdles = room.question and self.rng.random() < 0.003
                self.net.later(90 if dawdles else self.rng.uniform(0, 0.4), partial(self._choose, browser, room, stage))
        if not room.stranded:
            self._stranded.pop(room, None)
        elif self.net.now - self._stranded.setdefault(room, self.net.now) > PATIENCE:
            del self._stranded[room]
            self.counts["went on without a majority"] += 1
            room.go_on()

    def _choose(self, browser: Browser, room: Room, stage: object) -> None:
        if self._thinking.get(room) != stage:
            return
        del self._thinking[room]
        if browser.room is room and not browser.frozen and (turn := room.turn):
            if room.question:
                value = self.rng.choice(room.question.options)
                self._meant.add((room.me, turn.anchor, value))
                room.answer(value)
            for seat in room.bots_due:
                room.answer_for_bot(turn.anchor, seat, self.rng.choice(turn.questions[seat].options))
            self.net.step(browser)

    def _trouble(self) -> None:
        net, rng = self.net, self.rng
        if all(room.ledger.game and room.ledger.game.over for room in self._rooms()):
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

    def _mend(self) -> None:
        net = self.net
        net.cut, net.offline = set(), set()
        for person in self.people:
            person.frozen = False
            if person.room is None and person not in self.gone:
                net.later(self.rng.uniform(0, 6), partial(net.open, person))
        net.later(6, lambda: setattr(self, "troubled", False))
        net.later(self.rng.uniform(7, 50), self._trouble)

    def _judge(self) -> Outcome:
        rooms = self._rooms()
        ledger = rooms[0].ledger
        records = {dumps(room.ledger.games[0]) for room in rooms}
        self._require(len(records) == 1, "peers hold different records")
        game = ledger.games[0]
        self._require(dumps(Game(game.setup, game.entries)) in records, "the record does not replay")
        seats = [room.seat for room in rooms if room.seat is not None]
        self._require(len(set(seats)) == len(seats) == len(self.people) - len(self.gone), "a seat was lost or shared")
        letters = [read_letter(line) for line in ledger.lines if not line.startswith("[")]
        answers = [(letter.author, *letter.body.value[:2]) for letter in letters if letter.kind != "seal"]
        self._require(len({answer[:2] for answer in answers}) == len(answers), "a seat was played twice")
        by_bots = sum(line.startswith('["bot"') for line in ledger.lines)
        entered = sum(entry.player is not None for entry in game.entries)
        self._require(len(answers) + by_bots == entered, "an answer was entered twice, or not at all")
        for author, anchor, value in answers:
            meant = (author, anchor, tuple(value) if isinstance(value, list) else value) in self._meant
            self._require(meant, "the log holds an answer that its player never gave")
        # Only two sides that each went on without the other can disagree about what was shown.
        split = any(self.counts[kind] for kind in (*SPLITS, "went on without a majority"))
        self._require(split or not self._undone, "moves that had been shown were undone, though nobody was cut off")
        self.counts.pop("", None)
        self.counts += Counter(
            {
                "letters": self.net.letters,
                "terms": sum(line.startswith('["term"') for line in ledger.lines),
                "time-outs": len(ledger.time_outs),
                "games in which shown moves were undone": self._undone,
            }
        )
        return Outcome(self.counts, records.pop())

    @staticmethod
    def _require(holds: bool, fault: str) -> None:
        if not holds:
            raise Failure(fault)
