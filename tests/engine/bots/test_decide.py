from collections import Counter
from random import Random

import pytest

from engine import POWERS, Game, Seat, Setup
from engine.bots import champion, decide
from engine.bots.forecast import Forecast
from engine.bots.match import interval, tournament_game, win_shares
from engine.bots.skill import SKILL
from tests.engine.bots.positions import last_race, throw
from tests.engine.tables import drafted, play_at_random, table

SETUPS = {
    "two players": table(2),
    "fixed order": table(2, fixed_order=True, races=2),
    "pairs": table(3, pairs=True, races=3),
    "one race": table(3, races=1),
    "all wild": table(5, tracks=("wild",) * 4),
    "six players": table(6),
    "a small deck": table(4, left_out=tuple(POWERS)[:16]),
}


def hasty_champion(sight, player, rng):
    return champion.answer(sight, player, rng, effort=0.01)


def play(setup, seed, bot):
    game, rng = Game(setup), Random(seed)
    while not game.over:
        if game.chance:
            game.enter(None, rng.choice(game.chance.options))
        for player in list(game.questions)[:1]:
            game.enter(player, bot(game.sight(player), player, rng))
    return game


@pytest.mark.parametrize("name", SETUPS)
@pytest.mark.parametrize("level", ["random", "steady", "champion"])
def test_every_bot_plays_whole_games_under_every_option(level, name):
    bot = hasty_champion if level == "champion" else lambda *asked: decide(level, *asked)
    for seed in range(2):
        assert play(SETUPS[name], seed, bot).position.races_run == SETUPS[name].races


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="unknown bot 'clever'"):
        decide("clever", drafted(table(3)).sight(0), 0, Random(0))


def test_random_picks_evenly():
    sight, rng = drafted(table(3)).sight(0), Random(0)
    counts = Counter(decide("random", sight, 0, rng) for _ in range(2000))
    assert set(counts) == set(sight.questions[0].options)
    assert all(430 < count < 570 for count in counts.values())


@pytest.mark.parametrize("level", ["steady", "champion"])
def test_a_bot_drafts_the_one_strong_card(level):
    game = Game(table(3))
    for value in (6, 1, 1, "centaur", "blimp", "scoocher", "coach", "duelist", "huge-baby"):
        game.enter(None, value)
    assert decide(level, game.sight(0), 0, Random(0)) == "scoocher"


@pytest.mark.parametrize("level", ["steady", "champion"])
def test_a_bot_keeps_twin_until_there_is_a_winner_to_copy(level):
    game = drafted(table(3), ["twin", "hare", "blimp", "coach", "lackey", "legs"])
    assert "twin" in game.position.hands[0]
    assert ("twin",) not in {decide(level, game.sight(0), 0, Random(seed)) for seed in range(4)}


def test_champion_plays_to_win_the_game_and_not_to_go_far():
    """Three rivals are about to finish. Which to pull back depends on whose owner could win the game."""
    board = {"hypnotist": 2, "lackey": 29, "blimp": 28, "coach": 29}
    for scores, threat in (([10, 9, 0, 0], "lackey"), ([10, 0, 0, 10], "coach")):
        assert decide("champion", last_race(board, scores=scores).sight(0), 0, Random(1)) == threat


def test_champion_searches_in_the_middle_of_another_racers_turn():
    """Riding over the line takes second place and the game. Staying leaves that to Blimp."""
    game = throw(last_race({"lackey": 27, "suckerfish": 27, "blimp": 26}, scores=[0, 3, 3]), 4)
    assert game.questions[1].kind == "suckerfish"
    tryout = champion.tryout_for(game.sight(1), 1, Random(0))
    rides, stays = zip(*(tryout([True, False], Random(seed)) for seed in range(40)), strict=True)
    assert set(rides) == {1.0}
    assert min(stays) == 0.0
    assert decide("champion", game.sight(1), 1, Random(0)) is True


def test_champion_falls_back_on_habit_when_nothing_is_at_stake():
    sight = last_race({"hypnotist": 5, "hare": 28, "blimp": 27}, scores=[50, 0, 0]).sight(0)
    assert {decide("champion", sight, 0, Random(seed)) for seed in range(3)} == {decide("steady", sight, 0, Random(0))}


def test_champion_mixes_its_line_ups():
    sight = drafted(table(3)).sight(1)
    assert len({champion.answer(sight, 1, Random(seed), effort=0.05) for seed in range(20)}) > 1


@pytest.mark.parametrize("players", [2, 4])
def test_sealed_line_ups_do_not_change_champions_answer(players):
    def thought(sealed):
        game, rng = drafted(table(players)), Random(3)
        for player in range(1, players) if sealed is not None else ():
            game.enter(player, game.questions[player].options[sealed])
        return decide("champion", game.sight(0), 0, rng), rng.getstate()

    assert thought(None) == thought(0) == thought(-1)


def test_the_games_seed_does_not_change_champions_answer():
    """Two games reach one position by different dice. A sight holds neither their past nor what they will roll."""

    def thought(roll_off):
        game, rng = Game(table(3)), Random(4)
        for value in (*roll_off, "legs", "romantic", "egg", "flip-flop", "heckler", "suckerfish"):
            game.enter(None, value)
        sight = game.sight(0)
        assert sight.entries == sight.events == []
        return decide("champion", sight, 0, rng), rng.getstate()

    assert thought((6, 1, 1)) == thought((3, 3, 2, 5, 4))


def test_thinking_leaves_the_game_as_it_was():
    game = play_at_random(table(4), 5, until=lambda game: game.choosing and game.position.race)
    (player,) = game.questions
    hasty_champion(game.sight(player), player, Random(0))
    game.enter(player, game.questions[player].options[0])
    assert Game(game.setup, game.entries).events == game.events


def test_steady_beats_three_random_bots_from_every_seat():
    wins = [tournament_game(["random", "steady", "random", "random"], 0, None, number)[1] for number in range(100)]
    assert sum(wins) > 55
    assert all(sum(wins[shift::4]) > 10 for shift in range(4))


def test_a_tie_is_split():
    assert win_shares([7, 3, 7]) == [0.5, 0, 0.5]


def test_the_interval_is_wilsons():
    assert interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_champion_expects_more_of_a_racer_whose_choices_it_makes_well():
    def expected(bot):
        setup = Setup((Seat(bot=bot), Seat(), Seat()), races=1)
        return Forecast(setup, Game(setup).position).points([["flip-flop"], ["hare"], ["egg"]])

    skilled, plain = expected("champion"), expected("steady")
    assert skilled[0] - plain[0] == pytest.approx(SKILL["mild"]["flip-flop"])
    assert skilled[1:] == plain[1:]


def test_skill_is_only_claimed_for_racers_that_exist():
    assert {racer for gains in SKILL.values() for racer in gains} <= set(POWERS)
