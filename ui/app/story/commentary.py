"""Spots a race's big moments as they happen. It only looks back, so nothing is given away and a seek finds the same."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from engine.game import View
from engine.race import FINISH, START, Event
from ui.app.words import calls, names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr
from ui.app.words.sentences import actor

TRAVELS = ("move", "warp", "put-back")
OPENS_A_LOOP = ("move", "duel")
COMEBACK_GAP = 10  # spaces from last place to the lead
LONG_MOVE = 8
SHOCKING_LAP = 4
QUIET_EVENTS = 45  # between two remarks


class Call(NamedTuple):
    kind: str  # "lead", "photo", "one-turn", "comeback" or "out"
    racers: tuple[str, ...]  # its hero or victim first
    mine: bool
    cards: Cards

    @property
    def text(self) -> str:
        return calls.call(self.kind, self.cards.name(self.racers[0]), self.mine)


class Duel(NamedTuple):
    racers: tuple[str, str]  # the challenger first
    faces: tuple[int, ...] = ()  # as far as they have been rolled

    @property
    def winner(self) -> str:
        return self.racers[self.faces[1] > self.faces[0]] if len(self.faces) == 2 else ""


class Remark(NamedTuple):
    seat: int  # a bot's
    racer: str
    mood: str  # "glad", "sad", "smug" or "shocked"
    luck: int

    @property
    def text(self) -> str:
        choices = calls.REMARKS[self.mood]
        return tr(choices[self.luck % len(choices)])


class Loop(NamedTuple):
    laps: int = 0
    racers: tuple[str, ...] = ()


class Commentator:
    """Ask it about a beat while `view` is as the beat found it, and let it `note` the beat before `view` moves on."""

    def __init__(self, view: View) -> None:
        self.view, self.cards = view, Cards.of(view.setup)
        self.turns = 0
        self.began: dict[str, int] = {}  # everyone's space as this turn began
        self.behind: Counter[str] = Counter()  # each racer's worst gap to the lead, while last
        self.leader, self.led_since = "", 0
        self.seen: Counter[object] = Counter()  # how often each beat came this turn, and each racer's commonest
        self.last_loop = Loop()
        self.last_duel: Duel | None = None
        self.quiet_until = 0

    def loop(self, group: Sequence[Event]) -> Loop:
        """A beat is a lap of a loop when it comes a third time in a turn, or a second if it holds its own cause."""
        first = group[0]
        laps = self.seen[_likeness(group)] + 1
        feeds_itself = any(event.racer == first.by for event in group[1:]) and first.why == "scoocher"
        # Three steps for Leaptoad's three hops are no loop: what Scoocher answers must have come round too.
        goes_round = feeds_itself or first.why != "scoocher" or self.seen[first.by] > 1
        if laps < 3 - feeds_itself or not (self.last_loop.laps or (goes_round and first.kind in OPENS_A_LOOP)):
            return Loop()
        racers = dict.fromkeys((*self.last_loop.racers, *(event.racer for event in group)))
        return Loop(max(laps, self.last_loop.laps), tuple(racers))

    def duel(self, first: Event) -> Duel | None:
        if first.kind == "duel":
            return Duel((first.by, first.racer))
        if (first.kind, first.why) == ("roll", "duelist") and self.last_duel:
            return self.last_duel._replace(faces=(*self.last_duel.faces, first.number))
        return None

    def calls(self, group: Sequence[Event]) -> tuple[Call, ...]:
        first, found = group[0], list[tuple[str, tuple[str, ...]]]()
        if first.kind == "eliminate" and first.by:
            found = [("out", (first.racer, first.by))]
        elif (first.kind, first.why) == ("place", "finish"):
            found = self._finish(first)
        elif (leader := self._leader(group)) not in ("", self.leader) and self._lead_was_settled():
            found = [("lead", (leader, self.leader))]
        if not found:
            return ()
        pieces, you = self.view.race.pieces, names.you(self.view.setup)
        mine = [racer for racer, piece in pieces.items() if piece.player == you]
        return tuple(Call(kind, racers, mine == [racers[0]], self.cards) for kind, racers in found)

    def remark(self, group: Sequence[Event], start: int, loop: Loop) -> Remark | None:
        first = group[0]
        if start < self.quiet_until or first.player >= 0 or not first.racer or first.why == "scenario":
            return None
        pieces, moods = self.view.race.pieces, {}
        if loop.laps >= SHOCKING_LAP:
            moods = {racer: "shocked" for racer in pieces if racer not in loop.racers}
        elif first.kind in ("trip", "eliminate", "cancel") or (first.kind in TRAVELS and first.end <= first.start - 2):
            moods = {actor(first): "smug", first.racer: "sad"}
        elif (first.kind, first.number) == ("place", 1) or (first.kind == "move" and first.number >= LONG_MOVE):
            moods = {first.racer: "glad"}
        bots = [racer for racer in moods if self.view.setup.seats[pieces[racer].player].bot]
        if not bots:
            return None
        luck = crc32(str(start).encode())
        racer = bots[luck // 7 % len(bots)]
        return Remark(pieces[racer].player, racer, moods[racer], luck)

    def note(self, group: Sequence[Event], end: int, loop: Loop, remarked: bool) -> None:
        first = group[0]
        if first.kind == "race":
            self.turns, self.leader, self.behind = 0, "", Counter()
        elif first.kind == "turn":
            self.turns += 1
            self.began, self.seen, self.last_loop = self._spaces(()), Counter(), Loop()
            front, back = max(self.began.values()), min(self.began.values())
            self.behind |= Counter({racer: front - back for racer, space in self.began.items() if space == back})
        elif first.racer and first.player < 0:
            self.seen[_likeness(group)] += 1
            self.seen |= Counter({actor(e): self.seen[_likeness(group)] for e in group if e.why in self.cards})
        if (leader := self._leader(group)) not in ("", self.leader):
            self.leader, self.led_since = leader, self.turns
        self.last_loop = loop if loop.laps else self.last_loop
        self.last_duel = self.duel(first)
        self.quiet_until = end + QUIET_EVENTS if remarked else self.quiet_until

    def _spaces(self, group: Sequence[Event]) -> dict[str, int]:
        spaces = {racer: piece.at for racer, piece in self.view.race.pieces.items() if piece.racing}
        return spaces | {event.racer: event.end for event in group}

    def _leader(self, group: Sequence[Event]) -> str:
        """Who is alone in front after a move, while first place is open."""
        if group[0].kind not in TRAVELS or any(piece.places for piece in self.view.race.pieces.values()):
            return ""
        spaces = self._spaces(group)
        front = max(spaces.values())
        ahead = [racer for racer, space in spaces.items() if space == front]
        return ahead[0] if len(ahead) == 1 and front < FINISH else ""

    def _lead_was_settled(self) -> bool:
        """In a close pack each racer goes ahead on its own turn, which is no news."""
        return bool(self.leader) and self.turns - self.led_since >= len(self.view.race.pieces)

    def _finish(self, event: Event) -> list[tuple[str, tuple[str, ...]]]:
        racer, found = event.racer, list[tuple[str, tuple[str, ...]]]()
        if event.number == 1 and self.began.get(racer) == START:
            found.append(("one-turn", (racer,)))
        elif event.number == 1 and self.behind[racer] >= COMEBACK_GAP:
            found.append(("comeback", (racer,)))
        if close := [other for other, space in self._spaces(()).items() if other != racer and space >= FINISH - 1]:
            found.append(("photo", (racer, *close)))
        return found


def _likeness(group: Sequence[Event]) -> object:
    return tuple((event.kind, event.racer, event.why, event.by) for event in group)
