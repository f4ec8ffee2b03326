"""Racers who reroll the die or react to its final face."""

from ui.app.words.catalogue import phrase as _
from ui.app.words.racers.card import NEVER, Ask, Card, Line

CARDS = {
    "dicemonger": Card(
        _("Dicemonger"),
        _("Every racer may [reroll](roll) once a turn. When another racer uses my reroll, I move 1."),
        _("Psst. Want to try a different number?"),
        (
            _("He moves, and everything that sets off happens, before the new die is rolled."),
            _("He may use the reroll himself, but does not move for it."),
            _("The new face stands even if it is worse. Duel dice can't be rerolled."),
        ),
        demo="coach:3 dicemonger:6 / 1 6",
        gag="coin",
        sound="coin",
        lines={
            "reroll": Line(
                _("{racer} trades the {number} with {by} for a reroll."),
                you=_("You trade the {number} with {by} for a reroll."),
                by_you=_("{racer} trades the {number} with you for a reroll."),
                call=_("Deal! Reroll"),
            ),
            "reroll self": Line(
                _("{racer} waves away the {number} for a reroll."),
                you=_("You wave away the {number} for a reroll."),
                call=_("Deal! Reroll"),
            ),
            "move": Line(
                _("{racer} is paid for the reroll and moves 1, to {end}."),
                you=_("You are paid for the reroll and move 1, to {end}."),
                call=_("My fee! +1"),
            ),
        },
        standing=NEVER,
    ),
    "genius": Card(
        _("Genius"),
        _("Before I roll, I guess the number. If I am right, I [take another turn](next-turn) after this one."),
        _("Knew you would read this."),
        (
            _(
                "House ruling: Genius must guess once a turn, before the first roll. After rerolls, only the "
                "final face counts."
            ),
            _("Extra turns can earn more extra turns."),
            {
                "2025": _("House ruling: the extra turn comes before a turn that Skipper has claimed."),
                "2026": _("If she guesses a 1 and rolls it, Skipper's claim cancels her extra turn."),
            },
        ),
        demo="genius:3 coach:6",
        gag="bulb",
        sound="ding",
        lines={
            "predict": Line(
                _("{racer} predicts a {number}."), you=_("You predict a {number}."), call=_("It will be a {number}!")
            ),
            "extra-turn": Line(
                _("{racer} was right, and earns an extra turn."),
                you=_("You were right, and earn an extra turn."),
                call=_("Knew it! Extra turn"),
            ),
        },
        ask=Ask(_("Predict your roll. Get it right for an extra turn.")),
    ),
    "inchworm": Card(
        _("Inchworm"),
        _("When another racer rolls a 1, they lose their [main move](main-move) and I move 1."),
        _("Give an inch, and it's gone."),
        (
            _("Only the final face of a main roll counts, after any rerolls."),
            _("The whole main move is lost, bonuses included."),
        ),
        demo="coach:3 inchworm:6 / 1",
        gag="tape",
        sound="zip",
        lines={
            "lose-move": Line(
                _("{racer} rolled a 1, and {by} steals the move."),
                you=_("You rolled a 1, and {by} steals your move."),
                by_you=_("{racer} rolled a 1, and you steal the move."),
                call=_("That 1 is mine!"),
            ),
            "move": Line(
                _("{racer} takes the 1 and moves 1, to {end}."),
                you=_("You take the 1 and move 1, to {end}."),
                call=_("Wriggle! +1"),
            ),
        },
    ),
    "lackey": Card(
        _("Lackey"),
        _("When another racer rolls a 6, I move 2 before they move."),
        _("Splendid roll, boss. Allow me to go ahead."),
        (
            _("Only the final face of a main roll counts, after any rerolls."),
            _("It is the die that must show 6. A total of 6 with bonuses does not count."),
        ),
        demo="coach:3 lackey:6 / 6",
        gag="platter",
        sound="ding",
        lines={
            "move": Line(
                _("A rival rolled a 6, so {racer} moves 2, to {end}."),
                you=_("A rival rolled a 6, so you move 2, to {end}."),
                call=_("A 6, boss! +2"),
            )
        },
    ),
    "magician": Card(
        _("Magician"),
        _("I may [reroll](roll) my die up to twice a turn."),
        _("Was this your number? No? How about this one?"),
        (
            _("Only the final face counts. There is no going back to an earlier one."),
            _("Dicemonger's reroll comes on top, for three in all."),
        ),
        demo="magician:3 coach:6 / 1 2 6",
        gag="hat",
        sound="sparkle",
        lines={
            "reroll": Line(
                _("{racer} waves away the {number} for a reroll."),
                you=_("You wave away the {number} for a reroll."),
                call=_("Presto! Reroll"),
            )
        },
        standing=NEVER,
    ),
    "sisyphus": Card(
        _("Sisyphus"),
        _(
            "I get 4 points before the race. When I roll a 6, I lose 1 point and [warp](warp) to Start instead "
            "of moving."
        ),
        _("This time, surely."),
        (
            _("Only the final face of his main roll counts, so a reroll can save him."),
            _("A 6 costs a point even on Start, but a player's total never falls below 0."),
            _("A Copycat gets the bad sixes and none of the opening points."),
        ),
        demo="sisyphus:18 coach:9 / 6",
        gag="boulder",
        sound="rumble",
        lines={
            "points": Line(_("{racer} pockets 4 points."), you=_("You pocket 4 points."), call=_("4 points up front!")),
            "points back": Line(_("{racer} drops 1 point."), you=_("You drop 1 point."), call=_("1 point lost!")),
            "lose-move": Line(
                _("{racer} rolled a 6, and the boulder slips!"),
                you=_("You rolled a 6, and the boulder slips!"),
                call=_("Oh no, a 6!"),
            ),
            "warp": Line(
                _("{racer} tumbles all the way back to Start."),
                you=_("You tumble all the way back to Start."),
                call=_("Back to Start!"),
            ),
        },
    ),
    "skipper": Card(
        _("Skipper"),
        _("When anyone rolls a 1, I [take the next turn](next-turn). Play then carries on from me."),
        _("Captain's orders: me next."),
        (
            _("His own 1 counts too. Only the final face of a main roll counts."),
            _("The racer who rolled finishes their turn first. Those seated in between miss out."),
            {"2026": _("His claim cancels the extra turn of a Genius who guessed that 1.")},
            _("House ruling: with teams, he starts a fresh team turn, and a racer who was still waiting loses theirs."),
        ),
        demo="banana:3 coach:5 skipper:8 / 1 4 / 2",
        gag="anchor",
        sound="horn",
        lines={
            "claim": Line(
                _("A 1! {racer} claims the next turn."), you=_("A 1! You claim the next turn."), call=_("A 1! Me next")
            )
        },
    ),
}
