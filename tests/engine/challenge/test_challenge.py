import json
from datetime import date, timedelta
from hashlib import sha256
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from engine import Game, Invalid, TooNew
from engine.bots import steady
from engine.challenge import league, policy
from engine.challenge.challenge import Challenge, choices, deal_of
from engine.challenge.daily import daily, day_number, twist
from engine.challenge.league import Attempt, merged, read_link, write_link
from engine.challenge.par import par_step
from engine.formats import links
from engine.game.luck import dice_in
from engine.inventions.shipped import pack
from engine.race import Track
from engine.season.tracks import OURS
from tests.engine.challenge.friends import reply, sent, solo, taken
from tests.engine.inventions.casts import random_cast
from tests.engine.tables import SAMPLES

OWN = random_cast(Random(1), 3)
TABLES = {
    "plain": {},
    "two": {"bots": ("champion",), "me": 1},
    "pairs": {"bots": ("random", "steady"), "pairs": True, "edition": "2026"},
    "eight": {"bots": ("steady", "random", "champion") * 2 + ("steady",), "me": 3, "cast": pack(), "races": 2},
    "own": {"cast": OWN, "featured": OWN.ids, "tracks": (Track.own("Zoë’s", (4,), (9,), {7: 3}).id,) * 4, "races": 2},
    "old rules": {"rules": 1, "races": 1},
}
SAMPLE = json.loads((SAMPLES / "challenges.json").read_bytes())


def dice(game, seat):
    starts = [index for index, event in enumerate(game.events) if event.kind == "race"]
    races = (game.events[start:end] for start, end in zip([0, *starts], [*starts, None], strict=True))
    return [[die.value for die in dice_in(race) if die.player == seat] for race in races]


@pytest.mark.parametrize("table", TABLES)
def test_a_reader_comes_to_each_players_very_game(table):
    game = solo(3, **TABLES[table])
    challenge, mine = sent(game)
    theirs = next(other for seed in range(9) if (other := taken(challenge, seed)).events != game.events)
    opened, attempts = read_link(write_link(challenge.deal, [mine, Attempt.of(challenge, theirs, 1, "Bob")]))
    assert [attempt.game(opened).events for attempt in attempts] == [game.events, theirs.events]
    assert attempts[0].scored(opened).score == game.position.scores[opened.seat]
    assert [e.cards for e in game.events if e.kind == "batch"] == [e.cards for e in theirs.events if e.kind == "batch"]
    for seat in range(game.setup.players):
        for one, other in zip(dice(game, seat), dice(theirs, seat), strict=True):
            assert one[: len(other)] == other[: len(one)]


def test_an_undo_and_the_senders_name_are_no_part_of_the_deal():
    game = solo(2, races=1)
    other = Game(sent(game)[0].table("Someone else"), game.entries)
    other.undone = 3
    assert deal_of(other) == deal_of(game)


@pytest.mark.parametrize("bots", [1, 3, 7])
def test_two_results_fit_in_600_characters_and_eight_in_1500(bots):
    challenge, mine = sent(solo(bots, ("steady",) * bots, cast=pack()))
    results = [mine._replace(name="名" * 20), *(reply(challenge, seed, "字" * 20) for seed in range(7))]
    site = len("https://someone.example.org/games/magical-athlete/#challenge=")
    assert site + len(write_link(challenge.deal, results[:2])) <= 600
    assert site + len(write_link(challenge.deal, results)) <= 1500


def test_results_merge_in_any_order_and_any_number_of_times():
    challenge, mine = sent(solo(1, races=1))
    bob, namesake = reply(challenge, 1), reply(challenge, 2)
    tables = [[mine], [bob, mine], [namesake, mine], [bob._replace(name="Al", renamed=1)]]
    found = {tuple(merged(merged(a, b), merged(c, d), a)) for a, b, c, d in permutations(tables)}
    assert [sorted(each.name for each in table) for table in found] == [["Al", "Ann", "Bob"]]


def test_a_cut_altered_or_newer_link_is_named_as_such(monkeypatch):
    challenge, mine = sent(solo(1, races=1))
    data = write_link(challenge.deal, [mine])
    with pytest.raises(Invalid, match="cut short"):
        read_link(data[:-9])
    with pytest.raises(Invalid, match="changed or damaged"):
        read_link(data[:30] + "01"[data[30] == "0"] + data[31:])
    with pytest.raises(Invalid, match="does not hold a challenge"):
        read_link(links.track_link("mild").removeprefix("tracks="))
    with pytest.raises(Invalid, match="does not hold a game"):
        links.open_replay(data)
    with pytest.raises(Invalid, match="does not follow"):
        mine._replace(answers=bytes([mine.answers[0] ^ 1]) + mine.answers[1:]).scored(challenge)
    with monkeypatch.context() as later:
        later.setattr(league, "VERSION", 2)
        data = write_link(challenge.deal, [mine])
    with pytest.raises(TooNew):
        read_link(data)


@pytest.mark.parametrize("name", SAMPLE)
def test_released_links_play_as_they_did_whatever_becomes_of_the_bots(name, monkeypatch):
    if name != "2026-12-31":  # days from before challenges were dealt with the steady bot itself
        monkeypatch.setattr(steady, "answer", None)
    challenge, attempts = read_link(SAMPLE[name]["link"].partition("=")[2])
    assert [attempt.scored(challenge).score for attempt in attempts] == SAMPLE[name]["scores"]


def test_what_version_1_rests_on_is_untouched():
    folder = Path(policy.__file__).parent
    held = json.dumps([json.loads((folder / name).read_bytes()) for name in ("ratings-1.json", "pack-1.json")])
    assert sha256(held.encode()).hexdigest()[:16] == "fd4f89d7a7a3bb38"
    assert "engine.bots " not in (folder / "policy.py").read_text(encoding="utf-8")
    assert "engine.bots." not in (folder / "policy.py").read_text(encoding="utf-8")


def test_days_are_numbered_as_the_calendar_has_them():
    for number in range(1, 29_220, 13):
        assert day_number((date(2020, 1, 1) + timedelta(number - 1)).isoformat()) == number
    assert [day_number(text) for text in ("2027-02-29", "2019-12-31", "2027-1-1", "2027-01-00", "")] == [0] * 5


def test_each_day_of_the_week_has_its_own_twist_from_2027():
    week = [f"2027-01-{day:02}" for day in range(4, 11)]
    assert len({twist(day) for day in week}) == 7
    monday, tuesday, wednesday = (daily(day)[0] for day in week[:3])
    assert monday.tracks[1] in {track.id for track in OURS.values()}
    assert (tuesday.players, tuesday.team_size) == (3, 2)
    drafted = {card for event in taken(Challenge(week[2]), 0).events if event.kind == "batch" for card in event.cards}
    assert drafted & set(pack().ids) == set(wednesday.featured) != set()
    assert twist("2026-12-31") == twist("2026-12-30") == (4, 0, 0)


def test_par_is_a_game_that_a_person_could_have_played():
    made, par = (), None
    while par is None:
        made, par = par_step("2027-01-31", made)
    left = list(made)
    game = Challenge("2027-01-31").play(lambda asked: asked.options[left.pop(0)])
    assert (game.over, game.position.scores[0], len(choices(game, 0))) == (True, par, len(made))
