"""A moment as a short film: the racers on a straight stretch of their track, seen from the side."""

from bisect import bisect
from copy import deepcopy
from itertools import accumulate
from math import pi, sin
from typing import NamedTuple

from engine.game import Game
from engine.game.view import RaceView
from engine.race import FINISH, START, Track
from ui.app.html import art_path
from ui.app.page.drawing import Drawing, Lettering, Outline, Sticker, box
from ui.app.parts.race.board.script import TRAVELS, uses
from ui.app.story import pace
from ui.app.story.beats import Beat, Narrator
from ui.app.words import names
from ui.app.words.cards import Cards
from ui.app.words.catalogue import tr

WIDTH, HEIGHT, SPACE, FIGURE, GROUND = 720, 540, 84, 130, 420
LONGEST, LAST_LOOK, MOST_HURRY = 9.5, 1.2, 2.5  # seconds, short of ten since a recorder overruns
SKY, GRASS, CREAM, YELLOW = "#9ccbff", "#9ce2b0", "#fffdf7", "#ffd63d"


class Take(NamedTuple):
    beat: Beat
    before: RaceView
    after: RaceView
    seconds: float


class Clip:
    """A long moment keeps to its `hero`, is hurried, and then loses its beginning: the pay-off comes last."""

    def __init__(self, game: Game, start: int, end: int, title: str, hero: str = "") -> None:
        self.cards, self.title, narrator = Cards.of(game.setup), title, Narrator(names.seen_by(game.setup, ()))
        list(narrator.until(game.events, start))
        takes, before = [], deepcopy(narrator.view.race)
        for beat in narrator.until(game.events, end):
            after = deepcopy(narrator.view.race)
            takes += [Take(beat, before, after, 1.3 * pace.seconds(beat, beat.chain))] * (not beat.heading)
            before = after
        if hero and sum(take.seconds for take in takes) > MOST_HURRY * (LONGEST - LAST_LOOK):
            takes = [take for take in takes if any(hero in (e.racer, e.by) for e in take.beat.events)] or takes
        hurry = min(MOST_HURRY, max(1, sum(take.seconds for take in takes) / (LONGEST - LAST_LOOK)))
        left = accumulate(take.seconds / hurry for take in reversed(takes))
        self.takes = takes[-max(1, sum(seconds <= LONGEST - LAST_LOOK + 0.001 for seconds in left)) :]
        self.starts = [0, *accumulate(take.seconds / hurry for take in self.takes)]
        self.seconds = self.starts[-1] + LAST_LOOK

    def frame(self, seconds: float) -> Drawing:
        index = min(bisect(self.starts, seconds), len(self.takes)) - 1
        (beat, before, after, _), begins, ends = self.takes[index], *self.starts[index : index + 2]
        share = min(1, (seconds - begins) / max(0.001, ends - begins))
        at = {racer: piece.at + share * (after.pieces[racer].at - piece.at) for racer, piece in before.pieces.items()}
        # The camera glides from the last beat's racer to this one's.
        was, now = (at.get(self.takes[max(0, index - back)].beat.first.racer, FINISH) for back in (1, 0))
        left = SPACE * min(max(was + min(1, 2 * share) * (now - was), 3), FINISH - 3) - WIDTH / 2
        places = {racer: complex(SPACE * space - left, GROUND - 0.4 * FIGURE) for racer, space in at.items()}
        layers = [
            box(0, 0, WIDTH, HEIGHT, SKY),
            box(0, GROUND - 90, WIDTH, HEIGHT, GRASS),
            *_spaces(before.track, left),
        ]
        for racer, piece in (after if share > 0.6 else before).pieces.items():
            behind = sum(abs(at[other] - at[racer]) < 0.5 for other in list(at)[list(at).index(racer) + 1 :])
            hops = sum(abs(e.end - e.start) for e in beat.events if e.kind in TRAVELS and e.racer == racer)
            place = places[racer] = places[racer] - behind * (14 + 34j) - 44j * abs(sin(pi * share * min(hops, 6)))
            if not piece.eliminated:
                layers.append(Sticker(self.cards[racer].figure, place.real, place.imag, FIGURE, -90 * piece.tripped))
            if piece.tripped or piece.places:
                layers.append(
                    Sticker(art_path("prop-crown" if piece.places else "gag-dizzy"), place.real, place.imag - 76, 64)
                )
        for gag, holder, other in uses(self.cards, beat.events, before) if share < 1 else ():
            flown = places[holder] + min(1, 2 * share) * (places[other] - places[holder]) - 70j * (1 + sin(pi * share))
            layers.append(Sticker(art_path(f"gag-{gag.prop}"), flown.real, flown.imag, 90, 40 * share - 20))
        chain = max(take.beat.chain for take in self.takes[: index + 1] if take.after.active == after.active)
        layers += [
            box(24, 24, WIDTH - 48, 104, YELLOW if beat.chain else CREAM, 22),
            Lettering(beat.text, WIDTH / 2, 76, 34, WIDTH - 88, 2, "center"),
            Lettering(self.title, 24, HEIGHT - 30, 28, WIDTH / 2),
            Lettering("Magical Athlete", WIDTH - 24, HEIGHT - 30, 28, WIDTH / 3, 1, "right"),
            Lettering(tr("Chain ×{number}", number=chain) * (chain > 2), WIDTH - 30, 162, 40, WIDTH / 2, 1, "right"),
        ]
        return Drawing(WIDTH, HEIGHT, self.title, layers)


def _spaces(track_id: str, left: float) -> list[Outline | Lettering | Sticker]:
    track, layers = Track.of(track_id), list[Outline | Lettering | Sticker]()
    for space in range(max(START, int(left // SPACE)), min(FINISH, int((left + WIDTH) // SPACE) + 1) + 1):
        x, special = SPACE * space - left, space in (START, FINISH) or space in track.special
        layers.append(box(x - SPACE / 2 + 3, GROUND - 14, SPACE - 6, 74, YELLOW if special else CREAM, 14))
        if space in track.stars or space in track.footprints:
            layers.append(
                Sticker(art_path("prop-star" if space in track.stars else "prop-footprints"), x, GROUND + 28, 56)
            )
        else:
            label = (
                f"{track.arrows[space]:+}" if space in track.arrows else names.space(space) if special else str(space)
            )
            layers.append(Lettering(label, x, GROUND + 36, 26, SPACE - 16, 1, "center"))
    return layers
