"""Racers set off by a stop or a pass."""

from ui.app.words.catalogue import phrase as _
from ui.app.words.racers.card import ALWAYS_OR_NEVER, Ask, Card, Line

CARDS = {
    "baba-yaga": Card(
        _("Baba Yaga"),
        _("Anyone who stops on my space trips. When I stop on a space, everyone else there trips."),
        _("Do drop in, dearie."),
        (
            _("Any stop counts: a move, a warp, a ride or being put back by Huge Baby."),
            _("Going past her is safe, and so is lining up beside her on Start."),
            _("A racer who is already tripped does not trip again."),
        ),
        demo="baba-yaga:2 hare:6 legs:6 / 4",
        lines={"trip": Line(_("{racer} shares a space with {by}, and trips."))},
    ),
    "banana": Card(
        _("Banana"),
        _("Anyone who passes me trips."),
        _("The oldest trick in the fruit bowl."),
        (
            _("To pass, a racer must begin a move behind Banana and end it ahead. Leaving its space is not passing."),
            _("The racer completes the move and trips where it lands."),
            _("A warp never passes anyone, but a Suckerfish ride can."),
        ),
        demo="coach:2 banana:4 / 5",
        lines={"trip": Line(_("{racer} passes {by}, slips and trips."))},
    ),
    "centaur": Card(
        _("Centaur"),
        _("When I pass a racer, I kick them back 2."),
        _("Half athlete, half horse, all hooves."),
        (
            _("Kicks go one at a time, beginning with the racer nearest Start."),
            _("A kick is a move, so it sets off spaces and powers. Nobody goes behind Start."),
            _("Any of Centaur's forward moves can pass, not only the main move."),
        ),
        demo="centaur:3 hare:5 legs:6 / 5",
        lines={"move": Line(_("{by} gallops past and kicks {racer} back {distance}, to space {end}."))},
    ),
    "duelist": Card(
        _("Duelist"),
        _("When I share a space, I may duel a racer there. We both roll, and the higher moves 2. I win ties."),
        _("You stood near me. This means war."),
        (
            _(
                "House ruling: a duel is offered at the start of his turn, and whenever anyone stops on his space, "
                "himself included."
            ),
            _("If he still shares a space after a duel, he may duel again, until the loop rule stops it."),
            _("Duel dice are not main rolls: nobody rerolls them or reacts to them."),
        ),
        demo="duelist:5 hare:5 / 4 4 3",
        lines={
            "duel": Line(_("{by} challenges {racer} to a duel.")),
            "roll": Line(_("{racer} rolls {number} in the duel.")),
            "move": Line(_("{racer} wins the duel and moves 2, to space {end}.")),
        },
        ask=Ask(_("You share a space. Duel? The winner moves 2, and you win ties."), no=_("No duel")),
        standing=ALWAYS_OR_NEVER,
    ),
    "mouth": Card(
        _("M.O.U.T.H."),
        _("When I stop on a space with exactly one other racer, I eat them. They are out of the race."),
        _("Came for the race. Stayed for the racers."),
        (
            _("M.O.U.T.H. must be the one who stops. A racer who lands on it while it stands still is safe."),
            _("Any stop counts, even a warp or a put-back, and it has to eat, even a teammate."),
            _("With two or more other racers on the space, nobody is eaten."),
        ),
        demo="mouth:2 hare:6 legs:10 / 4",
        lines={"eliminate": Line(_("{by} eats {racer}! {racer} is out of the race."))},
    ),
    "romantic": Card(
        _("Romantic"),
        _("When any racer stops on a space with exactly one other racer, I move 2."),
        _("Oh, just look at those two!"),
        (
            _("She can be either half of the pair."),
            _("Two racers arriving together on an empty space count twice, for two moves of 2."),
            _("Her own move can make a new pair and set her off again."),
        ),
        demo="banana:2 coach:5 romantic:9 / 3",
        lines={"move": Line(_("{racer} swoons at a pair sharing a space and moves 2, to space {end}."))},
    ),
}
