"""Seeds, undo and the daily game."""

import json
from dataclasses import replace
from hashlib import sha256
from random import Random

import pytest

from engine import Game, Seat, Setup, dumps, loads
from engine.bots import batch, decide
from engine.bots.match import play_game
from engine.challenge.daily import daily
from engine.editions import EDITIONS
from engine.game.luck import Luck, dice_in, last_choice, undo
from tests.engine.tables import SAMPLES, table


def play(game, luck, choose, until=lambda game: False):
    luck.draw(game)
    while not (game.over or until(game)):
        question = next(iter(game.questions.values()))
        game.enter(question.player, choose(question))
        luck.draw(game)
    return game


def at_random(seed):
    random = Random(seed)
    return lambda question: random.choice(question.options)


def dice(events, seat):
    return [die.value for die in dice_in(events) if die.player == seat]


def digest(value):
    return sha256(json.dumps(value).encode()).hexdigest()[:12]


# These figures were given by the first release.


@pytest.mark.parametrize(("seed", "entries", "scores"), [(1, 309, [7, 7, 7, 7]), (7, 341, [9, 11, 5, 6])])
def test_a_released_seed_gives_the_game_that_it_gave(seed, entries, scores):
    game, luck = Game(table(4)), Luck(seed)
    play(game, luck, lambda q: decide("steady", game.sight(q.player), q.player, Random(luck.salt(game, q.player))))
    assert (len(game.entries), game.position.scores) == (entries, scores)


def test_the_first_rules_still_give_every_race_and_game_that_they_gave():
    tallies = [batch.simulate(track, 6, 250, "0 0", EDITIONS["2025", 1]) for track in ("mild", "wild")]
    assert list(map(digest, tallies)) == ["66f8ad71759a", "d364562e239f"]
    games = [play_game(Setup((Seat(bot="steady"),) * seats, pairs=seats == 3, rules=1), "7") for seats in (2, 3, 6)]
    assert [digest([game.entries, [event[:10] for event in game.events]]) for game in games] == [
        "b571f484406b",
        "ff556b8e010a",
        "ebb2056b822f",
    ]


# Undo


@pytest.mark.parametrize("seed", range(12))
def test_after_an_undo_a_refresh_and_other_choices_each_seat_rolls_what_it_rolled(seed):
    played = play(Game(table(3, races=3)), Luck(seed), at_random(seed), lambda game: len(game.entries) > 30 + 15 * seed)
    game = played
    for _ in range(1 + seed % 3):
        entry = last_choice(game, [0])
        game = loads(dumps(undo(game, entry)))
        assert (game.entries, len(game.questions[0].options) > 1) == (played.entries[:entry], True)
    play(game, Luck(seed + 100), at_random(seed + 100))
    assert loads(dumps(game)).undone == game.until(50).undone == 1 + seed % 3
    for seat in range(3):
        before, after = dice(played.events, seat), dice(game.events, seat)
        assert before[: len(after)] == after[: len(before)]


def test_cards_already_seen_come_up_again_whatever_is_picked():
    played = play(Game(table(4)), Luck(1), at_random(1), lambda game: game.position.picks == 8)
    game = undo(played, max(index for index, entry in enumerate(played.entries) if entry.player is not None))
    assert (len(game.ahead), game.until(999).ahead) == (8, [])
    play(game, Luck(2), lambda question: question.options[-1], lambda game: game.position.picks == 8)
    assert (game.position.face_up, game.ahead) == (played.position.face_up, [])


def test_a_line_up_cannot_be_taken_back_by_someone_who_has_seen_another_persons():
    game = play(Game(table(3)), Luck(1), at_random(1), lambda game: len(game.questions) == 2)
    sealed = len(game.entries) - 1
    assert last_choice(game, [0, 1]) == sealed
    for player in (1, 2):
        game.enter(player, game.questions[player].options[0])
    assert (last_choice(game, [0, 1]), last_choice(game, [0])) == (None, sealed)


def test_neither_a_throw_nor_a_standing_answer_is_a_choice():
    game = play(Game(table(3, races=1)), Luck(3), at_random(1))
    entry = last_choice(game, range(3), standing=lambda question, answer: question.kind != "draft")
    assert game.before(entry).position.phase == "draft"
    assert last_choice(game.before(3), range(3)) is None


def test_the_sample_with_an_undo_opens():
    game = loads((SAMPLES / "undone-2026.json").read_bytes())
    assert (game.undone, game.setup.edition, game.setup.track(0).name) == (3, "2026", "Zoë’s loop")
    assert game.ahead
    assert dumps(game) == (SAMPLES / "undone-2026.json").read_text(encoding="utf-8")


# The daily game


@pytest.mark.parametrize(
    ("date", "tracks", "roll_off", "cards"),
    [
        (
            "2020-02-29",
            "mild wild",
            [6, 2, 3, 3],
            "blimp inchworm dicemonger lackey romantic centaur alchemist hypnotist",
        ),
        (
            "2026-12-30",
            "wild mild",
            [3, 6, 5, 6, 6, 2],
            "rocket-scientist duelist sisyphus twin blimp gunk romantic inchworm",
        ),
        (
            "2026-12-31",
            "wild mild",
            [3, 1, 4, 6],
            "romantic gunk hypnotist genius baba-yaga flip-flop scoocher sisyphus",
        ),
    ],
)
def test_a_days_deal_never_changes(date, tracks, roll_off, cards):
    setup, luck = daily(date)
    luck.draw(game := Game(setup))
    assert [entry.value for entry in game.entries] == [*roll_off, *cards.split()]
    assert (" ".join(setup.tracks[: setup.races]), setup.edition, setup.rules) == (tracks, "2025", 2)
    assert [seat.bot for seat in setup.seats] == ["", "steady", "steady", "steady"]


def test_in_the_daily_game_each_seat_has_the_same_dice_in_each_race_whatever_is_chosen():
    setup, luck = replace(daily("2026-12-31")[0], tracks=("wild",) * 4), daily("2027-01-01")[1]
    one, other = (play(Game(setup), luck, at_random(seed)).events for seed in (1, 2))
    assert one != other
    second_races = [events[max(i for i, e in enumerate(events) if e.kind == "race") :] for events in (one, other)]
    streams = [[dice(events, seat)[:2] for seat in range(4)] for events in second_races]
    assert streams[0] == streams[1] == [[5, 6], [1, 4], [5, 5], [3, 3]]
