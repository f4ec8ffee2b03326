"""Long simulations: their shared options, and running their parts on every core behind a progress bar."""

import argparse
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from ui.cli.errors import BadInput
from ui.cli.parsing import positive_number

T = TypeVar("T")

MOST_ON_WINDOWS = 61


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", metavar="S", type=_seed, default=0, help="the same seed gives the same result")
    parser.add_argument(
        "--jobs", metavar="J", type=positive_number, default=cores(), help="processes (default: one for each core)"
    )


def add_printing_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--edition", metavar="YEAR", default="2025", help="the printing: 2025 (the default) or 2026")
    parser.set_defaults(rules=None)


def add_edition_options(parser: argparse.ArgumentParser) -> None:
    add_printing_option(parser)
    parser.add_argument("--rules", metavar="V", type=positive_number, help="an earlier version of our rules")


def edition(args: argparse.Namespace) -> tuple[str, int]:
    """The printing and the rules version that those options name."""
    from engine import Field, Invalid
    from engine.editions import EDITIONS, RULES

    try:
        chosen = Field(args.edition, "--edition").edition(), args.rules or RULES
    except Invalid as error:
        raise BadInput(str(error)) from None
    if chosen not in EDITIONS:
        raise BadInput("--rules: the {} printing has no rules version {}".format(*chosen))
    return chosen


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number") from None


def run_parts(work: Callable[[int], T], parts: int, jobs: int, label: str) -> Iterator[T]:
    """Gives `work(0)`, `work(1)` and so on in that order, so the result never depends on `jobs`."""
    from rich.console import Console
    from rich.progress import Progress

    jobs = min(jobs, parts, 2 * cores(), MOST_ON_WINDOWS if sys.platform == "win32" else jobs)
    results = map(work, range(parts)) if jobs == 1 else _in_processes(work, parts, jobs)
    # Refreshing by hand needs no thread, which would be unsafe to fork.
    console, hidden = Console(stderr=True), not sys.stderr.isatty()
    with Progress(console=console, auto_refresh=False, transient=True, redirect_stdout=False, disable=hidden) as bar:
        task = bar.add_task(label, total=parts)
        for result in results:
            bar.update(task, advance=1, refresh=True)
            yield result


def _in_processes(work: Callable[[int], T], parts: int, jobs: int) -> Iterator[T]:
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    # Ctrl-C ends the workers without a traceback each.
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_DFL))
    under_way: deque[Future[T]] = deque()
    try:
        for part in range(parts):
            under_way.append(pool.submit(work, part))
            if len(under_way) > 8 * jobs:  # a short queue keeps memory flat
                yield under_way.popleft().result()
        while under_way:
            yield under_way.popleft().result()
    except BrokenExecutor:
        raise BadInput("a worker process was stopped from outside; try again with fewer --jobs") from None
    finally:
        pool.shutdown(cancel_futures=True)


def print_table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """The first column holds names; the rest hold figures."""
    widths = [max(map(len, column)) for column in zip(heads, *rows, strict=True)]
    for name, *figures in (heads, *rows):
        print(name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), sep="   ")
