"""Every case, played by the engine as it is shipped, on the page's own Python and the browser's stack."""

import json

from tests.engine.stories import CASES

PLAY = """
import json
from engine import Field, Scenario

def play(cases):
    return json.dumps([Scenario.read(Field(case)).play().unmet for case in json.loads(cases)])

play
"""
RUN = """([source, cases]) => {
    const { pyodide } = magicalAthlete;
    return pyodide.runPython(source, { globals: pyodide.toPy({}) })(cases);
}"""


def test_every_case_passes_in_the_browser(open_page):
    unmet = json.loads(open_page().evaluate(RUN, [PLAY, json.dumps(CASES)]))
    assert {case["name"]: lines for case, lines in zip(CASES, unmet, strict=True) if lines} == {}
