"""A tune of our own, a beat at a time: a small-town band that picks up its feet in the last stretch."""

import asyncio
from collections.abc import Callable

from ui.app.page.browser import Tone
from ui.app.page.page import Page

# Semitones above middle C, two notes to a beat and four beats to a bar. A dot is a rest.
TUNE = """
    4 . 7 9 7 . 4 .     0 2 4 . . . . .     5 . 9 12 9 . 5 .    7 9 7 . . . . .
    4 . 7 9 12 . 9 7    9 . 4 . 0 . . .     2 4 5 . 7 . -1 .    0 . . . . . . .
    9 . 9 11 12 . 9 .   7 . 4 . . . . .     5 . 5 7 9 . 5 .     4 . 0 . . . . .
    9 . 9 11 12 . 14 .  16 . 12 . 9 . . .   14 12 11 . 9 . 11 . 7 . . . 5 . 2 .
""".split()  # noqa: SIM905
# Each bar's chord: its root, and its third.
CHORDS = (
    *((0, 4), (0, 4), (5, 4), (7, 4), (0, 4), (-3, 3), (7, 4), (0, 4)),
    *((5, 4), (0, 4), (2, 3), (-3, 3), (5, 4), (-3, 3), (2, 3), (7, 4)),
)
STROLL, STRETCH = 0.54, 0.39  # seconds to a beat
AHEAD = 0.35  # seconds before a beat at which it is handed over, so that a late timer leaves no gap


def beat(count: int, last_stretch: bool) -> tuple[list[Tone], float]:
    """Its notes, and how long it lasts. The last stretch is quicker, a tone higher, and has drums."""
    seconds, key = (STRETCH, 2) if last_stretch else (STROLL, 0)
    root, third = CHORDS[count // 4 % len(CHORDS)]

    def note(half: int, semitones: int, length: float, wave: str, volume: float) -> Tone:
        return Tone(half * seconds / 2, length * seconds, 261.6 * 2 ** ((semitones + key) / 12), 1, wave, volume)

    notes = [note(0, root - 12 - 5 * (count % 2), 0.8, "triangle", 0.08)]
    notes += [note(1, root + step, 0.3, "sine", 0.02) for step in (third, 7)]
    for half in (0, 1):
        if (written := TUNE[(2 * count + half) % len(TUNE)]) != ".":
            notes.append(note(half, int(written) + 12, 0.7, "triangle", 0.05 if last_stretch else 0.03))
    if last_stretch:
        notes.append(Tone(0, 0.1, 130, 0.4, "sine", 0.09))
        notes.append(Tone(seconds / 2, 0.03, 5200, 0.8, "square", 0.008))
    return notes, seconds


async def play_on(page: Page, last_stretch: Callable[[], bool]) -> None:
    """Until it is cancelled."""
    count = 0
    while True:
        notes, seconds = beat(count, last_stretch())
        count += 1
        await asyncio.sleep(max(0.1, page.browser.speaker.accompany(notes, seconds) - AHEAD))
