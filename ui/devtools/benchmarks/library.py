"""`magical-athlete benchmark library`: how soon My games, Home and the career are drawn with many games saved."""

import argparse
from typing import Any

from ui.cli.parsing import Commands, positive_number

FEW, VISITS = 20, 7
# What is on screen once each has all that it reads.
DRAWN = {"games": ".saves li", "": "[data-screen=home] #doors [data-value=setup]", "career": ".collection"}
NAMES = {"games": "My games", "": "Home", "career": "Career"}
# Copies of a few real games, each with a date and an identity of its own, go through the page's own archive.
FILL = """
from ui.app.saves.archive import Archive, Filing
from ui.app.saves.note import Note
from ui.app.saves.summary import Save
from ui.app.shell.database import BrowserDatabase
filings = [Filing.of("", Save(record, Note()), "") for record in {records!r}]
def copy(number):
    save, summary, result, link = filings[number % len(filings)]
    own = dict(id=f"{{number:012}}", identity=f"{{number:016}}", played=1_700_000_000_000 + 3_600_000 * number)
    return Filing(save, summary._replace(**own), result._replace(**own), link)
await Archive(BrowserDatabase()).put(*map(copy, range({start}, {end})))
None
"""
LEAVE = """async () => {
  location.hash = "setup";
  while (document.body.dataset.screen !== "setup") await new Promise(requestAnimationFrame);
}"""
VISIT = """async ([address, drawn]) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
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
        print(f"Chromium {page.context.browser.version}. Seconds from the address to the painted screen.")
    print(f"Medians of {VISITS} visits; `processor` is the main thread's time, which a busy machine hardly changes.")
    print(f"{'':10}{FEW:6} games{max(args.games, FEW):8,} games  slowest  processor  ratio")
    for address, name in NAMES.items():
        (few, _), (many, processor) = (found[address] for found in times)
        figures = f"{median(few):12.3f}{median(many):14.3f}{max(many):9.3f}{median(processor):11.3f}"
        print(f"{name:10}{figures}{median(many) / median(few):7.1f}")
    return 0


def _visits(page: Any, address: str) -> tuple[list[float], list[float]]:
    """By the clock, and by the processor."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")

    def spent() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime"))

    clock, processor = [], []
    for _ in range(VISITS):
        page.evaluate(LEAVE)
        before = spent()
        clock.append(page.evaluate(VISIT, [address, DRAWN[address]]))
        processor.append(spent() - before)
    return clock, processor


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
