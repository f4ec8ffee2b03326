import pytest

from engine import Field, Scenario
from tests.engine.stories import CASES


def test_every_case_is_here_and_expects_something():
    assert len(CASES) == 408 + 161
    assert all(case["expect"] for case in CASES)


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_case(case):
    assert Scenario.read(Field(case)).play().unmet == []
