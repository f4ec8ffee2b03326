"""Turns drawings into a PNG or a video, in the page's type."""

import asyncio
import re
import time
from collections.abc import Callable
from contextlib import suppress
from math import radians
from typing import Any

import js
from js import Image, Path2D, Promise, document, window
from pyodide.ffi import JsException

from ui.app.page.drawing import Drawing, Lettering, Outline, Sticker

# Where a line may break: after a space, or after a Chinese character and its punctuation. Too slow to compile at start.
PIECES = r"[\u3400-\u9fff][\u3000-\u303f\uff00-\uffef]*|[^\s\u3400-\u9fff]+\s*|\s+"
SMALLEST_TYPE = 12
VIDEOS = ("video/mp4;codecs=avc1", "video/mp4", "video/webm")  # those that more chat apps play come first
FRAME_SECONDS = 1 / 30


def video_type() -> str:
    """Empty where the browser can't record."""
    return next(
        (kind for kind in VIDEOS if hasattr(js, "MediaRecorder") and js.MediaRecorder.isTypeSupported(kind)), ""
    )


class Canvas:
    def __init__(self) -> None:
        self.node, self.images = document.createElement("canvas"), dict[str, Any]()
        self.pen, self.family = self.node.getContext("2d"), window.getComputedStyle(document.body).fontFamily

    async def png(self, drawing: Drawing) -> Any:
        await self._paint(drawing)
        return await Promise.new(lambda resolve, _: self.node.toBlob(resolve, "image/png"))

    async def video(self, frame: Callable[[float], Drawing], seconds: float) -> Any:
        await self._paint(frame(0))
        stream = self.node.captureStream()
        recorder = js.MediaRecorder.new(stream, mimeType=video_type(), videoBitsPerSecond=2_000_000)
        recorded = Promise.new(lambda resolve, _: recorder.addEventListener("dataavailable", resolve))
        recorder.start()
        try:
            began = time.monotonic()
            while (passed := time.monotonic() - began) < seconds:
                await self._paint(frame(passed))
                await asyncio.sleep(FRAME_SECONDS - (time.monotonic() - began) % FRAME_SECONDS)
        finally:
            recorder.stop()
            stream.getTracks()[0].stop()
        return (await recorded).data

    async def _paint(self, drawing: Drawing) -> None:
        for address in {layer.address for layer in drawing.layers if isinstance(layer, Sticker)} - self.images.keys():
            image, self.images[address] = Image.new(), None
            image.src = address
            with suppress(JsException):
                await image.decode()
                self.images[address] = image
        pen = self.pen
        if self.node.width != drawing.width:
            self.node.width, self.node.height = drawing.width, drawing.height
        pen.strokeStyle, pen.lineJoin, pen.textBaseline = drawing.ink, "round", "middle"
        for layer in drawing.layers:
            match layer:
                case Outline(d, colour, edge, x, y, scale):
                    pen.setTransform(scale, 0, 0, scale, x, y)
                    pen.fillStyle, pen.lineWidth = colour, edge
                    pen.fill(shape := Path2D.new(d))
                    if edge:
                        pen.stroke(shape)
                case Lettering():
                    pen.fillStyle = drawing.ink
                    self._write(*layer)
                case Sticker(address, x, y, size, turn) if self.images[address]:
                    pen.translate(x, y)
                    pen.rotate(radians(turn))
                    pen.drawImage(self.images[address], -size / 2, -size / 2, size, size)
            pen.resetTransform()

    def _write(self, text: str, x: float, y: float, size: float, width: float, lines: int, align: str) -> None:
        pen = self.pen
        pen.font, pen.textAlign = f"600 {size}px {self.family}", align
        rows = [""]
        for piece in re.findall(PIECES, text):
            if rows[-1] and pen.measureText((rows[-1] + piece).strip()).width > width:
                rows.append("")
            rows[-1] += piece
        if len(rows) > lines and size >= SMALLEST_TYPE:
            self._write(text, x, y, 0.94 * size, width, lines, align)
            return
        for index, row in enumerate(rows):
            pen.fillText(row.strip(), x, y + 1.1 * size * (index - (len(rows) - 1) / 2), width)
