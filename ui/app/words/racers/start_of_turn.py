"""Racers who act as their turn starts."""

from ui.app.words.catalogue import phrase as _
from ui.app.words.racers.card import ALWAYS_OR_NEVER, NEVER, Ask, Card, Line

CARDS = {
    "cheerleader": Card(
        _("Cheerleader"),
        _("At the start of my turn, I may move everyone in last place 2. If I do, I then move 1."),
        _("Give me a G! Give me an O! Give me a head start!"),
        (
            _("Racers tied for last all move together."),
            _("If she is last herself, she moves 2 with them and then 1 more."),
            _("She can cheer while tripped."),
        ),
        demo="cheerleader:6 coach:2 legs:2 / 3",
        lines={
            "move": Line(_("{by} cheers last place on: {racer} moves 2, to space {end}.")),
            "move several": Line(_("{by} cheers last place on: {landings}.")),
            "move 1": Line(_("{racer} follows the cheer and moves 1, to space {end}.")),
        },
        ask=Ask(_("Move last place forward 2, then move 1 yourself?"), yes=_("Cheer"), no=_("Stay quiet")),
        standing=ALWAYS_OR_NEVER,
    ),
    "hypnotist": Card(
        _("Hypnotist"),
        _("At the start of my turn, I may warp a racer from another space to mine."),
        _("You are feeling very... behind."),
        (
            _("The racer stops on his space, so stars, footprints, arrows and powers act on it."),
            _("A warp is not a move: nobody is passed and Suckerfish can't ride it."),
            _("He can do it while tripped."),
        ),
        demo="hypnotist:3 hare:21 coach:9 / 4",
        lines={"warp": Line(_("{by} entrances {racer}, who warps to space {end}."))},
        ask=Ask(_("Warp someone to your space?"), no=_("Nobody")),
        standing=NEVER,
    ),
    "lovable-loser": Card(
        _("Lovable Loser"),
        _("At the start of my turn, I get 1 point if I am alone in last place."),
        _("It's the taking part that counts. And the points."),
        (
            _("A tie for last gives nothing."),
            _("It works while tripped. Racers who have finished or been eliminated don't count."),
        ),
        demo="lovable-loser:1 hare:8 / 2",
        lines={"points": Line(_("{racer} is alone in last place: 1 point."))},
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
        lines={
            "name": Line(_("{by} names {racer} as the winner-to-be.")),
            "name self": Line(_("{racer} bets on winning this race in person.")),
            "place": Line(_("{racer} named the winner, and takes second place!")),
        },
        ask=Ask(_("Name the winner. If you are right, you take second place.")),
    ),
    "party-animal": Card(
        _("Party Animal"),
        _("At the start of my turn, everyone moves 1 toward me. My main move is +1 for each other racer on my space."),
        _("The race is wherever the snacks are."),
        (
            _("Everyone on another space moves together, some forward and some back. It is not optional."),
            _("The pull happens even while he is tripped."),
            _("The bonus counts whoever is on his space when the main move is added up."),
        ),
        demo="party-animal:6 coach:5 hare:7 legs:14 / 2",
        lines={"move": Line(_("{by} pulls everyone 1 toward the party: {landings}."))},
    ),
    "third-wheel": Card(
        _("Third Wheel"),
        _("At the start of my turn, I may warp to another space that has exactly two racers on it."),
        _("Hey, you two! What are we doing?"),
        (
            _("The pair can be ahead or behind. The main move still follows, from the new space."),
            _("It works while tripped."),
            _("The warp is a stop, so the space and the racers there can act on it."),
        ),
        demo="third-wheel:2 coach:14 banana:14 / 3",
        lines={"warp": Line(_("{racer} warps in on the pair on space {end}."))},
        ask=Ask(_("Warp in on a pair?")),
        standing=NEVER,
    ),
}
