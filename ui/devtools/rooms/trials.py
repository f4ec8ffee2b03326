"""Trials in real browsers that are too slow for every test run, or need programs that it doesn't."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from ui.cli.errors import BadInput
from ui.cli.site.config import make_config
from ui.cli.site.folder import build
from ui.devtools.browsers.chromium import running_playwright
from ui.devtools.browsers.programs import BrowserFault
from ui.devtools.rooms import night
from ui.devtools.rooms.network import ADDRESS
from ui.devtools.rooms.venue import LOCAL, Venue, asked, autoplay, counting, frozen, hosts, open_venue, step

NAMES, GAME = ("Ann", "Bob", "Cy"), "?races=2&speed=instant"
HAND_OVERS = 7
# Someone who has just woken has no vote yet, and a host that is frozen in that moment can strand the room.
VOTERS = """() => magicalAthlete.pyodide.runPython(
  "from ui.app.shell import screen; len(screen.table._session.room.ledger.tip.voters)")"""
TURN_PORT, NOSTR_PORT = 3478, 6969  # the second is nostr-relay's own default
TURN_ONLY = """window.connections = [];
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(config) { super({...config, iceTransportPolicy: "relay"}); connections.push(this); }
};"""
ROUTES = """() => connections.filter((one) => one.connectionState === "connected")
  .map((one) => one.sctp.transport.iceTransport.getSelectedCandidatePair().local.type)"""


@contextmanager
def fresh_venue() -> Iterator[Venue]:
    with tempfile.TemporaryDirectory() as scratch, running_playwright() as playwright:
        build(Path(scratch, "built"), LOCAL)
        with open_venue(playwright, Path(scratch, "built"), Path(scratch)) as venue:
            yield venue


def _program(name: str, advice: str) -> str:
    if path := shutil.which(name):
        return str(Path(path).absolute())
    raise BadInput(f"this trial needs {name} on PATH. {advice}")


def _whole_game(venue: Venue, script: str = "") -> str:
    pages = venue.gather(NAMES, GAME, script)
    pages[0].get_by_role("button", name="Start game").click()
    return f"Three people played a whole game and hold the same record of {len(venue.finish(pages)['entries'])} entries"


def through_turn() -> str:
    server = _program("turnserver", "On Debian or Ubuntu, install coturn.")
    options = f"""-n --listening-ip {ADDRESS} --relay-ip {ADDRESS} --listening-port {TURN_PORT}
        --no-tls --no-dtls --no-cli --lt-cred-mech --user player:trial --realm trial
        --db turn.db --pidfile turn.pid --log-file stdout"""
    with fresh_venue() as venue, venue.network.serving(TURN_PORT, server, *options.split()):
        venue.configure(LOCAL | make_config(None, [f"turn:player:trial@{ADDRESS}:{TURN_PORT}"]))
        played = _whole_game(venue, TURN_ONLY)
        routes = [route for page in venue.pages for route in page.evaluate(ROUTES)]
        if set(routes) != {"relay"}:
            raise BrowserFault(f"not every connection went through TURN: {routes}")
        return f"{played}, with all {len(routes)} ends of their connections relayed by coturn."


def through_nostr_relay() -> str:
    server = _program("nostr-relay", "Install it from PyPI, in an environment of its own.")
    with fresh_venue() as venue, venue.network.serving(NOSTR_PORT, server, "serve"):
        venue.stop_relay()
        venue.configure(LOCAL | {"relays": [f"ws://127.0.0.1:{NOSTR_PORT}/"]})
        return f"{_whole_game(venue)}, having met through nostr-relay."


def hand_over() -> str:
    """From the hiding of the host's tab, which is then frozen, until one guest sees the other's next move."""
    with fresh_venue() as venue:
        pages, times = venue.gather(NAMES, "?races=4&speed=instant"), []
        pages[0].get_by_role("button", name="Start game").click()
        for _ in range(HAND_OVERS):
            venue.until(lambda: all(map(counting, pages)) and sum(map(hosts, pages)) == 1, "all to be back")
            asker, onlooker, host = sorted(pages, key=hosts)
            venue.play_to_move(asker, [onlooker, host])
            venue.until(lambda: all(page.evaluate(VOTERS) == len(pages) for page in pages), "all to have a vote again")
            began = time.monotonic()
            with frozen(host):
                venue.plays_on(asker, onlooker)
                times.append(time.monotonic() - began)
            venue.until(lambda: len(set(map(step, pages))) == 1, "the old host to catch up")
        spread = f"{median(times):.1f} s (median of {HAND_OVERS}; {min(times):.1f} to {max(times):.1f})"
        return f"With the host hidden and frozen, the other two played on after {spread}."


def frozen_for_two_minutes() -> str:
    """The host's tab, by the real clock."""
    with fresh_venue() as venue:
        host, *guests = pages = venue.gather(NAMES, GAME)
        host.get_by_role("button", name="Start game").click()
        venue.play_to_turn(host, guests)
        began, before = time.monotonic(), step(guests[0])
        with frozen(host):
            waited = venue.until(lambda: step(guests[0]) > before, "a time-out", 120)
            autoplay(guests, True)
            guests[0].wait_for_timeout(1000 * max(0, began + 120 - time.monotonic()))
        back = venue.until(lambda: asked(host), "the old host to be asked again")
        venue.finish(pages)
        return (
            f"A bot chose for the frozen host after {waited:.1f} s. "
            f"It had its seat again {back:.1f} s after thawing, and all three hold the same record."
        )


def eight_phones() -> str:
    with fresh_venue() as venue:
        screen = night.open_big_screen(venue, GAME)
        phones = night.scan(venue, screen, night.NAMES)
        night.check_readable(screen)
        phones[0].get_by_role("button", name="Start game").tap()
        for stage in ("draft] .card", "pick]", "race]"):
            night.play_until(venue, phones, screen, f"[data-screen={stage}")
            night.check_readable(screen)
        scores = venue.finish(phones)["last"]["position"]["scores"]
        night.check_readable(screen)
        if [int(total) for total in screen.locator("[data-score]").all_text_contents()] != scores:
            raise BrowserFault("the big screen shows other scores than the phones hold")
        return f"Eight phones each took a seat with one tap, and ended on the big screen's scores: {scores}."
