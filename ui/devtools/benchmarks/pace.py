"""`benchmark pace`: how long a person waits between their rolls, at the default speed against three bots."""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from statistics import median, quantiles

from engine.bots.match import play_game
from engine.bots.stakes import stakes
from engine.game import Game, Seat, Setup
from ui.app.story.beats import Beat, tell
from ui.app.story.pace import BREATH, total_seconds
from ui.cli.parsing import Commands, positive_number

TARGET = 6.0
# Notes the time whenever Roll is offered, and forgets it between races.
STOPWATCH = """() => {
  window.waits = [];
  let pressed = null;
  addEventListener("click", ({target}) => { if (target.closest(".roll")) pressed = performance.now(); }, true);
  new MutationObserver(() => {
    if (document.body.dataset.screen !== "race") pressed = null;
    if (pressed === null || !document.querySelector(".roll")) return;
    waits.push((performance.now() - pressed) / 1000);
    pressed = null;
  }).observe(document.body, {childList: true, subtree: true});
}"""


def register(commands: Commands) -> None:
    parser = commands.add_parser("pace", help="the wait between a person's rolls")
    parser.add_argument("--games", type=positive_number, default=200, help="games to schedule (default: %(default)s)")
    parser.add_argument("--live", type=int, default=1, help="games to time in Chromium too (default: %(default)s)")
    parser.set_defaults(run=run)


def scheduled_waits(seed: int) -> Iterator[float]:
    """The length of the beats from each of seat 0's main rolls to its next in that race, with steady in its seat."""
    game = play_game(Setup((Seat("", "steady"),) * 4), str(seed))
    mine, since = "", list[Beat]()
    seen = replace(game.setup, seats=(Seat(), *game.setup.seats[1:]))
    for beat in tell(seen, game.events):
        first = beat.first
        if first.kind == "enter":
            mine, since = first.racer, []
        elif (first.kind, first.why, first.racer) == ("roll", "main", mine):
            if since:
                yield total_seconds(since) + BREATH * sum(_decides(game, beat) for beat in since)
            since = [beat]
        elif since:
            since.append(beat)


def _decides(game: Game, beat: Beat) -> bool:
    is_roll = (beat.first.kind, beat.first.why) == ("roll", "main")
    return is_roll and len({stake.placed for stake in stakes(game.until(beat.start))}) > 1


def live_waits(games: int) -> list[float]:
    from ui.devtools.browsers.autoplay import autoplay
    from ui.devtools.browsers.visit import built_game

    waits: list[float] = []
    with built_game() as visit:
        for seed in range(games):
            page = visit(f"?seed={seed}")
            page.evaluate(STOPWATCH)
            page.get_by_role("button", name="Play now").click()
            autoplay(page.evaluate, seed=seed)
            waits += page.evaluate("() => waits")
    return waits


def run(args: argparse.Namespace) -> int:
    scheduled = [wait for seed in range(args.games) for wait in scheduled_waits(seed)]
    for name, waits in (("Scheduled", scheduled), ("In Chromium", live_waits(args.live) if args.live > 0 else [])):
        if waits:
            ninetieth = quantiles(waits, n=10)[-1]
            print(f"{name}: median {median(waits):.1f} s, 90th percentile {ninetieth:.1f} s, of {len(waits)} waits")
    print(f"Target: a median of at most {TARGET:g} s")
    return 0
