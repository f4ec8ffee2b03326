"""Single changes that might bring an invention nearer to fair."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from engine.inventions.rules import Effect, Invention, Rule
from engine.workshop.editing import Slot, add_effect, add_rule, choices, drop_effect, drop_rule, put
from engine.workshop.surprise import favour

FAR = 1.5  # points a race from fair, beyond which bold changes come first


def tweaks(invention: Invention, edge: float) -> list[Invention]:
    """The likeliest first. `edge` is how many points it takes above the mean rival."""
    more = 1 if edge < 0 else -1
    stride = add_rule(invention, Rule("main-move", (Effect("me", "bonus", more),)))
    by_rule = [_changes(invention, index, more, abs(edge) > FAR) for index in range(len(invention.rules))]
    found = dict.fromkeys((stride, *chain(*zip_longest(*by_rule, fillvalue=invention))))
    return [tweak for tweak in found if tweak != invention]


def _changes(invention: Invention, index: int, more: int, bold: bool) -> Iterator[Invention]:
    rule = invention.rules[index]
    oftener = more == favour(rule.do[0])
    if bold and not oftener:
        yield put(invention, Slot(index, "once"), True)
        yield drop_rule(invention, index)
    for place, effect in enumerate(rule.do):
        if effect.n:
            step = more * favour(effect) * (1 if effect.n > 0 else -1)
            if bold and more != favour(effect):
                yield put(invention, Slot(index, "each", place), "")
                yield put(invention, Slot(index, "n", place), -step)
            yield from (put(invention, Slot(index, "n", place), effect.n + step * size) for size in (1, 2))
        if favour(effect) != more:
            yield drop_effect(invention, index, place)
    faces = [face for face in choices(invention, Slot(index, "faces")) if (face in rule.faces) != oftener]
    yield from (put(invention, Slot(index, "faces"), face) for face in faces[:1] if rule.faces)
    yield put(invention, Slot(index, "once"), not oftener)
    limits = rule.facts if oftener else [fact for fact in ("last", "early", "not-lead") if fact not in rule.facts]
    yield from (put(invention, Slot(index, "facts"), fact) for fact in limits)
    yield put(invention, Slot(index, "may"), more > 0)
    yield add_effect(invention, index, Effect("me", "move", more))
    yield drop_rule(invention, index)
