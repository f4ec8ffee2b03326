"""What the workshop calls each part that can be chosen."""

from ui.app.words.catalogue import Phrases
from ui.app.words.catalogue import phrase as _

WHOS = Phrases(
    {
        "me": _("Just me"),
        "them": _("That racer"),
        "pick": _("A rival I choose"),
        "others": _("All the others"),
        "ahead": _("Those ahead"),
        "behind": _("Those behind"),
        "here": _("Those on my space"),
        "near": _("Those near me"),
        "leader": _("The leader"),
        "last": _("Whoever is last"),
    }
)
# Each with the prop that stands for it.
WHATS = {
    "move": (_("Move"), "gag-shoe"),
    "trip": (_("Trip"), "gag-peel"),
    "points": (_("Points"), "prop-star"),
    "summon": (_("Come to me"), "gag-spiral"),
    "restart": (_("Back to Start"), "gag-boulder"),
    "join": (_("I go to them"), "gag-plunger"),
    "swap": (_("Swap places"), "gag-swap"),
    "eliminate": (_("Out of the race"), "prop-skull"),
    "lose-move": (_("Lose the move"), "gag-zzz"),
    "extra-turn": (_("Another turn"), "gag-bulb"),
    "bonus": (_("Faster or slower"), "gag-carrot"),
    "start": (_("Head start"), "prop-flag"),
}
# The headings over an effect's numbers: those above 0, and those below.
AMOUNTS = {
    "move": (_("Spaces forward"), _("Spaces back")),
    "points": (_("Points gained"), _("Points lost")),
    "bonus": (_("Spaces more"), _("Spaces fewer")),
    "start": (_("Spaces forward"),),
}
FACTS = Phrases(
    {
        "lead": _("In the lead"),
        "not-lead": _("Not in the lead"),
        "last": _("In last place"),
        "not-last": _("Not in last place"),
        "sharing": _("Sharing a space"),
        "alone": _("Alone on my space"),
        "early": _("First half"),
        "late": _("Second half"),
    }
)
LOOKS = Phrases(
    {
        "body": _("Body"),
        "face": _("Face"),
        "hat": _("Hat"),
        "prop": _("In hand"),
        "colour": _("Colour"),
        "trim": _("Second colour"),
        "gag": _("Trick"),
        "sound": _("Noise"),
    }
)
