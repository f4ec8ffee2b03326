from engine import Question, Seat, Setup, dumps, loads
from engine.bots.coaching import Choice, Coaching
from engine.formats import links
from tests.engine.tables import SAMPLES, drafted, play_at_random, table
from ui.app.screens.replay.chances import MOST_POINTS, Chances, Swing
from ui.app.story.advice import points
from ui.app.story.recording import Recording
from ui.app.story.stats import mark_at
from ui.app.words import names

GAME = play_at_random(Setup((Seat("Ann"), Seat("Bo"), Seat("", "champion")), races=2), 4)
RECORDING = Recording(GAME, GAME.setup)


def test_a_sealed_line_up_is_left_out_of_what_is_watched_and_shared():
    shared = set()
    for option in (0, 1):
        game = drafted(table(3))
        game.enter(1, game.questions[1].options[option])
        watched = Recording(game, game.setup).game
        assert list(watched.questions) == [0, 1, 2]
        shared.add((links.game_link(watched), dumps(watched)))
    assert len(shared) == 1


def test_races_and_their_longest_chains_are_found():
    assert [RECORDING.whereabouts(told) for told in RECORDING.races] == [
        "Race 1, the line-up",
        "Race 2, the line-up",
    ]
    for race in (1, 2):
        chains = [turn.chain for turn in RECORDING.turns if turn.race == race]
        assert (RECORDING.chains[race - 1].race, RECORDING.chains[race - 1].chain) == (race, max(chains))


def test_stepping_by_turn_visits_every_turn_in_either_direction():
    forward = [0]
    while forward[-1] < len(GAME.events):
        forward.append(RECORDING.turn_from(forward[-1], 1))
    assert {turn.beats[0].start for turn in RECORDING.turns} < set(forward)
    assert [RECORDING.turn_from(told, -1) for told in forward[1:]] == forward[:-1]


def test_playing_on_keeps_the_story_so_far_and_seats_one_person():
    for told in range(0, len(GAME.events), 37):
        mark = mark_at(GAME, told)
        game = RECORDING.play_on(mark, 2)
        assert mark.events <= told
        assert game.events[: mark.events] == GAME.events[: mark.events]
        assert len(game.entries) == mark.entries
        assert game.setup.seats == (Seat("Ann", "steady"), Seat("Bo", "steady"), Seat("Mungo"))


def test_a_game_saved_under_the_first_rules_charts_and_plays_on_under_them():
    game = loads((SAMPLES / "pairs-rules-1.json").read_bytes())
    recording = Recording(game, game.setup)
    assert (game.setup.rules, Chances(recording.game.marks).marks[0].events) == (1, 0)
    for mark in game.marks[::9]:
        branch = loads(dumps(recording.play_on(mark, 0)))
        assert (branch.setup.rules, branch.events[: mark.events]) == (1, game.events[: mark.events])


def test_playing_on_renames_nobody_without_saying_so():
    setup = Setup((Seat(), Seat("", "steady"), Seat("Bo")), races=1)
    game = drafted(setup)
    mine, theirs = Recording(game, names.seen_by(setup, [0])), Recording(game, names.seen_by(setup, []))
    after = names.seen_by(mine.play_on(game.marks[-1], 1).setup, [1])
    assert [names.player(mine.setup, seat) for seat in range(3)] == ["You", "Pip", "Bo"]
    assert [names.player(after, seat) for seat in range(3)] == ["Tuk", "Pip", "Bo"]
    assert mine.stand_ins() == ["If you leave your seat, the bot Tuk takes it."]
    assert theirs.stand_ins() == ["Unless you take it, Player 1’s seat goes to the bot Tuk."]


def test_coaching_says_what_was_better_and_by_how_much_and_nothing_within_the_noise():
    line_up = Choice(RECORDING.races[1] - 3, 2, Question("line-up", 0, ()), ("hare",), ("legs",), 0.124)
    turn = RECORDING.turns[2].beats[0].end
    rocket = Choice(turn, 1, Question("rocket-scientist", 0, (True, False), "egg", number=3), False, True, -0.07)
    assert points(RECORDING, Coaching(None, None, None)) == []
    best, costliest, dice = points(RECORDING, Coaching(line_up, rocket, -0.31))
    assert best[:3] == (
        "Best choice",
        "“Hare” wins about 12 more games in 100 than “Legs”.",
        "Race 2, the line-up",
    )
    assert costliest == (
        "Costliest choice",
        "You chose “Keep the 3”. “Double it” wins about 7 more games in 100 than “Keep the 3”.",
        "Race 1, turn 3, Egg",
        turn,
    )
    assert dice == ("Unlucky dice", "Rolls like yours lose about 31 extra games in 100.", "", None)


def test_the_chart_is_counted_coarsely_first_and_never_twice():
    chances = Chances(GAME.marks)
    order = chances.missing()
    assert order[:2] == [GAME.marks[0], GAME.marks[-1]]
    assert sorted(mark.events for mark in order) == [mark.events for mark in chances.marks]
    chances.found = {mark.events: [1, 0, 0] for mark in order[:5]}
    assert chances.missing() == order[5:]
    assert len(Chances(GAME.marks * 50).marks) <= MOST_POINTS


def test_the_biggest_swings_either_way_are_marked_in_order():
    chances = Chances(GAME.marks)
    firsts = [0.3, 0.45, 0.47, 0.9, 0.2, 0.4, 0.38]
    chances.found = {10 * step: [(1 - first) / 2, first, (1 - first) / 2] for step, first in enumerate(firsts)}
    assert chances.swings() == [Swing(20, 30, 1, 0.47, 0.9), Swing(30, 40, 1, 0.9, 0.2), Swing(40, 50, 1, 0.2, 0.4)]
