"""`magical-athlete simulate`: races between random line-ups, played by the steady bot."""

import argparse
import json
import os
import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ui.cli import jobs
from ui.cli.errors import BadInput
from ui.cli.parsing import Commands, positive_number

if TYPE_CHECKING:
    from engine.inventions import Cast

PART = 250  # races; each part has its own seed, so changing this changes every result

Tally = dict[str, dict[str, int]]
Rulebook = tuple[str, int, "Cast"]


def register(commands: Commands) -> None:
    parser = commands.add_parser("simulate", help="race random line-ups and see how each racer does")
    parser.add_argument("--races", metavar="N", type=positive_number, default=10_000, help="default 10000")
    parser.add_argument("--racers", metavar="K", type=_field_size, default=5, help="in each race: 2 to 8 (default 5)")
    parser.add_argument("--track", metavar="T", default="mild", help="mild (the default), wild, or a track's file")
    parser.add_argument("--cast", metavar="FILE", type=Path, help="invented racers to add to the deck")
    jobs.add_edition_options(parser)
    jobs.add_options(parser)
    parser.add_argument("--json", action="store_true", help="print counts and sums as JSON")
    parser.set_defaults(run=run)


def _field_size(text: str) -> int:
    if not (text.isdecimal() and 2 <= int(text) <= 8):
        raise argparse.ArgumentTypeError(f"a race has 2 to 8 racers, not {text!r}")
    return int(text)


def run(args: argparse.Namespace) -> int:
    track, cast = _track(args.track), _cast(args.cast)
    result = simulate(track, args.racers, args.races, args.seed, args.jobs, (*jobs.edition(args), cast))
    if args.json:
        print(json.dumps(result))
    else:
        _show(result, track, args.racers, cast)
    return 0


def _track(text: str) -> str:
    from engine import Field, Invalid
    from engine.formats.links import read_track
    from engine.reading import visible
    from ui.cli.files import read_file

    try:
        return Field(text, "--track").track()
    except Invalid as error:
        if not (Path(text).suffix or Path(text).name != text or os.path.exists(text)):  # noqa: PTH110 (it never raises)
            raise BadInput(f"{error} (or name a track's file)") from None
    try:
        return read_track(read_file(Path(text)))
    except Invalid as error:
        raise BadInput(visible(f"{text}: {error}")) from None


def _cast(path: Path | None) -> "Cast":
    from engine import Invalid
    from engine.formats.links import read_cast
    from engine.inventions import NO_CAST
    from engine.reading import visible
    from ui.cli.files import read_file

    try:
        return read_cast(read_file(path)) if path else NO_CAST
    except Invalid as error:
        raise BadInput(visible(f"{path}: {error}")) from None


def simulate(track: str, size: int, races: int, seed: int, processes: int, edition: Rulebook) -> dict[str, Any]:
    total: Tally = {}
    cpu_seconds, work = 0.0, partial(_part, track, size, races, seed, edition)
    for tally, seconds in jobs.run_parts(work, -(-races // PART), processes, "Racing"):
        cpu_seconds += seconds
        for racer, sums in tally.items():
            total[racer] = {key: count + total.get(racer, {}).get(key, 0) for key, count in sums.items()}
    return {"races": races, "cpu_seconds": round(cpu_seconds, 6), "racers": total}


def _part(track: str, size: int, races: int, seed: int, edition: Rulebook, part: int) -> tuple[Tally, float]:
    from engine.bots import batch
    from engine.inventions import rulebook

    began = time.process_time()
    tally = batch.simulate(track, size, min(PART, races - part * PART), f"{seed} {part}", rulebook(*edition))
    return tally, time.process_time() - began


def _show(result: dict[str, Any], track: str, size: int, cast: "Cast") -> None:
    from engine.bots.ratings import PRIZES_RATED
    from engine.reading import visible
    from ui.app.words import names
    from ui.app.words.cards import Cards

    raced = [(racer, sums) for racer, sums in result["racers"].items() if sums["races"]]
    rows = [
        (
            invention.name if (invention := cast.get(racer)) else Cards.printed()[racer].name,
            f"{sums['races']:,}",
            *(f"{sums[place] / sums['races']:.1%}" for place in ("first", "second")),
            f"{sums['points'] / sums['races']:.2f}",
        )
        for racer, sums in sorted(raced, key=lambda pair: -pair[1]["points"] / pair[1]["races"])
    ]
    jobs.print_table(("Racer", "Races", "First", "Second", "Points"), rows)
    races = f"{result['races']:,} race{'s' * (result['races'] > 1)}"
    course = visible(("the " if track in names.TRACK_NAMES else "") + names.track(track))
    print(f"\n{races} of {size} on {course}, in {result['cpu_seconds']:.1f} s of CPU time.")
    print("Points are the mean for a race: stars, powers and prizes of {} and {}.".format(*PRIZES_RATED))
