"""Synthesised sound. Nothing is loaded, so it works offline."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import js

from ui.app.shell import device

_context: Any = None


class Tone(NamedTuple):
    after: float
    seconds: float
    pitch: float
    glide: float = 1.0  # the pitch at the end, as a ratio
    wave: str = "triangle"
    volume: float = 0.16


def wake() -> None:
    """Browsers allow sound only after a click."""
    global _context
    if device.settings.muted or not hasattr(js, "AudioContext"):
        return
    if _context is None:
        _context = js.AudioContext.new()
    elif _context.state != "running":
        _context.resume()


def play(tones: Iterable[Tone]) -> None:
    if not device.settings.muted and _context is not None and _context.state == "running":
        schedule(_context, tones)


def schedule(context: Any, tones: Iterable[Tone]) -> None:
    for tone in tones:
        start = context.currentTime + tone.after
        end = start + tone.seconds
        voice, gain = context.createOscillator(), context.createGain()
        voice.type = tone.wave
        voice.frequency.setValueAtTime(tone.pitch, start)
        voice.frequency.exponentialRampToValueAtTime(tone.pitch * tone.glide, end)
        gain.gain.setValueAtTime(0.001, start)
        gain.gain.linearRampToValueAtTime(tone.volume, start + 0.008)
        gain.gain.exponentialRampToValueAtTime(0.001, end)
        voice.connect(gain).connect(context.destination)
        voice.start(start)
        voice.stop(end)
