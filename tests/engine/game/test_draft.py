import pytest

from engine import POWERS, Game, Invalid
from tests.engine.tables import drafted, roll, table, told, view

ORDERS = {
    2: "ABBAABBA BAABBAAB",
    3: "ABCCBA BCAACB",
    4: "ABCDDCBA BCDAADCB",
    5: "ABCDEEDCBA BCDEAAEDCB",
    6: "ABCDEFFEDCBA BCDEFAAFEDCB",
}


def order_of(game):
    return "".join("ABCDEF"[player] for player in told(game, "draft", "player"))


@pytest.mark.parametrize("races", [1, 2, 3, 4])
@pytest.mark.parametrize("players", ORDERS)
def test_the_draft_snakes_and_stops_when_everyone_has_enough(players, races):
    game = drafted(table(players, races=races))
    each = races * (2 if players == 2 else 1)
    assert order_of(game) == ORDERS[players].replace(" ", "")[: players * each]
    full_batch = len(ORDERS[players].split()[0])
    assert [len(cards) for cards in told(game, "batch", "cards")] == [full_batch] * (1 if races <= 2 else 2)
    picked = told(game, "draft", "racer")
    assert sorted(picked + game.position.deck) == sorted(POWERS), "cards not drafted stay in the deck"


def test_three_players_with_pairs_draft_four_batches():
    assert order_of(drafted(table(3, pairs=True))) == "ABCCBABCAACBCABBACABCCBA"


def test_only_those_tied_for_highest_roll_again():
    game = Game(table(4))
    roll(game, 5, 2, 5, 5, 1, 3, 3, 2, 4)
    assert told(game, "roll-off", "player") == [0, 1, 2, 3, 0, 2, 3, 2, 3]
    assert view(game).first_drafter == 3


def test_the_draft_runs_clockwise_from_the_winner_of_the_roll_off():
    game = Game(table(3))
    roll(game, 1, 2, 3)
    while game.position.phase == "draft":
        need = game.chance or next(iter(game.questions.values()))
        game.enter(getattr(need, "player", None), need.options[0])
    assert order_of(game) == "CABBACABCCBA"


def test_racers_left_out_are_never_turned_up_or_drawn():
    left_out = tuple(racer for racer in POWERS if racer != "egg")[:30]
    game = Game(table(3, races=1, left_out=left_out))
    roll(game, 6, 1, 1)
    assert set(game.chance.options) == set(POWERS) - set(left_out)
    game = drafted(game.setup, ["egg"])
    roll(game, 6, 1, 1)
    assert game.chance.kind == "card"
    assert set(game.chance.options) == set(POWERS) - set(left_out) - set(told(game, "draft", "racer"))


@pytest.mark.parametrize(("egg_is_in", "needed"), [(True, 27), (False, 24)])
def test_leaving_out_too_many_is_refused_with_the_numbers(egg_is_in, needed):
    cards = sorted(POWERS, key=lambda racer: (racer == "egg") == egg_is_in)
    assert len(table(6, left_out=tuple(cards[: 36 - needed])).deck) == needed
    with pytest.raises(Invalid, match=f"needs {needed} racers in the deck, and only {needed - 1} remain"):
        table(6, left_out=tuple(cards[: 37 - needed]))


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (1, {}, "2 to 8 players"),
        (9, {}, "2 to 8 players"),
        (3, {"races": 0}, "1 to 4 races"),
        (3, {"races": 5}, "1 to 4 races"),
        (3, {"tracks": ("mild", "moon", "mild", "wild")}, "unknown track"),
        (4, {"pairs": True}, "three players"),
    ],
)
def test_an_impossible_table_is_refused(players, options, cause):
    with pytest.raises(Invalid, match=cause):
        table(players, **options)
