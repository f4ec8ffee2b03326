"""`magical-athlete serve`: serves the game and opens it."""

import argparse
import threading

from ui.cli.parsing import Commands, port_number

# Always the same, since a browser keeps saved games by address, and unusual, since the offline copy stays on it.
PORT = 8636


def register(commands: Commands) -> None:
    parser = commands.add_parser("serve", help="serve the game on this machine and open it (the default)")
    parser.add_argument("--port", metavar="N", type=port_number, default=PORT, help=f"default {PORT}; 0 picks one")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--lan", action="store_true", help="serve https to the local network, and print a QR code")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    import webbrowser

    from ui.cli.server.game import game_app
    from ui.cli.server.listen import open_port, run_until_stopped

    scheme, host, tls = "http", "127.0.0.1", None
    if args.lan:
        from ui.cli.server import lan

        addresses = lan.own_addresses()
        scheme, host, tls = "https", addresses[0], lan.tls_context(addresses)

    with open_port("0.0.0.0" if args.lan else host, args.port) as listener:
        port = listener.getsockname()[1]
        url = f"{scheme}://{host}:{port}/"

        def started() -> None:
            print(f"Magical Athlete is at {url}")
            if args.lan:
                print(lan.invitation(addresses, port))
            print("Press Ctrl+C to stop.", flush=True)
            if not args.no_browser:
                # Some browsers don't return until they are closed.
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

        run_until_stopped(game_app(), listener, started, tls)
    return 0
