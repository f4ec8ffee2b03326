"""Racers who replace, lengthen or shorten a main move."""

from ui.app.words.catalogue import phrase as _
from ui.app.words.racers.card import ADDS, ALWAYS_OR_NEVER, NEVER, TAKES, Ask, Card, Line

CARDS = {
    "alchemist": Card(
        _("Alchemist"),
        _("When I roll a 1 or a 2, I may move 4 instead."),
        _("Turns bad rolls into gold. And eyebrows into smoke."),
        (
            _("The die still shows 1 or 2, so Inchworm and Skipper still react to a 1."),
            _("If Inchworm takes the main move away, there is nothing left to turn into a 4."),
            _("Coach and Gunk change the 4 as usual."),
        ),
        demo="alchemist:3 coach:9 / 1",
        gag="potion",
        sound="bubble",
        lines={"distance": Line(_("Rolled {face}, {by} makes it {number}"), call=_("{face} turns into 4!"))},
        ask=Ask(_("You rolled {number}. Turn it into a 4?"), yes=_("Make it 4"), no=_("Keep the {number}")),
        standing=ALWAYS_OR_NEVER,
    ),
    "blimp": Card(
        _("Blimp"),
        _("My [main move](main-move) is +3 if my turn began before space 15. From space 15 on, it is -1."),
        _("Starts full of hot air. Has a slow leak."),
        (
            _("Space 15 is the track's second corner."),
            _("Only the space where the turn began matters, even if Blimp is moved before its main move."),
            _("A total of 0 is no move, and a total below 0 moves backward."),
        ),
        demo="blimp:13 coach:4 / 2 3 4 / 3",
        gag="gust",
        sound="wind",
        lines={"bonus": Line(ADDS, call=_("Hot air! +3")), "bonus back": Line(TAKES, call=_("Leaking! -1"))},
    ),
    "coach": Card(
        _("Coach"),
        _("Everyone on my space gets +1 to their [main move](main-move). That includes me."),
        _("You call that running?"),
        (
            _("The racer must be on his space when the main move is added up, after any reactions to the die."),
            _("It works on Start, and while he is tripped."),
        ),
        demo="banana:4 coach:4 / 3",
        gag="whistle",
        sound="whistle",
        lines={"bonus": Line(ADDS, call=_("Hustle! +1"))},
    ),
    "flip-flop": Card(
        _("Flip Flop"),
        _("Instead of rolling and moving, I may swap places with a racer on another space."),
        _("Nice spot. I'll take it."),
        (
            _("Both racers warp at once. They pass nobody, but both stop, so spaces and powers act on them."),
            _("The swap replaces the main move, so a tripped Flip Flop can't do it."),
        ),
        demo="flip-flop:2 hare:19 coach:8",
        gag="swap",
        sound="flip",
        lines={
            "warp": Line(
                _("{by} swaps places with {racer}, and lands on {start}."),
                you=_("{by} swaps places with you, and you land on {end}."),
                by_you=_("You swap places with {racer}, and land on {start}."),
                call=_("Swap with {racer}!"),
            )
        },
        ask=Ask(_("Swap places with someone instead of rolling?"), no=_("Roll instead"), instead_of_roll=True),
        standing=NEVER,
    ),
    "gunk": Card(
        _("Gunk"),
        _("Every other racer gets -1 to their [main move](main-move)."),
        _("Don't ask what it is. It's on your shoe."),
        (
            _("It works anywhere on the track, and only on main moves."),
            _("It changes the distance and not the die: a 6 is still a 6 for Lackey."),
            _("A total of 0 is no move, and a total below 0 moves backward."),
        ),
        demo="coach:3 gunk:9 / 4",
        gag="slime",
        sound="splat",
        lines={"bonus": Line(TAKES, call=_("Sticky! -1"))},
    ),
    "hare": Card(
        _("Hare"),
        _(
            "My [main move](main-move) is +2. But if I am alone [in the lead](lead) when I would roll, I skip "
            "my main move."
        ),
        _("Plenty of time for a little nap."),
        (
            _("Sharing the lead is fine: Hare rolls and gets the +2."),
            _("A napping Hare rolls no die, but the turn still counts for Heckler."),
            {
                "2025": _("A tripped Hare gets up even while alone in the lead."),
                "2026": _("A tripped Hare stays down while alone in the lead."),
            },
        ),
        demo="hare:3 coach:5 / 4 1 / 3",
        gag="carrot",
        sound="zip",
        lines={
            "bonus": Line(ADDS, call=_("Zoom! +2")),
            "lose-move": Line(
                _("{racer} is alone in the lead, and naps instead of rolling."),
                you=_("You are alone in the lead, and nap instead of rolling."),
                call=_("Zzz… no move"),
            ),
        },
    ),
    "heckler": Card(
        _("Heckler"),
        _("When any racer ends their turn within 1 space of where they began it, I move 2."),
        _("My gran runs faster, and she's a teapot!"),
        (
            _("Heckler's own turns count too."),
            _("A turn spent standing up from a trip counts, if the racer ends it within 1 space."),
            _("Only the two ends of the turn matter, however far the racer went in between."),
        ),
        demo="banana:3 heckler:6 / 1",
        gag="tomato",
        sound="honk",
        lines={
            "move": Line(
                _("{racer} jeers at that short turn and moves 2, to {end}."),
                you=_("You jeer at that short turn and move 2, to {end}."),
                call=_("Too slow! +2"),
            )
        },
    ),
    "legs": Card(
        _("Legs"),
        _("Instead of rolling, I may take a [main move](main-move) of 5."),
        _("Never skipped leg day. Skipped all the others."),
        (
            _("Coach and Gunk change the 5 as usual."),
            _("No die is rolled, so there is nothing to reroll or react to."),
            _("A tripped Legs loses the main move like anyone else."),
        ),
        demo="legs:3 coach:3",
        gag="sprint",
        sound="zip",
        lines={"distance": Line(_("No roll, {by} has a sure {number}"), call=_("No die! Just 5"))},
        ask=Ask(_("Take a sure 5 instead of rolling?"), yes=_("Take 5"), no=_("Roll instead"), instead_of_roll=True),
        standing=ALWAYS_OR_NEVER,
    ),
    "rocket-scientist": Card(
        _("Rocket Scientist"),
        _("After I roll, I may double the number. If I do, I [trip](trip) after I move."),
        _("Has solved take-off. Still working on landing."),
        (
            _("Doubling comes first. Coach and Gunk change the total afterward."),
            _("The die keeps its face: a doubled 3 is not a 6 for Lackey."),
            _("The trip comes once everything the move set off is done, even if Stickler cancelled the move."),
        ),
        demo="rocket-scientist:3 coach:6 / 6",
        gag="rocket",
        sound="rocket",
        lines={
            "distance": Line(_("Rolled {face}, {by} makes it {number}"), call=_("Lift-off! Double")),
            "trip": Line(
                _("{racer} comes down from the rocket with a crash, and trips."),
                you=_("You come down from the rocket with a crash, and trip."),
                call=_("Crash! Tripped"),
            ),
        },
        ask=Ask(
            _("You rolled {number}. Double it? You then trip, and miss your next roll."),
            yes=_("Double it"),
            no=_("Keep the {number}"),
        ),
        standing=ALWAYS_OR_NEVER,
    ),
}
