"""What each beat sounds like."""

from ui.app.shell.audio import Tone
from ui.app.story.beats import Beat


def _tune(pitches: tuple[int, ...], gap: float, seconds: float) -> list[Tone]:
    return [Tone(index * gap, seconds, pitch) for index, pitch in enumerate(pitches)]


RATTLE = [
    Tone(at, 0.035, pitch, 0.5, "square", 0.06) for at, pitch in ((0, 900), (0.07, 620), (0.15, 760), (0.25, 480))
]
FANFARE = [*_tune((523, 659, 784), 0.11, 0.14), Tone(0.33, 0.5, 1047), Tone(0.33, 0.5, 659)]
SOUNDS = {
    "roll": RATTLE,
    "roll-off": RATTLE,
    "draft": [Tone(0, 0.08, 520, 1.4)],
    "enter": _tune((392, 392, 392, 784), 0.2, 0.16),
    "warp": [Tone(0, 0.22, 260, 5, "sine"), Tone(0.24, 0.22, 1300, 0.3, "sine")],
    "trip": [Tone(0, 0.28, 760, 0.2, "sine"), Tone(0.28, 0.14, 110, 0.5, "square", 0.1)],
    "stand": [Tone(0, 0.18, 220, 2.2, "sine")],
    "put-back": [Tone(0, 0.2, 150, 2.4), Tone(0.12, 0.2, 320, 0.5)],
    "points": _tune((988, 1319), 0.08, 0.2),
    "eliminate": [Tone(at, 0.13, 190, 0.35, "sawtooth", 0.14) for at in (0.25, 0.45, 0.65)],
    "cancel": [Tone(0, 0.3, 130, 1, "sawtooth", 0.09)],
    "loop": _tune((660, 440, 660, 440), 0.09, 0.09),
    "place": FANFARE,
    "game-end": FANFARE,
}


def tones(beat: Beat, seconds: float) -> list[Tone]:
    first = beat.first
    if first.kind in SOUNDS:
        return SOUNDS[first.kind]
    # Each effect in a chain rings a step higher.
    pitch = 440 * 2 ** (min(beat.chain, 12) / 6)
    power = [Tone(0, 0.1, pitch, 1, "sine"), Tone(0.07, 0.14, 1.5 * pitch, 1, "sine")] if beat.chain else []
    hops = min(8, abs(first.end - first.start)) if first.kind == "move" else 0
    return power + [
        Tone(seconds * (hop + 0.8) / hops * 0.9, 0.05, 300 + 28 * hop, 1.5, "sine", 0.12) for hop in range(hops)
    ]
