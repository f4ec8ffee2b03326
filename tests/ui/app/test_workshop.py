"""The workshop as a person uses it, and where its racers go from there."""

import json
from pathlib import Path
from random import Random

import pytest

from engine import Field, Game, Seat
from engine.bots.ratings import PRINTED, strength
from engine.formats.links import racer_link
from engine.game.luck import Luck
from engine.game.options import Options
from engine.inventions import Cast, Effect, Invention, Rule
from engine.inventions.reader import read_invention
from engine.inventions.shipped import pack
from engine.workshop import verdict
from tests.ui.app.devices import new_store
from tests.ui.app.tab import Tab
from ui.app.story.advice import why
from ui.app.story.awards import records

THIEF = Invention("", "<b>{x}</b>", (Rule("pass", (Effect("them", "points", -1), Effect("me", "points", 1))),))


def workshop(**more):
    return Tab("?seed=1&speed=instant#workshop", **more)


def put(tab, *choices):
    for choice in choices:
        tab.press(f"[data-value='{choice}']")
    tab.press("Done")


def pickpocket(tab):
    tab.type("The racer’s name", "Pickpocket")
    tab.press("At the start of my turn")
    put(tab, "when pass")
    tab.press("I move forward 1 space")
    put(tab, "who them", "what points", "n -1")
    tab.press("And then…")
    put(tab, "what points")


def test_a_power_is_built_by_tapping_its_parts_and_outlasts_a_refresh():
    tab = workshop()
    pickpocket(tab)
    tab.reload()
    assert tab.texts(".clause") == ["When I pass a racer", "that racer loses 1 point", "I gain 1 point"]
    assert tab.attribute("#name", "value") == "Pickpocket"


def test_whatever_is_tapped_the_racer_stays_legal():
    tab, rng, seen = workshop(), Random(0), set()
    for _ in range(150):
        tab.press(rng.choice(tab.all("#dialog [data-action]") or tab.all(".clause, .spare, [data-action=add-rule]")))
        racer = tab.page.screen.racer()
        assert read_invention(racer.id, Field(racer.to_json())) == racer
        seen.add(racer.rules)
    assert len(seen) > 30


def test_a_surprise_and_a_borrowed_power_can_be_undone():
    tab = workshop()
    pickpocket(tab)
    mine = tab.texts(".clause")
    tab.press("Surprise me")
    assert tab.texts(".clause") != mine
    tab.press("Borrow a power")
    tab.press("[data-value=banana]")
    assert tab.texts(".clause") == ["When a racer passes me", "that racer trips"]
    tab.press("Undo")
    tab.press("Undo")
    assert tab.texts(".clause") == mine


def test_looks_change_the_figure_and_a_noise_is_heard():
    tab = workshop()
    figures = set()
    tab.press("Hat")
    for hat in ("Hat 1", "Hat 2"):
        tab.press(hat)
        figures.add(tab.attribute(".model img", "src"))
    tab.press("Noise")
    tab.press("Noise 3")
    assert (len(figures), len(tab.speaker.heard)) == (2, 1)


def test_try_it_shows_the_power_going_off():
    tab = workshop()
    pickpocket(tab)
    tab.press("Try it")
    tab.wait(20)
    assert "Pickpocket passed a racer." in tab.read(".trial-story")
    assert "Pickpocket gains 1 point." in tab.read(".trial-story")


def test_a_rule_that_never_fires_is_pointed_out():
    tab = workshop()
    assert not tab.read(".invented-rule .fault")
    tab.press("I move forward 1 space")
    put(tab, "who ahead")
    tab.press("Only if…")
    put(tab, "facts lead")
    assert "never went off" in tab.read(".invented-rule .fault")


def test_the_verdict_offers_a_change_and_is_forgotten_with_the_rules(monkeypatch):
    monkeypatch.setattr(verdict, "CHUNK", 6)
    monkeypatch.setattr(verdict, "RACES", 120)
    tab = workshop()
    tab.press("I move forward 1 space")
    put(tab, "n 6")
    tab.press("Find out in 1,000 races")
    tab.wait(1)
    assert tab.attribute(".fairness", "data-verdict") == "strong"
    assert "From 120 races" in tab.read(".fairness")
    offered = tab.texts(".tweak p")[0]
    tab.press("Make this change")
    tab.press("Share")
    tab.go(tab.attribute("[data-link]", "data-link"))
    assert tab.read(".power").replace(" ", "") == offered.replace(" ", "")


def test_a_link_shows_the_card_as_text_and_the_racer_can_be_kept_changed_and_raced():
    tab = Tab("?speed=instant&seed=2#" + racer_link(THIEF))
    assert tab.read("h1") == THIEF.name
    tab.press("Keep")
    assert [racer.rules for racer in tab.store.racers.all()] == [THIEF.rules]
    tab.press("Change it")
    assert (tab.address, tab.texts(".clause")[0]) == ("workshop", "When I pass a racer")
    tab.back()
    tab.press("Race against it")
    tab.play(seed=1)
    assert tab.game.setup.cast.get(tab.game.setup.fixture.entrants[1]).name == THIEF.name


def test_a_damaged_link_says_so():
    assert Tab("#" + racer_link(THIEF)[:-4]).screen == "bad-link"


def test_a_link_to_one_of_the_pack_shows_its_own_drawing():
    tab = Tab("#" + racer_link(pack().get("my-cactus")))
    assert tab.attribute(".poster-card img", "src") == "static/art/pack/cactus.svg"


def test_sharing_gives_a_short_link_and_a_picture_of_the_card():
    tab = workshop()
    pickpocket(tab)
    tab.press("Share")
    assert len(tab.attribute("[data-link]", "data-link")) <= 200
    assert tab.sharing.drawings[0].label.startswith("Pickpocket: When I pass a racer")


def test_the_sheet_has_a_card_and_a_figure_for_each_racer_chosen():
    tab = workshop()
    pickpocket(tab)
    tab.press("Print")
    tab.choose("#include-my-skunk")
    assert (tab.texts(".paper-card b"), len(tab.all(".fold-up img"))) == (["Pickpocket", "Skunk"], 4)
    tab.press("Print")
    assert tab.sharing.printed


def test_set_up_follows_an_edit_and_a_game_that_has_begun_does_not():
    tab = workshop()
    pickpocket(tab)
    tab.press("Keep")
    (kept,) = tab.store.racers.all()
    tab.go("setup")
    assert not tab.page.screen.plan.setup().cast
    tab.choose(f"#own-racer-{kept.id}")
    tab.choose("#pack")
    tab.press("Start game")
    game = tab.address
    tab.play(seed=1, until="race")
    assert kept.id in {card for event in tab.game.events if event.kind == "batch" for card in event.cards}

    tab.go("workshop")
    tab.type("The racer’s name", "Cutpurse")
    tab.press("Keep changes")
    assert [racer.name for racer in tab.store.racers.all()] == ["Cutpurse"]
    assert [racer.name for racer in tab.store.plan.read(tab.page.presets).options.racers] == ["Cutpurse"]
    tab.press("Delete")
    tab.go(game)
    assert (tab.game.setup.cast.get(kept.id), len(tab.game.setup.cast)) == (kept, 1 + len(pack()))


def test_a_racer_that_could_not_be_stored_is_not_called_kept():
    tab = workshop()
    tab.store.storage.full = True
    tab.press("Keep")
    assert "would not store" in tab.read("#notice")
    assert "Kept" not in tab.read(".footer")


def test_a_rule_tried_again_from_its_dialog_still_has_a_board():
    tab = workshop()
    tab.press("[data-action=add-rule]")
    tab.act("close")
    tab.press("Try it")
    figures = len(tab.all("#dialog .figure"))
    tab.press("Rule 1")
    assert len(tab.all("#dialog .figure")) == figures > 0


def test_a_racer_kept_in_another_tab_is_offered_in_the_open_set_up():
    tab = Tab("#setup")
    other = workshop(beside=tab)
    pickpocket(other)
    other.press("Keep")
    tab.do(tab.page.refresh)
    tab.choose("Pickpocket")
    assert [racer.name for racer in tab.page.screen.plan.options.racers] == ["Pickpocket"]


def test_the_replay_of_a_race_with_no_draft_shows_none():
    tab = workshop()
    tab.press("Race it")
    tab.act("watch", "0")
    tab.press("Jump")
    assert "Race 1" in tab.read("#dialog")
    assert "The draft" not in tab.read()


def test_a_head_start_is_no_part_of_the_first_turns_dash():
    early = Invention("", "Early", (Rule("race", (Effect("me", "start", 10),)),))
    tab = Tab("?seed=2&speed=instant#" + racer_link(early))
    tab.press("Race against it")
    tab.play()
    assert records(tab.game.setup, tab.game.events, seat=1)["dash"].amount < 10


@pytest.mark.parametrize("printing", ["2025", "2026"])
def test_coaching_quotes_the_ratings_of_the_printing_and_makes_none_up_for_an_invention(printing):
    game = Game(Options(races=1, edition=printing, pack=True).setup([Seat()] * 4))
    Luck(1).draw(game)
    (question,) = game.questions.values()
    by_wins = sorted(PRINTED, key=lambda racer: strength(racer, "mild", 4, printing).first)
    for racer in by_wins[-10:]:
        assert f"{strength(racer, 'mild', 4, printing).first:.0%}" in why(game, question, racer, by_wins[0])
    assert "%" not in why(game, question, pack().ids[0], by_wins[0])


def test_the_sample_of_stored_racers_opens_whole():
    store = new_store()
    store.storage.items = json.loads((Path(__file__).parents[2] / "samples/racers.json").read_bytes())
    (kept,), (bench,) = store.racers.all(), store.racers.on_bench()
    assert (kept.name, kept.rules, kept.looks_json) == ("Zoë’s thief", THIEF.rules, bench.racer.looks_json)
    assert (bench.racer.name, bench.changes) == ("Half done", kept.id)
    before_its_edit = Options(racers=Cast((THIEF.with_own_id(),)))
    assert list(store.racers.follow(before_its_edit).racers) == [kept]


def bench_of(*rules):
    tab = Tab("?speed=instant#" + racer_link(Invention("", "Rex", rules)))
    tab.press("Change it")
    return tab


@pytest.mark.parametrize(
    ("when", "effects", "note"),
    [
        ("race", [("start", 3), ("start", 5)], "Only the first head start"),
        ("turn", [("extra-turn",), ("extra-turn",)], "count as one"),
        ("turn", [("eliminate",), ("points", 5)], "Once this racer is out"),
    ],
)
def test_a_part_that_can_do_nothing_is_pointed_out_on_the_bench_and_the_card(when, effects, note):
    rule = Rule(when, tuple(Effect("me", *effect) for effect in effects))
    assert note in Tab("#" + racer_link(Invention("", "Rex", (rule,)))).read(".notes")
    assert note in bench_of(rule).read(".fault")
    assert bench_of(rule._replace(do=rule.do[:1])).read(".fault") == ""


def test_a_name_is_one_step_to_undo_and_a_borrowed_power_leaves_it_and_the_figure():
    tab = workshop()
    tab.press("Mix it up")
    mixed = tab.page.screen.racer()
    for typed in ("R", "Re", "Rex"):
        tab.type("The racer’s name", typed)
    tab.press("Borrow a power")
    tab.press("[data-value=banana]")
    assert (tab.page.screen.racer().name, tab.page.screen.racer().looks) == ("Rex", mixed.looks)
    tab.press("Undo")
    tab.press("Undo")
    assert tab.page.screen.racer() == mixed


def test_undoing_a_kept_change_makes_no_twin():
    tab = workshop()
    first = tab.page.screen.racer()
    tab.press("Mix it up")
    tab.press("Keep")
    tab.press("Mix it up")
    for _ in range(2):
        tab.press("Keep changes")
        tab.press("Undo")
    tab.press("Keep changes")
    assert tab.store.racers.all() == [first]


@pytest.mark.parametrize("full", [False, True])
def test_a_friends_racer_on_the_bench_can_be_undone_after_a_race(full):
    tab = workshop()
    tab.store.storage.full = full
    tab.type("The racer’s name", "Mine")
    tab.go(racer_link(THIEF))
    tab.press("Change it")
    tab.press("Race it")
    tab.go("workshop")
    assert tab.page.screen.racer().name == THIEF.name
    tab.press("Undo")
    assert tab.page.screen.racer().name == "Mine"


def test_a_shared_racer_is_kept_only_under_its_own_name_or_that_with_a_number():
    tab = workshop()
    tab.store.racers.keep(THIEF._replace(name="Tom", rules=THIEF.rules * 2))
    for name in ("Rex", "Tom"):
        tab.go(racer_link(THIEF._replace(name=name)))
        tab.press("Keep")
        tab.reload()
        assert tab.read("[data-action=keep]") == "Kept"
    assert [racer.name for racer in tab.store.racers.all()] == ["Tom (2)", "Rex", "Tom"]


def test_a_racer_far_beyond_the_printed_ones_is_not_called_their_equal(monkeypatch):
    monkeypatch.setattr(verdict, "CHUNK", 10)
    tab = bench_of(Rule("turn", (Effect("others", "eliminate"),)))
    tab.press("Find out in 1,000 races")
    tab.wait(5)
    assert tab.texts(".met h3")[0] == "Even stronger than"
