"""The real Web Worker, asked from the page's own Python."""

import json
from random import Random

import pytest

from engine.bots import advice, batch
from engine.race.state import State
from tests.engine.bots.positions import last_race
from tests.engine.stories import CASES
from ui.app.worker.client import _question

PRELUDE = """
import json
from ui.app.shell.start import start_worker
from ui.app.worker import client, jobs

worker = client.Worker(start_worker)
game = jobs._sight(json.loads(question))
(player,) = game.questions
"""
RUN = """([source, question]) => {
    const { pyodide } = magicalAthlete;
    return pyodide.runPythonAsync(source, { globals: pyodide.toPy({ question }) });
}"""
# Steady pulls back Lackey. Champion sees that only Banana's owner can win the game.
GAME = last_race({"hypnotist": 2, "lackey": 29, "blimp": 28, "banana": 29}, scores=[10, 0, 0, 10])


def think(page, game, expression, first=""):
    question = json.dumps(_question(game.sight(*game.questions), *game.questions))
    return json.loads(page.evaluate(RUN, [f"{PRELUDE}{first}\njson.dumps({expression})", question]))


def test_the_worker_agrees_with_the_command_line(open_page):
    asked = """[
        await worker.odds(game.setup, game.position),
        await worker.chances(game.setup, game.position),
        await worker.ask("race-many", track="mild", racers=["egg", "legs"], races=1, seed=3, printing="2025"),
        await worker.ask("answer", salt=1, waited=-60, **json.loads(question)),  # a minute more, for a busy machine
    ]"""
    odds, chances, tally, answer = think(open_page(), GAME, asked)
    assert odds == {racer: list(pair) for racer, pair in advice.odds(GAME.setup, GAME.position, Random(0)).items()}
    assert chances == pytest.approx(advice.chances(GAME.setup, GAME.position, Random(0)))
    assert tally == [batch.race_many("mild", ["egg", "legs"], 1, 1, 3)]
    assert answer == "banana"


def test_steady_answers_when_the_worker_cannot_load(open_page):
    page = open_page()
    page.context.route("**/worker.js", lambda route: route.fulfill(status=404))
    asked = "[await worker.hint(game, player), await worker.answer(game, player, 1), worker.state]"
    assert think(page, GAME, asked) == [None, "lackey", "failed"]


def test_steady_answers_when_the_worker_never_replies(open_page):
    page = open_page()
    silent = """postMessage('{"ready":true}')"""
    page.context.route("**/worker.js", lambda route: route.fulfill(body=silent, content_type="text/javascript"))
    wait = "import asyncio\nworker.hold()\nwhile worker.state == 'starting': await asyncio.sleep(0.05)"
    assert think(page, GAME, "[worker.state, await worker.answer(game, player, 1)]", wait) == ["ready", "lackey"]


def deep_in_a_chain(monkeypatch):
    """A recorded long chain, played as a live game until a question is asked from 160 effects down."""
    case = next(case for case in CASES if case["name"] == "long chain 0")
    dice, answers = iter(case["dice"]), {racer: iter(given) for racer, given in case["answers"].items()}
    depth, begin, done = {}, State.begin, State.done

    def begin_counted(race, *effect):
        begun = begin(race, *effect)
        depth[race] = depth.get(race, 0) + bool(begun)
        return begun

    def done_counted(race):
        depth[race] -= 1
        done(race)

    monkeypatch.setattr(State, "begin", begin_counted)
    monkeypatch.setattr(State, "done", done_counted)
    game = last_race([racer["racer"] for racer in case["racers"]], case["track"])
    while not (game.choosing and depth.get(game.choosing.race, 0) >= 160):
        if game.chance:
            game.enter(None, next(dice))
        else:
            (question,) = game.questions.values()
            answer = True if question.kind == "roll" else next(answers[question.racer])
            game.enter(question.player, question.options[0] if answer is True else answer)
    return game


def test_the_worker_searches_from_160_effects_deep(open_page, monkeypatch):
    game = deep_in_a_chain(monkeypatch)
    (question,) = game.questions.values()
    hint = think(open_page(), game, "(await worker.hint(game, player)).worths")
    assert {option for option, _ in hint} == set(question.options)
