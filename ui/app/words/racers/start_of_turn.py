"""Racers who act as their turn starts."""

from ui.app.words.catalogue import phrase as _
from ui.app.words.racers.card import ADDS, ALWAYS_OR_NEVER, NEVER, Ask, Card, Line

CARDS = {
    "cheerleader": Card(
        _("Cheerleader"),
        _("At the start of my turn, I may move everyone in [last place](lead) 2. If I do, I then move 1."),
        _("Give me a G! Give me an O! Give me a head start!"),
        (
            _("Racers tied for last all move together."),
            _("If she is last herself, she moves 2 with them and then 1 more."),
            _("She can cheer while tripped."),
        ),
        demo="cheerleader:6 coach:2 legs:2 / 3",
        gag="pompoms",
        sound="cheer",
        lines={
            "move": Line(
                _("{by} cheers last place on: {racer} moves 2, to {end}."),
                you=_("{by} cheers last place on: you move 2, to {end}."),
                by_you=_("You cheer last place on: {racer} moves 2, to {end}."),
                call=_("Go, last place! +2"),
            ),
            "move several": Line(
                _("{by} cheers last place on: {landings}."),
                by_you=_("You cheer last place on: {landings}."),
                call=_("Go, last place! +2"),
            ),
            "move self": Line(
                _("{racer} cheers from last place and moves 2, to {end}."),
                you=_("You cheer from last place and move 2, to {end}."),
                call=_("Go, last place! +2"),
            ),
            "move 1": Line(
                _("{racer} follows the cheer and moves 1, to {end}."),
                you=_("You follow the cheer and move 1, to {end}."),
                call=_("Go, me! +1"),
            ),
        },
        ask=Ask(_("Cheer? Whoever is last moves 2, and then you move 1."), yes=_("Cheer"), no=_("Stay quiet")),
        standing=ALWAYS_OR_NEVER,
    ),
    "hypnotist": Card(
        _("Hypnotist"),
        _("At the start of my turn, I may [warp](warp) a racer from another space to mine."),
        _("You are feeling very... behind."),
        (
            _("The racer stops on his space, so stars, footprints, arrows and powers act on it."),
            _("A warp is not a move: nobody is passed and Suckerfish can't ride it."),
            _("He can do it while tripped."),
        ),
        demo="hypnotist:3 hare:21 coach:9 / 4",
        gag="spiral",
        sound="trance",
        lines={
            "warp": Line(
                _("{by} entrances {racer}, who warps to {end}."),
                you=_("{by} entrances you, and you warp to {end}."),
                by_you=_("You entrance {racer}, who warps to {end}."),
                call=_("Come here, {racer}…"),
            )
        },
        ask=Ask(_("Bring a racer straight to your space?"), no=_("Nobody")),
        standing=NEVER,
    ),
    "lovable-loser": Card(
        _("Lovable Loser"),
        _("At the start of my turn, I get 1 point if I am alone in [last place](lead)."),
        _("It's the taking part that counts. And the points."),
        (
            _("A tie for last gives nothing."),
            _("It works while tripped. Racers who have finished or been eliminated don't count."),
        ),
        demo="lovable-loser:1 hare:8 / 2",
        gag="rosette",
        sound="aww",
        lines={
            "points": Line(
                _("{racer} is alone in last place: 1 point."),
                you=_("You are alone in last place: 1 point."),
                call=_("Last! 1 point"),
            )
        },
    ),
    "mastermind": Card(
        _("Mastermind"),
        _("At the start of my first turn, I name a racer. If they win, I take second place and the race ends."),
        _("All according to plan. Even that."),
        (
            _("He may name himself. If he then wins, he takes both prizes."),
            _("He must name someone, unless a racer has already placed."),
            _("He must still hold the power, and be racing or be the winner, when first place is taken."),
            _("If a Copycat made the same winning call, the original takes second place."),
        ),
        demo="mastermind:4 coach:28 banana:12 / 2 3 / 2",
        gag="target",
        sound="scheme",
        lines={
            "name": Line(
                _("{by} bets that {racer} will win."),
                you=_("{by} bets that you will win."),
                by_you=_("You bet that {racer} will win."),
                call=_("{racer} will win!"),
            ),
            "name self": Line(
                _("{racer} bets that the winner will be none other than {racer}."),
                you=_("You bet on yourself to win."),
                call=_("I will win!"),
            ),
            "place": Line(
                _("{racer} named the winner, and takes second place!"),
                you=_("You named the winner, and take second place!"),
                call=_("Called it! Second"),
            ),
        },
        ask=Ask(_("Who will win this race? Guess right, and you get second place wherever you stand.")),
    ),
    "party-animal": Card(
        _("Party Animal"),
        _(
            "At the start of my turn, everyone moves 1 toward me. My [main move](main-move) is +1 for each "
            "other racer on my space."
        ),
        _("The race is wherever the snacks are."),
        (
            _("Everyone on another space moves together, some forward and some back. It is not optional."),
            _("The pull happens even while he is tripped."),
            _("The bonus counts whoever is on his space when the main move is added up."),
        ),
        demo="party-animal:6 coach:5 hare:7 legs:14 / 2",
        gag="balloons",
        sound="party",
        lines={
            "bonus": Line(ADDS, call=_("What a crowd! {bonus}")),
            "move": Line(
                _("{by} pulls everyone 1 toward the party: {landings}."),
                by_you=_("You pull everyone 1 toward the party: {landings}."),
                call=_("Everyone to me!"),
            ),
        },
    ),
    "third-wheel": Card(
        _("Third Wheel"),
        _("At the start of my turn, I may [warp](warp) to another space that has exactly two racers on it."),
        _("Hey, you two! What are we doing?"),
        (
            _("The pair can be ahead or behind. The main move still follows, from the new space."),
            _("It works while tripped."),
            _("The warp is a stop, so the space and the racers there can act on it."),
        ),
        demo="third-wheel:2 coach:14 banana:14 / 3",
        gag="tyre",
        sound="honk",
        lines={
            "warp": Line(
                _("{racer} warps in on the pair on {end}."),
                you=_("You warp in on the pair on {end}."),
                call=_("Room for one more?"),
            )
        },
        ask=Ask(_("Jump to a space that has two racers on it?")),
        standing=NEVER,
    ),
}
