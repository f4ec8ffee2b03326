"""The 2026 printing at the table, the first version of our rules, and tables of seven and eight."""

from dataclasses import replace
from random import Random

import pytest

from engine import POWERS, Field, Game, Invalid, Scenario, Seat, Setup, View, dumps, loads
from engine.bots import champion, decide, ratings
from engine.bots.match import play_game
from engine.formats import links
from tests.engine.bots.positions import last_race, throw
from tests.engine.stories import CASES, Story
from tests.engine.tables import SAMPLES, enter_at_random, play_at_random, table, told

(LOST_BET,) = [case for case in CASES if case["name"] == "Copycat's bet goes when Mastermind's power goes"]


@pytest.mark.parametrize(("rules", "finished", "named"), [(1, ["legs", "copycat"], "legs"), (2, ["legs"], "")])
def test_copycats_bet_came_back_under_the_first_rules(rules, finished, named):
    scenario = Scenario.read(Field(LOST_BET | {"rules": rules}))
    outcome = scenario.play()
    assert (outcome.result["finished"], View(scenario.setup, outcome.events).race.pieces["copycat"].named) == (
        finished,
        named,
    )
    assert Scenario.read(Field(scenario.to_json())) == scenario
    assert links.open_scenario(links.scenario_link(scenario).removeprefix("lab=")) == scenario


def test_what_the_first_lab_wrote_is_played_under_the_first_rules():
    assert links.open_scenario(links.pack(LOST_BET)).rules == 1
    turn = Scenario.read(Field(links.read_scenarios((SAMPLES / "turn.json").read_bytes())))
    assert (turn.rules, Scenario.read(Field(replace(turn, rules=2).to_json())).rules) == (1, 2)


def test_a_game_saved_under_the_first_rules_goes_on_under_them():
    text = (SAMPLES / "pairs-rules-1.json").read_text(encoding="utf-8")
    game, random = loads(text), Random(0)
    assert (dumps(game), game.marks[0].events, told(game, "starter", "player", "why")[1]) == (text, 0, (2, "last"))
    while not game.over:
        enter_at_random(game, random)
    for opened in (loads(dumps(game)), links.read_game(links.game_link(game).encode())):
        assert (opened.setup.rules, opened.events) == (1, game.events)
    with pytest.raises(Invalid, match="can't be played"):
        Game(replace(game.setup, rules=2), game.entries)


def test_with_pairs_the_fewest_points_start_and_only_those_tied_roll_off():
    rolled_off = 0
    for seed in range(12):
        game = play_at_random(table(3, races=2, pairs=True), seed)
        gains = View(game.setup, game.events).races[0].points
        tied = [player for player in range(3) if gains[player] == min(gains)]
        second = game.events[max(index for index, event in enumerate(game.events) if event.kind == "race") :]
        assert next(event.player for event in second if event.kind == "starter") in tied
        assert {event.player for event in second if event.kind == "roll-off"} == set(tied if len(tied) > 1 else ())
        rolled_off += len(tied) == 2
    assert rolled_off


def test_the_2026_printing_fixes_the_order_of_a_team_and_travels_with_the_game():
    assert (table(2, edition="2026").fixed_order, table(4, edition="2026").fixed_order) == (True, False)
    game = play_at_random(table(2, races=1, edition="2026"), 1)
    assert loads(dumps(game)).setup == game.setup
    with pytest.raises(Invalid, match="no edition 2026 under rules 1"):
        table(2, edition="2026", rules=1)


@pytest.mark.parametrize(("players", "races", "needed"), [(7, 1, 17), (7, 4, 31), (8, 2, 19), (8, 3, 35)])
def test_a_big_table_needs_every_card_turned_up_and_three_for_egg(players, races, needed):
    cards = [card for card in POWERS if card != "egg"]
    table(players, races=races, left_out=tuple(cards[: 36 - needed]))
    with pytest.raises(Invalid, match=f"needs {needed} racers in the deck, and only {needed - 1} remain"):
        table(players, races=races, left_out=tuple(cards[: 37 - needed]))


def test_bots_play_a_table_of_eight_on_an_own_track_by_the_2026_printing():
    track = Field({"stars": [4], "arrows": {"9": -6, "28": 5}}).track()
    game = play_game(Setup((Seat(bot="steady"),) * 8, 2, (track,) * 4, edition="2026"), "1")
    assert [len(cards) for cards in told(game, "batch", "cards")] == [16]
    asked = {}
    for index, entry in enumerate(game.entries):
        if (
            entry.player is not None
            and (sight := game.before(index).sight(entry.player)).questions[entry.player].kind != "roll"
        ):
            asked[sight.position.phase] = sight, entry.player
    assert {"draft", "line-up", "race"} <= set(asked)
    for sight, player in asked.values():
        assert champion.answer(sight, player, Random(0), effort=0.1) in sight.questions[player].options


def test_a_fair_deck_leaves_out_those_far_ahead():
    assert ratings.far_ahead() == ["lovable-loser", "scoocher", "sisyphus"]


def test_a_2026_centaur_going_backward_kicks_the_farthest_along_first():
    story = Story("centaur 15, legs 13, hare 14", [1], track="wild", edition="2026")
    assert story.moves[2:] == [("hare", "centaur", 12), ("legs", "centaur", 11), ("legs", "arrow", 12)]


@pytest.mark.parametrize(("edition", "rides"), [("2025", False), ("2026", True)])
def test_the_steady_suckerfish_rides_with_mouth_only_where_that_is_safe(edition, rides):
    game = last_race({"mouth": 3, "suckerfish": 3, "hare": 20}, edition=edition)
    assert decide("steady", throw(game, 5).sight(1), 1, Random(0)) is rides
