"""Plays a file of scenarios. Results go to standard output; faults and unmet expectations go to standard error."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

from engine import Scenario
from engine.formats.links import read_scenarios
from engine.formats.scenario import Outcome, scenario_fields
from engine.game import Field, Invalid
from engine.reading import visible
from ui.cli.errors import BadInput
from ui.cli.files import read_file
from ui.cli.telling import complain, say, say_story

PLAYED, UNMET, FAULTY = 0, 1, 2  # exit statuses; the worst one counts


def play_file(path: Path, as_json: bool) -> int:
    try:
        document = read_scenarios(read_file(path))
        fields = scenario_fields(document)
    except Invalid as error:
        raise BadInput(visible(f"{path}: {error}")) from None

    listed = isinstance(document, list)
    statuses, results = [], []
    for number, field in enumerate(fields, 1):
        status, result = _play(field, f"{path}: {_label(number, field)}" if listed else str(path), as_json)
        statuses.append(status)
        results.append(result)
    if as_json:
        print(json.dumps(results if listed else results[0]))
    elif listed:
        count = Counter(statuses)
        say(f"Played: {count[PLAYED] + count[UNMET]}. Not as expected: {count[UNMET]}. Faulty: {count[FAULTY]}.")
    return max(statuses)


def _label(number: int, field: Field) -> str:
    name = field.value.get("name") if isinstance(field.value, dict) else None
    return f'scenario {number} ("{name[:80]}")' if isinstance(name, str) and name else f"scenario {number}"


def _play(field: Field, place: str, as_json: bool) -> tuple[int, dict[str, Any]]:
    try:
        scenario = Scenario.read(field)
        outcome = scenario.play()
    except Invalid as error:
        complain(f"{place}: {error}")
        return FAULTY, {"error": f"{place}: {error}"}
    if not as_json:
        _tell(scenario, outcome)
    for line in outcome.unmet:
        complain(f"{place}: expect.{line}")
    return UNMET if outcome.unmet else PLAYED, outcome.result


def _tell(scenario: Scenario, outcome: Outcome) -> None:
    say(f"== {scenario.name or 'Scenario'} ==")
    say_story(scenario.setup, outcome.events)
    say("Result")
    for key, value in outcome.result.items():
        say(f"  {key}: {_in_words(value)}")
    if scenario.expect:
        say("Not as expected." if outcome.unmet else "As expected.")
    say()


def _in_words(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        value = [f"{racer} {number}" for racer, number in value.items()]
    return (", ".join(value) if isinstance(value, list) else value) or "-"
