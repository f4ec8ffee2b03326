import json
from random import Random

import pytest

from engine import TRACKS, Field, Game, Invalid, Refused, Scenario, TooNew, dumps, loads
from engine.formats.record import FORMAT, MAX_ENTRIES, RULES, to_record
from engine.formats.resume import resume_to_json
from engine.formats.snapshot import position_to_json, read_position
from engine.game.setup import tidy_text
from engine.race import Track
from engine.reading import MAX_BYTES, parse_json
from tests.engine.tables import enter_at_random, play_at_random, resealed, table, view


def in_mid_turn(game):
    return game.position.race and game.position.race.turns > 8 and game.chance


FINISHED = play_at_random(table(4, races=2), 3)
UNFINISHED = play_at_random(table(4, races=2), 3, until=in_mid_turn)
TEXT = dumps(UNFINISHED)
UNKNOWN = 0  # older rules that were never kept as an edition


def changed(game, path, value, **more):
    """The game's record with one value replaced, and a checksum that fits."""
    record = part = json.loads(dumps(game)) | more
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    return resealed(record)


def test_a_record_holds_its_table():
    setup = table(3, races=3, tracks=("wild",) * 4, pairs=True, fixed_order=True, left_out=("egg", "mouth"))
    assert loads(dumps(Game(setup))).setup == setup


# Other versions


def under_older_rules(monkeypatch, until):
    """A game from when the Mild Mile had arrows too, whose entries make no sense without them."""
    with monkeypatch.context() as older:
        older.setitem(TRACKS, "mild", Track("mild", (), (), TRACKS["wild"].arrows))
        game = play_at_random(table(4, races=2), 5, until)
        text = changed(game, ["rules"], UNKNOWN)
    with pytest.raises(Refused):
        Game(game.setup, game.entries)
    return game, text


def test_a_game_finished_under_older_rules_is_shown_as_it_was_played(monkeypatch):
    played, text = under_older_rules(monkeypatch, until=lambda game: False)
    for game in (loads(text), loads(dumps(loads(text)))):
        assert (game.over, game.events, game.entries) == (True, played.events, played.entries)
        assert game.position.scores == played.position.scores


def test_a_game_begun_under_older_rules_goes_on_under_todays_and_can_be_saved_again(monkeypatch):
    played, text = under_older_rules(monkeypatch, until=lambda game: game.position.races_run and in_mid_turn(game))
    game, random = loads(text), Random(1)
    assert (game.events, game.entries, game.chance) == (played.events, played.entries, played.chance)
    while not game.over:
        enter_at_random(game, random)
        if len(game.entries) % 20 == 0 or game.over:
            game, before = loads(dumps(game)), game
            assert (game.events, game.questions) == (before.events, before.questions)
    assert game.events[: len(played.events)] == played.events
    assert view(game).scores == game.position.scores
    assert to_record(game)["rules"] == RULES


def test_an_older_last_turn_keeps_its_entries_for_as_long_as_they_fit():
    entries = [*to_record(UNFINISHED)["entries"], [2, "gunk"], [None, 4]]
    game = loads(changed(UNFINISHED, ["entries"], entries, rules=UNKNOWN))
    assert (game.entries, game.events) == (UNFINISHED.entries, UNFINISHED.events)


def test_a_newer_format_is_refused_whatever_else_it_holds():
    with pytest.raises(TooNew, match="newer version"):
        loads(json.dumps({"game": "magical-athlete", "format": FORMAT + 1}))


def test_under_newer_rules_only_a_finished_game_opens():
    assert loads(changed(FINISHED, ["rules"], RULES + 1)).events == FINISHED.events
    with pytest.raises(TooNew, match="newer rules"):
        loads(changed(UNFINISHED, ["rules"], RULES + 1))


def test_an_event_that_newer_rules_added_is_not_taken_for_damage():
    with pytest.raises(TooNew, match="newer rules"):
        loads(changed(FINISHED, ["events", 40, "kind"], "teleport", rules=RULES + 1))


@pytest.mark.parametrize("rules", [RULES, RULES + 1])
@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["weather"], 1),
        (["setup", "weather"], 1),
        (["setup", "left_out"], ["yeti"]),
        (["last", "position", "deck", 0], "yeti"),
    ],
)
def test_what_a_newer_version_added_asks_for_an_update(rules, path, value):
    with pytest.raises(TooNew, match="update"):
        loads(changed(FINISHED, path, value, rules=rules))


# What may be shown


def test_a_game_cut_back_gives_away_nothing_unseen_and_loses_at_most_one_entrys_story():
    for shown in range(0, len(FINISHED.events) + 1, 3):
        game = FINISHED.until(shown)
        kept = len(game.entries)
        assert game.events == FINISHED.events[: min(shown, len(game.events))]
        assert dumps(game) == dumps(Game(game.setup, FINISHED.entries[:kept]))
        assert game.over or game.position.phase == "line-up" or len(FINISHED.before(kept + 1).events) > shown


def test_a_game_without_secrets_holds_no_sealed_line_up():
    game = play_at_random(table(3), 1, until=lambda game: len(game.questions) == 2)
    assert isinstance(game.entries[-1].value, tuple)
    for shared in (game.without_secrets(), game.until(len(game.events))):
        assert (shared.entries, len(shared.questions)) == (game.entries[:-1], 3)


# Other spellings, and damage

INDENTED = json.dumps(json.loads(TEXT), indent=2, sort_keys=True)
SPELLINGS = {
    "re-indented": INDENTED,
    "BOM": TEXT.encode("utf-8-sig"),
    "CRLF": INDENTED.replace("\n", "\r\n").encode(),
    "numbers with a point": TEXT.replace("[null,6]", "[null,6.0]"),
    "UTF-16": INDENTED.encode("utf-16"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_record_that_an_editor_saved_again_opens(spelling):
    assert dumps(loads(SPELLINGS[spelling])) == TEXT


DAMAGE = {
    "empty": (b"", "empty"),
    "blank": (b"\xef\xbb\xbf \r\n", "empty"),
    "prose": ("Dear Kim,", "not valid JSON"),
    "a picture": (b"\x89PNG\r\n\x1a\n\xff\x00", "not UTF-8"),
    "a list": ("[1, 2]", "not a Magical Athlete game"),
    "another game": ('{"game": "chess", "format": 1}', "not a Magical Athlete game"),
    "no version": ('{"game": "magical-athlete"}', "format: expected a whole number"),
    "a changed score": (TEXT.replace('"scores":[0', '"scores":[9'), "changed or damaged"),
    "a changed die": (TEXT.replace("[null,6]", "[null,5]", 1), "changed or damaged"),
    "huge": (" " * MAX_BYTES + TEXT, "too large"),
    "deep": ("[" * 100_000, "nested too deeply"),
    "a long number": ("9" * 5000, "number that is too long"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_refused_with_the_cause(damage):
    data, cause = DAMAGE[damage]
    with pytest.raises(Invalid, match=cause) as refusal:
        loads(data)
    assert not isinstance(refusal.value, TooNew)


def test_a_file_cut_anywhere_is_called_cut_short():
    text = json.dumps(to_record(Game(table(2))) | {"note": "Zoë \n"}, ensure_ascii=False).encode()
    for length in range(1, len(text)):
        with pytest.raises(Invalid, match="cut short"):
            loads(text[:length])


RACE = ["last", "position", "race"]
FORGERIES = [
    (RULES, ["entries", 0], [None, 7], "entry 1 can't be played"),
    (RULES, ["entries", 0], [9, 1], r"entries\[0\]\[0\]: expected a whole number"),
    (RULES, ["entries"], [[None, 1]] * (MAX_ENTRIES + 1), "entries: expected 0 to"),
    (RULES, ["events", 0, "number"], 9, "does not follow from its dice"),
    (RULES, ["setup", "seats"], [{}], "setup.seats: expected 2 to 8"),
    (UNKNOWN, ["last"], None, "last position is missing"),
    (UNKNOWN, ["last", "position", "deck"], [], "no game reaches this position"),
    (UNKNOWN, ["last", "position", "races_run"], 2, "no game reaches this position"),
    (UNKNOWN, [*RACE, "scores"], [50] * 4, "does not lead to its position"),
    (UNKNOWN, [*RACE, "racers", 0, "at"], 29, "does not lead to its position"),
    (UNKNOWN, [*RACE, "racers", 0, "at"], 30, "could not go on"),
    (UNKNOWN, ["events", 0], {"kind": "move", "racer": "hare"}, "does not hold together"),
]


@pytest.mark.parametrize(("rules", "path", "value", "cause"), FORGERIES, ids=[row[-1] for row in FORGERIES])
def test_a_fresh_checksum_does_not_excuse_nonsense(rules, path, value, cause):
    with pytest.raises(Invalid, match=cause):
        loads(changed(UNFINISHED, path, value, rules=rules))


def test_a_key_in_capitals_is_still_read():
    assert loads(resealed(json.loads(TEXT.replace('"events":[', '"EVENTS":[')))).events == UNFINISHED.events


def test_a_name_keeps_a_regions_flag_whole_but_no_other_tags():
    tags = "".join(chr(0xE0000 + ord(letter)) for letter in "gbsct\x7f")
    assert tidy_text(f"Ann 🏴{tags}", 20) == f"Ann 🏴{tags}"
    assert (tidy_text(f"Ann{tags}", 20), tidy_text(f"Ann 🏴{tags}", 8)) == ("Ann", "Ann 🏴…")


def test_a_name_is_tidied_as_it_is_read():
    game = loads(changed(FINISHED, ["setup", "seats", 0, "name"], "\x1b[2J\u202eKim\n" + "m" * 99))
    assert game.setup.seats[0].name == "[2JKim " + "m" * 12 + "…"


def test_a_stored_position_keeps_who_must_roll_off():
    games = (play_at_random(table(3, races=2, pairs=True), seed) for seed in range(12))
    game, position = next((game, mark.position) for game in games for mark in game.marks if mark.position.contenders)
    assert read_position(Field(position_to_json(position)), game.setup) == position


def test_a_stored_race_keeps_skippers_claim():
    written = {"racers": ["genius", "legs", "skipper"], "dice": [2]}
    race = Scenario.read(Field(written)).line_up()
    race.claim = race.racers[2]
    assert Scenario.read(Field(written | {"resume": resume_to_json(race)})).play().result["next"] == "skipper"


def test_nesting_is_allowed_up_to_its_limit():
    assert parse_json("[" * 20 + "]" * 20)
    with pytest.raises(Invalid, match="the limit is 20 levels"):
        parse_json("[" * 21 + "]" * 21)
