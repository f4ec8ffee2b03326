from random import Random

import pytest

from engine import POWERS
from engine.bots import decide
from engine.bots.batch import run_race
from engine.bots.habits import HABITS, Habits
from engine.race import TRACKS, Race, begin_race, play_out
from tests.engine.bots.positions import last_race, throw

# What it shows, the track, the board (the first racer's turn), the face rolled if any, and steady's answer.
STORIES = [
    ("Legs jogs", "mild", {"legs": 3, "hare": 0, "blimp": 0}, None, True),
    ("Legs rolls rather than jog onto footprints", "wild", {"legs": 12, "hare": 0, "blimp": 0}, None, False),
    ("Legs rolls when Stickler would cancel the jog", "mild", {"legs": 27, "stickler": 0, "blimp": 0}, None, False),
    ("Alchemist turns a 1 into 4", "mild", {"alchemist": 0, "hare": 0, "blimp": 0}, 1, True),
    ("Alchemist keeps a 1 that reaches a star", "wild", {"alchemist": 12, "hare": 0, "blimp": 0}, 1, False),
    ("Alchemist keeps clear of Baba Yaga", "mild", {"alchemist": 3, "baba-yaga": 7, "blimp": 0}, 2, False),
    ("Rocket Scientist doubles a 6", "mild", {"rocket-scientist": 0, "hare": 0, "blimp": 0}, 6, True),
    ("Rocket Scientist won't trip for 2 spaces", "mild", {"rocket-scientist": 0, "hare": 0, "blimp": 0}, 2, False),
    ("Rocket Scientist doubles a 2 to finish", "mild", {"rocket-scientist": 26, "hare": 0, "blimp": 0}, 2, True),
    ("Magician rerolls a 2", "mild", {"magician": 0, "hare": 0, "blimp": 0}, 2, "magician"),
    ("Magician keeps a 1 that finishes", "mild", {"magician": 29, "hare": 0, "blimp": 0}, 1, False),
    ("Sisyphus rerolls a 6", "mild", {"sisyphus": 20, "dicemonger": 0, "blimp": 0}, 6, "dicemonger"),
    ("Genius predicts a face that leaves her racing", "mild", {"genius": 26, "hare": 0, "blimp": 0}, None, 3),
    ("Flip Flop bides his time", "mild", {"flip-flop": 2, "hare": 12, "blimp": 9}, None, False),
    ("Flip Flop takes a late lead", "mild", {"flip-flop": 9, "hare": 26, "blimp": 20}, None, "hare"),
    ("Flip Flop swaps back for a star", "wild", {"flip-flop": 6, "hare": 12, "blimp": 1}, None, "blimp"),
    ("Hypnotist pulls the leader back", "mild", {"hypnotist": 5, "hare": 20, "blimp": 9}, None, "hare"),
    ("Hypnotist gives no rival a lift", "mild", {"hypnotist": 15, "hare": 2, "blimp": 9}, None, False),
    ("Hypnotist won't invite M.O.U.T.H.", "mild", {"hypnotist": 5, "mouth": 20, "blimp": 9}, None, "blimp"),
    ("Cheerleader cheers herself on", "mild", {"cheerleader": 2, "hare": 9, "blimp": 9}, None, True),
    ("Cheerleader won't step onto footprints", "wild", {"cheerleader": 4, "hare": 2, "blimp": 9}, None, False),
    ("Duelist duels", "mild", {"duelist": 4, "hare": 4, "blimp": 9}, None, "hare"),
    ("Duelist won't fight for footprints", "wild", {"duelist": 3, "hare": 3, "blimp": 9}, None, False),
    ("Third Wheel joins a pair ahead", "mild", {"third-wheel": 2, "hare": 9, "blimp": 9}, None, 9),
    ("Third Wheel ignores a pair on Start", "mild", {"third-wheel": 12, "hare": 0, "blimp": 0}, None, False),
    ("Mastermind names the racer far ahead", "mild", {"mastermind": 0, "hare": 0, "blimp": 25}, None, "blimp"),
    ("Suckerfish rides", "mild", {"lackey": 4, "suckerfish": 4, "blimp": 0}, 3, True),
    ("Suckerfish won't ride into M.O.U.T.H.", "mild", {"mouth": 4, "suckerfish": 4, "blimp": 0}, 3, False),
    ("Suckerfish won't ride backward", "mild", {"blimp": 20, "suckerfish": 20, "gunk": 0}, 1, False),
]


def steady(game):
    (player,) = game.questions
    return decide("steady", game.sight(player), player, Random(0))


@pytest.mark.parametrize(("track", "board", "face", "answer"), [s[1:] for s in STORIES], ids=[s[0] for s in STORIES])
def test_steady_looks_at_where_each_option_lands(track, board, face, answer):
    game = last_race(board, track)
    assert repr(steady(throw(game, face) if face else game)) == repr(answer)


def test_hypnotist_gives_a_teammate_a_lift():
    game = last_race({"hypnotist": 20, "hare": 2, "blimp": 21, "lackey": 3}, teams=True)
    game.enter(0, "hypnotist")
    assert steady(game) == "hare"


def test_copycat_does_not_shut_the_finish_by_copying_stickler():
    game = throw(last_race({"copycat": 27, "coach": 29, "stickler": 29}), 2)
    assert game.questions[0].kind == "copycat"
    assert steady(game) == "coach"


def test_twin_takes_the_strongest_power_on_offer():
    assert steady(last_race(["twin", "hare", "blimp"], winners=["centaur", "scoocher", "coach"])) == "scoocher"


def test_egg_passes_over_a_twin_that_has_no_winner_to_copy():
    game = last_race(["egg", "hare", "blimp"])
    for card in ("twin", "magician", "centaur"):
        game.enter(None, card)
    assert steady(game) == "magician"


def test_every_kind_of_question_has_a_habit_whose_answer_is_on_offer():
    asked, rng = set(), Random(1)

    class Checked(Habits):
        def choose(self, race, me, kind, options, other, number):
            asked.add(kind)
            choice = super().choose(race, me, kind, options, other, number)
            assert any(choice is option for option in options)
            return choice

    for number in range(1500):
        cards = rng.sample(list(POWERS), 6)
        race = Race.line_up(POWERS, TRACKS[("mild", "wild")[number % 2]], cards, 1 + (number % 3 == 0))
        race.director, race.deck, race.earlier_winners = Checked(rng), list(POWERS), rng.sample(list(POWERS), 2)
        begin_race(race)
        play_out(race)
    assert asked == set(HABITS)


@pytest.mark.parametrize("track", TRACKS)
@pytest.mark.parametrize(
    "cards",
    [
        ("flip-flop", "copycat"),
        ("flip-flop", "hypnotist", "copycat"),
        ("party-animal", "flip-flop", "huge-baby", "hypnotist"),
        ("legs", "rocket-scientist", "alchemist", "stickler"),
    ],
    ids="+".join,
)
def test_no_habit_drags_a_race_into_a_stalemate(track, cards):
    rng = Random(2)
    assert all(len(run_race(track, cards, 1, 0, rng).finished) == 2 for _ in range(150))
