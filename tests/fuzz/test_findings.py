"""What fuzzing found, and a short seeded run that keeps the harness working without atheris."""

import json
from random import Random

import pytest

from engine import Invalid, loads
from tests.engine.tables import SAMPLES, resealed
from tests.fuzz.readers import READERS, check_link, link_seeds, mutate


@pytest.mark.parametrize("reader", READERS)
def test_mutated_files_are_refused_or_work(reader):
    check, seeds = READERS[reader]
    for number, data in enumerate(seeds()):
        check(data)
        mutants = {mutate(data, 10 * number + attempt) for attempt in range(10)} - {data}
        assert mutants
        for mutant in mutants:
            check(mutant)


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        ("turn", {"racer": ""}),
        ("starter", {"player": -1}),
        ("roll-off", {"kind": "starter"}),
        ("roll", {"number": 9}),
        ("move", {"end": 31}),
        ("move", {"by": "twin"}),
        ("place", {"number": 3}),
        ("race", {"number": 5}),
    ],
)
def test_an_older_story_that_could_not_be_told_is_refused(kind, changes):
    record = json.loads((SAMPLES / "finished.json").read_bytes()) | {"rules": 0}
    index = [event["kind"] for event in record["events"]].index(kind)
    record["events"][index] |= changes
    with pytest.raises(Invalid, match=rf"events\[{index}\]: its story does not hold together"):
        loads(resealed(record))


def test_mutated_links_are_refused_or_work():
    random = Random(0)
    for body in link_seeds():
        for _ in range(150):
            at = random.randrange(len(body))
            check_link(body[:at] + random.randbytes(random.randrange(3)) + body[at + random.randrange(3) :])
