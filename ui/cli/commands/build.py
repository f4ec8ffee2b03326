"""`magical-athlete build DIR`: writes the static site."""

import argparse
from pathlib import Path

from ui.cli.parsing import Commands


def register(commands: Commands) -> None:
    parser = commands.add_parser("build", help="write the static site to a folder")
    parser.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder, or an earlier build")
    parser.add_argument(
        "--relay",
        metavar="URL",
        action="append",
        help="a Nostr relay (wss://host) to use instead of the public ones; may be repeated",
    )
    parser.add_argument(
        "--ice",
        metavar="URL",
        action="append",
        help="stun:host:port, turn:user:password@host:port or none, instead of the public servers; may be repeated",
    )
    parser.add_argument("--carry", action="store_true", help="let your own --relay carry games that find no route")
    parser.add_argument("--no-lane", action="store_true", help="never send a game through the relays' events")
    parser.add_argument("--url", metavar="ADDRESS", help="where the site will be, for the picture in link previews")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from ui.cli.site.config import make_config
    from ui.cli.site.folder import build

    files = build(args.folder, make_config(args.relay, args.ice, args.carry, not args.no_lane), args.url)
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, to {args.folder}")
    return 0
