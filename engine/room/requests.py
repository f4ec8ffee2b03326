"""What a person may ask of a room, and the lobby that results.

1. Every peer works it out, and so checks it.
2. Requests are numbered by their author, so one that is sent again, even to another host, counts once.
3. One that was made before a start or a rematch is refused after it, unless it would mean the same at any time.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from engine.editions import RULES
from engine.game.setup import BOT_LEVELS, MAX_PLAYERS, NAME_LENGTH, tidy_text
from engine.inventions.reader import read_id, read_invention
from engine.room import limits
from engine.room.lobby import Backing, Brought, Chair, Lobby, Removed, RoomOptions
from engine.room.wire import Denied, Field, count, digest_of, unpack, word


class RoomRequest(NamedTuple):
    number: int
    epoch: int  # the lobby's, when it was made
    verb: str
    given: Any

    @classmethod
    def read(cls, field: Field) -> RoomRequest:
        return cls(*unpack(field, count, count, word, lambda given: given.value))


def granted(lobby: Lobby, member: str, request: RoomRequest) -> Lobby:
    """Raises `Invalid` for a request that is repeated, out of date, impossible or someone else's to make."""
    verb = request.verb
    _expect(request.number > lobby.asked.get(member, 0) and member not in lobby.barred, "repeated-or-removed")
    _expect(verb in VERBS, "no-such-request")
    _expect(verb in ANY_TIME or request.epoch == lobby.epoch, "out-of-date")
    _expect(verb not in BETWEEN_GAMES or not lobby.in_game, "game-under-way")
    _expect(verb not in ORGANISING or member == lobby.organiser, "not-the-organiser")
    after = VERBS[verb](lobby, member, Field(request.given)).settled()
    return replace(after, asked=lobby.asked | {member: request.number})


def _expect(holds: bool, code: str) -> None:
    if not holds:
        raise Denied(code)


def _name(given: Field) -> str:
    return tidy_text(given.text(), NAME_LENGTH)


def _found(lobby: Lobby, member: str, given: Field) -> Lobby:
    _expect(not lobby.asked, "already-made")
    name, options = given.items(2, 2)
    lobby = Lobby(options=RoomOptions.read(options))
    return replace(lobby, screens=(member,)) if name.value is None else lobby.seating(member, _name(name))


def _sit(lobby: Lobby, member: str, given: Field) -> Lobby:
    if member in lobby.members:
        return lobby if lobby.in_game else lobby.seating(member, _name(given))
    waiting = {chair.member: chair for chair in lobby.waiting} | {member: Chair(_name(given), "", member)}
    # When the queue is too long, the last of those who have left lose their places.
    while len(waiting) > limits.PEOPLE:
        del waiting[next((other for other in reversed(waiting) if other in lobby.gone), member)]
    return replace(lobby.without(member), waiting=tuple(waiting.values()), moved=lobby.moved - {member})


def _stand(lobby: Lobby, member: str, given: Field) -> Lobby:
    return replace(lobby.without(member), moved=lobby.moved - {member})


def _screen(lobby: Lobby, member: str, given: Field) -> Lobby:
    _expect(not (lobby.in_game and member in lobby.members), "playing")
    lobby = lobby.without(member)
    return replace(lobby, screens=(*lobby.screens, member)[-limits.SCREENS :], moved=lobby.moved - {member})


def _options(lobby: Lobby, member: str, given: Field) -> Lobby:
    return replace(lobby, options=RoomOptions.read(given))


def _bot(lobby: Lobby, member: str, given: Field) -> Lobby:
    seat, level, *named = given.items(2, 3)
    chair = Chair(_name(named[0]) if named else "", level.one_of(BOT_LEVELS, "bot"))
    if seat.value is None:
        _expect(len(lobby.chairs) < MAX_PLAYERS, "no-chair-left")
        taken = any(other.name == chair.name for other in lobby.chairs)
        return lobby.with_chair(len(lobby.chairs), chair._replace(name="") if taken else chair)
    _expect(any(old.bot for old in lobby.chairs[count(seat) :][:1]), "not-a-bot")
    return lobby.with_chair(count(seat), lobby.chairs[count(seat)]._replace(bot=chair.bot))


def _unseat(lobby: Lobby, member: str, given: Field) -> Lobby:
    seat, sitter = unpack(given, count, word)
    _expect(any(chair.member == sitter for chair in lobby.chairs[seat:][:1]), "someone-else-sits-there")
    return lobby.with_chair(seat, None)


def _start(lobby: Lobby, member: str, given: Field) -> Lobby:
    lobby.setup(given.number(1, RULES))
    # Whoever is still seated is given one full timer.
    return replace(lobby, epoch=lobby.epoch + 1, backings=(), gone=lobby.gone - {*lobby.members})


def _rematch(lobby: Lobby, member: str, given: Field) -> Lobby:
    _expect(lobby.in_game, "no-game")
    left = tuple(chair for chair in lobby.chairs if chair.member in lobby.gone - lobby.barred)
    chairs = tuple(chair for chair in lobby.chairs if chair.member not in lobby.gone | lobby.barred)
    return replace(lobby, epoch=lobby.epoch + 1, chairs=chairs, waiting=left + lobby.waiting, handed_over=frozenset())


def _remove(lobby: Lobby, member: str, given: Field) -> Lobby:
    other, name = unpack(given, word, _name)
    _expect(other not in ("", member, *lobby.barred), "cannot-be-removed")
    seated = any(chair.member == other for chair in (*lobby.chairs, *lobby.waiting))
    return replace(lobby.without(other), removed=(*lobby.removed, Removed(name, other, seated)))


def _readmit(lobby: Lobby, member: str, given: Field) -> Lobby:
    _expect(word(given) in lobby.barred, "not-removed")
    one = next(one for one in lobby.removed if one.member == word(given))
    waiting = (Chair(one.name, "", one.member), *lobby.waiting) if one.seated else lobby.waiting
    return replace(lobby, removed=tuple(other for other in lobby.removed if other != one), waiting=waiting)


def _play_for_me(lobby: Lobby, member: str, given: Field) -> Lobby:
    _expect(lobby.in_game and member in lobby.members, "not-playing")
    return replace(lobby, handed_over=lobby.handed_over | {member} if given.truth() else lobby.handed_over - {member})


def _go_without(lobby: Lobby, member: str, given: Field) -> Lobby:
    _expect(lobby.in_game and not lobby.options.timer and member in lobby.may_host, "not-playing")
    _expect(word(given) in lobby.members, "no-such-player")
    return replace(lobby, gone=lobby.gone | {word(given)})


def _bring(lobby: Lobby, member: str, given: Field) -> Lobby:
    others = tuple(one for one in lobby.brought if one.member != member)
    if given.value is None:
        return replace(lobby, brought=others)
    _expect(member in lobby.members, "no-seat")
    key, racer = given.items(2, 2)
    invention = read_invention(read_id(key), racer)
    _expect(Brought(member, invention, declined=True) not in lobby.brought, "declined")
    return replace(lobby, brought=(*others, Brought(member, invention, invention in lobby.refused)))


def _decline(lobby: Lobby, member: str, given: Field) -> Lobby:
    other, declined = unpack(given, word, Field.truth)
    theirs = {one.invention for one in lobby.brought if one.member == other}
    _expect(bool(theirs), "nothing-brought")
    brought = (one._replace(declined=declined) if one.member == other else one for one in lobby.brought)
    return replace(
        lobby, brought=tuple(brought), refused=lobby.refused | theirs if declined else lobby.refused - theirs
    )


def _back(lobby: Lobby, member: str, given: Field) -> Lobby:
    race, name, racer = unpack(given, count, _name, Field.any_racer)
    _expect(member not in lobby.may_host, "playing")
    others = tuple(backing for backing in lobby.backings if backing[:2] != (race, member))
    return replace(lobby, backings=(*others, Backing(race, member, name, racer)))


def _offer(lobby: Lobby, member: str, given: Field) -> Lobby:
    _expect(member in lobby.members, "no-seat")
    return replace(lobby, offers=lobby.offers | {member: word(given)})


def _claim(lobby: Lobby, member: str, given: Field) -> Lobby:
    """Comes before the token is told, so that nobody who sees the token go by can use it."""
    others = {other: claim for other, claim in lobby.claims.items() if other != member}
    return replace(lobby, claims=others | {member: word(given)})


def _take(lobby: Lobby, member: str, given: Field) -> Lobby:
    token = word(given)
    owner = next((owner for owner, offer in lobby.offers.items() if offer == digest_of(token)), "")
    first = next((other for other, claim in lobby.claims.items() if claim == digest_of(token, other)), "")
    _expect(owner in lobby.members and first == member != owner, "no-such-offer")
    lobby = lobby.without(member)
    _expect(member not in lobby.members, "already-playing")
    kept = (one for one in lobby.brought if one.member != member)
    return replace(
        lobby,
        chairs=tuple(chair._replace(member=member) if chair.member == owner else chair for chair in lobby.chairs),
        brought=tuple(one._replace(member=member) if one.member == owner else one for one in kept),
        moved=(lobby.moved | {owner}) - {member},
        offers={other: offer for other, offer in lobby.offers.items() if other != owner},
    )


VERBS: dict[str, Callable[[Lobby, str, Field], Lobby]] = {
    "found": _found,
    "sit": _sit,
    "stand": _stand,
    "screen": _screen,
    "options": _options,
    "bot": _bot,
    "unseat": _unseat,
    "start": _start,
    "rematch": _rematch,
    "remove": _remove,
    "readmit": _readmit,
    "play-for-me": _play_for_me,
    "go-without": _go_without,
    "bring": _bring,
    "decline": _decline,
    "back": _back,
    "offer": _offer,
    "claim": _claim,
    "take": _take,
}
BETWEEN_GAMES = {"options", "bot", "unseat", "start", "bring", "decline"}
ORGANISING = {"options", "bot", "unseat", "start", "decline", "remove", "readmit"}
ANY_TIME = {"sit", "stand", "screen", "remove", "readmit", "offer", "claim", "take"}
