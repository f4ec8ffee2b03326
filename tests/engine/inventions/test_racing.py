from dataclasses import replace
from random import Random

import pytest

from engine import POWERS, TRACKS, Game, Seat, Setup
from engine.bots import advice, champion, decide
from engine.bots.appraisal import appraise
from engine.bots.batch import run_race
from engine.bots.match import play_game
from engine.editions import PRINTINGS, RULES
from engine.inventions import Cast, rulebook
from engine.inventions.power import Invented
from engine.inventions.shipped import pack, printed
from engine.race import begin_race, play_turn
from tests.engine.formats.test_tracks import Reckless, nasty
from tests.engine.inventions.casts import invention, random_cast, rule, written
from tests.engine.stories import Story
from tests.engine.tables import drafted, line_up, roll, table

PRINTED = printed()


def race_to_the_end(edition, track, cards, seed, team_size=1):
    """The board after each turn. Every choice is made at random."""
    race = edition.line_up(track, cards, team_size)
    spare = [card for card in edition.powers if card not in cards]
    race.director, race.deck, race.earlier_winners, race.prizes = Reckless(Random(seed)), spare, spare[-2:], (4, 2)
    begin_race(race)
    while not race.over:
        play_turn(race)
        assert race.turns < 5000
        yield [(racer.at, racer.tripped, racer.points, racer.racing, racer.power.id) for racer in race.racers]


def test_eleven_printed_racers_can_be_written_as_inventions():
    assert len(PRINTED) == 11
    assert all(racer in POWERS for racer in PRINTED)


@pytest.mark.parametrize(
    ("racer", "printing"), [(r, p) for r in PRINTED for p in PRINTINGS if (r, p) != ("centaur", "2026")]
)
def test_a_printed_racer_written_as_an_invention_races_exactly_like_its_class(racer, printing):
    edition, rng = rulebook(printing), Random(racer)
    rewritten = replace(edition, powers={**edition.powers, racer: Invented(PRINTED[racer]._replace(id=racer), edition)})
    for seed in range(30):
        cards = rng.sample([racer, *rng.sample([card for card in POWERS if card != racer], 5)], 6)
        race = TRACKS[("mild", "wild")[seed % 2]], cards, seed, 1 + (seed % 3 == 0)
        assert list(race_to_the_end(rewritten, *race)) == list(race_to_the_end(edition, *race))


@pytest.mark.parametrize("printing", PRINTINGS)
def test_random_casts_always_end_their_races(printing):
    rng = Random(printing)
    for seed in range(100):
        cast, track = random_cast(rng, 8), rng.choice([*TRACKS.values(), nasty(rng)])
        cards = rng.sample(
            [*cast.ids, "scoocher", "copycat", "egg", "twin", *rng.sample(["huge-baby", "duelist"], 1)], 6
        )
        edition = rulebook(printing, RULES, cast)
        assert list(race_to_the_end(edition, track, cards, seed, 1 + seed % 2))
        assert seed % 4 or run_race(track.id, cards, 1, 0, rng, edition).over


def test_each_event_names_the_rule_that_caused_it():
    cast = written(rule("turn", "me move 2", "me points 1"), rule("land", "them trip"))
    story = Story("my-x 0, legs 2", dice=[1], cast=cast)
    assert [(e.kind, e.by, e.rule) for e in story.events if e.why == "my-x"] == [
        ("move", "my-x", 1),
        ("trip", "my-x", 2),
        ("points", "my-x", 1),
    ]


def asked(*rules):
    """A race of three in which the invention starts."""
    game = drafted(table(3, races=1, cast=Cast((invention(*rules),))), ("my-x", "twin", "stickler"))
    line_up(game)
    for face in (6, 1, 1):
        game.enter(None, face)
    return game


def test_a_question_names_its_power_and_rule():
    game = asked(rule("race", "me start 3"), rule("turn", "pick trip", may=True))
    assert game.questions[0] == ("my-x", 0, ("twin", "stickler", False), "my-x", "", 2)


@pytest.mark.parametrize("level", ["steady", "champion"])
@pytest.mark.parametrize(
    ("effects", "answer"),
    [
        (["me move 2"], True),
        (["others move 4"], False),
        (["me eliminate"], False),
        (["me trip", "others trip", "me points 3"], True),
        (["pick move 6"], False),
    ],
)
def test_bots_choose_by_what_an_option_does(level, effects, answer):
    game = asked(rule("turn", *effects, may=True))
    assert decide(level, game.sight(0), 0, Random(0)) is answer


def test_a_bot_picks_on_the_leader_and_weighs_the_move_that_it_would_lose():
    game = asked(
        rule("turn", "pick restart", may=True), rule("roll", "me lose-move", "me move 3", faces=[1, 6], may=True)
    )
    for face, answer in ((1, True), (6, False)):
        trial = Game(game.setup, game.entries)
        trial.enter(0, True)
        trial.enter(None, face)
        assert decide("steady", trial.sight(0), 0, Random(0)) is answer
    roll(game, 2, 1)
    game.enter(None, 6)
    assert decide("steady", game.sight(0), 0, Random(0)) == "stickler"


def test_bots_value_an_invention_by_its_rules_and_not_its_name():
    good, bad = invention(rule("turn", "me move 5")), invention(rule("turn", "me move -3"))._replace(id="my-y")
    assert appraise(good, "mild", 4).first > 0.6 > 0.1 > appraise(bad, "mild", 4).first
    assert appraise(good._replace(id="my-z", name="Slug"), "mild", 4) == appraise(good, "mild", 4)
    setup = Setup((Seat(bot="steady"),) * 3, 1, cast=Cast((good, bad)), featured=("my-x", "my-y"))
    picks = [event.racer for event in play_game(setup, "0").events if event.kind == "draft"]
    assert (picks[0], "my-y" in picks) == ("my-x", False)


def test_the_champion_odds_and_hints_work_with_a_cast():
    rng = Random(0)
    cast = random_cast(rng, 6).plus(*pack())
    game = play_game(Setup((Seat(bot="steady"),) * 4, 2, cast=cast, featured=cast.ids), "3")
    kinds = {}
    for index, entry in enumerate(game.entries):
        if entry.player is not None and (then := game.before(index)).questions[entry.player].kind != "roll":
            kinds.setdefault(then.questions[entry.player].kind, (then.sight(entry.player), entry.player))
    assert {"draft", "line-up"} < kinds.keys()
    assert kinds.keys() & set(cast.ids)
    for sight, player in kinds.values():
        assert champion.answer(sight, player, rng, effort=0.01) in sight.questions[player].options
        assert len(advice.hint(sight, player, rng, effort=0.01).worths) == len(sight.questions[player].options)
        assert sum(first for first, _ in advice.odds(game.setup, sight.position, rng, 5).values()) <= 1.001


def test_the_pack_has_18_racers_and_none_is_a_printed_one():
    assert len({racer.rules for racer in pack()} - {racer.rules for racer in PRINTED.values()}) == 18
