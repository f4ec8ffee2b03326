"""Trials in real browsers that are too slow for every test run, or need programs that it doesn't."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING

from ui.cli.site.config import make_config
from ui.cli.site.folder import build
from ui.devtools.browsers.chromium import running_playwright
from ui.devtools.browsers.programs import BrowserFault
from ui.devtools.rooms import night
from ui.devtools.rooms.network import ADDRESS, program
from ui.devtools.rooms.testbed import (
    LOCAL,
    TURN_ONLY,
    WATCH_ROUTES,
    Testbed,
    ask_room,
    counting,
    frozen,
    hosts,
    open_testbed,
    routes,
    step,
)

if TYPE_CHECKING:
    from playwright.sync_api import Page

NAMES, GAME = ("Ann", "Bob", "Cy"), "?races=2&speed=instant"
HAND_OVERS = 7
TURN_PORT, NOSTR_PORT = 3478, 6969  # the second is nostr-relay's own default


@contextmanager
def fresh_testbed() -> Iterator[Testbed]:
    with tempfile.TemporaryDirectory() as scratch, running_playwright() as playwright:
        build(Path(scratch, "built"), LOCAL)
        with open_testbed(playwright, Path(scratch, "built"), Path(scratch)) as testbed:
            yield testbed


@contextmanager
def turn_server(testbed: Testbed, *more: str) -> Iterator[None]:
    server = program("turnserver", "On Debian or Ubuntu, install coturn.")
    options = f"""-n --listening-ip {ADDRESS} --relay-ip {ADDRESS} --listening-port {TURN_PORT}
        --no-tls --no-dtls --no-cli --db turn.db --pidfile turn.pid --log-file stdout"""
    with testbed.network.serving(TURN_PORT, server, *options.split(), *more):
        yield


def _whole_game(testbed: Testbed, script: str = "") -> str:
    pages = testbed.gather(NAMES, GAME, script)
    pages[0].get_by_role("button", name="Start game").click()
    return (
        f"Three people played a whole game and hold the same record of {len(testbed.finish(pages)['entries'])} entries"
    )


def through_turn() -> str:
    with fresh_testbed() as testbed, turn_server(testbed, "--lt-cred-mech", "--user=player:trial", "--realm=trial"):
        testbed.configure(LOCAL | make_config(None, [f"turn:player:trial@{ADDRESS}:{TURN_PORT}"], lane=False))
        played = _whole_game(testbed, WATCH_ROUTES + TURN_ONLY)
        ends = [end for page in testbed.pages for end in routes(page)]
        if set(ends) != {"relay"}:
            raise BrowserFault(f"not every connection went through TURN: {ends}")
        return f"{played}, with all {len(ends)} ends of their connections relayed by coturn."


def through_nostr_relay() -> str:
    server = program("nostr-relay", "Install it from PyPI, in an environment of its own.")
    with fresh_testbed() as testbed, testbed.network.serving(NOSTR_PORT, server, "serve"):
        testbed.stop_relay()
        testbed.configure(LOCAL | {"relays": [f"ws://127.0.0.1:{NOSTR_PORT}/"]})
        return f"{_whole_game(testbed)}, having met through nostr-relay."


def _all_vote(page: "Page") -> bool:
    """Someone who has just woken has no vote yet, and a host that is frozen in that moment can strand the room."""
    return bool(ask_room(page, "room.ledger.tip.voters == room.lobby.may_host"))


def hand_over() -> str:
    """From the hiding of the host's tab, which is then frozen, until one guest sees the other's next move."""
    with fresh_testbed() as testbed:
        pages, times = testbed.gather(NAMES, "?races=4&speed=instant"), []
        pages[0].get_by_role("button", name="Start game").click()
        for _ in range(HAND_OVERS):
            testbed.until(lambda: all(map(counting, pages)) and sum(map(hosts, pages)) == 1, "all to be back")
            asker, onlooker, host = sorted(pages, key=hosts)
            testbed.play_to_move(asker, [onlooker, host])
            testbed.until(lambda: all(map(_all_vote, pages)), "all to have a vote again")
            began = time.monotonic()
            with frozen(host):
                testbed.plays_on(asker, onlooker)
                times.append(time.monotonic() - began)
            testbed.until(lambda: len(set(map(step, pages))) == 1, "the old host to catch up")
        spread = f"{median(times):.1f} s (median of {HAND_OVERS}; {min(times):.1f} to {max(times):.1f})"
        return f"With the host hidden and frozen, the other two played on after {spread}."


def frozen_for_two_minutes() -> str:
    """The host's tab, by the real clock."""
    with fresh_testbed() as testbed:
        host, *guests = pages = testbed.gather(NAMES, GAME)
        host.get_by_role("button", name="Start game").click()
        testbed.play_to_move(host, guests)
        testbed.until(lambda: len(set(map(step, pages))) == 1, "all to show the same move")
        began, before = time.monotonic(), step(guests[0])
        with frozen(host):
            waited = testbed.until(lambda: step(guests[0]) > before, "a time-out", 120)
            testbed.play_to_move(guests[0], guests[1:])
            testbed.plays_on(*guests)
            guests[0].wait_for_timeout(1000 * max(0, began + 120 - time.monotonic()))
        back = testbed.until(lambda: step(host) == step(guests[0]), "the old host to catch up")
        testbed.play_to_turn(host, guests)
        testbed.finish(pages)
        return (
            f"A bot chose for the frozen host after {waited:.1f} s. "
            f"It caught up {back:.1f} s after thawing, played on, and all three hold the same record."
        )


def eight_phones() -> str:
    with fresh_testbed() as testbed:
        screen = night.open_big_screen(testbed, GAME)
        phones = night.scan(testbed, screen, night.NAMES)
        night.check_readable(screen)
        phones[0].get_by_role("button", name="Start game").tap()
        for stage in ("draft] .card", "pick]", "race]"):
            night.play_until(testbed, phones, screen, f"[data-screen={stage}")
            night.check_readable(screen)
        scores = testbed.finish(phones)["last"]["position"]["scores"]
        night.check_readable(screen)
        if [int(total) for total in screen.locator("[data-score]").all_text_contents()] != scores:
            raise BrowserFault("the big screen shows other scores than the phones hold")
        return f"Eight phones each took a seat with one tap, and ended on the big screen's scores: {scores}."
