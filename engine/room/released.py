"""Reads the games out of a room that protocol 1 stored. Such a room can't be joined any more."""

from __future__ import annotations

from contextlib import suppress

from engine.game import Answer, Game, Invalid
from engine.game.questions import read_answer
from engine.room.letters import read_letter
from engine.room.lobby import Chair, Lobby, Options
from engine.room.saved import Saved, Store, stored_lines
from engine.room.wire import Field, count, read_json, unpack, word


def released_games(store: Store) -> list[Game]:
    """As far as they were shown, and are undamaged."""
    games: list[Game] = []
    lobby = Lobby()
    picks: dict[int, Answer] = {}
    with suppress(Invalid, UnicodeError):
        for line in list(stored_lines(store, "log"))[: Saved(store).number("shown")]:
            if not line.startswith("["):
                letter = read_letter(line, "1.")
                if letter.kind != "seal" and (seat := lobby.seat_of(letter.author)) is not None:
                    picks[seat] = read_answer(letter.body.items(2)[1])
            else:
                kind, *given = read_json(line).items(1)
                match kind.value, given:
                    case "lobby", [value]:
                        lobby = _lobby(value)
                    case "remove", [member] if (seat := lobby.seat_of(word(member))) is not None:
                        heir = Chair(lobby.chairs[seat].name, "steady") if lobby.at_table else None
                        lobby = lobby.with_chair(seat, heir)
                    case "start" | "rematch", []:
                        games += [Game(lobby.setup(rules=1))] if kind.value == "start" else []
                        lobby = Lobby(lobby.chairs, lobby.options, lobby.stage + 1)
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
        Options.read(Field([*(option.value for option in options.items(6, 6)), 75, "2025"])),
    )
