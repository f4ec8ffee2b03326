"""Reads the games out of a room that protocol 1 stored.

Such a room can't be joined any more. Nothing is written, and only what was shown is read.
"""

from __future__ import annotations

from contextlib import suppress

from engine.game import Answer, Game, Invalid
from engine.game.questions import read_answer
from engine.room.lobby import Chair, Lobby, RoomOptions
from engine.room.messages import read_message
from engine.room.storage import Persisted, RoomStorage, stored_lines
from engine.room.wire import Field, count, read_json, unpack, word


def released_games(store: RoomStorage) -> list[Game]:
    """As far as they were shown, and are undamaged."""
    games: list[Game] = []
    lobby = Lobby()
    picks: dict[int, Answer] = {}
    with suppress(Invalid, UnicodeError):
        for line in list(stored_lines(store, "log"))[: Persisted(store).number("shown")]:
            if not line.startswith("["):
                message = read_message(line, ("1.",))
                if message.kind != "seal" and (seat := lobby.seat_of(message.author)) is not None:
                    picks[seat] = read_answer(message.body.items(2)[1])
            else:
                kind, *given = read_json(line).items(1)
                match kind.value, given:
                    case "lobby", [value]:
                        lobby = _lobby(value)
                    case "remove", [member] if (seat := lobby.seat_of(word(member))) is not None:
                        heir = Chair(lobby.chairs[seat].name, "steady") if lobby.in_game else None
                        lobby = lobby.with_chair(seat, heir)
                    case "start" | "rematch", []:
                        games += [Game(lobby.setup(rules=1))] if kind.value == "start" else []
                        lobby = Lobby(lobby.chairs, lobby.options, lobby.epoch + 1)
                    case "draw", [value] if games:
                        games[-1].enter(None, read_answer(value))
                    case "bot", [player, value]:
                        picks[count(player)] = read_answer(value)
            if picks and games and picks.keys() == games[-1].questions.keys():
                for seat in sorted(picks):
                    games[-1].enter(seat, picks.pop(seat))
    return games


def _lobby(field: Field) -> Lobby:
    chairs, options = field.items(2, 2)
    return Lobby(
        tuple(Chair(*unpack(chair, word, word, word)) for chair in chairs.items()),
        RoomOptions.read(Field([*(option.value for option in options.items(6, 6)), 75, "2025"])),
    )
