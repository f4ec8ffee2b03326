"""Racers who shape an action, and Scoocher, who answers them all."""

from ui.app.words.catalogue import phrase as _
from ui.app.words.racers.card import ALWAYS_OR_NEVER, Ask, Card, Line

CARDS = {
    "huge-baby": Card(
        _("Huge Baby"),
        _(
            "Nobody can [share my space](share), except on Start. "
            "Anyone who would is [put back](put-back), 1 space behind me."
        ),
        _("Not big on sharing. Big on everything else."),
        (
            _("It works both ways: when a racer arrives on her space, and when she arrives on theirs."),
            _("Being put back is not a move. It is a stop on the space behind, and never on hers."),
            _("House ruling: if Copycat gets this power in a crowd, the others stay until someone next arrives there."),
        ),
        demo="coach:2 huge-baby:6 / 3",
        gag="rattle",
        sound="boing",
        lines={
            "put-back": Line(
                _("No room beside {by}: {racer} is put back on {end}."),
                you=_("No room beside {by}: you are put back on {end}."),
                by_you=_("No room beside you: {racer} is put back on {end}."),
                call=_("My space! Back 1"),
            ),
            "put-back several": Line(
                _("No room beside {by}: {racers} are put back on {end}."),
                by_you=_("No room beside you: {racers} are put back on {end}."),
                call=_("My space! Back 1"),
            ),
        },
    ),
    "leaptoad": Card(
        _("Leaptoad"),
        _("When I move, I hop over spaces with other racers on them. Those spaces don't count."),
        _("Mind your heads."),
        (
            _("It applies to every move, forward or backward, and not only the main move."),
            _("Start is never hopped, and racers told to move in the same action are not hopped either."),
            _("Each space hopped is one use for Scoocher."),
        ),
        demo="leaptoad:2 coach:3 hare:5 / 3",
        gag="leap",
        sound="croak",
        lines={
            "hop": Line(
                _("{racer} hops over occupied spaces, for {number} extra."),
                you=_("You hop over occupied spaces, for {number} extra."),
                call=_("Hop! {number} extra"),
            )
        },
    ),
    "scoocher": Card(
        _("Scoocher"),
        _("Whenever another racer uses their power, I move 1."),
        _("Don't mind me. Scooch. Scooch."),
        (
            _("Bonuses and penalties are uses too, such as Coach's +1 and Gunk's -1. So is every guess by Genius."),
            _("A declined power is not a use. Nor are spaces, before-race parts or Copycat changing power."),
            _("House ruling: when a power shapes a move, Scoocher steps after that move and not before it."),
        ),
        demo="hare:2 coach:2 gunk:12 scoocher:4 / 3",
        gag="scooch",
        sound="snip",
        lines={
            "move": Line(
                _("{by}’s power went off, so {racer} scooches 1, to {end}."),
                you=_("{by}’s power went off, so you scooch 1, to {end}."),
                by_you=_("Your power went off, so {racer} scooches 1, to {end}."),
                call=_("Scooch! +1"),
            )
        },
    ),
    "stickler": Card(
        _("Stickler"),
        _(
            "Other racers must reach [the Finish](finish) by exact count. If a move would go too far, they "
            "don't move at all."
        ),
        _("I think you'll find it says thirty."),
        (
            _("The Finish comes right after space 29. Every kind of move is checked, not only main moves."),
            _("Stickler may overshoot, and a Suckerfish may ride along when that happens."),
            _("Once Stickler has finished or been eliminated, anyone may overshoot."),
        ),
        demo="coach:27 stickler:20 / 5",
        gag="red-card",
        sound="whistle",
        lines={
            "cancel": Line(
                _("{by} insists on an exact finish. A move of {number} is too far, so {racer} stays put."),
                you=_("{by} insists on an exact finish. A move of {number} is too far, so you stay put."),
                by_you=_("You insist on an exact finish. A move of {number} is too far, so {racer} stays put."),
                call=_("Too far! No move"),
            )
        },
    ),
    "suckerfish": Card(
        _("Suckerfish"),
        _("When a racer moves off my space, I may ride along to where they land."),
        _("Going my way? You are now."),
        (
            _("A ride can go forward or backward. It is a move, so it can pass Banana."),
            _("Warps and put-backs can't be ridden, and there is no ride when Suckerfish is told to move as well."),
            _("At the Finish, the racer who gave the ride places first."),
        ),
        demo="hare:4 suckerfish:4 coach:15 / 5",
        gag="plunger",
        sound="pop",
        lines={"move": Line(_("{racer} hitches a ride."), you=_("You hitch a ride."), call=_("Hitching a ride!"))},
        ask=Ask(_("{other} is leaving for {space}. Ride along?"), yes=_("Ride"), no=_("Stay")),
        standing=ALWAYS_OR_NEVER,
    ),
}
