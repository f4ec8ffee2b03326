import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.game import Invalid, Refused
from engine.room import limits
from engine.room.consensus import RaftState
from engine.room.ledger import Ledger
from engine.room.messages import VERSION, read_message, write_status
from engine.room.requests import VERBS
from engine.room.wire import encode
from tests.engine.room.party import Party

JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=8,
)


def at_line_up(**options):
    party = Party(**options)
    party.play(lambda: all(room.asking and room.asking.secret for room in party.rooms))
    return party


def test_no_message_and_no_other_store_holds_a_line_up_until_all_are_sealed():
    party = at_line_up(bots=1)
    party.wires.clear()
    stored = json.dumps(party.people[0].store)
    picks = [party[seat].question.options[-1] for seat in range(3)]
    party[1].answer(picks[1])
    party[2].answer(picks[2])
    party.net.run(30)
    assert party[0].asking.people_due == [0]
    for card in (*picks[1], *picks[2], *party[0].ledger.game.position.hands[3]):
        assert f'"{card}' not in "".join(party.wires)
        assert json.dumps(party.people[0].store).count(card) == stored.count(card)
    party[0].answer(picks[0])
    party.wait(lambda: party[1].ledger.game.position.line_up)
    assert party[1].ledger.game.position.line_up[:3] == [card for (card,) in picks]


def test_a_sealed_line_up_survives_a_refresh_and_a_new_host():
    party = at_line_up(bots=1)
    pick = party[1].question.options[-1]
    party[1].answer(pick)
    party[0].answer(party[0].question.options[0])
    party.net.run(1)
    party.net.open(party.people[1])
    party.net.close(party.people[0])
    assert (party[1].question, party[1].chosen) == (None, pick)
    party.play(lambda: party[2].ledger.game.position.line_up)
    assert party[2].ledger.game.position.line_up[1] == pick[0]


def test_nobody_reveals_until_the_last_seal_can_no_longer_be_undone():
    party = at_line_up(people=5)
    for seat in range(1, 5):
        party[seat].answer(party[seat].question.options[0])
    party.net.run(1)
    party.net.split(party.people[:2])
    party.wires.clear()
    party[0].answer(party[0].question.options[0])
    party.net.run(3)
    assert party[1].ledger.asking.opened_at is not None
    assert '"reveal"' not in "".join(party.wires)


def test_a_request_that_is_sent_twice_counts_once():
    party = Party(people=2, screen=True, start=False)
    for _ in range(2):
        wire = party.forge(0, "ask", [50, 0, "bot", [None, "random"]])
        party.net.deliver(party[0].router.link, party.screen.room.router.link, wire)
    assert len(party.screen.room.ledger.lobby.chairs) == 3


def test_a_message_that_comes_after_a_newer_one_is_dropped():
    party = Party()
    party[1].hide()
    party.net.run(1)
    old = next(wire for wire in party.wires if '"hidden"' in wire)
    party[1].show()
    party.net.run(1)
    party.hand(old, 1, 2)
    assert party[2].router.present()[party[1].me].presence == "awake"


def test_a_reveal_must_match_its_seal():
    party = at_line_up()
    sealed, other = party[1].question.options
    party[1].answer(sealed)
    party.net.run(1)
    party.people[1].frozen = True
    party.play(lambda: party[0].view.waiting_for == (1,))
    anchor, _, salt = json.loads(party.people[1].store["choice"])
    party.hand(party.forge(1, "reveal", [anchor, other, salt]), 1, 0)
    assert party[0].view.waiting_for == (1,)
    party.hand(party.forge(1, "reveal", [anchor, sealed, salt]), 1, 0)
    assert party[0].ledger.game.position.line_up[1] == sealed[0]


def test_stale_repeated_illegal_and_wrong_seat_answers_change_nothing():
    party = Party()
    party.play_to("draft", 1)
    anchor, card = party[1].asking.anchor, party[1].question.options[0]
    with pytest.raises(Refused):
        party[2].answer(card)
    before = party[0].ledger.tip.digest
    for seat, body in [(2, [anchor, card]), (1, ["0" * 32, card]), (1, [anchor, 7]), (1, [anchor]), (1, [])]:
        party.hand(party.forge(seat, "answer", body), seat, 0)
    assert party[0].ledger.tip.digest == before
    good = party.forge(1, "answer", [anchor, card])
    party.hand(good, 1, 0)
    after = party[0].ledger.tip.digest
    party.hand(good, 2, 0)
    party.hand(party.forge(1, "answer", [anchor, card]), 1, 0)
    assert before != after == party[0].ledger.tip.digest


def test_not_even_the_host_can_write_an_answer_for_a_person_or_a_die_ahead_of_time():
    party = Party()
    party.play_to("roll", 1)
    ledger = party[2].ledger
    before = ledger.tip.digest
    theirs = party.forge(0, "answer", [ledger.asking.anchor, True])
    for line in ('["bot",1,true]', '["draw",6]', '["stand-in",1]', '["voters",[]]', theirs):
        body = write_status(party[0]._status(), party[0]._host_status(len(ledger), 1000))
        party.hand(party.forge(0, "status", body, [line]), 0, 2)
    assert (party[2].ledger.tip.digest, party[2].router.dropped["refused"]) == (before, 5)


@pytest.mark.parametrize("number", [99, 10**12])
def test_a_guest_who_claims_a_later_term_cannot_seize_a_working_room(number):
    party = Party()
    status = party[2]._status()
    term = status.raft.term._replace(number=number)
    raft = RaftState(term, party[2].me, True, term, 9999, "made up", 9999)
    claim = write_status(status._replace(raft=raft, host=party[2].me, goes_on=True), None)
    for target in (1, 0):
        party.hand(party.forge(2, "status", claim), 2, target)
    party.net.run(5)
    assert party.host is party[0]
    party.finish()


def test_a_recording_of_someone_who_left_does_not_bring_them_back():
    party = Party()
    party[1].say("hello")
    party.net.run(5)
    recording = [wire for wire in party.wires if wire.startswith("key1.")]
    gone = party[1].me
    party.net.close(party.people[1], noticed=False)
    party.net.close(party.people[0])
    del party.people[0].store["chat"]
    party.net.open(party.people[0])
    party.wait(lambda: party[0].present)
    for wire in recording:
        party.hand(wire, 2, 0)
    assert gone not in party[0].present
    assert not party[0].chat.remarks


def test_junk_and_floods_are_dropped_and_the_game_goes_on():
    party = Party(races=1)
    good = party.forge(1, "say", ["", "hi", 1])
    junk = ["", "..", "a.b.{}", "a.b." + "[" * 3000, "a.b.[1e999]", good + "\n" * limits.MESSAGE_BYTES, good + "é"]
    for wire in junk:
        party.hand(wire, 1, 0)
    assert party[0].router.dropped["malformed"] == len(junk)
    for _ in range(2 * limits.MESSAGE_BURST):
        party.hand(good, 1, 0)
    assert party[0].router.dropped["flood"] >= limits.MESSAGE_BURST
    assert len(party[0].chat.remarks) == 1
    party.finish()


def test_a_peer_on_another_version_is_noticed():
    party = Party()
    party.hand(party.forge(1, "say", ["", "hi", 1]).replace(f'["{VERSION}"', '["10.1"'), 1, 0)
    assert (party[0].view.other_version, party[0].view.remarks) == ("newer", ())


@pytest.fixture(scope="module")
def mid_game():
    party = at_line_up()
    party.net.on_send = lambda wire: None
    return party


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.sampled_from(["answer", "reveal", "ask", "fetch", "status", "say", "other"]),
    st.lists(JSON, max_size=3),
    st.booleans(),
)
def test_no_request_of_any_shape_breaks_the_host(mid_game, kind, body, anchored):
    before = mid_game[0].ledger.tip.digest
    mid_game.net.run(0.02)
    mid_game.hand(mid_game.forge(1, kind, [mid_game[0].asking.anchor] * anchored + body), 1, 0)
    assert mid_game[0].ledger.tip.digest == before


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.sampled_from(["term", "voters", "gone", "back", "stand-in", "draw", "late", "bot"]),
    st.lists(JSON, max_size=2),
    st.integers(0, 40),
)
def test_a_line_of_any_shape_is_taken_whole_or_not_at_all(mid_game, kind, rest, length):
    lines = mid_game[0].ledger.lines
    ledger = Ledger(lines[:length])
    try:
        ledger.add(encode([kind, *rest]))
    except Invalid:
        for line in lines[length:]:
            ledger.add(line)
        assert ledger.tip.digest == mid_game[0].ledger.tip.digest
    else:
        assert len(ledger) == min(length, len(lines)) + 1


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.sampled_from(sorted(VERBS)), JSON, st.sampled_from([2, 6, 1000]))
def test_a_request_of_any_shape_is_granted_or_refused(mid_game, verb, given, length):
    ledger = Ledger(mid_game[0].ledger.lines[:length])
    before = ledger.lobby
    try:
        ledger.add(mid_game.forge(0, "ask", [99, before.epoch, verb, given]))
    except Invalid:
        assert ledger.lobby is before
    else:
        assert ledger.lobby.asked[mid_game[0].me] == 99


def test_an_answer_enters_the_log_as_its_players_own_message():
    party = Party(races=1)
    party.finish()
    messages = [read_message(line) for line in party[0].ledger.lines if not line.startswith("[")]
    assert {message.author for message in messages} == set(party[0].ledger.lobby.members)
    assert all(message.wire in party.wires for message in messages)
