"""How a hint is put."""

from ui.app.words import names
from ui.app.words.catalogue import Phrases, tr
from ui.app.words.catalogue import phrase as _

# By the reasons of `engine.bots.advice.Hint`.
REASONS = Phrases(
    {
        "prize": _("Hint: go for the better shot at a prize."),
        "points": _("Hint: pick up points along the way."),
        "rival": _("Hint: hold back your top rival."),
        "strong": _("Hint: the strongest card here."),
        "fits": _("Hint: it fits your hand and your rivals’."),
        "suits": _("Hint: it suits this race."),
        "saves": _("Hint: keep a stronger racer for later."),
        "close": _("Hint: a close call."),
        "lost": _("Hint: winning is a very long shot, so enjoy the race."),
        "won": _("Hint: the game is as good as won."),
    }
)


def worth(chance: float, best: bool, reason: str) -> str:
    """Under an option. It says "you", since under a racer's name a bare chance reads as that racer's."""
    if reason in ("lost", "won"):  # every option has the same chance
        return tr("Best for points") if best else ""
    text = _("Best: you win the game {chance} of the time") if best else _("You win the game {chance} of the time")
    return tr(text, chance=names.percent(chance))
