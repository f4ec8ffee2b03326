"""Every case, played by the engine as it is shipped, on the page's own Python and the browser's stack."""

import json

from tests.engine.stories import ALL_CASES, cases
from tests.engine.tables import SAMPLES

PLAY = """
import json
from engine import Field, Scenario

def play(cases):
    return json.dumps([Scenario.read(Field(case)).play().unmet for case in json.loads(cases)])

play
"""
REPLAY = """
import json
from engine.challenge.league import read_link

def replay(links):
    opened = [read_link(link.partition("=")[2]) for link in json.loads(links)]
    return json.dumps([[each.scored(challenge).score for each in results] for challenge, results in opened])

replay
"""
RUN = """([source, cases]) => {
    const { pyodide } = magicalAthlete;
    return pyodide.runPython(source, { globals: pyodide.toPy({}) })(cases);
}"""


def test_every_case_and_released_challenge_passes_in_the_browser(open_page):
    # Under rules 2 a long turn nests thousands of effects deep, and has only to end.
    played = ALL_CASES + [case | {"rules": 2, "expect": {}} for case in cases("long-turns")[:1]]
    page = open_page()
    unmet = json.loads(page.evaluate(RUN, [PLAY, json.dumps(played)]))
    assert {case["name"]: lines for case, lines in zip(played, unmet, strict=True) if lines} == {}
    samples = json.loads((SAMPLES / "challenges.json").read_bytes()).values()
    scores = json.loads(page.evaluate(RUN, [REPLAY, json.dumps([sample["link"] for sample in samples])]))
    assert scores == [sample["scores"] for sample in samples]
