import pytest

from engine import Field, Scenario
from tests.engine.stories import ALL_CASES


def test_every_case_is_here_and_expects_something():
    assert len(ALL_CASES) == 408 + 161 + 171 + 6
    assert all(case["expect"] for case in ALL_CASES)


@pytest.mark.parametrize("case", ALL_CASES, ids=[case["name"] for case in ALL_CASES])
def test_case(case):
    assert Scenario.read(Field(case)).play().unmet == []
