"""Whole games with random answers, at every size of table and under every option."""

from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from engine import POWERS, Game, dumps, loads
from engine.formats.record import MAX_ENTRIES, RULES, to_record
from engine.game.setup import PRIZES
from tests.engine.tables import enter_at_random, play_at_random, resealed, table, told, view

every_size = pytest.mark.parametrize("players", [2, 3, 4, 6, 8])
# A seed shrinks to nothing simpler, so shrinking would only cost time.
quick = settings(max_examples=12, deadline=None, derandomize=True, database=None, phases=[Phase.generate])
seeds = st.integers(0, 2**32)


def tables(players, least_races=1):
    return st.builds(
        table,
        st.just(players),
        races=st.integers(least_races, 4),
        tracks=st.tuples(*[st.sampled_from(["mild", "wild"])] * 4),
        pairs=st.booleans() if players == 3 else st.just(False),
        fixed_order=st.booleans(),
        left_out=st.lists(st.sampled_from(list(POWERS)), max_size=9 if players < 7 else 1, unique=True).map(tuple),
        edition=st.sampled_from(["2025", "2026"]),
    )


@every_size
@quick
@given(st.data(), seeds)
def test_every_game_ends_and_its_points_add_up(players, data, seed):
    setup = data.draw(tables(players))
    game = play_at_random(setup, seed, until=lambda game: len(game.entries) > MAX_ENTRIES)
    seen = view(game)
    assert (game.over, seen.phase, len(seen.races)) == (True, "over", setup.races)
    assert sorted(told(game, "enter", "racer", "player")) == sorted(told(game, "draft", "racer", "player"))

    owners, totals = dict(told(game, "enter", "racer", "player")), [0] * players
    for event in game.events:
        if event.kind == "race":
            prizes = PRIZES[event.number - 1]
        elif event.kind == "place":
            totals[owners[event.racer]] += prizes[event.number - 1]
        elif event.kind == "points" and event.why != "prize":
            totals[owners[event.racer]] += event.number
        assert min(totals) >= 0
    assert totals == seen.scores == game.position.scores


@every_size
@quick
@given(st.data(), seeds)
def test_events_are_never_taken_back_and_always_show_the_true_board(players, data, seed):
    game, random = Game(data.draw(tables(players))), Random(seed)
    seen, shown = view(game), []
    while not game.over:
        enter_at_random(game, random)
        assert game.events[: len(shown)] == shown
        for event in game.events[len(shown) :]:
            seen.apply(event)
            shown.append(event)
        if game.choosing:
            for racer in game.choosing.race.racing:
                piece = seen.race.pieces[racer.id]
                assert (piece.at, piece.tripped, piece.power) == (racer.at, racer.tripped, racer.power.id)
            assert seen.scores == game.choosing.race.scores


@every_size
@quick
@given(st.data(), seeds, st.sampled_from([0, RULES]))
def test_a_record_saved_at_any_point_goes_on_to_the_same_events(players, data, seed, behind):
    whole = play_at_random(data.draw(tables(players)), seed)
    cut = Random(seed).randint(0, len(whole.entries))
    game = Game(whole.setup, whole.entries[:cut])
    record = to_record(game)
    # Under rules that we lack, the game goes on from its stored position, and not from its entries.
    opened = loads(resealed(record | {"rules": RULES - behind}))
    assert (opened.events, opened.questions, opened.chance) == (game.events, game.questions, game.chance)
    for entry in whole.entries[cut:]:
        opened.enter(*entry)
    assert opened.events == whole.events == loads(dumps(opened)).events


@every_size
@quick
@given(st.data(), seeds)
def test_nothing_a_player_sees_depends_on_a_sealed_line_up(players, data, seed):
    setup = data.draw(tables(players, least_races=2))
    race = data.draw(st.integers(0, setup.races - 2))
    game = play_at_random(
        setup, seed, until=lambda game: (game.position.phase, game.position.races_run) == ("line-up", race)
    )
    watcher, *others = data.draw(st.permutations(range(players)))
    one, another = Game(setup, game.entries), Game(setup, game.entries)
    for player in others:
        one.enter(player, game.questions[player].options[0])
        another.enter(player, game.questions[player].options[-1])
        assert one.entries != another.entries
        assert (one.events, one.questions) == (another.events, another.questions)
        assert vars(view(one)) == vars(view(another))
        assert to_record(one.sight(watcher)) == to_record(another.sight(watcher))
        assert one.sight(watcher).questions[watcher] == game.questions[watcher]
