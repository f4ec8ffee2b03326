"""Rules of Raft whose faults take more steps to show than the model's budgets allow."""

from engine.room.consensus import Consensus, RaftState
from engine.room.log import Log
from engine.room.storage import Persisted
from ui.devtools.rooms.fake import FakeStorage


def tell(writer, reader, lines=400):
    excerpt = writer.excerpt(writer.common(reader.landmarks()))
    reader.hear(writer.me, writer.raft, excerpt._replace(lines=excerpt.lines[:lines]))


def three_voters(second=None):
    a, b, c = (Consensus(name, Log(), RaftState()) for name in "ABC")
    b = second or b
    a.go_on(0)
    for guest in (b, c):
        a.change_voters(guest.me)
        for writer, reader in ((a, b), (a, c), (b, a), (c, a)):
            tell(writer, reader)
    return a, b, c


def test_a_line_of_an_earlier_term_is_not_shown_just_because_most_hold_it():
    a, b, _ = three_voters()
    before = a.shown
    a.write("move")
    a.campaign()
    tell(a, b)
    tell(b, a)
    tell(a, b, lines=1)
    tell(b, a)
    assert (a.leading, b.log.lines[-1], a.shown) == (True, "move", before)
    tell(a, b)
    tell(b, a)
    assert a.shown == len(a.log)


def test_a_vote_outlasts_a_refresh():
    store = FakeStorage()
    saved = Persisted(store)
    a, b, c = three_voters(saved.consensus("B"))
    a.campaign()
    c.campaign()
    tell(a, b)
    saved.keep(b)
    b = Persisted(store).consensus("B")
    tell(c, b)
    assert (b.term, b.vote) == (c.term, "A")
