"""What each beat sounds like. A racer's description names the cue that goes with its power."""

from ui.app.page.browser import Tone
from ui.app.story.beats import Beat

DRUM_ROLL = 1.3  # seconds of a roll
HIGHEST_STEP = 14  # semitones by which a chain rises


def _tune(pitches: tuple[int, ...], gap: float, seconds: float, glide: float = 1, wave: str = "triangle") -> list[Tone]:
    volume = 0.16 if wave in ("triangle", "sine") else 0.07  # the buzzing waves are louder to the ear
    return [Tone(index * gap, seconds, pitch, glide, wave, volume) for index, pitch in enumerate(pitches)]


def _later(seconds: float, tones: list[Tone]) -> list[Tone]:
    return [tone._replace(after=tone.after + seconds) for tone in tones]


THUD = [Tone(0.28, 0.14, 110, 0.5, "square", 0.1)]
RATTLE = _tune((900, 620, 760, 480), 0.08, 0.035, 0.5, "square")
# Many voices, rising together.
ROAR = [Tone(0.03 * voice, 0.7, 190 + 37 * voice, 1.3, "sawtooth", 0.012) for voice in range(8)]
FANFARE = [*_tune((523, 659, 784), 0.11, 0.14), Tone(0.33, 0.5, 1047), Tone(0.33, 0.5, 659)]
CUES = {
    "": _tune((440, 660), 0.07, 0.12, 1, "sine"),  # until a new racer has its own
    "aww": _tune((520, 440), 0.2, 0.3, 0.85),
    "boing": [Tone(0, 0.2, 150, 2.4), Tone(0.12, 0.2, 320, 0.5)],
    "bubble": _tune((300, 420, 360, 560), 0.07, 0.07, 1.9, "sine"),
    "cackle": _tune((880, 820, 760, 700), 0.08, 0.06, 0.8, "sawtooth"),
    "cheer": _tune((587, 587, 880), 0.11, 0.09, 1.1),
    "clash": _tune((1900, 2400, 2100), 0.1, 0.12, 0.95, "square"),
    "coin": _tune((988, 1319), 0.08, 0.2),
    "crack": [*_tune((1400, 1100), 0.09, 0.03, 0.4, "square"), Tone(0.22, 0.12, 1500, 1.4, "sine")],
    "croak": _tune((110, 150), 0.13, 0.11, 1.5, "sawtooth"),
    "ding": [Tone(0, 0.5, 1568, 1, "sine")],
    "flip": [Tone(0, 0.12, 400, 2), Tone(0.16, 0.12, 800, 0.5)],
    "gulp": _later(0.25, _tune((190, 190, 140), 0.2, 0.13, 0.35, "sawtooth")),
    "honk": _tune((311, 294), 0.15, 0.12, 1, "sawtooth"),
    "horn": [Tone(0, 0.45, pitch, 1, "sawtooth", 0.06) for pitch in (110, 165)],
    "kick": [*_tune((700, 600), 0.08, 0.04, 0.5, "square"), *THUD],
    "meow": [Tone(0, 0.14, 600, 1.6, "sawtooth", 0.06), Tone(0.12, 0.26, 960, 0.55, "sawtooth", 0.06)],
    "party": [Tone(0, 0.35, 350, 1.5, "sawtooth", 0.07), *_later(0.2, _tune((1047, 1319), 0.07, 0.08))],
    "pop": [Tone(0, 0.16, 500, 0.3, "sine"), Tone(0.17, 0.06, 300, 3.5, "sine")],
    "rocket": [Tone(0, 0.5, 80, 9, "sawtooth", 0.08)],
    "rumble": _tune((120, 100, 110, 85, 70), 0.09, 0.12, 0.7, "square"),
    "scheme": _tune((220, 262, 311), 0.14, 0.2),
    "slip": [Tone(0, 0.28, 760, 0.2, "sine"), *THUD],
    "snip": _tune((660, 880), 0.05, 0.04, 1.2),
    "sparkle": _tune((1047, 1319, 1568, 2093), 0.06, 0.12, 1, "sine"),
    "splat": [Tone(0, 0.16, 600, 0.5, "sine"), Tone(0.18, 0.16, 180, 0.3, "sawtooth", 0.1)],
    "swoon": [Tone(0, 0.16, 523, 1.5, "sine"), Tone(0.15, 0.3, 784, 0.75, "sine")],
    "trance": _tune((440, 466, 440, 466), 0.11, 0.16, 1.3, "sine"),
    "whistle": _tune((2200, 2350, 2200, 2350, 2200), 0.04, 0.07, 1, "sine"),
    "wind": [Tone(0, 0.25, 200, 2, "sine"), Tone(0.18, 0.3, 400, 0.55, "sine")],
    "zip": [Tone(0, 0.16, 300, 5)],
}
BEATS = {
    **dict.fromkeys(("roll", "roll-off"), RATTLE),
    **dict.fromkeys(("place", "game-end"), FANFARE),
    "draft": [Tone(0, 0.08, 520, 1.4)],
    "enter": _tune((392, 392, 392, 784), 0.2, 0.16),
    "stand": [Tone(0, 0.18, 220, 2.2, "sine")],
    "loop": _tune((660, 440, 660, 440), 0.09, 0.09),
}
SPACES = {"star": CUES["coin"], "footprints": CUES["slip"], "arrow": CUES["boing"]}
CALLS = {
    "lead": [*_tune((659, 880), 0.1, 0.16), *ROAR],
    "photo": _tune((2000, 1500), 0.07, 0.03, 0.3, "square"),
    "one-turn": _tune((523, 659, 784, 1047, 1319, 1568), 0.06, 0.3),
    "comeback": _tune((262, 392, 523, 784), 0.1, 0.25),
    "out": _tune((311, 294, 277), 0.2, 0.24, 0.97, "sawtooth"),
}
SOUNDS = CUES | BEATS | SPACES | CALLS


def tones(beat: Beat, seconds: float) -> list[Tone]:
    first, cards = beat.first, beat.scene.cards
    power = next((CUES[cards[event.why].sound] for event in beat.events if event.why in cards), [])
    cue = BEATS.get(first.kind) or SPACES.get(first.why) or power
    # Each effect in a chain rings a step higher, and from the fourth a drum joins in.
    rise = 2 ** (min(beat.lap or max(0, beat.chain - 1), HIGHEST_STEP) / 12)
    heard = [tone._replace(pitch=tone.pitch * rise) for tone in cue if tone.after < seconds]
    if first.kind == "roll" and seconds > DRUM_ROLL:
        heard += [Tone(at / 16, 0.05, 170, 0.6, "triangle", 0.05 + at / 150) for at in range(4, int(14 * seconds))]
    if beat.chain > 3:
        heard.append(Tone(0, 0.12, 150, 0.35, "sine", min(0.3, 0.03 * beat.chain)))
    if first.kind == "trip" and THUD[0] not in cue:
        heard += THUD
    hops = min(8, abs(first.end - first.start)) if (first.kind, first.why) == ("move", "main") else 0
    moving = seconds * (0.5 if beat.calls else 0.9)
    heard += [Tone(moving * (hop + 0.8) / hops, 0.05, 300 + 28 * hop, 1.5, "sine", 0.12) for hop in range(hops)]
    return heard + [tone for call in beat.calls[:1] for tone in _later(0.5 * seconds, CALLS[call.kind])]
