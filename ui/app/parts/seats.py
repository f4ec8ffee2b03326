"""A seat is known by its colour and by its shape. A bot's shape has a face."""

from engine.game import Setup
from ui.app.shell.dom import Node, svg
from ui.app.words import names

# The same as in 40-seats.css, for pictures drawn outside the page. Neighbours in hue differ in lightness, so that
# colour-blind players can tell them apart too.
COLOURS = ("#fa5a55", "#3590fa", "#fcdf29", "#9ce2b0", "#bfa1f1", "#ec9230", "#c474a4", "#6cd8de")
EMBLEMS = (
    "M12 2.5a9.5 9.5 0 1 0 0 19a9.5 9.5 0 0 0 0-19z",
    "M3.5 3.5h17v17h-17z",
    "M12 2.5l10 18H2z",
    "M12 1.5L22.5 12L12 22.5L1.5 12z",
    "M12 1.5l3.4 6.4l7.1 1.3l-5 5.2l1 7.2L12 18.4l-6.5 3.2l1-7.2l-5-5.2l7.1-1.3z",
    "M8 2h8v6h6v8h-6v6H8v-6H2V8h6z",
    "M12 22Q1 14 1.5 8a5.5 5.5 0 0 1 10.5-2a5.5 5.5 0 0 1 10.5 2Q23 14 12 22z",
    "M3 2.5h18L15 12l6 9.5H3L9 12z",
)

EYES = "M4.6 10.5a3.6 3.6 0 1 0 0-.1zM12.2 10.5a3.6 3.6 0 1 0 0-.1z"
# For each mood: the pupils, the brows and the mouth.
MOODS = {
    "calm": ("M9 10.8h.1M16.6 10.8h.1", "", "M9.5 16.3q2.5 1.8 5 0q-2.5 1-5 0z"),
    "glad": ("M8.4 9.8h.1M15.6 9.8h.1", "M5 5q3-2 5 0M14 5q2-2 5 0", "M8 15h8q0 5-4 5t-4-5z"),
    "sad": ("M8.6 12h.1M15.4 12h.1", "M4 8l6-3M20 8l-6-3", "M8.5 19q3.5-5 7 0q-3.5-2-7 0z"),
    "smug": ("M10 11.2h.1M17.6 11.2h.1", "M4.5 8.5l7 1M12.5 9.5l7-2", "M9 17q5 1 8-2q-2 5-8 2z"),
    "shocked": ("M8.2 10.5h.1M15.8 10.5h.1", "M4 4.5l5-1M20 4.5l-5-1", "M10 17.8a2 2.8 0 1 0 0-.1z"),
}


def emblem(seat: int) -> Node:
    return svg(f"svg.emblem.seat-{seat}", svg("path", d=EMBLEMS[seat]), viewBox="0 0 24 24", aria_hidden="true")


def bot_face(seat: int, mood: str = "calm") -> Node:
    pupils, brows, mouth = MOODS[mood]
    parts = {"aerial": "M12 5V-2", "head": EMBLEMS[seat], "eyes": EYES, "pupils": pupils, "brows": brows, "lips": mouth}
    shapes = (svg(f"path.{name}", d=d) for name, d in parts.items() if d)
    bulb = svg("circle", cx=12, cy=-2.5, r=1.8)
    return svg(f"svg.emblem.bot-face.seat-{seat}", *shapes, bulb, viewBox="0 0 24 24", aria_hidden="true")


def racing_name(setup: Setup, racer: str, seat: int) -> str:
    """What a racer goes by at a glance: the name that its player was given, or else its own."""
    return names.player(setup, seat) if seat == names.you(setup) or setup.seats[seat].name else names.racer(racer)
