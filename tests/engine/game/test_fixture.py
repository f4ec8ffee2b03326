"""One race whose line-up is given."""

from dataclasses import replace
from random import Random

import pytest

from engine import Game, Invalid, Seat, Setup, View
from engine.bots import decide
from engine.formats.links import game_link, open_game
from engine.formats.record import dumps, loads
from engine.game import Fixture
from engine.game.luck import SeatLuck

FIXTURE = Fixture(("twin", "legs", "egg", "hare"), (8, 4), starter=2, winners=("gunk", "coach"))
SETUP = Setup((Seat(), *[Seat(bot="steady")] * 3), races=1, fixture=FIXTURE)


def moments(setup=SETUP):
    game, luck = Game(setup), SeatLuck(1)
    while luck.draw(game) or not game.over:
        yield game
        (player,) = game.questions
        game.enter(player, decide("steady", game.sight(player), player, Random(0)))
    yield game


def test_it_has_no_draft_and_keeps_its_starter_winners_and_prizes():
    *_, game = moments()
    view = View(game.setup, game.events)
    assert [event.kind for event in game.events[:6]] == ["race", *["enter"] * 4, "starter"]
    assert list(view.race.pieces) == list(FIXTURE.entrants)
    assert next(event.racer for event in game.events if event.kind == "turn") == "egg"
    assert view.race.pieces["twin"].power in FIXTURE.winners
    assert not set(FIXTURE.entrants) & set(next(event.cards for event in game.events if event.kind == "draw"))
    assert sorted(view.scores) == [0, 0, 4, 8]


def test_with_no_starter_there_is_a_roll_off():
    game = next(moments(replace(SETUP, fixture=FIXTURE._replace(starter=None))))
    assert sum(event.kind == "roll-off" for event in game.events) >= 4


def test_its_record_opens_at_every_moment():
    for game in moments():
        assert loads(dumps(game)).events == game.events
        assert loads(dumps(game)).setup == SETUP


@pytest.mark.parametrize(
    "change",
    [
        {"races": 2},
        {"left_out": ("legs",)},
        {"fixture": FIXTURE._replace(starter=4)},
        {"fixture": FIXTURE._replace(entrants=("legs", "legs", "egg", "hare"))},
        {"fixture": FIXTURE._replace(entrants=("legs", "egg", "hare"))},
    ],
)
def test_one_that_does_not_fit_its_table_is_refused(change):
    with pytest.raises(Invalid):
        replace(SETUP, **change)


def test_its_link_opens():
    *_, game = moments()
    assert open_game(game_link(game).removeprefix("replay=")).events == game.events
