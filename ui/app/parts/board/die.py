"""A die that tumbles."""

from ui.app.shell.dom import Node, animate, h, style

PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def die_face(face: int) -> Node:
    pips = (style(h("i"), grid_area=f"{pip // 3 + 1} / {pip % 3 + 1}") for pip in PIPS[face])
    return h(f"span.die-face.face-{face}", *pips)


def _pose(spins: float = 0, lift: int = 0) -> str:
    return f"translateY({-lift}%) rotateX({-360 * spins}deg) rotateY({-450 * spins}deg)"


class Die:
    def __init__(self) -> None:
        self.faces = {face: die_face(face) for face in PIPS}
        self.cube = h(".cube", *self.faces.values())
        self.node = h(".die", self.cube, aria_hidden="true")
        self.face = -1
        self.show(0)

    def show(self, face: int) -> None:
        """0 is a die not yet thrown."""
        if face == self.face:
            return
        self.face = face
        self.node.setAttribute("data-face", face)
        # The last face is the front one, so a browser that flattens the cube still shows the right number.
        front = face if face in PIPS else 1
        top, right = (side for side in (1, 2, 3) if side not in (front, 7 - front))
        self.cube.append(*(self.faces[side] for side in (7 - front, 7 - right, 7 - top, top, right, front)))
        style(self.cube, transform=_pose() if face in PIPS else "rotateX(-28deg) rotateY(-38deg)")

    def throw(self, face: int, seconds: float) -> None:
        self.show(face)
        if face in PIPS:
            poses = (_pose(1, 0), _pose(0.55, 45), _pose(0.12, 0), _pose(0.04, 10), _pose())
            animate(self.cube, [{"transform": pose} for pose in poses], seconds)
