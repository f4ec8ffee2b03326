"""A die that tumbles."""

from ui.app.html import Element, Frames, h, lazy

PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
# For a die's `.cube`: so many spins left, at such a height.
TUMBLE: Frames = [
    {"transform": f"translateY({-lift}%) rotateX({-360 * spins}deg) rotateY({-450 * spins}deg)"}
    for spins, lift in ((1, 0), (0.55, 45), (0.12, 0), (0.04, 10), (0, 0))
]


def die_face(face: int) -> Element:
    pips = (h("i", style={"grid-area": f"{pip // 3 + 1} / {pip % 3 + 1}"}) for pip in PIPS[face])
    return h(f"span.die-face.face-{face}", *pips)


def die(face: int) -> Element:
    """0 is a die not yet thrown."""
    return h(".die", lazy(_cube, face), aria_hidden="true", data_face=face)


def _cube(face: int) -> Element:
    # The last face is the front one, so a browser that flattens the cube still shows the right number.
    front = face if face in PIPS else 1
    top, right = (side for side in (1, 2, 3) if side not in (front, 7 - front))
    pose = TUMBLE[-1] if face in PIPS else {"transform": "rotateX(-28deg) rotateY(-38deg)"}
    return h(".cube", *map(die_face, (7 - front, 7 - right, 7 - top, top, right, front)), style=pose)
