"""The story in lines: the latest few under the board, and the whole race's beside it."""

from collections.abc import Sequence

from ui.app.html import Child, Element, button, h, image, lazy
from ui.app.parts.players.seats import emblem
from ui.app.story.beats import Beat, actor, folded
from ui.app.words.catalogue import tr

FEED_LINES = 3
LOG_LINES, BLOCK = 600, 10  # a block of lines is worded once, not at every beat


def feed(beats: Sequence[Beat], *more: Child) -> Element:
    return h(".feed", *(_line("p", beat) for beat in folded(beats[-FEED_LINES:])), *more)


def log(beats: Sequence[Beat], linked: bool) -> Element:
    """With `linked`, each line leads to its rule. It is a reversed column, which stays scrolled to its newest line."""
    lines = folded(beats)
    first = max(0, len(lines) - LOG_LINES) // BLOCK * BLOCK
    blocks = (lazy(_block, tuple(lines[at : at + BLOCK]), linked) for at in range(first, len(lines), BLOCK))
    return h(".log", h(".log-lines", *blocks), role="log", aria_live="off", aria_label=tr("Log"), tabindex=0)


def _block(beats: Sequence[Beat], linked: bool) -> Element:
    why = tr("Why?")
    lines = (_line("li", beat, linked and button(".tool.why", "rule", why, value=beat.rule)) for beat in beats)
    return h("", *lines, role="list")


def _line(tag: str, beat: Beat, more: Child = None) -> Element:
    first, scene = beat.first, beat.scene
    seat = next((seat for seat, team in enumerate(scene.teams) if first.racer in team), None)
    if first.kind == "turn" and seat is not None:
        return h(f"{tag}.heading", emblem(seat), h("span", beat.text), more, key=beat.start)
    effect = beat.chain or first.kind in ("loop", "place", "race-end")
    picture = bool(beat.chain) and image(scene.cards[actor(first)].figure)
    kind = ".heading" if beat.heading else ".effect" if effect else ""
    return h(tag + kind, picture, h("span", beat.text), more, key=beat.start)
