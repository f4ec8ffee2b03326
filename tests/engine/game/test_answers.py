"""Questions go to their owners, and a refused entry changes nothing."""

import pytest

from engine import Game, Refused, dumps
from tests.engine.tables import drafted, line_up, play_at_random, roll, table


def assert_refused(game, player, value, cause):
    before = dumps(game), game.questions, game.chance
    with pytest.raises(Refused, match=cause):
        game.enter(player, value)
    assert (dumps(game), game.questions, game.chance) == before


def racing(*cards):
    game = drafted(table(3, races=1), cards)
    for face in (6, 1, 1):
        game.enter(None, face)
    return game


@pytest.mark.parametrize("face", [0, 7, True, 1.0, "3", None, "hare"])
def test_a_die_shows_one_to_six(face):
    assert_refused(Game(table(3)), None, face, "not on offer")


def test_no_player_answers_for_a_die():
    assert_refused(Game(table(3)), 0, 6, "not that player's turn")


def test_a_pick_is_one_of_the_cards_face_up_and_made_in_turn():
    game = play_at_random(table(3), 1, until=lambda game: game.questions)
    (question,) = game.questions.values()
    card = question.options[0]
    assert_refused(game, (question.player + 1) % 3, card, "not that player's turn")
    assert_refused(game, None, card, "nothing is being drawn")
    assert_refused(game, question.player, game.position.deck[0], "not on offer")
    game.enter(question.player, card)
    assert_refused(game, question.player, card, "not that player's turn")


def test_a_line_up_is_ones_own_racers_and_is_sealed_once():
    game = drafted(table(2))
    mine, theirs = game.position.hands
    for team in [(mine[0], mine[0]), (mine[0], theirs[0]), (mine[0],), mine[0]]:
        assert_refused(game, 0, team, "not on offer")
    game.enter(0, (mine[0], mine[1]))
    assert_refused(game, 0, (mine[2], mine[3]), "not that player's turn")


def test_a_racer_races_once():
    game = drafted(table(3))
    raced = game.questions[0].options[0]
    line_up(game)
    roll(game, 6, 1, 1, *[6, 5, 1] * 5, 5)
    assert_refused(game, 0, raced, "not on offer")


def test_a_choice_goes_to_its_owner_in_the_middle_of_anothers_turn():
    game = racing("stickler", "legs", "suckerfish")
    game.enter(0, True)
    game.enter(None, 4)
    assert game.questions == {2: ("suckerfish", 2, (True, False), "suckerfish", "stickler", 4)}
    assert_refused(game, 0, True, "not that player's turn")
    assert_refused(game, 2, 1, "not on offer")


def test_the_die_waits_for_its_player_to_throw_it():
    game = racing("stickler", "legs", "hare")
    assert_refused(game, None, 6, "nothing is being drawn")
    game.enter(0, True)
    assert_refused(game, 0, True, "not that player's turn")


def test_a_finished_game_takes_nothing():
    assert_refused(play_at_random(table(3, races=1), 1), None, 3, "the game is over")
