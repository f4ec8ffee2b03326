"""Files of format 1, as they were first written. They must open in every later version, so never regenerate them."""

import json
import re
from itertools import chain

import pytest

from engine import Field, Scenario, Seat, dumps, loads
from engine.formats.snapshot import event_to_json
from engine.race.events import KINDS
from tests.engine.stories import CASES, INVENTED_CASES
from tests.engine.tables import SAMPLES, play_at_random, table, view


@pytest.mark.parametrize("name", ["finished.json", "unfinished.json"])
def test_a_sample_keeps_every_entry_and_event(name):
    text = (SAMPLES / name).read_text(encoding="utf-8")
    record = json.loads(text)
    assert record["format"] == 1
    for game in (loads(text), loads(dumps(loads(text)))):
        assert [entry.to_json() for entry in game.entries] == record["entries"]
        assert [event_to_json(event) for event in game.events] == record["events"]
        assert game.setup.seats[:2] == (Seat("Zoë"), Seat("", "steady"))


def test_the_finished_sample_has_its_scores():
    game = loads((SAMPLES / "finished.json").read_bytes())
    assert (game.over, view(game).scores) == (True, [6, 0, 0, 8])


def test_the_unfinished_sample_waits_at_its_question():
    game = loads((SAMPLES / "unfinished.json").read_bytes())
    assert (game.questions[0].kind, game.questions[0].options) == ("duelist", ("hare", "dicemonger", False))
    assert [piece.at for piece in view(game).race.pieces.values()] == [10, 1, 10, 10]


def test_a_name_with_its_accent_respelled_is_not_damage():
    text = (SAMPLES / "finished.json").read_text(encoding="utf-8")
    assert loads(text.replace("Zo\\u00eb", "Zoe\u0308")).setup.seats[0].name == "Zoe\u0308"


def test_the_sample_scenario_plays():
    outcome = Scenario.read(Field(json.loads((SAMPLES / "scenario.json").read_bytes()))).play()
    assert (outcome.result["at"], outcome.unmet) == ({"egg": 13, "scoocher": 4, "huge-baby": 17}, [])


def test_the_docs_list_every_kind_of_event_and_each_field_it_fills():
    page = (SAMPLES.parents[1] / "docs" / "records.md").read_text(encoding="utf-8")
    documented, fields = {}, set()
    for kinds, listed in re.findall(r"^- (`.*?`): (.*)", page.split("## Events")[1], re.MULTILINE):
        fields = {"kind", *re.findall(r"`(\w+)`", listed), *(fields if listed.startswith("those") else ())}
        documented |= dict.fromkeys(re.findall(r"`([a-z-]+)`", kinds), fields)
    filled = {kind: set() for kind in KINDS}
    games = [play_at_random(table(6), seed).events for seed in range(3)]
    races = [Scenario.read(Field(case)).play().events for case in CASES + INVENTED_CASES]
    for event in chain(*games, *races):
        filled[event.kind].update(event_to_json(event))
    filled["enter"].remove("end")  # only in scenarios
    assert documented.keys() == KINDS
    assert [kind for kind in KINDS if not {"kind"} <= filled[kind] <= documented[kind]] == []
