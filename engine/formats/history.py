"""Checks the events of a game played under other rules. They can't be replayed, but they will be told and drawn."""

from collections.abc import Sequence

from engine.errors import Invalid
from engine.game.position import Position
from engine.game.setup import Setup
from engine.game.view import View
from engine.race import FINISH, Event

# The phases of a view in which each kind can come. Any other kind belongs in a race.
PHASES_OF = {
    **dict.fromkeys(("drafter", "batch", "draft"), ("draft",)),
    "roll-off": ("draft", "race"),
    "race": ("draft", "results"),
    "sealed": ("line-up",),
    "enter": ("line-up", "race"),
    "game-end": ("results",),
}
ABOUT_A_PLAYER = ("roll-off", "drafter", "draft", "sealed", "enter", "starter")
ABOUT_NO_RACER = ("roll-off", "drafter", "batch", "race", "sealed", "starter", "race-end", "game-end")


def check_history(setup: Setup, events: Sequence[Event], position: Position) -> None:
    view = View(setup)
    for index, event in enumerate(events):
        if not (_is_complete(event) and _can_come_next(view, event)):
            raise Invalid("Its story does not hold together.", place=f"events[{index}]")
        view.apply(event)
    if not _shows(view, position):
        raise Invalid("Its story does not lead to its position.")


def _is_complete(event: Event) -> bool:
    kind = event.kind
    return (
        (event.player >= 0) == (kind in ABOUT_A_PLAYER)
        and (not event.racer) == (kind in ABOUT_NO_RACER)
        and (event.end <= FINISH or kind == "cancel")
        and (kind not in ("roll-off", "roll", "reroll", "predict") or 1 <= event.number <= 6)
        and (kind != "place" or event.number in (1, 2))
        and (kind != "take" or len(event.cards) == 1)
    )


def _can_come_next(view: View, event: Event) -> bool:
    if view.phase not in PHASES_OF.get(event.kind, ("race",)):
        return False
    match event.kind:
        case "draft":
            return event.racer in view.batch
        case "race":
            return (
                event.number == len(view.races) + 1 <= view.setup.races
                and event.why == view.setup.tracks[event.number - 1]
            )
        case "enter":
            return event.racer in view.hands[event.player]
    on_track = view.race.pieces if view.races else {}
    return all(racer in on_track for racer in (event.racer, event.by) if racer)


def _shows(view: View, position: Position) -> bool:
    lined_up = position.phase in ("start", "race")
    # The event that opens a line-up belongs to that step, so before it the view is still on the last one.
    phases = ("race",) if lined_up else ("over",) if position.phase == "over" else ("draft", "results")
    untaken = [card for card, taker in view.batch.items() if taker is None]
    racers = position.race.racers if position.race else []
    return (
        view.phase in phases
        and view.scores == position.totals
        and view.hands == position.hands
        and view.first_drafter == position.first_drafter
        and position.face_up == (untaken if position.phase == "draft" else [])
        and len(view.races) == position.races_run + lined_up
        and (not lined_up or list(view.race.pieces) == position.line_up)
        and all(view.race.pieces[racer.id].at == racer.at for racer in racers)
    )
