"""Tells a recorded game, finished or not."""

import json
from pathlib import Path
from typing import Any

from engine.formats.links import read_game
from engine.formats.record import MAX_RECORD
from engine.game import Game, Invalid, View
from engine.game.view import RaceView
from engine.race import Track
from engine.reading import visible
from ui.app.words.names import player
from ui.cli.errors import BadInput
from ui.cli.files import read_file
from ui.cli.telling import say, say_story


def open_game(path: Path) -> Game:
    try:
        return read_game(read_file(path, MAX_RECORD))
    except Invalid as error:
        raise BadInput(visible(f"{path}: {error}")) from None


def replay_file(path: Path, as_json: bool) -> None:
    game = open_game(path)
    view = View(game.setup, game.events)
    names = [visible(player(game.setup, seat)) for seat in range(game.setup.players)]
    if as_json:
        summary = {
            "players": names,
            "scores": view.scores,
            "over": game.over,
            "winners": view.winners if game.over else [],
            "races": [_race_summary(race) for race in view.races],
        }
        print(json.dumps(summary))
        return
    say_story(game.setup, game.events)
    say("Final scores" if game.over else "Scores so far (the game is not finished)")
    for name, score in zip(names, view.scores, strict=True):
        say(f"  {name}: {score}")


def _race_summary(race: RaceView) -> dict[str, Any]:
    places = sorted((place, racer) for racer, piece in race.pieces.items() for place in piece.places)
    return {
        "track": Track.of(race.track).to_json(),
        "racers": {racer: piece.player for racer, piece in race.pieces.items()},
        "finished": [racer for _, racer in places],
        "points": race.points,
        "over": bool(race.ended),
    }
