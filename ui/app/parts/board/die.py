"""A die that tumbles."""

from ui.app.shell.dom import Node, animate, h, style

PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
# The turn about x and y that brings each face to the front.
TURNS = {1: (0, 0), 2: (0, -90), 3: (-90, 0), 4: (90, 0), 5: (0, 90), 6: (0, 180)}


def die_face(face: int) -> Node:
    pips = (style(h("i"), grid_area=f"{pip // 3 + 1} / {pip % 3 + 1}") for pip in PIPS[face])
    return h(f"span.die-face.face-{face}", *pips)


def _pose(face: int, spins: float = 0, lift: int = 0) -> str:
    x, y = TURNS[face]
    return f"translateY({-lift}%) rotateX({x - 360 * spins}deg) rotateY({y - 450 * spins}deg)"


class Die:
    def __init__(self) -> None:
        self.cube = h(".cube", *map(die_face, PIPS))
        self.node = h(".die", self.cube, aria_hidden="true")
        self.face = -1
        self.show(0)

    def show(self, face: int) -> None:
        """0 is a die not yet thrown."""
        if face == self.face:
            return
        self.face = face
        self.node.setAttribute("data-face", face)
        style(self.cube, transform=_pose(face) if face in PIPS else "rotateX(-28deg) rotateY(-38deg)")

    def throw(self, face: int, seconds: float) -> None:
        self.show(face)
        if face in PIPS:
            poses = (_pose(face, 1, 0), _pose(face, 0.55, 45), _pose(face, 0.12, 0), _pose(face, 0.04, 10), _pose(face))
            animate(self.cube, [{"transform": pose} for pose in poses], seconds)
