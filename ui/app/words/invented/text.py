"""A rule as a sentence. Every clause is translated whole, and a frame says how clauses join in that language."""

from collections.abc import Sequence
from string import Formatter
from typing import NamedTuple

from engine.inventions import Effect, Rule
from ui.app.words import names
from ui.app.words.catalogue import phrase as _
from ui.app.words.catalogue import tr, tr_n

ALL_FACES = 6
WHENS = {
    "race": _("Before the race"),
    "turn": _("At the start of my turn"),
    "roll": _("When I roll a {faces}"),
    "their-roll": _("When another racer rolls a {faces}"),
    "turn-end": _("At the end of my turn"),
    "pass": _("When I [pass](pass) a racer"),
    "passed": _("When a racer [passes](pass) me"),
    "land": _("When I [stop](stop) on a racer’s space"),
    "visited": _("When a racer [stops](stop) on my space"),
}
ANY_ROLL = {"roll": _("Whenever I roll"), "their-roll": _("Whenever another racer rolls")}
# Translators: each follows "if".
FACTS = {
    "lead": _("I am [in the lead](lead)"),
    "not-lead": _("I am not [in the lead](lead)"),
    "last": _("I am [last](lead)"),
    "not-last": _("I am not [last](lead)"),
    "sharing": _("I [share a space](share)"),
    "alone": _("I am alone on my space"),
    "early": _("I am in the first half of the track"),
    "late": _("I am in the second half of the track"),
}
# Translators: each is the subject of a clause, in the singular.
SUBJECTS = {
    "them": _("that racer"),
    "pick": _("a rival of my choice"),
    "others": _("every other racer"),
    "ahead": _("everyone ahead of me"),
    "behind": _("everyone behind me"),
    "here": _("everyone else on my space"),
    "near": _("everyone else within 2 spaces of me"),
    "leader": _("whoever is [in the lead](lead)"),
    "last": _("whoever is [last](lead)"),
}
EACHES = {
    "others": _("{amount} for each other racer"),
    "ahead": _("{amount} for each racer ahead of me"),
    "behind": _("{amount} for each racer behind me"),
    "here": _("{amount} for each other racer on my space"),
    "near": _("{amount} for each other racer within 2 spaces of me"),
}
# Translators: each follows a "when" clause or "then". Of me, and of {who}.
DEEDS = {
    "move": (_("I move forward {amount}"), _("{who} moves forward {amount}")),
    "move back": (_("I move back {amount}"), _("{who} moves back {amount}")),
    "points": (_("I gain {amount}"), _("{who} gains {amount}")),
    "points back": (_("I lose {amount}"), _("{who} loses {amount}")),
    "trip": (_("I [trip](trip)"), _("{who} [trips](trip)")),
    "summon": ("", _("{who} [warps](warp) to my space")),
    "restart": (_("I [warp](warp) to Start"), _("{who} [warps](warp) to Start")),
    "eliminate": (_("I am [out of the race](elimination)"), _("{who} is [out of the race](elimination)")),
    "lose-move": (_("I lose this [main move](main-move)"), _("{who} loses this [main move](main-move)")),
    "extra-turn": (_("I get [another turn](next-turn)"), ""),
    "start": (_("I get a head start of {amount}"), ""),
}
WITH_ANOTHER = {
    ("join", "them"): _("I [warp](warp) to that racer’s space"),
    ("join", "pick"): _("I [warp](warp) to a rival of my choice"),
    ("swap", "them"): _("I swap places with that racer"),
    ("swap", "pick"): _("I swap places with a rival of my choice"),
}
# Translators: each begins a sentence.
BONUSES = {
    "me": _("My [main move](main-move) is {amount}"),
    "others": _("Every other racer’s [main move](main-move) is {amount}"),
    "ahead": _("Ahead of me, everyone’s [main move](main-move) is {amount}"),
    "behind": _("Behind me, everyone’s [main move](main-move) is {amount}"),
    "here": _("On my space, everyone else’s [main move](main-move) is {amount}"),
    "near": _("Within 2 spaces of me, everyone else’s [main move](main-move) is {amount}"),
    "leader": _("A leader’s [main move](main-move) is {amount}"),
    "last": _("In last place, anyone’s [main move](main-move) is {amount}"),
}
# By `may` and `once`.
LIMITS = {
    (True, False): _("I may say no."),
    (False, True): _("This happens only once a race."),
    (True, True): _("I may say no, and I can use it only once a race."),
}


class Clause(NamedTuple):
    text: str  # with its card words marked
    part: str = ""  # "when", "if", "limit" or an effect's index; empty for what joins them


def clauses(rule: Rule) -> list[Clause]:
    deeds = [[Clause(deed(effect), str(index))] for index, effect in enumerate(rule.do)]
    facts = [tr(FACTS[fact]) for fact in rule.facts]
    if rule.when == "main-move":
        shows = [tr("the die shows a {faces}", faces=_faces(rule))] if rule.faces else []
        frame = _("{bonus} if {facts}.") if shows + facts else _("{bonus}.")
        return _chained(_("{sentence} {next}"), [_fill(frame, bonus=its, facts=_if(shows + facts)) for its in deeds])
    frame = _("{when}, if {facts}, {deeds}.") if facts else _("{when}, {deeds}.")
    deeds_in_order = _chained(_("{sentence}, then {next}"), deeds)
    told = _fill(frame, when=[Clause(when(rule), "when")], facts=_if(facts), deeds=deeds_in_order)
    limit = LIMITS.get((rule.may, rule.once))
    return _chained(_("{sentence} {next}"), [told, [Clause(tr(limit), "limit")]]) if limit else told


def sentence(rule: Rule) -> str:
    return "".join(clause.text for clause in clauses(rule))


def when(rule: Rule) -> str:
    return tr(ANY_ROLL[rule.when] if len(rule.faces) == ALL_FACES else WHENS[rule.when], faces=_faces(rule))


def deed(effect: Effect) -> str:
    who, what, n, each = effect
    if what == "bonus":
        amount = f"{n:+}"
    else:
        amount = names.points(abs(n)) if what == "points" else tr_n("{n} space", "{n} spaces", abs(n))
    if what == "bonus":
        text = BONUSES[who]
    else:
        text = WITH_ANOTHER.get((what, who)) or DEEDS[f"{what} back" if n < 0 else what][who != "me"]
    return tr(text, who=tr(SUBJECTS.get(who, "")), amount=tr(EACHES[each], amount=amount) if each else amount)


def _faces(rule: Rule) -> str:
    return names.either(map(str, rule.faces)) if rule.faces else ""


def _if(facts: Sequence[str]) -> list[Clause]:
    chain = _chained(_("{sentence} and {next}"), [[Clause(fact)] for fact in facts]) if facts else []
    return [Clause("".join(clause.text for clause in chain), "if")]


def _chained(frame: str, parts: Sequence[list[Clause]]) -> list[Clause]:
    first, *rest = parts
    return _fill(frame, sentence=first, next=_chained(frame, rest)) if rest else first


def _fill(frame: str, **slots: list[Clause]) -> list[Clause]:
    """As `tr`, but the clauses stay apart, so that the workshop can make each one a button."""
    translated = tr(frame, **{slot: f"{{{slot}}}" for slot in slots})
    pieces = ([Clause(joint), *slots.get(slot or "", ())] for joint, slot, *_rest in Formatter().parse(translated))
    return [clause for piece in pieces for clause in piece if clause.text]
