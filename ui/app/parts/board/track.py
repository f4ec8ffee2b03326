"""Draws a track: its road, spaces and scenery."""

from itertools import cycle

from engine.race import FINISH, START, Track
from ui.app.parts.board.geometry import Box, Geometry
from ui.app.shell.dom import Node, art_path, svg
from ui.app.words import names

SCENERY = {
    "mild": ("flowers", "tree", "sheep", "flowers", "tree", "tree", "flowers", "sheep", "flowers"),
    "wild": ("fern", "mushroom", "eyes", "fern", "volcano", "mushroom", "fern", "eyes", "fern"),
}
SMALLEST_PROP = 15  # any smaller is only clutter
ARROW = "M-10-3.500h9v-5.500l11 9l-11 9v-5.500h-9z"


def draw_track(track: Track, geometry: Geometry) -> list[Node]:
    boxes = [geometry.box(space) for space in range(FINISH + 1)]
    road = f"M{boxes[0].x - geometry.cell / 2:.1f} {boxes[0].y:.1f}" + "".join(f"L{b.x:.1f} {b.y:.1f}" for b in boxes)
    width = min(geometry.lane, geometry.cell) * 0.9
    return [
        *_scenery(track, geometry),
        svg("path.road-edge", d=road, stroke_width=width + 5),
        svg("path.road", d=road, stroke_width=width),
        *(_space(track, geometry, space, box) for space, box in enumerate(boxes)),
        *(_chevron(geometry, boxes[space], boxes[space + 1]) for space in range(FINISH)),
    ]


def _picture(name: str, x: float, y: float, size: float) -> Node:
    return svg("image", href=art_path(f"prop-{name}"), x=x - size / 2, y=y - size / 2, width=size, height=size)


def _scenery(track: Track, geometry: Geometry) -> list[Node]:
    """Between the rows, clear of the bends. It also shows where the track doesn't go."""
    gap, props, nodes = geometry.pitch - geometry.lane, cycle(SCENERY[track.id]), []
    size = min(1.12 * gap + 4, 0.6 * geometry.cell)
    for row in range(1, geometry.rows):
        y = geometry.top + row * geometry.pitch
        left = geometry.margin + (0 if row % 2 else geometry.cell)
        length = geometry.cell * (geometry.columns - 1)
        nodes.append(
            svg("path.hedge", d=f"M{left + 8:.1f} {y + gap * 0.2:.1f}h{length - 16:.1f}", stroke_width=gap * 0.3)
        )
        count = geometry.columns + 1 if size >= SMALLEST_PROP else 0
        for index in range(count):
            x = left + length * (index + 0.5 + 0.22 * ((index * 7 + row * 3) % 3 - 1)) / count
            nodes.append(_picture(next(props), x, y - 0.04 * size, size))
    return nodes


def _space(track: Track, geometry: Geometry, space: int, box: Box) -> Node:
    width, height = box.width - max(4, geometry.cell * 0.06), box.height
    left, top, unit = box.x - width / 2, box.y - height / 2, min(height, geometry.cell)
    font = max(12, min(20, unit * 0.22))
    kind, marks = (
        f"tone-{space % 5}",
        [svg("text.number", str(space), x=left + font * 0.45, y=top + font * 1.1, font_size=font)],
    )
    if space == START:
        kind, marks = "start", [svg("text.label", names.space(START), x=box.x, y=box.y, font_size=unit * 0.4)]
    elif space == FINISH:
        kind, marks = "finish", [_picture("flag", box.x, box.y, unit * 0.86)]
    elif space in track.stars:
        kind = "star"
        marks.append(_picture("star", box.x + width * 0.06, box.y + height * 0.04, unit * 0.74))
    elif space in track.footprints:
        kind = "footprints"
        marks.append(_picture("footprints", box.x + width * 0.08, box.y + height * 0.04, unit * 0.72))
    elif distance := track.arrows.get(space):
        kind = "ahead" if distance > 0 else "back"
        marks += _arrow(geometry, space, distance, box, unit)
    shape = {"x": left, "width": width, "height": height, "rx": unit * 0.2}
    return svg(f"g.space.{kind}", svg("rect.edge", y=top + 3, **shape), svg("rect.face", y=top, **shape), *marks)


def _arrow(geometry: Geometry, space: int, distance: int, box: Box, unit: float) -> list[Node]:
    """Points the way that the racer's first step will go."""
    step = geometry.box(space + (1 if distance > 0 else -1))
    angle = (90 if step.y > box.y else 270) if step.y != box.y else 0 if step.x > box.x else 180
    wide = box.width > 1.6 * box.height
    x, y = (box.x + box.width * 0.26, box.y) if wide else (box.x + box.width * 0.16, box.y - box.height * 0.2)
    label = (box.x - box.width * 0.08, box.y + box.height * 0.12) if wide else (box.x, box.y + box.height * 0.22)
    return [
        svg(
            "path.arrow",
            d=ARROW,
            transform=f"translate({x:.1f} {y:.1f})rotate({angle})scale({unit / (40 if wide else 52):.2f})",
        ),
        svg(
            "text.label",
            f"{distance:+}".replace("-", "−"),
            x=label[0],
            y=label[1],
            font_size=unit * (0.5 if wide else 0.42),
        ),
    ]


def _chevron(geometry: Geometry, box: Box, ahead: Box) -> Node:
    bend = ahead.y != box.y
    way = 1 if ahead.x > box.x else -1
    x, y = (box.x, (box.y + ahead.y) / 2 + 1) if bend else (ahead.x - way * ahead.width / 2, box.y)
    scale = max(0.8, geometry.lane / 80) * (1.2 if bend else 1)
    place = f"translate({x:.1f} {y:.1f})rotate({90 if bend else 90 - 90 * way})scale({scale:.2f})"
    return svg("path.chevron", d="M-4-6l9 6l-9 6z", transform=place)
