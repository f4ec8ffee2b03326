"""The famous tangles of the rules lab: the question that each asks, and the ruling in brief."""

from typing import NamedTuple


class Tangle(NamedTuple):
    question: str
    ruling: str


TANGLES = {
    "baby-on-banana": Tangle(
        "What if Huge Baby lands on Banana?",
        "Banana is put one space back, which leaves Huge Baby ahead. So she has passed it, and she trips.",
    ),
    "arrow-loop": Tangle(
        "What if an arrow points at Huge Baby?",
        "The racer is put back onto the arrow. That would go on for ever, so the loop runs once and is cut.",
    ),
    "scoocher-loop": Tangle(
        "Does Scoocher bounce off Huge Baby for ever?",
        "No. Each put-back is a power going off, but a step that repeats itself from the same spaces is skipped.",
    ),
    "tow": Tangle(
        "Can Scoocher tow Suckerfish all the way home?",
        "Yes, if Suckerfish keeps riding. Each ride earns another step, and a chain that gets somewhere is no loop.",
    ),
    "honeymoon": Tangle(
        "What if Suckerfish rides with Romantic?",
        "They land as a pair, so Romantic moves again. If Suckerfish keeps riding, they elope to the Finish.",
    ),
    "endless-duel": Tangle(
        "Can a duel on the last space go on for ever?",
        "No. Stickler cancels the winner’s move, and the same duel is not offered again from the same spaces.",
    ),
    "both-prizes": Tangle(
        "Can Mastermind name himself?",
        "Yes. If he then wins, he takes second place as well as first.",
    ),
    "who-is-next": Tangle(
        "Genius predicts a 1 and rolls it. Does Skipper go next?",
        "Not yet. Our House ruling gives Genius the extra turn first, and Skipper’s claim waits.",
    ),
    "bad-guest": Tangle(
        "What if Hypnotist summons Baba Yaga?",
        "She stops on his space, so he trips. It is still the start of his turn, so he loses this very roll.",
    ),
    "dinner-party": Tangle(
        "What if Party Animal pulls in M.O.U.T.H.?",
        "M.O.U.T.H. stops with exactly one other racer, and eats the host.",
    ),
    "one-hop-too-many": Tangle(
        "Does Stickler count Leaptoad’s hops?",
        "Yes. The hop carries Leaptoad beyond the Finish, so the whole move is cancelled.",
    ),
    "kicked-onto-a-star": Tangle(
        "What if Centaur kicks Banana onto a star?",
        "Banana scores the star, and Centaur still slips: both were set off by the same pass.",
    ),
}
