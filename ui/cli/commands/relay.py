"""`magical-athlete relay`: the signalling relay alone."""

import argparse

from ui.cli.parsing import Commands, port_number, positive_number

PORT = 8637


def register(commands: Commands) -> None:
    parser = commands.add_parser("relay", help="run the relay that introduces a room's players")
    parser.add_argument("--port", metavar="N", type=port_number, default=PORT, help=f"default {PORT}; 0 picks one")
    parser.add_argument("--host", metavar="ADDRESS", default="127.0.0.1", help="0.0.0.0 lets other machines in")
    parser.add_argument(
        "--per-address",
        metavar="N",
        type=positive_number,
        help="most connections from one address; raise it behind a proxy, where everyone shares one",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from ui.cli.relay import Limits, relay_app
    from ui.cli.server.listen import open_port, run_until_stopped

    limits = Limits(connections_per_address=args.per_address or Limits.connections_per_address)
    with open_port(args.host, args.port) as listener:
        host = f"[{args.host}]" if ":" in args.host else args.host
        greeting = f"The relay is at ws://{host}:{listener.getsockname()[1]}/\nPress Ctrl+C to stop."
        run_until_stopped(relay_app(limits), listener, lambda: print(greeting, flush=True))
    return 0
