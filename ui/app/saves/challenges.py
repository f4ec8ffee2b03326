"""The challenges that this device has opened, played or sent, and the results that it has been shown.

A score is stored once its answers have been replayed. Where storage is blocked, as in some chat apps' browsers, it is
all kept in memory, so that there is still a game to play and a reply to send.
"""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from engine import Field, Game, Invalid
from engine.challenge.challenge import Challenge, id_of, is_deal
from engine.challenge.league import AIDS, MOST_ANSWERS, MOST_RESULTS, PLAYERS, RENAMES, Attempt, merged, write_link
from engine.formats.links import MAX_LENGTH
from engine.game.setup import NAME_LENGTH
from engine.reading import tidy_text
from ui.app.saves.kept import Kept
from ui.app.saves.note import LAST_DATE
from ui.app.saves.places import Clock, Storage, StorageFailed

ME = "me"  # beside the challenges' ids
WAITS = 14 * 86_400_000  # milliseconds on Home


class League(NamedTuple):
    deal: str
    results: Sequence[Attempt] = ()  # the best first
    mine: str = ""  # the key of my result
    ghost: str = ""  # and of the sender's
    first: str = ""  # the id of the first game begun on this deal
    opened: int = 0  # milliseconds since 1970
    par: int | None = None

    def result(self, key: str) -> Attempt | None:
        return next((attempt for attempt in self.results if attempt.key == key), None)

    @property
    def own(self) -> Attempt | None:
        return self.result(self.mine)

    @property
    def waits(self) -> bool:
        """Whether a friend has sent it, and I have no result yet."""
        return bool(self.ghost) and not self.mine

    def plus(self, attempts: Iterable[Attempt]) -> "League":
        """Beyond the best 16, only mine and the ghost's are kept."""
        ranked = enumerate(merged(self.results, attempts))
        kept = [each for rank, each in ranked if rank < MOST_RESULTS or each.key in (self.mine, self.ghost)]
        return self._replace(results=kept)

    @property
    def table(self) -> list[Attempt]:
        """Mine is in it, whatever its score."""
        others = [attempt for attempt in self.results if attempt.key != self.mine]
        return merged(others[: MOST_RESULTS - bool(self.mine)], filter(None, [self.own]))

    def data(self) -> str:
        """Of its link, once it has a result."""
        sender = self.mine or self.ghost
        return write_link(self.deal, sorted(self.table, key=lambda attempt: attempt.key != sender))

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {
            "results": [[each.who, each.answers.hex(), *each[2:4], [*each.aids], each.score] for each in self.results]
        }

    @classmethod
    def read(cls, field: Field) -> "League":
        given = field.fields(["deal"], results=(), mine="", ghost="", first="", opened=0, par=None)
        deal, mine, ghost, first = (given[key].text(MAX_LENGTH) for key in ("deal", "mine", "ghost", "first"))
        results = [_attempt(item) for item in given["results"].items(0, MOST_RESULTS + 2)]
        par = None if given["par"].value is None else given["par"].number()
        if not is_deal(deal) or {mine, ghost} - {"", *(attempt.key for attempt in results)}:
            raise Invalid("It does not hold a challenge.")
        return cls(deal, results, mine, ghost, first, given["opened"].number(0, LAST_DATE), par)


def _attempt(item: Field) -> Attempt:
    who, answers, renamed, name, aids, score = item.items(6, 6)
    try:
        made = bytes.fromhex(answers.text(2 * MOST_ANSWERS - 2))
    except ValueError:
        raise Invalid("It does not hold a challenge.", place=answers.path) from None
    used = tuple(aid.one_of(AIDS, "aid") for aid in aids.items(0, len(AIDS)))
    named = renamed.number(0, RENAMES - 1), tidy_text(name.text(), NAME_LENGTH)
    return Attempt(who.number(0, PLAYERS - 1), made, *named, used, score.number())


class Rivalry(NamedTuple):
    friend: Attempt  # their latest
    won: int = 0
    drawn: int = 0
    lost: int = 0


class Challenges(Kept):
    key = "challenges"

    def __init__(self, storage: Storage, clock: Clock) -> None:
        super().__init__(storage)
        self._clock = clock
        self._unstored: dict[str, Any] = {}

    def stored(self) -> dict[str, Any]:
        return _joined(super().stored(), self._unstored)

    def merged(self, other: Field) -> dict[str, Any]:
        return _joined(self.stored(), {key: given.value for key, given in other.entries(Field.text).items()})

    def get(self, deal: str) -> League:
        return _league(self.stored().get(id_of(deal))) or League(deal)

    def all(self) -> list[League]:
        """The latest first."""
        return sorted(filter(None, map(_league, self.stored().values())), key=lambda league: -league.opened)

    def waiting(self) -> list[League]:
        """Of those opened lately."""
        since = 1000 * self._clock() - WAITS
        return [each for each in self.all() if each.waits and each.opened > since]

    def take(self, deal: str, attempts: Sequence[Attempt]) -> None:
        """A link's scored results, the sender's first. The ghost stays for my own link, and during a first try."""
        league, me = self.get(deal), _ids(self.stored())
        mine = league.mine or next((each.key for each in attempts if each.who in me), "")
        sender = next((each.key for each in attempts if each.key != mine), "")
        stays = league.ghost and (attempts[0].key == mine if mine else league.first)
        ghost = league.ghost if stays else sender or league.ghost
        self._put(league._replace(mine=mine, ghost=ghost, opened=self._now()).plus(attempts))

    def begin(self, deal: str, game_id: str) -> None:
        if not (league := self.get(deal)).first:
            self._put(league._replace(first=game_id))

    def enter(self, challenge: Challenge, game: Game, name: str, aids: Sequence[str] = ()) -> None:
        """Makes a finished game my result, unless I have one. Raises `Invalid`."""
        if not (league := self.get(challenge.deal)).mine:
            me = _ids(self.stored()) or [secrets.randbelow(PLAYERS)]
            attempt = Attempt.of(challenge, game, me[0], name, aids)
            self._put(league._replace(mine=attempt.key, opened=self._now()).plus([attempt]), me=me)

    def rename(self, deal: str, name: str) -> None:
        league, name = self.get(deal), tidy_text(name, NAME_LENGTH)
        if (mine := league.own) and mine.name != name and mine.renamed < RENAMES - 1:
            self._put(league.plus([mine._replace(name=name, renamed=mine.renamed + 1)]))

    def set_par(self, day: str, par: int) -> None:
        self._put(self.get(day)._replace(par=par))

    def rivalries(self) -> list[Rivalry]:
        """Of first tries alone. A friend with two results in a challenge is met by the lower."""
        found: dict[int, Rivalry] = {}
        me = _ids(self.stored())
        for league in self.all():
            if (mine := league.own) and "practice" not in mine.aids:
                friends = {each.who: each for each in league.results if "practice" not in each.aids}
                for friend in (each for who, each in friends.items() if who not in me):
                    latest, won, drawn, lost = found.get(friend.who, Rivalry(friend))
                    lead = mine.score - friend.score
                    named = latest if latest.name else friend
                    found[friend.who] = Rivalry(named, won + (lead > 0), drawn + (lead == 0), lost + (lead < 0))
        return sorted(found.values(), key=lambda rivalry: -sum(rivalry[1:]))

    def _now(self) -> int:
        return int(1000 * self._clock())

    def _put(self, league: League, **more: object) -> None:
        changes = {id_of(league.deal): league.to_json(), **more}
        try:
            self.write(self.stored() | changes)
            self._unstored = {}
        except StorageFailed:
            self._unstored |= changes


def _league(written: object) -> League | None:
    with suppress(Invalid):
        return League.read(Field(written))
    return None


def _ids(stored: Mapping[str, Any]) -> list[int]:
    """Mine: this device's, and then those of backups restored here."""
    with suppress(Invalid):
        return [who.number(0, PLAYERS - 1) for who in Field(stored.get(ME, ())).items()]
    return []


def _joined(here: Mapping[str, Any], there: Mapping[str, Any]) -> dict[str, Any]:
    joined = {**there, **here}
    for key in here.keys() & there.keys():
        if key == ME:
            joined[ME] = list(dict.fromkeys(_ids(here) + _ids(there)))
        elif (ours := _league(here[key])) and (theirs := _league(there[key])):
            filled = {name: getattr(ours, name) or getattr(theirs, name) for name in ("mine", "ghost", "first", "par")}
            both = ours._replace(opened=max(ours.opened, theirs.opened), **filled)
            joined[key] = both.plus(theirs.results).to_json()
    return joined
