import json
import zlib
from random import Random
from urllib.parse import quote

import pytest

from engine import Event, Field, Invalid, Scenario, Seat, Setup, TooNew, dumps, loads
from engine.formats import links, packing
from engine.formats.record import to_record
from tests.engine.tables import SAMPLES, play_at_random, table
from tests.ui.beyond.older import older_link
from ui.cli.main import main

GAME = play_at_random(table(3, races=1), 1)
DATA = links.game_link(GAME).removeprefix("replay=")
LINK = f"https://example.org/game/#replay={DATA}"


def sample(name):
    return (SAMPLES / name).read_bytes()


@pytest.mark.parametrize("players", range(2, 7))
def test_a_whole_game_fits_a_chat_message_and_comes_back_the_same(players):
    game = play_at_random(table(players), players)
    data = links.game_link(game).removeprefix("replay=")
    assert len(data) < 6000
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


@pytest.mark.parametrize("races_run", [2, 3])
def test_a_link_made_before_a_rule_fix_opens_as_it_was_played(races_run):
    played, link = older_link(until=lambda game: game.position.races_run == races_run)
    game = links.open_game(link.removeprefix("replay="))
    assert (game.events, game.over) == (played.events, races_run == 3)
    assert links.open_game(links.game_link(game).removeprefix("replay=")).events == played.events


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
        LINK.replace("=", "%3d").replace("1-", "1%2D", 1),
        LINK.replace("=", "%253D"),
        LINK.replace("replay", "REPLAY"),
        f"{LINK[:70]}\r\n{LINK[70:140]}\u200b{LINK[140:200]}%20{LINK[200:]}",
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
    for at in range(2, len(DATA), 3):
        for letter in "0Z!":
            if letter != DATA[at]:
                with pytest.raises(Invalid, match=r"changed or damaged|cut short"):
                    links.open_game(DATA[:at] + letter + DATA[at + 1 :])
    for altered in (DATA.lower(), DATA[:50] + DATA[61:] + "x" * 11, DATA[:50] + "*" + DATA[50:], "what is this about"):
        with pytest.raises(Invalid, match="changed or damaged"):
            links.open_game(altered)


def test_a_newer_link_or_record_says_so():
    with pytest.raises(TooNew, match="newer version"):
        links.open_game("2-anything_at.all")
    with pytest.raises(TooNew, match="newer version"):
        links.open_game(links.pack(links.unpack(DATA) | {"format": 99}))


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
    record = links.unpack(DATA)
    for contents in ([], None, {"racers": ["hare", "legs"]}, record | {"events": [5, 0]}, record | {"entries": []}):
        with pytest.raises(Invalid):
            links.open_game(links.pack(contents))
    with pytest.raises(Invalid):
        links.open_scenario(DATA)


def test_packed_events_that_were_tampered_with_never_crash_the_reader():
    random, record, refused = Random(0), links.unpack(DATA), 0
    for _ in range(150):
        events = record["events"].copy()
        events[random.randrange(len(events))] = random.choice([None, [], {}, -1, 10**30, 2.5, "move", "\ud800", True])
        try:
            assert links.open_game(links.pack(record | {"events": events})).events == GAME.events
        except Invalid:
            refused += 1
    assert refused > 100


def test_packed_events_are_far_smaller_than_deflate_alone_makes_them():
    events = to_record(play_at_random(table(4), 1))["events"]
    sizes = [len(zlib.compress(json.dumps(form).encode(), 9)) for form in (packing.pack(events), events)]
    assert packing.unpack(Field(packing.pack(events))) == events
    assert sizes[0] < 0.7 * sizes[1]


def test_packing_knows_every_field_of_an_event():
    assert tuple(packing.BLANK) == Event._fields, "a new field needs a new link format"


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
