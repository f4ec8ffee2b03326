"""`magical-athlete trial BROWSER`: plays a game in Firefox or WebKitGTK."""

import argparse
from pathlib import Path

from ui.cli.errors import BadInput
from ui.cli.parsing import Commands


def register(commands: Commands) -> None:
    parser = commands.add_parser("trial", help="check that a whole game plays in Firefox or WebKitGTK")
    parser.add_argument("browser", choices=["firefox", "webkit"])
    parser.add_argument("--query", default="seed=7&speed=instant", help="the page's presets (default: %(default)s)")
    parser.add_argument("--screenshots", metavar="DIR", type=Path, help="an existing folder for pictures of the game")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from selenium.common import WebDriverException

    from ui.devtools.browsers.autoplay import Stuck
    from ui.devtools.browsers.plain_server import built_site
    from ui.devtools.browsers.programs import BrowserFault
    from ui.devtools.browsers.trial import trial
    from ui.devtools.browsers.webdriver import firefox, webkit

    if args.screenshots and not args.screenshots.is_dir():
        raise BadInput(f"--screenshots {args.screenshots} is not a folder")
    try:
        with firefox() if args.browser == "firefox" else webkit() as browser, built_site() as site:
            trial(browser, site, args.query, args.screenshots)
    except (BrowserFault, Stuck, WebDriverException) as fault:
        print(f"Failed: {fault}")
        return 1
    return 0
