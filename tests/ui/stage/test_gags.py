"""What the board acts out, without a browser."""

import re
from collections import defaultdict
from random import Random

import pytest

from engine import Game, Seat, Setup
from engine.bots import decide
from tests.ui.test_art import ART, STATIC
from ui.app.parts.race.board.gags import GAGS
from ui.app.parts.race.board.geometry import Geometry
from ui.app.parts.race.board.script import Script, uses
from ui.app.story.beats import Narrator
from ui.app.words.cards import Cards

CARDS = Cards.printed()
GEOMETRY = Geometry(374, 486)


def played(seed):
    game, chance = Game(Setup((Seat("", "random"),) * 8, races=3)), Random(seed)
    while not game.over:
        if game.chance:
            game.enter(None, chance.choice(game.chance.options))
        else:
            seat = next(iter(game.questions))
            game.enter(seat, decide("random", game.sight(seat), seat, chance))
    return game


@pytest.fixture(scope="module")
def acted():
    """For each gag: its beats in a few games, each with the use that was found in it and its script."""
    found = defaultdict(list)
    for game in map(played, range(6)):
        narrator, previous = Narrator(game.setup), ()
        while narrator.told < len(game.events):
            beat = narrator.peek(game.events)
            if narrator.view.phase == "race" and beat.first.racer:
                race = narrator.view.race
                spots = {racer: GEOMETRY.spots(p.at, 1)[0] for racer, p in race.pieces.items() if not p.eliminated}
                ends = {event.racer: GEOMETRY.spots(event.end, 1)[0] for event in beat.events if event.kind == "move"}
                script = Script(CARDS, GEOMETRY, spots, spots | ends)
                script.act(beat.events, race, previous)
                for use in uses(CARDS, beat.events, race, previous):
                    found[use.gag].append((use, race.pieces[use.holder].power, beat, script))
            narrator.advance(beat)
            previous = beat.events
    return found


@pytest.mark.parametrize("racer", CARDS)
def test_a_power_is_seen_going_off(acted, racer):
    gag = GAGS[CARDS[racer].gag]
    assert any(
        use.holder in script.poses and f"gag-{gag.prop}" in [sprite.art for sprite in script.sprites]
        for use, _, _, script in acted[gag]
    )


def test_no_two_powers_share_a_prop():
    assert len({GAGS[card.gag].prop for card in CARDS.values()}) == len(CARDS)


@pytest.mark.parametrize("racer", ["banana", "centaur", "gunk", "mouth", "scoocher", "suckerfish", "hypnotist"])
def test_a_gag_runs_from_the_powers_holder_to_another_racer(acted, racer):
    for use, power, beat, _ in acted[GAGS[CARDS[racer].gag]]:
        assert use.holder != use.other, beat.events
        assert racer in (power, use.holder) or use.holder == "copycat", beat.events  # who may have just lost it


def test_scripts_are_valid_keyframes_of_what_is_cheap_to_animate(acted):
    drawings = {path.stem for path in ART}
    for *_, script in (row for rows in acted.values() for row in rows):
        assert {sprite.art for sprite in script.sprites} <= drawings
        for frames in (*script.paths.values(), *script.poses.values(), *(sprite.frames for sprite in script.sprites)):
            offsets = [frame["offset"] for frame in frames if "offset" in frame]
            assert [0, *offsets, 1] == sorted([0, *offsets, 1])
            assert {key for frame in frames for key in frame} <= {"offset", "transform", "opacity"}


def test_no_style_makes_a_beat_restyle_the_whole_screen():
    """A browser checks all that is under such an element again whenever a node inside it comes or goes."""
    for sheet in (STATIC / "css").glob("*.css"):
        assert not re.findall(
            r"(?:\.stage|\.arena|\.board|main|(?<!-)body):has\(", sheet.read_text(encoding="utf-8")
        ), sheet
