from engine import Game
from engine.bots.stakes import stakes
from engine.inventions import Cast
from tests.engine.bots.positions import last_race, throw
from tests.engine.inventions.casts import invention, rule
from tests.engine.tables import drafted, line_up, table


def column(found, name):
    return [getattr(stake, name) for stake in found]


def told(found, kind, field="why"):
    """For each face, that field of the last such event."""
    return [next((getattr(e, field) for e in reversed(stake.events) if e.kind == kind), None) for stake in found]


def test_it_counts_what_each_face_leads_to():
    game = last_race({"coach": 25, "baba-yaga": 28, "stickler": 3})
    entries, found = list(game.entries), stakes(game)
    assert told(found, "move", "end") == [27, 28, 29, 30, None, None]
    assert column(found, "place") == [0, 0, 0, 1, 0, 0]
    assert found[1].lands_on == ("baba-yaga",)
    assert (told(found, "trip")[1], told(found, "cancel")[5]) == ("baba-yaga", "stickler")
    assert (all(column(found, "certain")), game.entries) == (True, entries)


def test_it_sees_signs_and_the_end_of_the_race():
    found = stakes(last_race({"gunk": 12, "lackey": 28, "twin": 0}, "wild"))
    assert (told(found, "points")[0], told(found, "move", "end")[3], told(found, "trip")[4]) == (
        "star",
        12,
        "footprints",
    )
    assert (found[5].placed, found[5].place) == (("lackey",), 0)
    found = stakes(last_race({"twin": 25, "lackey": 28, "banana": 0}))
    assert (found[5].placed, found[5].place) == (("lackey", "twin"), 2)


def test_a_face_that_leads_to_a_choice_is_not_certain():
    found = stakes(last_race({"alchemist": 0, "banana": 20, "twin": 21}))
    assert (column(found, "certain"), told(found, "move", "end")[0]) == ([False] * 2 + [True] * 4, 1)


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
    assert told(stakes(game), "eliminate") == [None, None, "my-x", None, None, None]
