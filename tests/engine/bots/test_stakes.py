from engine import Game
from engine.bots.stakes import stakes
from engine.inventions import Cast
from tests.engine.bots.positions import last_race, throw
from tests.engine.inventions.casts import invention, rule
from tests.engine.tables import drafted, line_up, table


def column(found, name):
    return [getattr(stake, name) for stake in found]


def test_it_counts_what_each_face_leads_to():
    game = last_race({"coach": 25, "baba-yaga": 28, "stickler": 3})
    entries, found = list(game.entries), stakes(game)
    assert column(found, "end") == [27, 28, 29, 30, 25, 25]
    assert column(found, "place") == [0, 0, 0, 1, 0, 0]
    assert (found[1].lands_on, found[1].tripped_by, found[5].stopped_by) == (("baba-yaga",), "baba-yaga", "stickler")
    assert (all(column(found, "certain")), game.entries) == (True, entries)


def test_it_sees_signs_and_the_end_of_the_race():
    found = stakes(last_race({"gunk": 12, "lackey": 28, "twin": 0}, "wild"))
    assert (found[0].points, found[3].end, found[4].tripped_by) == (1, 12, "footprints")
    assert (found[5].placed, found[5].ends_race, found[5].place) == (("lackey",), False, 0)
    found = stakes(last_race({"twin": 25, "lackey": 28, "banana": 0}))
    assert (found[5].placed, found[5].ends_race, found[5].place) == (("lackey", "twin"), True, 2)


def test_a_face_that_leads_to_a_choice_is_not_certain():
    found = stakes(last_race({"alchemist": 0, "banana": 20, "twin": 21}))
    assert (column(found, "certain"), found[0].end) == ([False] * 2 + [True] * 4, 1)


def test_only_a_main_roll_has_stakes():
    game = last_race({"magician": 0, "banana": 20, "twin": 21})
    thrown = last_race({"magician": 0, "banana": 20, "twin": 21})
    thrown.enter(0, True)
    assert stakes(thrown) == stakes(game) != []
    assert stakes(throw(game, 1)) == stakes(Game(table(2))) == []
    game.enter(0, "magician")
    assert stakes(game) == []


def test_it_knows_what_an_invention_will_do():
    cast = Cast((invention(rule("roll", "me eliminate", faces=[3])),))
    game = drafted(table(3, races=1, cast=cast), ("my-x", "twin", "stickler"))
    line_up(game)
    for face in (6, 1, 1):
        game.enter(None, face)
    assert column(stakes(game), "eliminated_by") == ["", "", "my-x", "", "", ""]
