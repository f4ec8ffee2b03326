"""The famous tangles of the rules lab. Each ruling is what happens when every choice takes its first option."""

from typing import NamedTuple

from ui.app.words.catalogue import phrase as _


class Tangle(NamedTuple):
    set_up: str  # as `story.tangles` reads it
    question: str
    ruling: str


TANGLES = {
    "baby-on-banana": Tangle(
        "huge-baby:2 banana:6 / 4",
        _("What if Huge Baby lands on Banana?"),
        _("Banana is put one space back, which leaves Huge Baby ahead. So she has passed it, and she trips."),
    ),
    "arrow-loop": Tangle(
        "wild banana:8 huge-baby:12 / 3",
        _("What if an arrow points at Huge Baby?"),
        _("The racer is put back onto the arrow. That would go on for ever, so the loop runs once and is cut."),
    ),
    "scoocher-loop": Tangle(
        "hare:0 scoocher:6 huge-baby:7 / 1",
        _("Does Scoocher bounce off Huge Baby for ever?"),
        _("No. Each put-back is a power going off, but a step that repeats itself from the same spaces is skipped."),
    ),
    "tow": Tangle(
        "lovable-loser:2 scoocher:24 suckerfish:24",
        _("Can Scoocher tow Suckerfish all the way home?"),
        _("Yes, if Suckerfish keeps riding. Each ride earns another step, and a chain that gets somewhere is no loop."),
    ),
    "honeymoon": Tangle(
        "romantic:20 suckerfish:20 legs:9 / 2",
        _("What if Suckerfish rides with Romantic?"),
        _("They land as a pair, so Romantic moves again. If Suckerfish keeps riding, they elope to the Finish."),
    ),
    "endless-duel": Tangle(
        "duelist:29 hare:29 stickler:20 / 6 1 2",
        _("Can a duel on the last space go on for ever?"),
        _("No. Stickler cancels the winner’s move, and the same duel is not offered again from the same spaces."),
    ),
    "both-prizes": Tangle(
        "mastermind:27 hare:22 legs:25 / 4",
        _("Can Mastermind name himself?"),
        _("Yes. If he then wins, he takes second place as well as first."),
    ),
    "who-is-next": Tangle(
        "genius:3 coach:9 skipper:6 hare:1 / 1 3 2 / 3",
        _("Genius predicts a 1 and rolls it. Does Skipper go next?"),
        _("Not yet. Our House ruling gives Genius the extra turn first, and Skipper’s claim waits."),
    ),
    "bad-guest": Tangle(
        "hypnotist:4 baba-yaga:13 blimp:9",
        _("What if Hypnotist summons Baba Yaga?"),
        _("She stops on his space, so he trips. It is still the start of his turn, so he loses this very roll."),
    ),
    "dinner-party": Tangle(
        "party-animal:8 mouth:9 hare:14 / 3",
        _("What if Party Animal pulls in M.O.U.T.H.?"),
        _("M.O.U.T.H. stops with exactly one other racer, and eats the host."),
    ),
    "one-hop-too-many": Tangle(
        "leaptoad:26 coach:28 stickler:20 / 4",
        _("Does Stickler count Leaptoad’s hops?"),
        _("Yes. The hop carries Leaptoad beyond the Finish, so the whole move is cancelled."),
    ),
    "kicked-onto-a-star": Tangle(
        "wild centaur:2 banana:3 lackey:7 / 6",
        _("What if Centaur kicks Banana onto a star?"),
        _("Banana scores the star, and Centaur still slips: both were set off by the same pass."),
    ),
}
