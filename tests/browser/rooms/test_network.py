"""The carrier on bad networks and strict relays. Where no game is needed, a bare page runs the shim without Python."""

import json
import os
import sys
from base64 import b64decode
from pathlib import Path

import pytest

from ui.devtools.rooms.network import ADDRESS
from ui.devtools.rooms.venue import LOCAL, SITE, counting
from ui.net.config import read_config
from ui.net.invite import new_secret

STRICT_PORT = 8700
JOIN = """async (options) => {
  const shim = await import("./static/net.js"), { sign } = await shim.identity("");
  Object.assign(window, { links: new Set(), letters: [] });
  window.rejoin = () => {
    window.line?.leave();
    links.clear();
    window.line = shim.join({ ice: [], mostBytes: 64000, ...options }, sign, (what, link, wire) => {
      if (what === "letter") letters.push(wire.split(".")[2]);
      else if (what !== "offer") links[what === "join" ? "add" : "delete"](link);
    });
  };
  window.say = (text) => line.send([...links], text, true);
  addEventListener("pagehide", () => { say("farewell"); line.leave(); });
  rejoin();
}"""
NO_WEBRTC = "delete window.RTCPeerConnection;"
SLOW_CLOCK = "{ const now = Date.now; Date.now = () => now() - 600_000; }"


@pytest.fixture(autouse=True)
def cleared(venue):
    yield
    venue.clear()
    venue.configure(LOCAL)


@pytest.fixture
def bare(venue):
    secret = new_secret()

    def open_one(script="", site=SITE, **options):
        page = venue.visit(site + "config.json", script, ignore_https_errors=True)
        page.evaluate(JOIN, {"topic": secret[:8], "secret": secret, **LOCAL, **options})
        return page

    return open_one


def linked(venue, pages):
    venue.until(lambda: all(page.evaluate("() => links.size") == len(pages) - 1 for page in pages), "the links")


def heard(venue, page, text, times=1):
    venue.until(lambda: page.evaluate("() => letters").count(text) == times, f"the letter {text[:20]}")


def test_a_wrong_clock_gets_through_a_strict_relay_and_a_refusing_one_is_never_up(venue, bare, tmp_path):
    def relays(*paths):
        return [f"ws://127.0.0.1:{STRICT_PORT}/{path}" for path in paths]

    def seen(path, kind):
        lines = [json.loads(line) for line in log.read_text().splitlines()]
        return [(at, fault) for where, at, asked, fault in lines if (where, asked) == (path, kind)]

    (log := tmp_path / "log").touch()
    script = Path(__file__).with_name("strict_relay.py")
    with venue.network.serving(STRICT_PORT, sys.executable, script, STRICT_PORT, log):
        refused, hurried = bare(relays=relays("refusing")), bare(relays=relays("1"))
        ann, bob = (bare(clock, relays=relays("refusing", "8"), carry=True) for clock in ("", SLOW_CLOCK))
        linked(venue, [ann, bob])
        bob.evaluate("() => say('hello')")
        heard(venue, ann, "hello")
        venue.until(lambda: len(seen("1", "EVENT")) >= 3, "a refused event to be sent again")
        assert [page.evaluate("() => line.online()") for page in (refused, hurried, bob)] == [False, True, True]
    assert {fault for kind in ("EVENT", "REQ") for _, fault in seen("8", kind)} == {""}
    assert seen("8", "JOIN")
    assert not seen("8", "POST")
    (_, first), (refused_at, _), (again_at, _), *_ = seen("1", "EVENT")
    assert first == ""
    assert again_at - refused_at > 10


@pytest.mark.parametrize("script", ["", NO_WEBRTC], ids=["direct", "carried"])
def test_a_rejoin_makes_new_links_and_a_closing_page_gets_its_last_letter_out(venue, bare, script):
    ann, bob = (bare(script, carry=bool(script)) for _ in range(2))
    linked(venue, [ann, bob])
    bob.evaluate("() => dispatchEvent(new Event('beforeunload'))")
    for page, other in ((ann, bob), (bob, ann)):
        page.evaluate("() => rejoin()")
        linked(venue, [ann, bob])
        page.evaluate("text => say(text)", "x" * 63_000)
        heard(venue, other, "x" * 63_000)
    with bob.expect_event("close"):
        bob.close(run_before_unload=True)
    heard(venue, ann, "farewell")
    linked(venue, [ann])


def test_a_laptop_with_no_internet_links_twelve_and_reads_nothing(venue, bare, tmp_path):
    site, frames = f"https://{ADDRESS}:8636/", []
    command = (sys.executable, "-m", "ui.cli", "serve", "--lan", "--no-browser")
    with venue.network.serving(8636, *command, env=os.environ | {"XDG_STATE_HOME": str(tmp_path)}):
        served = venue.visit(site + "config.json", ignore_https_errors=True).inner_text("pre")
        options = {"site": site, **read_config(served, site)._asdict()}
        pages = [bare(NO_WEBRTC, **options)]
        pages[0].on("websocket", lambda socket: socket.on("framesent", lambda frame: frames.append(frame)))
        pages[0].evaluate("() => rejoin()")
        for script in ("",) * 3 + (NO_WEBRTC,) * 8:
            pages.append(bare(script, **options))
        linked(venue, pages)
        for page in pages:
            page.evaluate("() => say('my secret line-up')")
        for page in pages:
            heard(venue, page, "my secret line-up", times=11)
    (sealed,) = (b64decode(body[-1]) for kind, *body in map(json.loads, frames) if kind == "POST")
    assert b"secret" not in sealed


def test_with_no_route_at_all_two_people_finish_a_game(venue):
    venue.configure(LOCAL | {"carry": True})
    count_channels = "window.channels = 0; RTCDataChannel.prototype.send = () => channels++;"
    with venue.network.unplugged():
        pages = venue.gather(["Ann", "Bob"], script=count_channels)
        pages[0].get_by_role("button", name="Start game").click()
        venue.finish(pages)
    assert [page.evaluate("() => channels") for page in pages] == [0, 0]


def test_a_game_goes_on_after_the_network_has_dropped_and_returned(venue):
    pages = venue.gather(["Ann", "Bob"])
    pages[0].get_by_role("button", name="Start game").click()
    venue.play_to_turn(pages[0], pages[1:])
    with venue.network.unplugged(loopback=True):
        venue.until(lambda: not counting(pages[1]), "the guest to lose the host")
    venue.finish(pages)
