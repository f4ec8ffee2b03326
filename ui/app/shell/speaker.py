"""Synthesised sound. Nothing is loaded, so it works offline."""

from collections.abc import Iterable
from typing import Any

import js

from ui.app.page.browser import Tone

DUCKED = 0.35


class BrowserSpeaker:
    def __init__(self) -> None:
        self._context: Any = None
        self._band: Any = None  # the gain that all music goes through
        self._queued_until = 0.0

    def wake(self, despite_silent_switch: bool = False) -> None:
        if despite_silent_switch and hasattr(js.navigator, "audioSession"):
            js.navigator.audioSession.type = "playback"
        if self._context is None and hasattr(js, "AudioContext"):
            self._context = js.AudioContext.new()
            self._band = self._context.createGain()
            self._band.connect(self._context.destination)
        elif self._context and self._context.state != "running":
            self._context.resume()

    def play(self, tones: Iterable[Tone]) -> None:
        if (tones := list(tones)) and self._running:
            now, level = self._context.currentTime, self._band.gain
            schedule(self._context, tones, now, self._context.destination)
            level.cancelScheduledValues(now)
            level.setTargetAtTime(DUCKED, now, 0.02)
            level.setTargetAtTime(1, now + max(tone.after + tone.seconds for tone in tones), 0.25)

    def accompany(self, tones: Iterable[Tone], seconds: float) -> float:
        if not self._running:
            return 1 + seconds
        now = float(self._context.currentTime)
        start = max(now + 0.05, self._queued_until)
        schedule(self._context, tones, start, self._band)
        self._queued_until = start + seconds
        return self._queued_until - now

    @property
    def _running(self) -> bool:
        return bool(self._context and self._context.state == "running")


def schedule(context: Any, tones: Iterable[Tone], at: float, output: Any) -> None:
    for tone in tones:
        start = at + tone.after
        end = start + tone.seconds
        voice, gain = context.createOscillator(), context.createGain()
        voice.type = tone.wave
        voice.frequency.setValueAtTime(tone.pitch, start)
        voice.frequency.exponentialRampToValueAtTime(tone.pitch * tone.glide, end)
        gain.gain.setValueAtTime(0.001, start)
        gain.gain.linearRampToValueAtTime(tone.volume, start + 0.008)
        gain.gain.exponentialRampToValueAtTime(0.001, end)
        voice.connect(gain).connect(output)
        voice.start(start)
        voice.stop(end)
