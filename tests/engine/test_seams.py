"""What it takes to add a racer, to vary one, and to translate a refusal."""

import json
import pickle
import shutil
import subprocess
import sys
from gettext import NullTranslations
from pathlib import Path

import pytest

from engine import Field, Invalid
from engine.race import Power
from engine.race.powers.main_move import Hare
from tests.engine.tables import SAMPLES
from ui.app.words import catalogue
from ui.app.words.errors import explain

ROOT = Path(__file__).parents[2]
POWER = """

class Jogger(Power):
    id = "jogger"

    def own_bonus(self, race: Race, me: Racer) -> int:
        return 1
"""
CARD = """
CARDS["jogger"] = Card(_("Jogger"), _("My main move is +1."), _("Keeps going."), (), demo="jogger:3 coach:9 / 1")
"""
PLAY = """
import json, sys
from pathlib import Path
from random import Random
from engine import POWERS, Field, Scenario, Seat, Setup, dumps, loads
from engine.bots.match import play_game
from engine.formats.links import read_game
from engine.challenge.daily import daily
from engine.formats.links import game_link
from ui.app.story.beats import tell

files = [Path(name).read_bytes() for name in sys.argv[1:]]
games, random = [read_game(file) for file in files], Random(0)
for game in games:
    while not game.over:
        need = game.chance or next(iter(game.questions.values()))
        game.enter(getattr(need, "player", None), random.choice(need.options))
    assert loads(dumps(game)).events == game.events
new = play_game(Setup((Seat(bot="steady"),) * 6, left_out=tuple(POWERS)[-10:]), "1")
assert read_game(game_link(new).encode()).events == new.events
assert "jogger" not in daily("2027-01-01")[0].deck
print(json.dumps({
    "racers": len(POWERS),
    "scores": games[0].position.scores,
    "told": any("Jogger" in beat.text for beat in tell(new.setup, new.events)),
    "at": Scenario.read(Field({"racers": ["jogger", "hare"], "dice": [3]})).play().result["at"]["jogger"],
}))
"""


def test_a_37th_racer_is_a_power_a_card_and_a_figure_and_old_saves_go_on(tmp_path):
    for package in ("engine", "ui/app"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "ui/__init__.py").touch()
    for name, addition in (("engine/race/powers/main_move.py", POWER), ("ui/app/words/racers/main_move.py", CARD)):
        with (tmp_path / name).open("a", encoding="utf-8") as file:
            file.write(addition)
    saves = [SAMPLES / name for name in ("finished.json", "unfinished.json", "replay-link.txt", "short-link.txt")]
    out = subprocess.check_output([sys.executable, "-c", PLAY, *saves], cwd=tmp_path)
    assert json.loads(out) == {"racers": 37, "scores": [6, 0, 0, 8], "told": True, "at": 4}


def test_a_variant_of_a_power_keeps_its_parents_hooks():
    class Leveret(Hare):
        def start_turn(self, race, me): ...

    assert Leveret.hooks >= {"skips_main_move", "own_bonus", "start_turn"}


def test_a_misspelt_hook_fails_as_the_class_is_made():
    with pytest.raises(TypeError, match="start_of_turn is not a hook"):

        class Sloth(Power):
            def start_of_turn(self, race, me): ...


def test_a_refusal_is_a_clause_for_a_command_and_a_translated_sentence_for_a_player(monkeypatch):
    class Loud(NullTranslations):
        def gettext(self, message):
            return {"Expected a list, found {found}.": "{found} ? Une liste !"}.get(message, message)

    with pytest.raises(Invalid) as refusal:
        Field({"a": "{b}"}, "dice").items()
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (error.code, error.fields) == ("Expected a list, found {found}.", {"found": '{"a": "{b}"}'})
    assert str(error) == 'dice: expected a list, found {"a": "{b}"}'
    assert explain(error) == 'In dice: Expected a list, found {"a": "{b}"}.'
    monkeypatch.setattr(catalogue, "_translations", Loud())
    assert explain(error) == 'In dice: {"a": "{b}"} ? Une liste !'


def test_plain_text_is_left_as_it_is():
    assert str(Invalid("no {good}")) == explain(Invalid("no {good}")) == "no {good}"
