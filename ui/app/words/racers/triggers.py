"""Racers set off by a stop or a pass."""

from ui.app.words.catalogue import phrase as _
from ui.app.words.racers.card import ALWAYS_OR_NEVER, Ask, Card, Line

CARDS = {
    "baba-yaga": Card(
        _("Baba Yaga"),
        {
            "2025": _(
                "Anyone who [stops](stop) on my space [trips](trip). When I stop on a space, everyone else there trips."
            ),
            "2026": _(
                "Anyone who [stops](stop) where I already stand [trips](trip). When I stop on a space, everyone "
                "already there trips."
            ),
        },
        _("Do drop in, dearie."),
        (
            _("Any stop counts: a move, a warp, a ride or being put back by Huge Baby."),
            _("Going past her is safe, and so is lining up beside her on Start."),
            {
                "2025": _("A racer who arrives together with her trips too."),
                "2026": _("A racer who arrives together with her is safe."),
            },
            _("A racer who is already tripped does not trip again."),
        ),
        demo="baba-yaga:2 hare:6 legs:6 / 4",
        gag="broom",
        sound="cackle",
        lines={
            "trip": Line(
                _("{racer} shares a space with {by}, and trips."),
                you=_("You share a space with {by}, and trip."),
                by_you=_("{racer} shares your space, and trips."),
                call=_("Hexed! {racer} trips"),
            )
        },
    ),
    "banana": Card(
        _("Banana"),
        _("Anyone who [passes](pass) me [trips](trip)."),
        _("The oldest trick in the fruit bowl."),
        (
            {
                "2025": _(
                    "To pass, a racer must begin a move behind Banana and end it ahead. Leaving its space is not "
                    "passing."
                ),
                "2026": _(
                    "To pass, a racer must begin a move on one side of Banana and end it on the other, forward or "
                    "backward. Leaving its space is not passing."
                ),
            },
            _("The racer completes the move and trips where it lands."),
            _("A warp never passes anyone, but a Suckerfish ride can."),
        ),
        demo="coach:2 banana:4 / 5",
        gag="peel",
        sound="slip",
        lines={
            "trip": Line(
                _("{racer} passes {by}, slips and trips."),
                you=_("You pass {by}, slip and trip."),
                by_you=_("{racer} passes you, slips and trips."),
                call=_("Slip! {racer} trips"),
            )
        },
    ),
    "centaur": Card(
        _("Centaur"),
        _("When I [pass](pass) a racer, I kick them back 2."),
        _("Half athlete, half horse, all hooves."),
        (
            {
                "2025": _("Kicks go one at a time, beginning with the racer nearest Start."),
                "2026": _("Kicks go in the order passed. Racers on one space are kicked together."),
            },
            _("A kick is a move, so it sets off spaces and powers. Nobody goes behind Start."),
            {
                "2025": _("Any of Centaur's forward moves can pass, not only the main move."),
                "2026": _("Any of Centaur's moves can pass, forward or backward, and not only the main move."),
            },
        ),
        demo="centaur:3 hare:5 legs:6 / 5",
        gag="kick",
        sound="kick",
        lines={
            "move several": Line(
                _("{by} gallops past and kicks {racers} back 2."),
                by_you=_("You gallop past and kick {racers} back 2."),
                call=_("Kick! Back 2"),
            ),
            "move": Line(
                _("{by} gallops past and kicks {racer} back {distance}, to {end}."),
                you=_("{by} gallops past and kicks you back {distance}, to {end}."),
                by_you=_("You gallop past and kick {racer} back {distance}, to {end}."),
                call=_("Kick! {racer} back 2"),
            ),
        },
    ),
    "duelist": Card(
        _("Duelist"),
        _("When I [share a space](share), I may duel a racer there. We both roll, and the higher moves 2. I win ties."),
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
        gag="swords",
        sound="clash",
        lines={
            "duel": Line(
                _("{by} challenges {racer} to a duel."),
                you=_("{by} challenges you to a duel."),
                by_you=_("You challenge {racer} to a duel."),
                call=_("En garde, {racer}!"),
            ),
            "roll": Line(_("{racer} rolls {number} in the duel."), you=_("You roll {number} in the duel.")),
            "move": Line(
                _("{racer} wins the duel and moves 2, to {end}."),
                you=_("You win the duel and move 2, to {end}."),
                call=_("{racer} wins! +2"),
            ),
        },
        ask=Ask(_("You share a space. Duel? The winner moves 2, and you win ties."), no=_("No duel")),
        standing=ALWAYS_OR_NEVER,
    ),
    "mouth": Card(
        _("M.O.U.T.H."),
        {
            "2025": _(
                "When I [stop](stop) on a space with exactly one other racer, I eat them. They are [out of the "
                "race](elimination)."
            ),
            "2026": _(
                "When I [stop](stop) on a space where exactly one other racer already stands, I eat them. They "
                "are [out of the race](elimination)."
            ),
        },
        _("Came for the race. Stayed for the racers."),
        (
            _("M.O.U.T.H. must be the one who stops. A racer who lands on it while it stands still is safe."),
            _("Any stop counts, even a warp or a put-back, and it has to eat, even a teammate."),
            _("With two or more other racers on the space, nobody is eaten."),
            {
                "2025": _("A racer who arrives together with M.O.U.T.H. is eaten too."),
                "2026": _("A racer who arrives together with M.O.U.T.H. is safe."),
            },
        ),
        demo="mouth:2 hare:6 legs:10 / 4",
        gag="gulp",
        sound="gulp",
        lines={
            "eliminate": Line(
                _("{by} eats {racer}! {racer} is out of the race."),
                you=_("{by} eats you! You are out of the race."),
                by_you=_("You eat {racer}! {racer} is out of the race."),
                call=_("Gulp! Bye, {racer}"),
            )
        },
    ),
    "romantic": Card(
        _("Romantic"),
        {
            "2025": _("When any racer [stops](stop) on a space with exactly one other racer, I move 2."),
            "2026": _(
                "When any racer [stops](stop) on a space where exactly one other racer already stands, I move 2."
            ),
        },
        _("Oh, just look at those two!"),
        (
            _("She can be either half of the pair."),
            {
                "2025": _("Two racers arriving together on an empty space count twice, for two moves of 2."),
                "2026": _("Two racers arriving together on an empty space do not set her off."),
            },
            _("Her own move can make a new pair and set her off again."),
        ),
        demo="banana:2 coach:5 romantic:9 / 3",
        gag="hearts",
        sound="swoon",
        lines={
            "move": Line(
                _("{racer} swoons at a pair sharing a space and moves 2, to {end}."),
                you=_("You swoon at a pair sharing a space and move 2, to {end}."),
                call=_("Aww, a pair! +2"),
            )
        },
    ),
}
