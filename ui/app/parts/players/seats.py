"""A seat is known by its colour and by its shape. A bot has the face of one of the troupe."""

from engine.game import Setup
from ui.app.html import Element, art_path, h, image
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


def emblem(seat: int) -> Element:
    return h(f"svg.emblem.seat-{seat}", h("path", d=EMBLEMS[seat]), viewBox="0 0 24 24", aria_hidden="true")


def rival_picture(rival: str, mood: str = "calm") -> str:
    """Each mood is a view of the drawing: calm, glad, sad, smug or shocked."""
    return f"{art_path(f'troupe/{rival}')}#{mood}"


def bot_face(setup: Setup, seat: int, mood: str = "calm") -> Element:
    return image(rival_picture(names.character(setup, seat), mood), f".bot-face.seat-{seat}")


def owner(setup: Setup, seat: int) -> Element:
    return h("span.owner", emblem(seat), h("bdi", names.player(setup, seat)))
