"""The famous tangles of the rules lab. Each ruling is what happens when every choice takes its first option."""

from typing import NamedTuple

from ui.app.words.catalogue import Phrases
from ui.app.words.catalogue import phrase as _
from ui.app.words.printing import Printed


class Tangle(NamedTuple):
    set_up: str  # as `story.tangles` reads it
    question: str
    ruling: Printed  # for each printing, where they differ
    any_way: bool = False  # the ruling holds whatever is chosen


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
        {
            "2025": _(
                "They land as a pair, so Romantic moves again. If Suckerfish keeps riding, they elope to the Finish."
            ),
            "2026": _("They arrive together, which is not a meeting, so Romantic stays where she lands."),
        },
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
        {
            "2025": _("Not yet. Our House ruling gives Genius the extra turn first, and Skipper’s claim waits."),
            "2026": _("Yes. Skipper’s claim cancels Genius’s extra turn."),
        },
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
    "back-past-banana": Tangle(
        "wild gunk:15 banana:14 / 1",
        _("What if an arrow sends a racer back past Banana?"),
        {"2025": _("Nothing. Only a forward move can pass."), "2026": _("It trips. A backward move passes too.")},
    ),
    "double-kick": Tangle(
        "centaur:2 coach:6 suckerfish:6 / 5",
        _("What if Centaur passes two racers on one space?"),
        {
            "2025": _("They are kicked one at a time, so Suckerfish can ride with Coach and then be kicked as well."),
            "2026": _("They are kicked together, as one move, so there is nobody for Suckerfish to ride with."),
        },
    ),
    "hare-down": Tangle(
        "hare:10:yes coach:4",
        _("Does a tripped Hare stand up while alone in the lead?"),
        {
            "2025": _("Yes. Standing up takes the turn that he would have lost anyway."),
            "2026": _("No. He stays down for as long as he leads alone."),
        },
    ),
    "copied-egg": Tangle(
        "copycat:3 egg:10 / 3",
        _("What does Copycat get from Egg in the lead?"),
        {
            "2025": _("The power that Egg took."),
            "2026": _("Nothing. Copycat has no power while it follows Egg or Twin."),
        },
        any_way=True,
    ),
    "team-order": Tangle(
        "teams banana:0 blimp:0 hare:0 lackey:0 / 3 2 / 2",
        _("With two racers each, who takes the first turns?"),
        {
            "2025": _("Each player chooses one racer to open alone. In later rounds both go, in either order."),
            "2026": _("Both racers of a team go from the first round, always in the order of the line-up."),
        },
        any_way=True,
    ),
}

# What the 2026 printing changed, by the tangle that shows it.
DIFFERENCES = Phrases(
    {
        "honeymoon": _("Arriving together"),
        "back-past-banana": _("Passing backward"),
        "double-kick": _("Centaur’s kicks"),
        "who-is-next": _("Genius and Skipper"),
        "hare-down": _("A tripped Hare"),
        "copied-egg": _("Copying Egg or Twin"),
        "team-order": _("Two racers each"),
    }
)
