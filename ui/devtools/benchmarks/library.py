"""`magical-athlete benchmark library`: how soon My games, Home and the career are drawn with many games saved."""

import argparse
from typing import Any

from ui.cli.parsing import Commands, positive_number

FEW, MOST_SECONDS, VISITS = 20, 0.3, 7
# What is on screen once each has all that it reads.
DRAWN = {"games": ".saves li", "": "#career-line:not(:empty)", "career": ".collection"}
NAMES = {"games": "My games", "": "Home", "career": "Career"}
# Copies of a few real games, each with a date and an identity of its own, go through the page's own archive.
FILL = """
from ui.app.saves.archive import Archive, Filing
from ui.app.saves.summary import Note, Save
from ui.app.shell import device
filings = [Filing.of("", Save(record, Note()), "") for record in {records!r}]
for number in range({start}, {end}):
    save, summary, result, link = filings[number % len(filings)]
    own = dict(id=f"{{number:012}}", identity=f"{{number:016}}", played=1_700_000_000_000 + 3_600_000 * number)
    await Archive(device.library.database).put(Filing(save, summary._replace(**own), result._replace(**own), link))
"""
VISIT = """async ([address, drawn]) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  location.hash = "setup";
  while (document.body.dataset.screen !== "setup") await frame();
  await frame();
  document.getElementById("career-line").replaceChildren();
  const began = performance.now();
  location.hash = address;
  while (!document.querySelector(drawn)) await frame();
  await frame();
  return (performance.now() - began) / 1000;
}"""


def register(commands: Commands) -> None:
    parser = commands.add_parser("library", help="My games, Home and the career with many games saved, in Chromium")
    parser.add_argument("--games", metavar="N", type=positive_number, default=2000, help="default 2000")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from statistics import median

    from ui.devtools.browsers.visit import built_game

    records, times = [_record(seed) for seed in range(10)], []
    with built_game() as visit:
        page = visit()
        for start, end in ((0, FEW), (FEW, args.games)):
            code = FILL.format(records=records, start=start, end=end)
            page.evaluate("(code) => magicalAthlete.pyodide.runPythonAsync(code)", code)
            times.append({address: _visits(page, address) for address in DRAWN})
        print(f"Chromium {page.context.browser.version}. From the address to the painted screen, {VISITS} visits:")
    print(f"{'':10}{FEW:8} games{max(args.games, FEW):8,} games (slowest)   Ratio")
    for address, name in NAMES.items():
        few, many = (median(found[address]) for found in times)
        verdict = f"at most {MOST_SECONDS} s: {'met' if many <= MOST_SECONDS else 'MISSED'}"
        print(f"{name:10}{few:12.3f} s{many:12.3f} s ({max(times[1][address]):5.3f} s){many / few:8.1f}   {verdict}")
    return 0


def _visits(page: Any, address: str) -> list[float]:
    return [page.evaluate(VISIT, [address, DRAWN[address]]) for _ in range(VISITS)]


def _record(seed: int) -> str:
    """A whole game of four seats and four races."""
    from random import Random

    from engine import Game, Seat, Setup, dumps
    from engine.game.luck import Luck

    game, rng = Game(Setup((Seat(), *[Seat(bot="steady")] * 3))), Random(seed)
    Luck(seed).draw(game)
    while not game.over:
        question = next(iter(game.questions.values()))
        game.enter(question.player, rng.choice(question.options))
        Luck(seed).draw(game)
    return dumps(game)
