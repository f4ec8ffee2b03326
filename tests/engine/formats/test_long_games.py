"""Games of any length reopen and can be shared, and one that won't open is handed on without its secrets."""

import json
from random import Random

import pytest

from engine import Game, Invalid, TooNew, dumps, loads
from engine.formats import links, record
from engine.formats.salvage import without_secrets
from engine.game import Entry
from engine.race import Track
from tests.engine.tables import SAMPLES, drafted, line_up, play_at_random, resealed, table

WALL = Track.own("", (), (), dict.fromkeys(range(18, 24), 1) | dict.fromkeys(range(24, 30), -6)).id


def long_game():
    """Over 20,000 entries, most in a roll-off that stays tied, and then races on a track made to loop."""
    game, rng = Game(table(8, tracks=(WALL,) * 4), [Entry(None, 3)] * 20_000), Random(0)

    def anything(pause):
        player = next(iter(pause.questions), None)
        return Entry(player, rng.choice(pause.need(player).options)) if len(game.entries) < 20_400 else None

    game.play(anything)
    return game


def test_a_very_long_game_reopens_from_a_small_record_a_link_and_the_first_format(monkeypatch):
    game = long_game()
    text = dumps(game)
    assert (len(game.events) > 20_000, json.loads(text)["format"], len(text) < 1_000_000) == (True, 2, True)
    assert loads(text).events == game.events
    opened, moment = links.open_replay(links.game_link(game, 20_100).removeprefix("replay="))
    assert (opened.events, moment) == (game.events, 20_100)
    monkeypatch.setattr(record, "LONG", 10**9)
    stored = dumps(game) + " " * 8_000_000
    assert loads(stored).events == game.events


def test_the_sample_of_format_2_opens():
    written = json.loads((SAMPLES / "long.json").read_bytes())
    game = loads(json.dumps(written))
    assert (written["format"], written["events"], game.events) == (
        2,
        [],
        loads((SAMPLES / "cast.json").read_bytes()).events,
    )
    with pytest.raises(Invalid, match="does not follow"):
        loads(resealed(written | {"story": 1}))


def test_entries_are_not_played_far_past_the_story_that_a_record_claims():
    game = play_at_random(table(4), 0)
    written = record.to_record(game.before(40)) | {"entries": record.to_record(game)["entries"]}
    with pytest.raises(Invalid, match=r"entry [4-6]\d can't be played"):
        loads(resealed(written))


def half_sealed():
    game = drafted(table(3, races=2))
    game.enter(1, game.questions[1].options[0])
    return game


def line_ups(text):
    return "".join(text.split()).count('[1,["')


def test_a_newer_record_loses_its_sealed_line_up_and_stays_sound():
    game = half_sealed()
    text = resealed(record.to_record(game) | {"rules": 99})
    with pytest.raises(TooNew):
        loads(without_secrets(text))
    assert (line_ups(text), line_ups(without_secrets(text))) == (1, 0)
    assert loads(without_secrets(dumps(game))).events == game.without_secrets().events


def test_a_damaged_record_loses_its_sealed_line_up_wherever_it_is_cut():
    game = half_sealed()
    text, secret = dumps(game), json.dumps(game.entries[-1].to_json(), separators=(",", ":"))
    start = text.index(secret)
    for damaged in (*(text[: start + n] for n in range(5, len(secret) + 3)), text.replace("races", "rices")):
        assert without_secrets(damaged) == damaged[: start - 1] + damaged[start + len(secret) :]
    assert line_ups(without_secrets(json.dumps(json.loads(text) | {"check": ""}, indent=2))) == 0


def test_revealed_line_ups_are_kept():
    game = half_sealed()
    line_up(game)
    assert without_secrets(dumps(game)) == dumps(game)
    game.enter(None, 4)
    assert without_secrets(dumps(game)[:-9]) == dumps(game)[:-9]
