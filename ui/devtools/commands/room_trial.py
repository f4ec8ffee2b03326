"""`magical-athlete room-trial NAME`: the long checks of rooms."""

import argparse
import json
from collections import Counter
from collections.abc import Iterable
from functools import partial

from ui.cli.jobs import add_options
from ui.cli.parsing import Commands, positive_number

IN_BROWSERS = {
    "turn": "a whole game in Chromium, with no route but through coturn",
    "nostr": "a whole game in Chromium, meeting through PyPI's nostr-relay",
    "frozen": "a game in Chromium whose host's tab is frozen for two real minutes",
    "hand-over": "how soon the others play on in Chromium, once the host's tab is hidden and frozen",
    "eight": "a whole game in Chromium, on a big screen and eight phones",
}
NATS = ("homes", "mobile", "mobiles", "no-udp", "moving")


def register(commands: Commands) -> None:
    parser = commands.add_parser("room-trial", help="put rooms through trouble")
    trials = parser.add_subparsers(title="trials", metavar="NAME", required=True)
    games = trials.add_parser("games", help="whole games on a fake network that loses, repeats, delays and splits")
    games.add_argument("--no-splits", action="store_true", help="only refreshes and leaving hosts")
    phones = trials.add_parser("phones", help="whole games on a fake network, with phones that keep locking")
    phones.add_argument("--json", action="store_true", help="print the counts as JSON")
    for trial, run in ((games, run_games), (phones, run_phones)):
        trial.add_argument("--games", metavar="N", type=positive_number, default=1000, help="default 1000")
        add_options(trial)
        trial.set_defaults(run=run)
    model = trials.add_parser("model", help="three peers' elections, in every order that a small budget allows")
    model.set_defaults(run=run_model)
    nat = trials.add_parser("nat", help="a game in Chromium through each of five kinds of network, with real NATs")
    nat.add_argument("--only", choices=NATS, action="append", help="one kind; may be repeated")
    lane = trials.add_parser("lane", help="one game at normal speed in Chromium, by the slow lane and by direct routes")
    lane.add_argument("--people", type=int, choices=range(2, 9), action="append", help="default 2, then 4")
    lane.add_argument("--races", type=int, choices=range(1, 5), default=1, help="default 1")
    lane.add_argument("--seed", metavar="S", type=int, default=1, help="default 1")
    for name, trial in (("nat", nat), ("lane", lane)):
        trial.set_defaults(run=run_in_browsers, trial=name)
    for name, about in IN_BROWSERS.items():
        trials.add_parser(name, help=about).set_defaults(run=run_in_browsers, trial=name)


def run_games(args: argparse.Namespace) -> int:
    from ui.devtools.rooms.many import play_many, troubled
    from ui.devtools.rooms.troubled import TROUBLES, WITHOUT_SPLITS

    game = partial(troubled, WITHOUT_SPLITS if args.no_splits else TROUBLES)
    games = play_many(game, range(args.seed, args.seed + args.games), args.jobs)
    counts, failures = sum((one.counts for one in games), Counter[str]()), [one.fault for one in games if one.fault]
    print(f"{args.games - len(failures)} of {args.games} games finished, with one record and no seat played twice.")
    return _report(counts.most_common(), failures)


def run_phones(args: argparse.Namespace) -> int:
    from ui.devtools.rooms.many import on_phones, play_many, waits_by_table

    games = play_many(on_phones, range(args.seed, args.seed + args.games), args.jobs)
    counts, failures = sum((one.counts for one in games), Counter[str]()), [one.fault for one in games if one.fault]
    result = {"games": args.games} | {name: counts[name] for name in ("finished", "undone", "stalled")}
    if args.json:
        print(json.dumps(result))
        return int(bool(failures))
    print(*waits_by_table(games), sep="\n")
    return _report([*result.items(), *(row for row in counts.most_common() if row[0] not in result)], failures)


def run_model(args: argparse.Namespace) -> int:
    from ui.devtools.rooms.model import DEEP, Model
    from ui.devtools.rooms.wrong_rules import WRONG_RULES

    sound = True
    for about, kind, voters, budget, fault in WRONG_RULES:
        found = Model(kind).explore(voters, budget, [fault])
        sound &= found.fault == fault
        print(f"If {about}, {found.fault or 'NO FAULT IS FOUND'}: {'; '.join(found.steps)}.")
    for voters, budget in DEEP:
        found = Model().explore(voters, budget)
        sound &= not found.fault
        spent = ", ".join(f"{name.replace('_', ' ')} {most}" for name, most in budget._asdict().items() if most)
        verdict = f"{found.fault.upper()}: {'; '.join(found.steps)}" if found.fault else "no fault"
        print(f"{found.states:12,} states with voters {voters}, {spent}: {verdict}", flush=True)
    return int(not sound)


def _report(counts: Iterable[tuple[str, int]], failures: list[str]) -> int:
    for name, count in counts:
        print(f"{count:12,}  {name}")
    for failure in failures:
        print(failure)
    return int(bool(failures))


def run_in_browsers(args: argparse.Namespace) -> int:
    from ui.devtools.browsers.programs import BrowserFault
    from ui.devtools.rooms import nat, side_by_side, trials

    known = {"turn": trials.through_turn, "nostr": trials.through_nostr_relay, "frozen": trials.frozen_for_two_minutes}
    known |= {"hand-over": trials.hand_over, "eight": trials.eight_phones}
    try:
        if args.trial == "nat":
            lines: Iterable[str] = nat.through_nats(args.only or NATS)
        elif args.trial == "lane":
            lines = side_by_side.lane_against_direct(args.people or (2, 4), args.races, args.seed)
        else:
            lines = [known[args.trial]()]
        for line in lines:
            print(line, flush=True)
    except BrowserFault as fault:
        print(f"Failed: {fault}")
        return 1
    return 0
