"""The parts of a figure, in a box of 64. A face is drawn about the point between its eyes, and a hat about its brim."""

from typing import NamedTuple

INK, PAPER = "#2b1b3d", "#fffdf7"
# Each with its shade.
COLOURS = (
    *(("#4b93f7", "#3569d6"), ("#f9494d", "#cf2f4f"), ("#ff9633", "#e86f28"), ("#ffd63d", "#f5ab27")),
    *(("#76d44f", "#46ad4f"), ("#2cc7be", "#1b9aa8"), ("#a06bf0", "#7c48d4"), ("#ff92c2", "#ee62a4")),
    *(("#bd7a45", "#975a38"), ("#ffcfa5", "#f2a883"), ("#b7bfdc", "#8d93bd"), (PAPER, "#d9d6ee")),
)
_, RED, ORANGE, YELLOW, LIME, _, _, PINK, BROWN, _, GREY, _ = (colour for colour, _ in COLOURS)


class Shape(NamedTuple):
    d: str
    fill: str = "none"  # a colour, or the figure's own "skin", "shade" or "trim"
    width: float = 2.2
    stroke: str = ""


class Body(NamedTuple):
    outline: str
    behind: tuple[Shape, ...] = ()
    marks: tuple[Shape, ...] = ()
    top: int = 18  # where a hat sits
    eyes: int = 30
    shod: bool = True


def disc(x: float, y: float, r: float, fill: str, width: float = 1.8) -> Shape:
    return Shape(f"M{x - r:g} {y:g}a{r:g} {r:g} 0 1 0 {2 * r:g} 0a{r:g} {r:g} 0 1 0 {-2 * r:g} 0z", fill, width)


def limb(d: str, paint: str = "skin", width: float = 3) -> tuple[Shape, ...]:
    return Shape(d, width=width + 4), Shape(d, width=width, stroke=paint)


def gleam(d: str) -> Shape:
    return Shape(d, width=1.7, stroke=PAPER)


def eye(x: float, r: float, dx: float = 1.2, dy: float = 0.6, y: float = 0) -> tuple[Shape, ...]:
    pupil = disc(x + dx, y + dy, r / 2, INK, 0)
    return disc(x, y, r, PAPER, 1.6), pupil, disc(x + dx + r / 6, y + dy - r / 6, r / 7, PAPER, 0)


SHOES = (
    Shape("M23 50v7M34 50v7", width=3.2),
    Shape("M19.5 61v-3.6q0-2 3-2t3 1.4q5 0 5 4.2zM31 61v-3.6q0-2 3-2t3 1.4q5 0 5 4.2z", "trim", 2),
)
ARM = (Shape("M13 39q-5 1-6 6", width=2.6), disc(7, 46.5, 2.8, PAPER))
BODIES = (
    Body("M11 35a18 18 0 1 0 36 0a18 18 0 1 0-36 0z", ARM, (gleam("M16 30q1-5 5-8"),), 19, 32),
    Body(
        "M12 22q0-4 4-4h26q4 0 4 4v26q0 4-4 4H16q-4 0-4-4z",
        ARM,
        (disc(17, 47, 1.2, INK, 0), disc(41, 47, 1.2, INK, 0), gleam("M16 27v-5h4")),
        19,
    ),
    Body("M29 16q11 0 13 13q8 9 6 16q-3 9-19 9t-19-9q-2-7 6-16q2-13 13-13z", ARM, (gleam("M14 42q0-4 3-7"),), 18, 31),
    Body(
        "M12 35q0-18 17-18t17 18q0 12 3 22q-4 5-9 0q-5 6-10 0q-5 6-10 0q-6 5-12 0q4-10 4-22z",
        marks=(gleam("M17 29q1-5 5-7"), disc(17, 50, 1.8, "shade", 0), disc(41, 51, 1.4, "shade", 0)),
        top=19,
        eyes=32,
        shod=False,
    ),
    Body(
        "M12 29l-1-16l11 6q7-2 14 0l11-6l-1 16q4 24-17 24t-17-24z",
        limb("M15 47q-11 0-9-11"),
        (
            Shape("M14.5 18l.5 6l4-3zM43.5 18l-.5 6l-4-3z", PINK, 0),
            Shape("M12 36h5M12 41h5", width=1.7, stroke="shade"),
        ),
        19,
        32,
    ),
    Body(
        "M30 17q17 0 17 18t-18 18q-14 0-25-9q8-1 9-9q1-18 17-18z",
        (Shape("M22 19l-9-2l1 9l-8 2l6 7l-6 3l4 5l12-4z", "trim", 2),),
        (Shape("M25 52q8-8 19-5q-6 7-19 5z", PAPER, 1.4),),
        19,
        31,
    ),
    Body("M29 13l8 11l14 2l-8 12l3 15l-17-4l-17 4l3-15l-8-12l14-2z", marks=(gleam("M13 28l7-1"),), top=20, eyes=32),
    Body(
        "M17 25q1-8 9-8q4-2 8 0q8 0 9 8q8 3 5 11q4 9-5 13q-5 6-13 3q-9 3-14-3q-9-4-5-13q-3-8 6-11z",
        marks=(Shape("M15 42q1 3 4 3M38 48q3 0 4-3", width=1.5, stroke="shade"),),
        top=19,
        eyes=31,
    ),
    Body(
        "M15 18h28l2 2v27q0 6-7 6H22q-7 0-7-6z",
        limb("M15 27q-9-1-9 8t9 9"),
        (Shape("M15.5 47h29q0 6-6.5 6H22q-6.5 0-6.5-6z", "trim", 1.7),),
        18,
        29,
    ),
    Body(
        "M11 35q0-18 18-18t18 18q0 9-5 13H16q-5-4-5-13z",
        limb("M17 46q0 12-10 10M25 47q1 10-4 12M33 47q-1 10 4 12M41 46q0 12 10 10", width=3.6),
        (gleam("M16 29q1-5 5-7"),),
        19,
        31,
        shod=False,
    ),
)
EYES = (*eye(-4.5, 5), *eye(6.5, 4.5))
GRIN = (Shape("M-6 8q7 2 15-1q-1 8-7.5 8t-7.5-7z", INK, 1.5), Shape("M-2 13.5q4-4 7-.5q-3 2.5-7 .5z", RED, 0))
SMIRK = Shape("M-3 10q7 3 12-2.5", width=1.8)
FACES = (
    (*EYES, *GRIN),
    (*EYES, Shape("M-9.5 0a5 5 0 0 1 10 0zM2 0a4.5 4.5 0 0 1 9 0z", "shade", 1.6), SMIRK),
    (
        *EYES,
        Shape("M-10-6.5l10 4M12-6.5l-9.5 4", width=2.4),
        Shape("M-5 8h13q1 6-2 6h-9q-3 0-2-6z", PAPER, 1.6),
        Shape("M-1 8v6M3.5 8v6", width=1.1),
    ),
    (
        *eye(1, 7, 1.6, 0.4, -0.5),
        Shape("M-6 9q8 3 15-1q-1 7-7.5 7t-7.5-6z", INK, 1.5),
        Shape("M-3 10l2 3.4l2-3zM3 10.3l2 3l1.6-3.8z", PAPER, 0),
    ),
    (
        *eye(-4.5, 5.8, -1.6, -1.4),
        *eye(7, 4, 1.2, 1.2, 1),
        Shape("M1 10v3.5q3 4.5 6 0v-4.5z", PINK, 1.5),
        Shape("M-5 9q7 3 14-1", width=1.8),
    ),
    (Shape("M-11-4l24-1q1 8-5.5 8q-4 0-6-5q-1 6-6 6t-6.5-8z", INK, 1.6), gleam("M-6 0l2-2M6-.5l1.5-2"), SMIRK),
    (
        Shape("M-8 0q3.5 4 7 0M3 0q3.5 4 7 0", width=1.8),
        *(disc(x, 6, 2.6, PINK, 0) for x in (-8, 11)),
        disc(2, 10, 2.2, INK, 0),
    ),
    (*EYES, Shape("M1.5 7q-5-3-7 1q-2 2-5 0q2 7 12 2.5q10 4.5 12-2.5q-3 2-5 0q-2-4-7-1z", INK, 1)),
    (*EYES, Shape("M-2 5q8-4 17 3q-8 7-17 3q-2-3 0-6z", ORANGE, 1.7), Shape("M0 8.5l13-.4", width=1.2)),
    (
        *eye(-4.5, 5, 0.6, -1),
        *eye(6.5, 4.5, 0.4, -1),
        Shape("M-2 9.5v5h7v-5M1.5 10v4.5", PAPER, 1.4),
        Shape("M-6 8q7.5 4 15 0", width=1.8),
    ),
)
HATS = (
    (),
    (Shape("M-10 1l-2-13l7 5l5-8l5 8l7-5l-2 13z", YELLOW, 2), disc(0, -3.5, 2, "trim", 1.2)),
    (
        Shape("M-8 0l-1-14h18l-1 14z", "#55467c", 2),
        Shape("M-8.3-5h16.6v5h-16.6z", "trim", 1.4),
        *limb("M-13 .5h26", "#55467c", 1.4),
    ),
    (
        Shape("M-10 0q5-6 6-12q5-5 14-1q-6 1-5 5l5 8z", "trim", 2),
        *limb("M-13 1q13-3 26 0", "trim", 1.8),
        disc(0, -6, 1.5, PAPER, 0),
    ),
    (Shape("M-12 2q0-12 12-12q10 0 11 8q8-1 10 4z", "trim", 2), Shape("M3-2h8", width=1.5), gleam("M-7-3q1-3 4-4")),
    (Shape("M-7 1l8-13l7 14z", "trim", 2), gleam("M-2-3l6-1"), disc(1, -12.5, 2.4, YELLOW)),
    (
        Shape("M-9-2q-9-1-8-12q3 6 10 6zM9-2q9-1 8-12q-3 6-10 6z", PAPER, 1.8),
        Shape("M-12 2q0-12 12-12t12 12z", GREY, 2),
        *limb("M-12 1.5h24", "trim", 1.4),
    ),
    (Shape("M0-1l-11-8q-3 7 0 12zM0-1l11-8q3 7 0 12z", "trim", 2), disc(0, -2, 3, "trim")),
    (Shape("M-5 0l-4-9M5 0l4-9"), disc(-9.5, -11, 3, "trim"), disc(9.5, -11, 3, "trim")),
    (Shape("M-17 2q2-6 7-6q2-10 10-10t10 10q5 0 7 6z", "#55467c", 2), gleam("M-3.5-9l7 7M3.5-9l-7 7")),
    (Shape("M-4 1q-9-14-3-15q5 0 6 15zM3 1q0-14 6-15q6 2-2 15z", "trim", 2),),
    (Shape("M0 0q-1-5 1-8"), Shape("M1-7q1-8 11-6q-2 8-11 6zM0-5q-2-7-10-5q2 7 10 5z", LIME, 1.8)),
)
HOLD, HAND = Shape("M43 42q8 2 11-3", width=2.6), disc(54.5, 38, 2.9, PAPER)
PROPS = (
    (HOLD, HAND),
    (HOLD, Shape("M52.5 33v-19l2.5-5l2.5 5v19z", PAPER, 1.8), *limb("M51 33.5h8", "trim", 1), HAND),
    (
        HOLD,
        *limb("M54 41l1-17", INK, 0.1),
        Shape("M55 12l2 4.5l4.5.5l-3.3 3.3l1 4.7l-4.2-2.4l-4.2 2.4l1-4.7l-3.3-3.3l4.5-.5z", YELLOW, 1.8),
        HAND,
    ),
    (
        HOLD,
        Shape("M54.5 36q-2-6 .5-12", width=1.3),
        Shape("M55 24q-7-4-6.5-11a6.5 6.5 0 0 1 13 0q.5 7-6.5 11z", "trim", 1.9),
        gleam("M52 13q0-2 2-3"),
        HAND,
    ),
    (
        HOLD,
        Shape("M50 27h10l-5.5 14z", "#f5ab27", 1.8),
        Shape("M49.5 27q-2-2 .5-4q0-6 5-6t5 6q2.5 2 .5 4z", "trim", 1.8),
        disc(55, 15.5, 1.8, RED, 1.3),
        HAND,
    ),
    (HOLD, Shape("M54 42v-31", width=2.4), Shape("M54 11l8 5.5l-8 5.5z", "trim", 1.8), HAND),
    (HOLD, *limb("M54.5 41v-18", BROWN, 1), Shape("M48.5 15h12.5v9h-12.5z", "trim", 2), gleam("M51.5 18h4"), HAND),
    (
        HOLD,
        Shape("M54.5 36q-8-7-4-16q2-4 4.5-6q9 10-.5 22z", "trim", 1.8),
        Shape("M54.5 35l-4 8h8z", "trim", 1.8),
        disc(56, 21, 1.1, INK, 0),
        HAND,
    ),
    (
        HOLD,
        Shape("M54.5 42v-14", width=2.4),
        disc(55, 22, 6.4, "trim"),
        gleam("M55 22q2-1 1-3q-4-1-4.5 3q1 4.5 6 3"),
        HAND,
    ),
    (
        HOLD,
        Shape("M49 22v7a6 6 0 0 0 12 0v-7h-4v7a2 2 0 0 1-4 0v-7z", "trim", 1.8),
        Shape("M49 19h4v4h-4zM57 19h4v4h-4z", PAPER, 1.5),
        HAND,
    ),
)
