"""Racers who take another's power."""

from ui.app.words.catalogue import phrase as _
from ui.app.words.printing import OTHERWISE
from ui.app.words.racers.card import Ask, Card, Line

CARDS = {
    "copycat": Card(
        _("Copycat"),
        _("I have the power of the racer [in the lead](lead). If several others lead, I choose one of them."),
        _("Had your idea first, just after you."),
        (
            _(
                "The power can change in mid-turn, whenever the set of other leaders changes. The original keeps "
                "working."
            ),
            _("Before-race parts are not copied, so Sisyphus gives no opening points."),
            {
                1: _("A bet made as Mastermind counts again whenever Copycat gets that power back."),
                OTHERWISE: _("A bet made as Mastermind is lost for good once Copycat stops holding that power."),
            },
            {
                "2025": _("From Egg or Twin, Copycat gets the power they took."),
                "2026": _("From Egg or Twin, Copycat gets no power."),
            },
            _("House ruling: Copycat has no power while alone in the lead."),
        ),
        demo="copycat:3 hare:10 coach:6 / 3",
        gag="mask",
        sound="meow",
        lines={
            "take": Line(
                _("{racer} copies the leader, and now has the power of {cards}."),
                you=_("You copy the leader, and now have the power of {cards}."),
                call=_("Copying {cards}!"),
            ),
            "take self": Line(
                _("{racer} is alone in the lead, with nobody to copy."),
                you=_("You are alone in the lead, with nobody to copy."),
                call=_("Nobody to copy!"),
            ),
        },
        ask=Ask(_("The lead is shared. Whose power will you copy?"), offers_powers=True),
    ),
    "egg": Card(
        _("Egg"),
        _("Before the race, I draw 3 cards from the deck and take the power of one."),
        _("Could be anything. Please do not shake."),
        (
            _("Egg must take one of the three, and keeps it for the whole race."),
            _("The power's before-race part comes too: Sisyphus brings his 4 points."),
        ),
        demo="egg:3 banana:12 / 3",
        gag="hatch",
        sound="crack",
        lines={
            "draw": Line(_("{racer} draws {cards}."), you=_("You draw {cards}."), call=_("Something stirs…")),
            "take": Line(
                _("{racer} hatches with the power of {cards}."),
                you=_("You hatch with the power of {cards}."),
                call=_("Hatched: {cards}!"),
            ),
        },
        ask=Ask(_("Hatch with one of these powers."), offers_powers=True),
    ),
    "twin": Card(
        _("Twin"),
        _("Before the race, I may take the power that won an earlier race."),
        _("That was me last time. Honest."),
        (
            _("In the first race there is no earlier winner, so Twin has no power."),
            _("The power's before-race part comes too: Sisyphus brings his 4 points."),
            _(
                "House ruling: if Egg or Twin won, Twin gets whatever they had borrowed. If Copycat won, Twin gets "
                "the power of copying."
            ),
        ),
        demo="twin:3 banana:12 / 3",
        gag="cherries",
        sound="sparkle",
        lines={
            "take": Line(
                _("{racer} takes the power of {cards}, an earlier winner."),
                you=_("You take the power of {cards}, an earlier winner."),
                call=_("Now I’m {cards}!"),
            )
        },
        ask=Ask(_("Take the power of an earlier winner?"), offers_powers=True),
    ),
}
