import json
import zlib
from random import Random
from urllib.parse import quote

import pytest

from engine import TRACKS, Event, Field, Invalid, Scenario, Seat, Setup, TooNew, dumps, loads
from engine.formats import links, packing, short
from engine.formats.record import to_record
from engine.race import Track
from tests.engine.tables import SAMPLES, play_at_random, resealed, table
from ui.cli.main import main

GAME = play_at_random(table(3, races=1), 1)
DATA = links.game_link(GAME).removeprefix("replay=")
OLD = (SAMPLES / "replay-link.txt").read_text(encoding="utf-8").partition("=")[2].strip()  # format 1
LINK = f"https://example.org/game/#replay={DATA}"


def sample(name):
    return (SAMPLES / name).read_bytes()


@pytest.mark.parametrize("players", [2, 4, 6, 8])
def test_a_whole_game_fits_a_chat_message_and_comes_back_the_same(players):
    game = play_at_random(table(players), players)
    data = links.game_link(game).removeprefix("replay=")
    assert len(data) < 500
    assert data[2:].isalnum()
    assert dumps(links.open_game(data)) == dumps(game)


@pytest.mark.parametrize("entries", [0, 3, 20, 41, 90])
def test_an_unfinished_game_comes_back_with_its_names(entries):
    setup = Setup((Seat("Zoë 🎲"), Seat("<b>שרה</b>"), Seat("", "steady")))
    game = play_at_random(setup, 2, until=lambda game: len(game.entries) == entries)
    assert dumps(links.open_game(links.game_link(game).removeprefix("replay="))) == dumps(game)


def test_the_sample_links_of_format_1_open():
    """They must open in every later version, so never regenerate them."""
    game, record = links.read_game(sample("replay-link.txt")), loads(sample("finished.json"))
    assert (game.setup, game.entries, game.events) == (record.setup, record.entries, record.events)
    scenario = links.open_scenario(links.link_in(sample("lab-link.txt"), "lab"))
    assert scenario == Scenario.read(Field(json.loads(sample("turn.json"))))
    assert scenario.play().result["finished"] == ["egg", "rocket-scientist"]


def test_the_sample_link_of_format_2_opens():
    game, moment = links.open_replay(links.link_in(sample("short-link.txt"), "replay"))
    assert (game.position.scores, len(game.entries), len(game.events), moment) == ([16, 7, 8], 389, 834, 200)
    assert (game.setup.seats[2].name, game.setup.edition, game.setup.left_out, game.undone) == (
        "猫 🎲",
        "2026",
        ("mouth",),
        2,
    )


def test_a_game_from_rules_that_we_lack_travels_with_its_events():
    game = loads(resealed(to_record(GAME) | {"rules": 99}))
    data = links.game_link(game, 0).removeprefix("replay=")
    opened, moment = links.open_replay(data)
    assert (data[:2], opened.events, moment) == ("1-", GAME.events, 0)


def test_six_seats_with_the_longest_names_fit_in_1000_characters():
    game = play_at_random(Setup((Seat("🎲" * 20),) * 6), 1)
    assert len(links.game_link(game, 500)) < 1000


def test_a_link_never_plays_another_game_if_the_rules_drift(monkeypatch):
    monkeypatch.setitem(TRACKS, "mild", Track("mild", range(1, 30), (), {}))
    with pytest.raises(Invalid, match="does not follow from its dice"):
        links.open_game(DATA)


def test_a_link_from_newer_rules_asks_for_an_update(monkeypatch):
    monkeypatch.setattr(short, "RULES", 1)
    with pytest.raises(TooNew, match="newer rules"):
        links.open_game(DATA)


@pytest.mark.parametrize(
    "text",
    [
        f"{LINK}.",
        f"({LINK}), have a look",
        f"[my game]({LINK})",
        f"<{LINK}>\r\n",
        f"\ufeff  {LINK}\r\n\r\n",
        f"{LINK}thanks",
        f"replay={DATA}",
        quote(LINK, safe=""),
        LINK.replace("=", "%3d").replace("2-", "2%2D", 1),
        LINK.replace("=", "%253D"),
        LINK.replace("replay", "REPLAY"),
        f"{LINK[:50]}\r\n{LINK[50:60]}\u200b{LINK[60:70]}%20{LINK[70:]}",
    ],
    ids=range(12),
)
def test_what_chat_apps_and_editors_do_to_a_link_does_no_harm(text):
    for encoding in ("utf-8", "utf-16"):
        assert links.read_game(text.encode(encoding)).events == GAME.events


def test_a_link_cut_anywhere_is_said_to_be_cut_short():
    for length in range(len(DATA)):
        with pytest.raises(Invalid, match="cut short"):
            links.open_game(DATA[:length] + "…" * (length % 2))


def test_any_changed_letter_is_caught():
    for at in range(2, len(DATA)):
        for letter in "0Z!":
            if letter != DATA[at]:
                with pytest.raises(Invalid, match=r"changed or damaged|cut short"):
                    links.open_game(DATA[:at] + letter + DATA[at + 1 :])
    for altered in (
        DATA.lower(),
        DATA[:20] + DATA[31:] + "x" * 11,
        DATA[:20] + "*" + DATA[20:],
        "1" + DATA[1:],
        "3" + DATA[1:],
        "2" + OLD[1:],
        "what is this about",
    ):
        with pytest.raises(Invalid, match="changed or damaged"):
            links.open_game(altered)


def test_a_newer_link_or_record_says_so():
    with pytest.raises(TooNew, match="newer version"):
        links.open_game("9-anything_at.all")
    with pytest.raises(TooNew, match="newer version"):
        links.open_game(links.pack(links.unpack(OLD) | {"format": 99}))


def test_the_limits_are_stated(monkeypatch):
    with pytest.raises(Invalid, match="too long for a link"):
        links.pack(" " * links.MAX_INFLATED)
    with monkeypatch.context() as lax:
        lax.setattr(links, "MAX_INFLATED", 10**9)
        bomb = links.pack(" " * 30_000_000)
    with pytest.raises(Invalid, match="more than the limit of 500 kB"):
        links.unpack(bomb)
    with pytest.raises(Invalid, match="the limit is 60,000 characters"):
        links.unpack(DATA + "a" * links.MAX_LENGTH)
    with pytest.raises(Invalid, match="from 0 to 20000"):
        packing.unpack(Field([10**6, 10**6]))


def test_a_sound_link_with_the_wrong_contents_is_refused():
    record = links.unpack(OLD)
    for contents in ([], None, {"racers": ["hare", "legs"]}, record | {"events": [5, 0]}, record | {"entries": []}):
        with pytest.raises(Invalid):
            links.open_game(links.pack(contents))
    with pytest.raises(Invalid):
        links.open_scenario(DATA)


def test_packed_events_that_were_tampered_with_never_crash_the_reader():
    random, record, refused = Random(0), links.unpack(OLD), 0
    for _ in range(150):
        events = record["events"].copy()
        events[random.randrange(len(events))] = random.choice([None, [], {}, -1, 10**30, 2.5, "move", "\ud800", True])
        try:
            assert links.open_game(links.pack(record | {"events": events})).events == links.open_game(OLD).events
        except Invalid:
            refused += 1
    assert refused > 100


def test_packed_events_are_far_smaller_than_deflate_alone_makes_them():
    events = to_record(play_at_random(table(4), 1))["events"]
    sizes = [len(zlib.compress(json.dumps(form).encode(), 9)) for form in (packing.pack(events), events)]
    assert packing.unpack(Field(packing.pack(events))) == events
    assert sizes[0] < 0.7 * sizes[1]


def test_packing_knows_every_field_of_an_event():
    assert (*packing.BLANK, "rule") == Event._fields, "a new field needs a new link format"
    events = [{"kind": "trip", "racer": "hare", "why": "my-x", "rule": 2}]
    assert packing.unpack(Field(packing.pack(events))) == events


def test_a_record_that_mentions_a_link_is_still_a_record():
    game = play_at_random(Setup((Seat("#replay=1-"), Seat()), races=1), 1)
    assert links.read_game(dumps(game).encode()).events == game.events


def test_the_replay_command_takes_a_file_that_holds_a_link(capsys, tmp_path):
    assert main(["replay", str(SAMPLES / "replay-link.txt"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["scores"] == [6, 0, 0, 8]
    (tmp_path / "cut.txt").write_text(LINK[:-20])
    for path, cause in ((tmp_path / "cut.txt", "cut short"), (SAMPLES / "lab-link.txt", "does not hold a game")):
        assert main(["replay", str(path)]) == 2
        assert cause in capsys.readouterr().err
