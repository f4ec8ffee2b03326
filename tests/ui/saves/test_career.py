from asyncio import run

import pytest

from engine import Seat, Setup, View
from engine.formats.links import open_replay
from tests.engine.tables import drafted, line_up, play_at_random, table
from tests.ui.app.devices import new_store
from ui.app.saves.career import Career, Result
from ui.app.saves.kinds import Daily, FromFile, FromFriend, Guided, PlayedOn, is_day
from ui.app.saves.note import Note
from ui.app.story.feats import FEATS

ANN, BOB, BOT = Seat("Ann"), Seat("Bob"), Seat("", "steady")
SOLO = play_at_random(Setup((ANN, BOT, Seat("", "champion")), races=2), 3)
SHARED = play_at_random(Setup((BOB, ANN, BOT), races=1), 2)
ROOM_ID = "0a1b2c3d4e5f01"


def result(game, game_id="a", owner="", **note):
    return Result.of(game_id, game, Note(**note), owner)


def test_a_result_says_what_my_seat_did():
    view, mine = View(SOLO.setup, SOLO.events), result(SOLO)
    pieces = [(racer, piece) for race in view.races for racer, piece in race.pieces.items() if piece.player == 0]
    assert (mine.rivals, mine.score) == (["champion", "steady"], view.scores[0])
    assert mine.place == sorted(view.scores, reverse=True).index(view.scores[0]) + 1
    assert mine.winners == [racer for racer, piece in pieces if 1 in piece.places] != []
    _, moment = mine.records["dash"]
    assert (SOLO.events[moment].kind, mine.records["score"]) == ("turn", [view.scores[0], 0])


@pytest.mark.parametrize(
    "note",
    [
        {"mine": []},
        {"shown": len(SOLO.events) - 1},
        *({"kind": kind()} for kind in (FromFriend, FromFile, PlayedOn, Guided)),
    ],
    ids=str,
)
def test_only_a_game_played_here_and_seen_to_its_end_counts(note):
    assert result(SOLO, **note) is None
    assert result(SOLO.before(len(SOLO.entries) - 1)) is None


def test_among_friends_my_seat_is_the_noted_one_or_the_one_with_my_name():
    scores = SHARED.position.scores
    assert scores[0] != scores[1]
    assert [result(SHARED, owner=name).score for name in ("ann", "Bob")] == [scores[1], scores[0]]
    unknown = [result(SHARED, owner=name) for name in ("Cy", "")]
    assert ([each.place for each in unknown], Career(unknown).against("steady")) == ([0, 0], (0, 0))
    assert result(SHARED, ROOM_ID, "Bob", mine=[1]).score == result(SHARED, ROOM_ID, "Ann").score == scores[1]
    assert result(SHARED, ROOM_ID, "Cy")[3:6] == (["friend", "steady"], 0, 0)


def test_each_game_counts_once_and_outlives_its_deletion_with_its_replay():
    async def story():
        library = new_store().library
        library.save("a", SOLO, Note())
        library.save("copy", SOLO, Note())
        await library.add(SHARED, friend=True)
        await library.delete([summary.id for summary in (await library.listing()).games])
        await library.add(SOLO)
        (kept,) = (await library.career()).results
        assert open_replay((await library.link(kept)).removeprefix("replay="))[0].entries == SOLO.entries

    run(story())


def test_a_finished_game_from_a_file_is_kept_but_not_counted():
    async def story():
        library = new_store().library
        await library.add(SOLO)
        assert (len((await library.listing()).games), (await library.career()).results) == (1, [])

    run(story())


def test_the_career_adds_up():
    earliest = Result("a", "a", 1, ["steady"], 1, winners=["egg"], records={"chain": [5, 0], "sprint": [9, 0]})
    middle = Result("b", "b", 2, ["friend", "steady"], 2, records={"chain": [5, 0], "sprint": [4, 0]}, feats={"bet": 3})
    latest = Result("c", "c", 3, ["friend"], 1, winners=["egg", "hare"], records={"chain": [2, 0]}, feats={"bet": 7})
    career = Career([latest, middle, earliest])
    assert [career.against(rival) for rival in ("steady", "friend", "champion")] == [(2, 1), (2, 1), (0, 0)]
    assert (career.wins, career.racers, career.feats()) == (2, {"egg": 2, "hare": 1}, {"bet": middle})
    assert [career.record(kind) for kind in ("chain", "sprint", "meals")] == [earliest, middle, None]


def test_a_streak_runs_over_month_ends_and_lasts_until_a_day_is_missed():
    career = Career([Result(day, day, 0, [], day=day) for day in ("2028-03-01", "2028-02-29", "2028-02-27")])
    assert [career.streak(f"2028-03-0{day}") for day in (1, 2, 3)] == [2, 2, 0]
    assert [result(SOLO, kind=Daily("2028-03-01", counts)).day for counts in (True, False)] == [
        "2028-03-01",
        "",
    ]
    assert not any(map(is_day, (None, "", "20280301", "2027-02-29")))


def test_legs_can_win_without_rolling():
    game = drafted(Setup((ANN, BOT, Seat("", "champion")), races=1), ("legs", "dicemonger", "magician"))
    line_up(game)
    for face in (6, 1, 1):
        game.enter(None, face)
    while not game.over:
        for question in list(game.questions.values()):
            game.enter(question.player, question.kind in ("legs", "roll"))
        if game.chance:
            game.enter(None, 3)
    assert sorted(result(game).feats) == ["champion", "no-dice"]


def test_every_other_feat_is_done_in_some_game_and_none_in_most():
    games = [play_at_random(table(4), seed) for seed in range(14)]
    done = [name for game in games for seat in range(4) for name in result(game, mine=[seat]).feats]
    assert FEATS.keys() - done == {"champion", "no-dice"}
    assert max(map(done.count, FEATS)) < 4 * len(games) / 3
