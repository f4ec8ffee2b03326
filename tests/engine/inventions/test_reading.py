import json
from random import Random

import pytest

from engine import Field, Invalid, Scenario, Seat, Setup, TooNew, dumps, loads
from engine.formats import links, short
from engine.formats.record import to_record
from engine.inventions import Cast
from tests.engine.inventions.casts import invention, random_cast, rule, written
from tests.engine.tables import SAMPLES, play_at_random, resealed, table, told
from ui.cli.main import main

STEP = rule("turn", "me move 1")
FAULTS = {
    "when": [rule("sunday", "me trip")],
    "faces": [
        rule("roll", "me trip"),
        rule("turn", "me trip", faces=[1]),
        *(rule("roll", "me trip", faces=faces) for faces in ([], [7], [2, 2])),
    ],
    "if": [
        rule("race", "me points 1", facts=["lead"]),
        *(rule("turn", "me trip", facts=f) for f in ([], ["early", "late"], ["lead", "last", "late"], ["lead"] * 2)),
    ],
    "may": [rule("race", "me points 1", may=True), rule("main-move", "me bonus 1", may=True)],
    "once": [rule("main-move", "me bonus 1", once=True), rule("turn", "me trip", once=3)],
    "do": [rule("turn"), rule("turn", *["me trip"] * 4)],
    "do[0].who": [rule("turn", "them trip"), rule("race", "others points 1"), rule("main-move", "pick bonus 1")],
    "do[1].who": [rule("turn", "me trip", "pick trip")],
    "do[0].what": [
        *(rule("turn", bad) for bad in ("me summon", "others swap", "me lose-move", "me bonus 1", "me start 1")),
        rule("pass", "me extra-turn"),
        rule("main-move", "me move 1"),
        rule("race", "me move 1"),
        rule("their-roll", "me lose-move", faces=[1]),
    ],
    "do[1].what": [rule("their-roll", "pick trip", "them lose-move", faces=[1])],
    "do[0].n": [rule("turn", bad) for bad in ("me move", "me move 0", "me move 7", "me points -6", "me trip 1")],
    "do[0].each": [rule("race", "me points 1 others"), rule("turn", "me move 1 leader")],
}


@pytest.mark.parametrize(("field", "bad"), [(field, bad) for field, rules in FAULTS.items() for bad in rules])
def test_a_rule_that_is_not_allowed_is_refused_by_racer_and_field(field, bad):
    with pytest.raises(Invalid) as refusal:
        Scenario.read(Field({"racers": ["my-x", "hare"], "cast": written(STEP, bad)}))
    assert refusal.value.place.startswith(f"cast.my-x.rules[1].{field}")


@pytest.mark.parametrize(
    ("cast", "cause"),
    [
        ({"hare": written(STEP)["my-x"]}, '"hare" is not an id'),
        ({"my-" + "x" * 41: written(STEP)["my-x"]}, "is not an id"),
        ({"my-x\n": written(STEP)["my-x"]}, "is not an id"),
        ({f"my-{n}": written(STEP)["my-x"] for n in range(61)}, "at most 60"),
        (written(), "my-x.rules: expected 1 to 2"),
        *(({"my-x": {"name": name, "rules": [STEP]}}, "my-x.name: a name has") for name in ("", "\u202e ", "x" * 21)),
        *(
            ({"my-x": {"name": "X", "rules": [STEP], "looks": looks}}, "my-x.looks: the looks are too large")
            for looks in ("x" * 600, [[[[[1]]]]], float("nan"))
        ),
    ],
)
def test_a_cast_has_limits(cast, cause):
    with pytest.raises(Invalid, match=cause):
        Cast.read(Field(cast))


def test_a_racer_that_the_cast_lacks_is_unknown():
    with pytest.raises(Invalid, match='unknown racer "my-y"; did you mean "my-x"'):
        Scenario.read(Field({"racers": ["my-y", "hare"], "cast": written(STEP)}))


@pytest.mark.parametrize("seed", range(6))
def test_a_game_with_a_cast_is_the_same_from_its_record_and_its_link(seed):
    cast = random_cast(Random(seed), 10)
    cast = cast.plus(cast.get("my-0").with_looks({"hat": ["é", 1.5]}), cast.get("my-1").with_looks([0, 63]))
    setup = table(2 + seed, races=2, cast=cast, featured=cast.ids[:4], edition=("2025", "2026")[seed % 2])
    game = play_at_random(setup, seed, until=lambda game: seed > 3 and len(game.entries) == 90)
    for opened in (loads(dumps(game)), links.open_game(links.game_link(game).removeprefix("replay="))):
        assert (opened.setup, opened.events) == (setup, game.events)
    assert set(cast.ids[:4]) <= {card for batch in told(game, "batch", "cards") for card in batch}


def test_featured_racers_are_shared_among_the_batches():
    cast = random_cast(Random(0), 2)
    game = play_at_random(table(3, cast=cast, featured=cast.ids), 1, until=lambda game: game.position.phase != "draft")
    assert sorted(batch[0] for batch in told(game, "batch", "cards")) == ["my-0", "my-1"]


def test_a_racer_from_a_newer_version_asks_for_an_update():
    record = to_record(play_at_random(table(2, races=1), 0))
    record["setup"]["cast"] = written(rule("full-moon", "me trip"))
    with pytest.raises(TooNew):
        loads(resealed(record))
    with pytest.raises(TooNew):
        links.open_scenario(links.pack({"racers": ["hare", "legs"], "cast": record["setup"]["cast"]}))


def test_a_link_with_a_cast_has_a_format_that_older_versions_know_to_be_newer():
    cast = Cast((invention(STEP),))
    scenario = Scenario.read(Field({"racers": ["my-x", "hare"], "cast": cast.to_json()}))
    assert links.open_scenario(links.scenario_link(scenario).removeprefix("lab=")) == scenario
    assert links.scenario_link(scenario).startswith("lab=5-")
    game = play_at_random(Setup((Seat(), Seat()), 1, cast=cast), 0)
    assert links.game_link(game).startswith("replay=3-")
    with pytest.raises(OverflowError):
        short.write_game(game, None)


def test_any_racer_fits_a_short_link():
    for racer in random_cast(Random(1), 60):
        racer = racer._replace(name="🎲" * 20).with_looks([63] * 12)
        link = links.racer_link(racer)
        assert len(link) <= 140
        assert links.open_racer(link.removeprefix("workshop=")) == racer.with_own_id()
    with pytest.raises(Invalid, match="does not hold a racer"):
        links.open_racer(links.track_link("wild").removeprefix("tracks="))


def test_the_samples_with_a_cast_open():
    record, linked = (links.read_game((SAMPLES / name).read_bytes()) for name in ("cast.json", "cast-link.txt"))
    assert (record.setup, record.events) == (linked.setup, linked.events)
    assert (record.over, {event.rule for event in record.events}) == (True, {0, 1, 2})
    (racer,) = links.read_cast((SAMPLES / "racer-link.txt").read_bytes())
    assert racer[1:] == record.setup.cast.get("my-zoe")[1:]
    scenario = links.open_scenario(links.link_in((SAMPLES / "cast-lab-link.txt").read_bytes(), "lab"))
    assert (scenario.cast.ids, scenario.play().unmet) == (("my-x",), [])


def test_simulate_takes_a_cast(capsys, tmp_path):
    path = tmp_path / "cast.json"
    path.write_text(json.dumps(written(rule("turn", "me move 6"))), encoding="utf-8-sig")
    command = ["simulate", "--cast", str(path), "--races", "200", "--jobs", "1"]
    assert main([*command, "--json"]) == 0
    sums = json.loads(capsys.readouterr().out)["racers"]["my-x"]
    assert sums["first"] > 0.6 * sums["races"] > 5
    assert main(command) == 0
    assert capsys.readouterr().out.splitlines()[1].startswith("X ")
    path.write_text(json.dumps(written(rule("turn", "me move 7"))))
    assert main(command) == 2
    assert "cast.json: my-x.rules[0].do[0].n: expected" in capsys.readouterr().err
