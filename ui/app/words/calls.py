"""What the commentator calls out, what bots blurt, and the awards."""

from ui.app.words.catalogue import Phrases, tr, tr_n
from ui.app.words.catalogue import phrase as _

# Of another's racer, and of the viewer's.
CALLS = {
    "lead": (_("{racer} takes the lead!"), _("You take the lead!")),
    "photo": (_("Photo finish!"),) * 2,
    "one-turn": (_("Start to Finish in one turn!"),) * 2,
    "comeback": (_("What a comeback!"),) * 2,
    "out": (_("{racer} is out!"), _("You are out!")),
}
REMARKS = {
    "glad": (_("Wheee!"), _("See you later!"), _("Too easy.")),
    "sad": (_("Ouch!"), _("Not again!"), _("I meant to do that.")),
    "smug": (_("Oops. Was that me?"), _("Nothing personal."), _("Hee hee.")),
    "shocked": (_("Is that allowed?"), _("Make it stop!"), _("Wait, what?")),
}
AWARD_TITLES = Phrases(
    {
        "chain": _("Longest chain"),
        "comeback": _("Best comeback"),
        "trips": _("Most trips"),
        "meals": _("Biggest appetite"),
        "dash": _("Biggest dash"),
        "sprint": _("Quickest win"),
    }
)


def award(kind: str, racer: str, n: int) -> str:
    match kind:
        case "chain":
            return tr_n(
                "{racer} set off {n} effect in one turn.", "{racer} set off {n} effects in one turn.", n, racer=racer
            )
        case "comeback":
            return tr_n(
                "{racer} won from last place, {n} space behind.",
                "{racer} won from last place, {n} spaces behind.",
                n,
                racer=racer,
            )
        case "trips":
            return tr_n("{racer} tripped once.", "{racer} tripped {n} times in one race.", n, racer=racer)
        case "meals":
            return tr_n("{racer} put {n} rival out.", "{racer} put {n} rivals out.", n, racer=racer)
        case "dash":
            return tr_n(
                "{racer} gained {n} space in one turn.", "{racer} gained {n} spaces in one turn.", n, racer=racer
            )
    return tr_n("{racer} won in {n} turn.", "{racer} won in {n} turns.", n, racer=racer)


def call(kind: str, racer: str, mine: bool) -> str:
    return tr(CALLS[kind][mine], racer=racer)
