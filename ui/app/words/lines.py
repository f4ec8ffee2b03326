"""How each beat that is no power's is told. A power's own lines are on its card."""

from ui.app.words.catalogue import phrase as _
from ui.app.words.racers.card import ADDS, TAKES, Line

# By cause, and then by the keys of `sentences.cues`.
LINES = {
    "main": {
        "move": Line(_("{racer} moves {distance}, to {end}."), _("You move {distance}, to {end}.")),
        "move back": Line(_("{racer} moves back {distance}, to {end}."), _("You move back {distance}, to {end}.")),
        "move finish": Line(_("{racer} moves {distance}, to the Finish!"), _("You move {distance}, to the Finish!")),
        "stay": Line(
            _("{racer} goes nowhere this time."),
            _("You go nowhere this time."),
            call=_("Going nowhere"),
        ),
    },
    "arrow": {
        "move": Line(
            _("The arrow on {start} sends {racer} ahead {distance}, to {end}."),
            _("The arrow on {start} sends you ahead {distance}, to {end}."),
            call=_("Whoosh! {bonus}"),
        ),
        "move back": Line(
            _("The arrow on {start} sends {racer} back {distance}, to {end}."),
            _("The arrow on {start} sends you back {distance}, to {end}."),
            call=_("Whoosh! {bonus}"),
        ),
        "loop": Line(
            _("The arrow would send {racer} round for ever, so it stops here."),
            _("The arrow would send you round for ever, so it stops here."),
            call=_("That’s enough!"),
        ),
    },
    "footprints": {
        "trip": Line(_("{racer} trips on the footprints."), _("You trip on the footprints."), call=_("Oof! Tripped"))
    },
    "star": {
        "points": Line(
            _("{racer} lands on a star: 1 point."), _("You land on a star: 1 point."), call=_("A star! 1 point")
        )
    },
    "reroll": {"roll": Line(_("{racer} rerolls: {number}."), _("You reroll: {number}."))},
    "finish": {
        "place 1": Line(
            _("{racer} crosses the line in first place!"), _("You cross the line in first place!"), call=_("First!")
        ),
        "place 2": Line(
            _("{racer} crosses the line in second place!"), _("You cross the line in second place!"), call=_("Second!")
        ),
    },
    "survivor": {
        "place 1": Line(
            _("{racer} is the last one racing, and takes first place!"),
            _("You are the last one racing, and take first place!"),
            call=_("First!"),
        ),
        "place 2": Line(
            _("{racer} is the last one racing, and takes second place!"),
            _("You are the last one racing, and take second place!"),
            call=_("Second!"),
        ),
    },
    "scenario": {
        "trip": Line(_("{racer} begins tripped.")),
        "take": Line(_("{racer} begins with the power of {cards}.")),
        "points": Line(_("{racer}’s player begins with a score of {number}.")),
        "place": Line(_("{racer} has already taken first place.")),
        "eliminate": Line(_("{racer} is already out of the race.")),
    },
}
WHATEVER_THE_CAUSE = {
    "batch": Line(_("New cards are turned up: {cards}.")),
    "enter": Line(_("On the track: {racers}.")),
    "roll": Line(_("{racer} rolls {number}."), _("You roll {number}.")),
    "stand": Line(
        _("{racer} had tripped, and gets up instead of rolling."),
        _("You had tripped, and get up instead of rolling."),
        call=_("Getting up…"),
    ),
    "stay": Line(
        _("{by} would move {racer} back, but nobody goes behind Start."),
        _("{by} would move you back, but nobody goes behind Start."),
        _("You would move {racer} back, but nobody goes behind Start."),
    ),
    "bonus": Line(ADDS),
    "bonus back": Line(TAKES),
    "move": LINES["main"]["move"],
    "loop": Line(
        _("{racer} could go on like this for ever, so it stops here."),
        _("You could go on like this for ever, so it stops here."),
        call=_("That’s enough!"),
    ),
    "race-end": Line(_("The race is over.")),
}
OTHERWISE = Line(_("{racer} uses a power."))
STARTERS = {
    "fixture": (_("{player} goes first."), _("You go first.")),
    "roll-off": (_("{player} rolled highest, and goes first."), _("You rolled highest, and go first.")),
    "eliminated": (
        _("{player} goes first, after losing a racer in the last race."),
        _("You go first, after losing a racer in the last race."),
    ),
    "last": (
        _("{player} came last in the last race, and so goes first."),
        _("You came last in the last race, and so go first."),
    ),
    "fewer-points": (
        _("{player} scored least in the last race, and so goes first."),
        _("You scored least in the last race, and so go first."),
    ),
}
