"""`magical-athlete benchmark frames`: how smoothly a race plays on a slow processor, and what the art weighs."""

import argparse
import gzip
import time
from pathlib import Path

from ui.cli.parsing import Commands, positive_number
from ui.cli.site.paths import read_tree
from ui.devtools.benchmarks._sites import add_against, sites

GAME = "?players=6&races=1&seed={seed}&speed=normal"
SLOWED, LONGEST_MS = 4, 33.4  # two frames of a 60 Hz screen
PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2}
# Times each frame of the race, and answers each question as it comes.
WATCH = """() => {
  window.gaps = [];
  const tick = (before) => requestAnimationFrame((now) => {
    if (document.body.dataset.screen !== "race") return (window.over = true);
    if (before) gaps.push(now - before);
    tick(now);
  });
  tick(0);
  setInterval(() => window.over || document.querySelector("[data-answer]")?.click(), 700);
}"""


def register(commands: Commands) -> None:
    parser = commands.add_parser("frames", help="frame times of a six-racer race on a slowed processor, in Chromium")
    parser.add_argument("--seed", metavar="N", type=positive_number, default=1, help="which race (default 1)")
    parser.add_argument("--seconds", metavar="N", type=positive_number, default=300, help="stop early, after so long")
    add_against(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    with sites(args.against) as games:
        for name, site in games.items():
            print(name)
            _measure(site, args)
    return 0


def _measure(site: Path, args: argparse.Namespace) -> None:
    from ui.devtools.browsers.autoplay import autoplay
    from ui.devtools.browsers.visit import served_game

    with served_game(site) as visit:
        page = visit(GAME.format(seed=args.seed), **PHONE)
        page.get_by_role("button", name="Play now").click()
        autoplay(page.evaluate, ["race"])
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
        page.evaluate(WATCH)
        end = time.monotonic() + args.seconds
        while time.monotonic() < end and not page.evaluate("() => window.over"):
            page.wait_for_timeout(1000)
        gaps, browser = sorted(page.evaluate("() => gaps")), page.context.browser.version
    share = sum(gap <= LONGEST_MS for gap in gaps) / len(gaps)
    print(f"  Chromium {browser} at 390x844, slowed {SLOWED} times: {len(gaps)} frames in {sum(gaps) / 1000:.0f} s")
    print(f"  Within 33 ms: {share:.1%}")
    print("  " + ", ".join(f"{n}%: {gaps[(len(gaps) - 1) * n // 100]:.0f} ms" for n in (50, 95, 99, 100)))
    art = read_tree(site / "static/art").values()
    print(f"  The {len(art)} drawings, each gzipped: {sum(len(gzip.compress(data)) for data in art) / 1000:.0f} kB")
