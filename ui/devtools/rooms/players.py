"""People who play one whole game on the fake network, and the checks that it must pass. A seed decides it all."""

from __future__ import annotations

from collections import Counter
from functools import partial

from engine import Game, dumps
from engine.room import Room, RoomOptions
from engine.room.messages import read_line
from ui.devtools.rooms.fake import FakeBrowser, Network

LONGEST = 11 * 3600


class Failure(AssertionError):
    pass


def require(holds: object, fault: str) -> None:
    if not holds:
        raise Failure(fault)


class Players:
    def __init__(self, net: Network) -> None:
        self.net, self.rng = net, net.rng
        net.on_step = self.attend
        count = self.rng.choice((2, 2, 3, 3, 3, 4, 5, 6))
        self.people = [net.browser(skew=self.rng.uniform(-300, 300)) for _ in range(count)]
        self.counts: Counter[str] = Counter()
        self.undone = False
        self._seen: dict[FakeBrowser, tuple[int, str]] = {}
        self._thinking: dict[Room, object] = {}
        self._meant: set[tuple[str, str, object]] = set()

    @property
    def rooms(self) -> list[Room]:
        return [browser.room for browser in self.net.browsers if browser.room]

    def begin(self) -> None:
        net, rng = self.net, self.rng
        first = net.open(self.people[0])
        first.found("Host", RoomOptions(rng.choice((1, 1, 1, 1, 2, 2, 3, 4)), pairs=rng.random() < 0.3))
        for _ in range(rng.randint(0, min(2, 6 - len(self.people)))):
            first.add_bot("random")
        for guest in self.people[1:]:
            net.open(guest).sit("Guest")
        require(net.run(300, lambda: len(first.lobby.members) == len(self.people)), "not everyone got a seat")
        first.start()
        require(net.run(300, lambda: all(room.lobby.in_game for room in self.rooms)), "the game never started")

    def finished(self) -> bool:
        for room in (rooms := self.rooms):
            if not (room.ledger.game and room.ledger.game.over and room.core.shown == len(room.ledger)):
                return False
        return len({room.ledger.tip.digest for room in rooms}) == 1

    def thinking_time(self) -> float:
        return self.rng.uniform(0, 0.4)

    def attend(self, browser: FakeBrowser, room: Room) -> None:
        """Notes what this tab shows, plays its person, and plays the bots if it is the host's."""
        length, digest = self._seen.get(browser, (0, ""))
        shown = room.core.shown
        # This asks nothing of the room's own count of what was undone.
        self.undone |= shown < length or not room.ledger.holds(length, digest)
        self._seen[browser] = shown, room.ledger.points[shown].digest
        if asking := room.asking:
            question, bots = room.presence == "awake" and room.question, room.bots_due
            if (question or bots) and self._thinking.get(room) != (stage := (asking.anchor, question, bots)):
                self._thinking[room] = stage
                self.net.later(self.thinking_time() if question else 0.05, partial(self._choose, browser, room, stage))

    def _choose(self, browser: FakeBrowser, room: Room, stage: object) -> None:
        if self._thinking.get(room) != stage:
            return
        del self._thinking[room]
        if browser.room is room and not browser.frozen and (asking := room.asking):
            if room.question and room.presence == "awake":
                value = self.rng.choice(room.question.options)
                self._meant.add((room.me, asking.anchor, value))
                room.answer(value)
            for seat in room.bots_due:
                room.answer_for_bot(asking.anchor, seat, self.rng.choice(asking.questions[seat].options))
            self.net.step(browser)

    def judge(self) -> str:
        """Checks a finished game, and returns its record."""
        rooms = self.rooms
        ledger, game = rooms[0].ledger, rooms[0].ledger.games[0]
        self.undone |= not all(ledger.holds(*seen) for seen in self._seen.values())  # by someone who has since left
        require(all(room.ledger.games[0].entries == game.entries for room in rooms), "peers hold different records")
        require(Game(game.setup, game.entries).events == game.events, "the record does not replay")
        seats = [room.view.seat for person in self.people if (room := person.room)]
        require(None not in seats and len(set(seats)) == len(seats), "a seat was lost or shared")
        messages = [read_line(line) for line in ledger.lines if not line.startswith("[")]
        answers = [(one.author, *one.body.value[:2]) for one in messages if one.kind in ("answer", "reveal")]
        require(len({answer[:2] for answer in answers}) == len(answers), "a seat was played twice")
        by_bots = sum(line.startswith('["bot"') for line in ledger.lines)
        entered = sum(entry.player is not None for entry in game.entries)
        require(len(answers) + by_bots == entered, "an answer was entered twice, or not at all")
        for author, anchor, value in answers:
            meant = (author, anchor, tuple(value) if isinstance(value, list) else value) in self._meant
            require(meant, "the log holds an answer that its player never gave")
        self.counts["messages"] = self.net.messages
        self.counts["terms"] = sum(line.startswith('["term"') for line in ledger.lines)
        self.counts["time-outs"] = len(ledger.time_outs)
        return dumps(game)
