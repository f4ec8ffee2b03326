import json

import pytest

from engine import Field, Scenario
from engine.formats import links
from engine.inventions.shipped import pack
from tests.browser.scenes import race_of, throw
from tests.engine.tables import SAMPLES
from tests.ui.app.tab import Tab

SKUNK = pack().get("my-skunk").to_json()


@pytest.fixture
def tab():
    return Tab("?speed=instant#lab")


def places(tab):
    return {node.attributes["data-racer"]: int(node.attributes["data-at"]) for node in tab.all(".figure")}


def saved(tab):
    tab.press("[data-action=save]")
    tab.press("Save as a file")
    tab.press("Close")
    return Scenario.read(Field(json.loads(tab.sharing.downloads["magical-athlete-scenario.json"])))


def add(tab, *racers):
    for racer in racers:
        tab.press("Add a racer")
        tab.press(f"[data-value={racer}]")


def test_a_position_is_set_up_and_what_is_missing_is_asked(tab):
    add(tab, "legs")
    geometry = tab.page.screen.board.geometry("mild")
    tab.press(".board", at=(geometry.box(9).x / geometry.width, geometry.box(9).y / geometry.height))
    tab.choose("Space of Scoocher", "3")
    tab.press("Legs goes earlier")
    tab.press("Add a 4")
    assert places(tab) == (before := {"huge-baby": 2, "banana": 6, "legs": 9, "scoocher": 3})
    for button in ("See what happens", "Next turn", "1", "Next turn", ".option.yes"):
        tab.press(button)
    assert places(tab)["legs"] == 14
    for button in ("Undo", ".option:not(.yes)", "2"):
        tab.press(button)
    tab.reload()
    assert places(tab)["legs"] == 11
    tab.press(".transport .why")
    assert tab.read("#dialog-title") == "The main move"
    tab.press("Close")
    tab.press("Edit")
    tab.press("Add a 6")
    assert len(tab.all("[data-action=remove-die]")) == 1
    tab.back()
    tab.back()
    assert (tab.screen, places(tab)) == ("lab", before)
    tab.press("Pick up Banana")
    tab.press(".figure[data-racer=huge-baby]")
    assert "nobody shares a space with Huge Baby" in tab.read(".footer .fault")


def test_after_edit_every_choice_is_asked_again(tab):
    tab.press("Swap Huge Baby for another")
    tab.press("Legs")
    for button in ("See what happens", ".option.yes", "Edit", "See what happens"):
        tab.press(button)
    assert (len(tab.all(".option")), places(tab)["legs"]) == (2, 2)


def test_the_bench_offers_what_its_racers_need(tab):
    add(tab, "egg", "twin", "mastermind")
    tab.choose("Earlier bet", "egg")
    tab.choose("#teams")
    tab.choose("#tripped-egg")
    tab.choose("2026")
    tab.choose("Turns to play", "3")
    tab.press("[data-action=earlier_winners]")
    tab.press("Hare")
    scenario = tab.page.screen.scenario
    assert (scenario.racers[-1].named, scenario.racers[3].tripped, scenario.teams) == ("egg", True, True)
    assert (scenario.edition, scenario.turns, scenario.earlier_winners) == ("2026", 3, ("hare",))
    add(tab, "coach", "gunk")
    assert not tab.all("[data-action=add]")


def test_a_tangle_gives_its_ruling_only_if_it_came_about_and_saves_with_its_question_open(tab):
    tab.press("Famous tangles")
    tab.press("What if Hypnotist summons Baba Yaga?")
    assert saved(tab).play().result["acted"] == ["hypnotist"]
    tab.press(".option:not(.yes)")
    tab.press("3")
    assert "doesn’t come about" in tab.read(".ending")
    tab.press("Show me")
    assert "She stops on his space, so he trips." in tab.read(".ending")


def test_the_last_turn_of_a_game_is_saved_as_a_report_and_leads_back(tab):
    tab.open_game(throw(race_of("coach", "banana", "gunk", people=3), 4, 3))
    spaces = places(tab)
    tab.act("lab")
    assert ("report" in tab.read(".ending"), places(tab), saved(tab).play().result["at"]) == (True, spaces, spaces)
    tab.press("Edit")
    tab.choose("Space of Gunk", "9")
    tab.press("Back to the game")
    assert (tab.screen, places(tab)) == ("race", spaces)


def test_from_a_game_that_is_not_stored_it_opens_in_a_new_tab(tab):
    tab.store.storage.full = tab.store.database.full = True
    tab.open_game(throw(race_of("coach", "banana", "gunk", people=3), 4))
    tab.act("lab")
    assert (tab.screen, [address[:4] for address in tab.location.tabs]) == ("race", ["lab="])


def test_scenario_files_open_however_they_were_saved_and_faults_are_named(tab):
    tab.upload("Open a file", '{"racers": ["hare", "bananna"]}')
    assert 'did you mean "banana"?' in tab.read("#notice")
    text = (SAMPLES / "scenario.json").read_text(encoding="utf-8").replace("\n", "\r\n")
    tab.upload("Open a file", f'[{{"name": "<b>Other</b>", "racers": []}},{text}]'.encode("utf-16"))
    assert tab.texts(".scenario-list button")[0] == "1. <b>Other</b>"
    tab.press(".scenario-list button:last-child")
    assert "That is what the file expects" in tab.read(".ending")
    assert places(tab) == {"egg": 13, "scoocher": 4, "huge-baby": 17}
    tab.press("Edit")
    tab.upload("Open a file", (SAMPLES / "lab-link.txt").read_bytes())
    assert tab.texts(".feed p")[-1] == "The race is over."


def test_a_racer_of_the_pack_is_put_on_the_bench_and_travels_only_while_it_is_there(tab):
    add(tab, "my-skunk")
    assert links.open_scenario(tab.address.removeprefix("lab=")).cast == pack().only("my-skunk")
    tab.press("Remove Skunk")
    assert not saved(tab).cast


def test_a_files_own_cast_stays_whole_through_edits(tab):
    cast = {"my-skunk": SKUNK | {"name": "Not that skunk"}, "my-spare": SKUNK | {"name": "Spare"}}
    tab.upload("Open a file", json.dumps({"racers": ["my-skunk", "hare"], "dice": [3], "cast": cast}))
    assert "Not that skunk" in tab.read(".feed")
    tab.press("Edit")
    add(tab, "my-diva")
    assert [its.name for its in saved(tab).cast] == ["Diva", "Not that skunk", "Spare"]
    tab.press("Swap Not that skunk for another")
    tab.press("Spare")
    assert (len(saved(tab).cast), "my-spare" in places(tab)) == (3, True)
