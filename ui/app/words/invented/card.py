"""An invented racer's card. All that it says comes from the rules, so it can't lie about the power."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.inventions import Invention, Rule
from engine.race import Event
from ui.app.words import names
from ui.app.words.catalogue import joined, tr
from ui.app.words.catalogue import phrase as _
from ui.app.words.invented import text
from ui.app.words.invented.figure import Looks, address
from ui.app.words.invented.pack import PACK
from ui.app.words.racers.card import ADDS, ALWAYS_OR_NEVER, NEVER, TAKES, TINTS, Ask, Card, Line, unmarked

AHEAD, BACK = _("Forward {distance}!"), _("Back {distance}!")
LINES = {
    "move": Line(_("{racer} moves {distance}, to {end}."), _("You move {distance}, to {end}."), call=AHEAD),
    "move back": Line(
        _("{racer} moves back {distance}, to {end}."), _("You move back {distance}, to {end}."), call=BACK
    ),
    "move several": Line(_("Off they go: {landings}."), call=_("Off you go!")),
    "stay": Line(_("{racer} can’t go behind Start."), _("You can’t go behind Start.")),
    "warp": Line(_("{racer} warps to {end}."), _("You warp to {end}."), call=_("Zap!")),
    "warp several": Line(_("Off they go: {landings}."), call=_("Zap!")),
    "trip": Line(_("{racer} trips."), _("You trip."), call=_("Oof! Tripped")),
    "points": Line(_("{racer} gains {points}."), _("You gain {points}."), call=_("{points}!")),
    "points back": Line(_("{racer} loses {points}."), _("You lose {points}."), call=_("{points} gone!")),
    "eliminate": Line(_("{racer} is out of the race!"), _("You are out of the race!"), call=_("Bye, {racer}!")),
    "lose-move": Line(_("{racer} loses this move."), _("You lose this move."), call=_("No move!")),
    "extra-turn": Line(_("{racer} gets another turn."), _("You get another turn."), call=_("Again!")),
    "bonus": Line(ADDS, call=_("{bonus} to move")),
    "bonus back": Line(TAKES, call=_("{bonus} to move")),
}
# What set a rule off, which is told before its first effect.
CAUSES = {
    "race": Line(_("The race hasn’t even begun!")),
    "roll": Line(_("{by} rolled a {face}."), by_you=_("You rolled a {face}.")),
    "their-roll": Line(_("That {face} sets {by} off."), by_you=_("That {face} sets you off.")),
    "pass": Line(_("{by} passed a racer."), by_you=_("You passed a racer.")),
    "passed": Line(_("Someone passed {by}."), by_you=_("Someone passed you.")),
    "land": Line(_("{by} landed on a racer."), by_you=_("You landed on a racer.")),
    "visited": Line(_("Someone landed on {by}."), by_you=_("Someone landed on you.")),
}
GOES_OFF = Line(_("{by}’s power goes off."), by_you=_("Your power goes off."))
GOES_ON = Line(_("{by} isn’t done yet."), by_you=_("You aren’t done yet."))
WARPS = ("summon", "restart", "join", "swap", "start")
MAY = Ask(_("Use your power? “{rule}”"), yes=_("Use it"))
PICK = Ask(_("Choose a rival. “{rule}”"), no=_("Nobody"))
NOTES = (
    (
        _("If the first part of a rule would change nothing, the rest of it doesn’t happen either."),
        lambda rule: len(rule.do) > 1 and rule.takes_may,
    ),
    (
        _("Ties count for the lead and for last place, and it can be this racer too."),
        lambda rule: {"lead", "not-lead", "leader", "last", "not-last"} & {*rule.facts, *(e.who for e in rule.do)},
    ),
    (_("The second half of the track begins at space 15."), lambda rule: {"early", "late"} & {*rule.facts}),
    (_("Only the final face of a main roll counts, after any rerolls."), lambda rule: rule.faces),
    (
        _("Nobody can lose more points than their player has."),
        lambda rule: any(effect.what == "points" and effect.n < 0 for effect in rule.do),
    ),
    (
        _("Invented rules about passing or stopping go off at most 50 times in one turn, all told."),
        lambda rule: rule.when in ("pass", "passed", "land", "visited"),
    ),
)


def idle_parts(rules: Sequence[Rule]) -> list[str]:
    """In English: what the card's text promises, and the race will not give."""
    deeds = Counter(effect.what for rule in rules for effect in rule.do)
    out_early = any(effect[:2] == ("me", "eliminate") for rule in rules for effect in rule.do[:-1])
    found = {
        _("Only the first head start counts."): deeds["start"] > 1,
        _("Two extra turns in one turn count as one."): deeds["extra-turn"] > 1,
        _("Once this racer is out, the rest of the rule doesn’t happen."): out_early,
    }
    return [note for note, applies in found.items() if applies]


@dataclass(frozen=True, kw_only=True)
class InventedCard(Card):
    invention: Invention

    @property
    def name(self) -> str:
        return tr(self.english_name) or names.isolated(self.invention.name)

    @property
    def marked(self) -> str:
        return joined(*map(text.sentence, self.invention.rules))

    @property
    def origin(self) -> str:
        return tr("Our own, not from the box") if self.english_name else tr("Invented, not from the box")

    def asks(self, number: int) -> Ask:
        return PICK if self.invention.rules[number - 1].do[0].who == "pick" else MAY

    def quote(self, number: int) -> str:
        return unmarked(text.sentence(self.invention.rules[number - 1]._replace(may=False)))

    def cause(self, event: Event) -> Line | None:
        if not event.rule or event.kind == "bonus":
            return None
        rule = self.invention.rules[event.rule - 1]
        if _opens(rule, event):
            return CAUSES.get(rule.when, GOES_OFF)
        return None if event.racer == event.by else GOES_ON


def _opens(rule: Rule, event: Event) -> bool:
    """Whether the rule's first effect can have made this event, which does not say."""
    who, what, n, _each = rule.do[0]
    kind = "warp" if what in WARPS else what
    about_me = what in ("join", "swap") or who in ("leader", "last") or (who == "me") == (event.racer == event.by)
    return kind == {"stay": "move"}.get(event.kind, event.kind) and about_me and n * event.number >= 0


@lru_cache(512)
def card_of(invention: Invention) -> Card:
    ours, looks = PACK.get(invention.id), Looks.of(invention)
    if ours and (ours.name != invention.name or invention.looks is not None):
        ours = None
    asking = [rule for rule in invention.rules if rule.may or rule.do[0].who == "pick"]
    plain = all(rule.do[0].who != "pick" for rule in asking)
    return InventedCard(
        ours.name if ours else "",
        "",
        ours.quip if ours else "",
        (*idle_parts(invention.rules), *(note for note, applies in NOTES if any(map(applies, invention.rules)))),
        demo="",
        gag=ours.gag if ours else looks.gag_name,
        sound=ours.sound if ours else looks.sound_name,
        lines=LINES,
        standing=() if not asking or not all(rule.may for rule in asking) else ALWAYS_OR_NEVER if plain else NEVER,
        figure=f"static/art/pack/{invention.id.removeprefix('my-')}.svg" if ours else address(looks),
        tint=ours.tint if ours else (looks.colour + 2) % TINTS,
        invention=invention,
    )
