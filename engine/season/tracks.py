"""Our own ten tracks, and changing a sign. Released seasons and daily games race on these: never edit one."""

from engine.race import Track
from engine.race.track import ARROWS, FOOTPRINTS, OWN, PLAIN, SPACES, STAR

PRINTED = {"mild": "Mild Mile", "wild": "Wild Wilds"}
OURS = {
    "sugar": Track.own("Sugar Rush", (17,), (), {2: 4, 5: 3, 9: 4, 14: 5, 21: 3, 25: 3}),
    "bog": Track.own("Soggy Bottom", (), (3, 7, 8, 12, 16, 17, 21, 26, 27), {}),
    "space": Track.own("Milky Way", (2, 6, 9, 13, 16, 19, 23, 27), (), {11: 3, 28: -4}),
    "ice": Track.own("Glacier Run", (), (14, 28), {3: 1, 4: 3, 10: 2, 12: 2, 17: 1, 18: 2, 20: 3, 25: 3}),
    "clock": Track.own("Clock Tower", (15,), (), {3: 6, 8: -6, 12: 6, 17: -6, 20: 6, 22: -6, 28: -5}),
    "farm": Track.own("Hurdle Farm", (), (5, 10, 15, 20, 25), {6: 2, 16: 2, 26: 2}),
    "dunes": Track.own("Endless Dunes", (14,), (), {4: -2, 6: -3, 10: -2, 13: -4, 18: -2, 21: -4, 25: -3, 27: -1}),
    "peak": Track.own("Heartbreak Hill", (29,), (24, 27), {6: 3, 11: 3, 25: -6, 26: -4, 28: -5}),
    "sea": Track.own("Whirlpool Bay", (), (), {4: 2, 5: 1, 7: -1, 12: 2, 13: 1, 15: -1, 21: 2, 22: 1, 24: -1, 25: -2}),
    "haunt": Track.own("Trick or Treat", (4, 12, 22), (8, 18, 26), {2: 2, 6: 2, 10: 2, 16: 2, 20: -2, 28: -2}),
}
VENUES = {key: key for key in PRINTED} | {key: track.id for key, track in OURS.items()}
BY_NAME = {name: key for key, name in PRINTED.items()} | {track.name: key for key, track in OURS.items()}


def venue_of(track: str) -> str:
    """Which of the twelve a track is, however its signs were changed. Empty for any other."""
    return track if track in PRINTED else BY_NAME.get(Track.of(track).name, "")


def signs_of(track: str) -> dict[int, str]:
    """Each space's sign, spelled as in a track's id."""
    course = Track.of(track)
    spelled = Track.own("", course.stars, course.footprints, course.arrows).id.removeprefix(OWN)
    return dict(zip(SPACES, spelled, strict=True))


def with_sign(track: str, space: int, sign: str) -> str:
    """`PLAIN` takes a sign off."""
    signs = signs_of(track) | {space: sign}
    return OWN + "".join(signs.values()) + PRINTED.get(track, Track.of(track).name)


def free_spaces(track: str, sign: str) -> list[int]:
    """Where it can stand without closing a circle of arrows, round which a racer would only spin."""
    arrows = Track.of(track).arrows

    def circles(space: int) -> bool:
        at, seen = space + ARROWS[sign], set()
        while at in arrows and at not in seen:
            seen.add(at)
            at += arrows[at]
        return bool(at == space)

    empty = [space for space, there in signs_of(track).items() if there == PLAIN]
    return empty if sign in (STAR, FOOTPRINTS) else [space for space in empty if not circles(space)]
