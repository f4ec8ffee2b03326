"""A picture to draw on, in the page's type and art."""

import asyncio
import re
from contextlib import suppress
from typing import Any

from js import Path2D, document, window
from pyodide.ffi import JsException, create_once_callable

from ui.app.shell.dom import art_path, h

# Where a line may break: after a space, or after a Chinese character and its punctuation.
PIECES = re.compile(r"[\u3400-\u9fff][\u3000-\u303f\uff00-\uffef]*|[^\s\u3400-\u9fff]+\s*|\s+")


class Canvas:
    def __init__(self, width: int, height: int, ink: str) -> None:
        self.node = h("canvas", width=width, height=height, role="img")
        self._pen, self._ink = self.node.getContext("2d"), ink
        self._pen.strokeStyle, self._pen.lineJoin, self._pen.textBaseline = ink, "round", "middle"

    def box(self, x: float, y: float, width: float, height: float, colour: str, radius: float = 0) -> None:
        """One with round corners has an outline."""
        shape = Path2D.new()
        shape.roundRect(x, y, width, height, radius)
        self._paint(shape, colour, 4 * bool(radius))

    def path(self, outline: str, x: float, y: float, scale: float, colour: str) -> None:
        self._pen.setTransform(scale, 0, 0, scale, x, y)
        self._paint(Path2D.new(outline), colour, 2.4)
        self._pen.resetTransform()

    def _paint(self, shape: Any, colour: str, edge: float) -> None:
        self._pen.fillStyle, self._pen.lineWidth = colour, edge
        self._pen.fill(shape)
        if edge:
            self._pen.stroke(shape)

    def text(
        self, text: str, x: float, y: float, size: float, width: float, lines: int = 1, align: str = "left"
    ) -> None:
        """Centred on `y`, and as small as it must be to fit in so many lines."""
        while True:
            self._pen.font = f"600 {size}px {window.getComputedStyle(document.body).fontFamily}"
            rows = self._wrapped(text, width)
            if len(rows) <= lines or size < 12:
                break
            size *= 0.94
        self._pen.fillStyle, self._pen.textAlign = self._ink, align
        for index, row in enumerate(rows):
            self._pen.fillText(row.strip(), x, y + 1.1 * size * (index - (len(rows) - 1) / 2), width)

    def _wrapped(self, text: str, width: float) -> list[str]:
        rows = [""]
        for piece in PIECES.findall(text):
            if rows[-1] and self._pen.measureText((rows[-1] + piece).strip()).width > width:
                rows.append("")
            rows[-1] += piece
        return rows

    async def art(self, name: str, x: float, y: float, size: float) -> None:
        """Centred on the point. A picture that won't load is left out."""
        image = h("img", src=art_path(name))
        with suppress(JsException):
            await image.decode()
            self._pen.drawImage(image, x - size / 2, y - size / 2, size, size)

    async def png(self) -> Any:
        made = asyncio.get_event_loop().create_future()
        self.node.toBlob(create_once_callable(lambda blob: None if made.done() else made.set_result(blob)), "image/png")
        return await made
