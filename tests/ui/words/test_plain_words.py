"""What the page says around the story: stakes, loud buttons, where points came from, coaching, and old rules."""

import re
from dataclasses import replace

import pytest

from engine import Field, Game, Scenario, Seat, Setup, View
from engine.bots.stakes import stakes
from engine.game import Mark
from tests.engine.tables import drafted, play_at_random, table
from ui.app.story.advice import why
from ui.app.story.beats import tell
from ui.app.story.earnings import earnings
from ui.app.story.preview import loudest, preview
from ui.app.story.tension import tension
from ui.app.words import hints, names, prompts
from ui.app.words.cards import Cards


def scenario(racers, **more):
    entrants = [dict(zip(("racer", "at"), each.split(":"), strict=False)) for each in racers.split()]
    return Scenario.read(Field({"racers": entrants, **more}))


def racing(racers, face=None, you=(0,), **more):
    """A game at the first racer's turn, and its view. With `face`, that has been rolled."""
    race = scenario(racers, **more).line_up()
    line_up = [racer.id for racer in race.racers]
    game = drafted(table(len(line_up), races=1), line_up)
    game = Game(game.setup, (), Mark(0, 0, replace(game.position, phase="race", line_up=line_up, race=race)))
    if face:
        game.enter(0, True)
        game.enter(None, face)
    return game, View(names.seen_by(game.setup, you), race.events)


@pytest.mark.parametrize(
    ("racers", "more", "text", "decides"),
    [
        ("twin:26 legs:3 magician", {}, "Twin needs a 4, 5 or 6 to win!", True),
        ("twin:29 legs:3 magician", {}, "Any roll wins the race for Twin!", False),
        ("alchemist:26 legs:3 magician", {}, "A 4, 5 or 6 wins the race for Alchemist!", True),
        ("twin:26 stickler legs", {}, "Twin needs a 4 to win! A 5 or 6 overshoots, which Stickler won’t allow.", True),
        ("twin:25 lackey:29 legs", {}, "Twin needs a 5 to win! A 6 takes second place for Twin!", True),
        ("twin:3 baba-yaga:5 legs", {}, "A 2 lands on Baba Yaga, and trips.", False),
        ("twin:3 lackey:28 legs", {}, "A 6 sends Lackey over the line!", True),
        ("mouth:3 twin:6 legs", {}, "A 3 puts Twin out of the race!", False),
        ("twin:3 banana:7 legs", {}, "With a 5 or 6, Banana trips Twin.", False),
        ("twin:3 banana:7 legs", {"you": ()}, "", False),
        ("twin:3 legs:20 magician", {}, "", False),
    ],
)
def test_what_is_at_stake_is_said_before_the_roll(racers, more, text, decides):
    game, view = racing(racers, **more)
    assert tension(view, stakes(game)) == (text, decides)


@pytest.mark.parametrize(
    ("racers", "face", "loud"),
    [
        ("magician:3 legs twin", 6, "Keep the 6"),
        ("magician:3 legs twin", 1, "Reroll"),
        ("magician:29 legs twin", 1, "Keep the 1"),
        ("magician:3 baba-yaga:9 twin", 6, "Reroll"),
        ("sisyphus:20 dicemonger twin", 6, "Reroll"),
        ("magician:3 legs twin", 3, None),
        ("rocket-scientist:3 legs twin", 6, "Double it"),
        ("rocket-scientist:3 legs twin", 1, "Keep the 1"),
        ("alchemist:3 legs twin", 1, "Make it 4"),
        ("legs:3 hare twin", None, "Take 5"),
        ("legs:3 baba-yaga:8 twin", None, "Roll instead"),
        ("hypnotist:3 legs:9 twin", None, None),
    ],
)
def test_only_an_obvious_answer_is_loud(racers, face, loud):
    game, view = racing(racers, face)
    question = game.questions[0]
    index = loudest(game, view, question)
    assert (None if index is None else prompts.label(Cards.printed(), question, question.options[index])) == loud


def test_an_option_s_small_print_does_not_repeat_its_label():
    game, view = racing("third-wheel:2 coach:21 hare:21")
    question = game.questions[0]
    assert prompts.detail(view, question, 21, preview(game, view, question, 21)) == "joins Coach and Hare"


def test_results_say_where_points_came_from():
    played = scenario("sisyphus:12 twin:29 legs", track="wild", dice=[1, 1], turns=2)
    assert earnings(played.setup, played.play().events) == {"sisyphus": "+4 from Sisyphus’s power, +1 from a star"}


def test_coaching_says_why():
    game, _ = racing("rocket-scientist:3 legs twin", 6)
    game.events[:0] = scenario("rocket-scientist:3 legs twin").line_up().events
    assert why(game, game.questions[0], True, False) == (
        "“Double it”: goes to space 15, trips. “Keep the 6”: goes to space 9."
    )
    draft = drafted(table(3), *[("legs", "hare", "twin")])
    assert re.fullmatch(
        r"Races like this are won \d+% of the time with Legs, and \d+% with Twin\.",
        why(draft, game.questions[0]._replace(kind="draft"), "legs", "twin"),
    )


def test_a_hint_s_chance_is_the_player_s_and_not_the_named_racer_s():
    assert hints.worth(0.4, False, "prize") == "You win the game 40% of the time"


@pytest.mark.parametrize("seed", range(3))
def test_the_ends_of_the_track_have_names_and_a_bot_keeps_its_own(seed):
    game = play_at_random(Setup((Seat(), *[Seat("", "steady")] * 5)), seed)
    told = list(tell(names.seen_by(game.setup, [0]), game.events))
    assert not [beat.text for beat in told if re.search(r"space (0|30)\b|Player 1", beat.text)]
    headings = {beat.text.partition("’")[0].partition(" ")[0] for beat in told if beat.first.kind == "turn"}
    assert headings == {"Your", *names.BOT_NAMES[1:6]}


def test_a_game_shows_the_fine_print_of_its_own_rules():
    first, second, third = (Cards.of(table(3, rules=rules)) for rules in (1, 2, 3))
    assert ["counts again" in " ".join(cards["copycat"].notes) for cards in (first, second)] == [True, False]
    assert ["With two players" in cards.rule("starter").text for cards in (first, second)] == [True, False]
    assert ["500" in cards.rule("loop").text for cards in (first, second, third)] == [False, False, True]


@pytest.mark.parametrize(
    ("mine", "told"), [("flip-flop", "Flip Flop goes to space 8"), ("hypnotist", "goes to space 2")]
)
def test_an_option_that_names_a_rival_says_so_when_it_is_i_who_move(mine, told):
    game, view = racing(f"{mine}:2 hare:8 twin")
    question = game.questions[0]
    assert prompts.detail(view, question, "hare", preview(game, view, question, "hare")) == told
