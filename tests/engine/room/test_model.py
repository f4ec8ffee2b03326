"""A quick share of `magical-athlete room-trial model`."""

import pytest

from ui.devtools.rooms.model import QUICK, Model
from ui.devtools.rooms.wrong_rules import WRONG_RULES


@pytest.mark.parametrize(("voters", "budget"), QUICK)
def test_no_order_of_events_undoes_a_shown_line_makes_two_hosts_or_stalls_the_room(voters, budget):
    result = Model().explore(voters, budget)
    assert (result.fault, result.steps) == ("", ())
    assert result.states > 1000


@pytest.mark.parametrize("rule", WRONG_RULES, ids=lambda rule: rule.kind.__name__)
def test_the_model_finds_the_fault_in_a_wrong_rule(rule):
    assert Model(rule.kind).explore(rule.voters, rule.budget, [rule.fault]).fault == rule.fault
