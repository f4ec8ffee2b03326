"""Tracks of one's own."""

import re
from random import Random

import pytest

from engine import POWERS, Field, Invalid, Scenario, Seat, Setup, dumps, loads
from engine.bots import batch
from engine.bots.ground import ground
from engine.bots.match import play_game
from engine.bots.tracks import surprise, try_track, verdict
from engine.editions import EDITIONS
from engine.formats import links
from engine.race import Track, begin_race, play_turn
from engine.race.track import SPACES
from tests.engine.tables import SAMPLES, view

WILD = {"stars": [1, 13], "footprints": [5, 17, 26], "arrows": {"7": 3, "11": 1, "16": -4, "23": 2, "24": -2}}


def signs(key):
    track = Track.of(key)
    return track.stars, track.footprints, track.arrows


def test_the_wild_wilds_can_be_written_out():
    key = Field(WILD | {"Name": " My\u202e  wilds "}).track()
    assert (signs(key), Track.of(key).name) == (signs("wild"), "My wilds")
    assert Field(key).track() == Field(Track.of(key).to_json()).track() == key


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"stars": [0]}, "space 0 can't hold a sign"),
        ({"arrows": {"30": -1}}, "space 30 can't hold a sign"),
        ({"stars": [4], "arrows": {"4": 1}}, "space 4 has two signs"),
        ({"footprints": [9, 9]}, "space 9 has two signs"),
        ({"arrows": {"7": 0}}, "the arrow on space 7 must go 1 to 6"),
        ({"arrows": {"7": -7}}, "the arrow on space 7 must go 1 to 6"),
        ({"arrows": {"7": 1, "07": 2}}, '"7" is given twice'),
        ({"arrows": {"7": "far"}}, "arrows.7: expected a whole number"),
        ({"star": [1]}, 'did you mean "stars"'),
    ],
)
def test_a_bad_track_is_refused_with_the_space_and_the_reason(written, cause):
    with pytest.raises(Invalid, match=re.escape(cause)):
        Field(written).track()


def test_the_sample_file_and_link_hold_the_same_track():
    file, link = (links.read_track((SAMPLES / name).read_bytes()) for name in ("track.json", "track-link.txt"))
    assert file == link == links.read_track(links.track_file(file).encode("utf-16"))
    assert (Track.of(file).name, signs(file)) == ("Zoë’s loop", ({3, 20}, {9}, {5: 4, 14: -6, 28: 2}))
    assert len(links.track_link(file)) < 80
    for name in ("finished.json", "scenario.json"):
        with pytest.raises(Invalid, match="does not hold a track"):
            links.read_track((SAMPLES / name).read_bytes())


def test_records_scenarios_and_links_carry_a_track():
    key = Field({"name": "猫", "stars": list(SPACES)}).track()
    game = play_game(Setup((Seat(bot="steady"),) * 3, 1, (key,) * 4), "1")
    for opened in (loads(dumps(game)), links.read_game(links.game_link(game).encode())):
        assert (opened.setup, view(opened).race.track, opened.events) == (game.setup, key, game.events)
    assert min(game.position.scores) > 2
    scenario = Scenario.read(Field({"racers": ["legs", "hare"], "track": key, "edition": 2026}))
    assert links.open_scenario(links.scenario_link(scenario).removeprefix("lab=")) == scenario


def test_a_tracks_name_with_its_accents_respelled_is_the_same_track():
    game = play_game(Setup((Seat(bot="steady"),) * 3, 1, (Field({"name": "é" * 24}).track(),) * 4), "1")
    assert loads(dumps(game).replace("\\u00e9", "e\u0301")).setup == game.setup


def nasty(random):
    """Up to every space has a sign, most of them arrows."""
    spaces = random.sample(SPACES, random.choice([8, 20, 29]))
    distances = random.choice([(-1, 1), (-6, -5, -4, -3, -2, -1), (-6, -3, -2, -1, 1, 2, 3, 6)])
    return Track.own("", spaces[:2], spaces[2:4], {space: random.choice(distances) for space in spaces[4:]})


class Reckless:
    def __init__(self, random):
        self.throw = self.die = lambda racer: random.randint(1, 6)
        self.card = random.choice
        self.choose = lambda race, me, kind, options, other, number: random.choice(options)


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=map(str, EDITIONS))
def test_every_race_on_a_nasty_track_ends(edition):
    random = Random(0)
    for _ in range(100):
        track, cards = nasty(random), random.sample(list(POWERS), random.randint(2, 8))
        race = edition.line_up(track, cards)
        race.director, race.deck = Reckless(random), [card for card in POWERS if card not in cards]
        begin_race(race)
        while not race.over:
            play_turn(race)
            assert race.turns < 5000
        assert batch.run_race(track.id, cards, 1, 0, random, edition).over


def test_a_bot_does_not_take_a_circle_of_arrows_for_the_finish():
    standing, stopping = ground(Track.own("", (), (), {5: 1, 6: -1}))
    assert stopping[5] == standing[5] < stopping[10] < 0


def test_a_surprise_is_a_fair_race_of_about_the_usual_length():
    tracks = [surprise(Random(seed)) for seed in range(12)]
    assert len({track.id for track in tracks}) == 12
    for track in tracks:
        found = verdict([try_track(track.id, 40, 0)])
        assert (4 < found.rounds < 11, found.stalemates, Field(track.id).track()) == (True, 0, track.id)


def test_a_try_tells_how_long_races_last_and_whom_the_track_favours():
    plain = verdict([try_track("mild", 300, seed) for seed in range(2)])
    assert (plain.races, plain.favoured, plain.hindered) == (600, [], [])
    trips = verdict([try_track(Track.own("", (), SPACES, {}).id, 1000, 0)])
    assert trips.rounds > plain.rounds + 3
    assert "heckler" in [racer for racer, _, _ in trips.favoured]
    wall = Track.own("", (), (), dict.fromkeys(range(10, 30), -6))
    assert verdict([try_track(wall.id, 10, 0)]).stalemates > 0.5
