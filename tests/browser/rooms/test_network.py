"""The carrier on bad networks and strict relays. Where no game is needed, a bare page runs the shim without Python."""

import json
import os
import sys
from base64 import b64decode

import pytest

from ui.devtools.rooms.network import ADDRESS
from ui.devtools.rooms.strict_relay import busiest_minute
from ui.devtools.rooms.testbed import LOCAL, NO_ROUTE, RELAY_PORT, SITE, WATCH_ROUTES, autoplay, counting, routes
from ui.net.config import read_config
from ui.net.invite import new_secret

OWN_PORT = 8700
JOIN = """async (options) => {
  const shim = await import("./static/net.js"), { sign } = await shim.identity("");
  Object.assign(window, { links: new Set(), messages: [] });
  window.rejoin = () => {
    window.line?.leave();
    links.clear();
    window.line = shim.join({ ice: [], mostBytes: 64000, ...options }, sign, (what, link, wire) => {
      if (what === "message") messages.push(wire.split(".")[2]);
      else if (link) links[what === "join" ? "add" : "delete"](link);
    });
  };
  window.say = (text) => line.send([[[...links], text, true]]);
  addEventListener("pagehide", () => { say("farewell"); line.leave(); });
  rejoin();
}"""
NO_WEBRTC = "delete window.RTCPeerConnection;"
SLOW_CLOCK = "{ const now = Date.now; Date.now = () => now() - 600_000; }"


@pytest.fixture(autouse=True)
def cleared(testbed):
    yield
    testbed.clear()
    testbed.configure(LOCAL)


@pytest.fixture
def bare(testbed):
    secret = new_secret()

    def open_one(script="", site=SITE, **options):
        page = testbed.visit(site + "config.json", script, ignore_https_errors=True)
        page.evaluate(JOIN, {"topic": secret[:8], "secret": secret, **LOCAL, **options})
        return page

    return open_one


def linked(testbed, pages):
    return testbed.until(
        lambda: all(page.evaluate("() => links.size") == len(pages) - 1 for page in pages), "the links"
    )


def heard(testbed, page, text, times=1):
    testbed.until(lambda: page.evaluate("() => messages").count(text) == times, f"the message {text[:20]}")


def test_a_wrong_clock_and_a_silent_stun_server_keep_nobody_out_and_a_refusing_relay_is_never_up(testbed, bare):
    refusing, strict = (f"ws://127.0.0.1:{RELAY_PORT}/{most}/clock" for most in (0, 8))
    options = {"relays": [refusing, strict], "carry": True, "ice": [{"urls": f"stun:{ADDRESS}:9"}]}
    ann, bob = (bare(clock, **options) for clock in ("", SLOW_CLOCK))
    assert linked(testbed, [ann, bob]) < 25  # Trystero by itself waits 15 s at each end
    bob.evaluate("() => say('hello')")
    heard(testbed, ann, "hello")
    assert bob.evaluate("() => line.relays()") == [[refusing, "refuses"], [strict, "answers"]]
    log = [line for line in testbed.relay_log() if line.path == "/8/clock"]
    assert ({line.kind for line in log}, {line.refusal for line in log}) == ({"REQ", "JOIN", "EVENT"}, {""})


@pytest.fixture(scope="module")
def own_relay(testbed):
    with testbed.network.serving(OWN_PORT, sys.executable, "-m", "ui.cli", "relay", "--port", OWN_PORT):
        yield {"relays": [f"ws://127.0.0.1:{OWN_PORT}/"], "carry": True}


@pytest.mark.parametrize("script", ["", NO_WEBRTC], ids=["direct", "carried"])
def test_a_rejoin_makes_new_links_and_a_closing_page_gets_its_last_message_out(testbed, bare, own_relay, script):
    ann, bob = (bare(script, **own_relay if script else {}) for _ in range(2))
    linked(testbed, [ann, bob])
    bob.evaluate("() => dispatchEvent(new Event('beforeunload'))")
    for page, other in ((ann, bob), (bob, ann)):
        page.evaluate("() => rejoin()")
        linked(testbed, [ann, bob])
        page.evaluate("text => say(text)", "x" * 63_000)
        heard(testbed, other, "x" * 63_000)
    with bob.expect_event("close"):
        bob.close(run_before_unload=True)
    heard(testbed, ann, "farewell")
    linked(testbed, [ann])


def test_a_laptop_with_no_internet_links_twelve_and_reads_nothing(testbed, bare, tmp_path):
    site, frames = f"https://{ADDRESS}:8636/", []
    command = (sys.executable, "-m", "ui.cli", "serve", "--lan", "--no-browser")
    with testbed.network.serving(8636, *command, env=os.environ | {"XDG_STATE_HOME": str(tmp_path)}):
        served = testbed.visit(site + "config.json", ignore_https_errors=True).inner_text("pre")
        options = {"site": site, **read_config(served, site)._asdict()}
        pages = [bare(NO_WEBRTC, **options)]
        pages[0].on("websocket", lambda socket: socket.on("framesent", lambda frame: frames.append(frame)))
        pages[0].evaluate("() => rejoin()")
        for script in ("",) * 3 + (NO_WEBRTC,) * 8:
            pages.append(bare(script, **options))
        linked(testbed, pages)
        for page in pages:
            page.evaluate("() => say('my secret line-up')")
        for page in pages:
            heard(testbed, page, "my secret line-up", times=11)
    (sealed,) = (b64decode(body[-1]) for kind, *body in map(json.loads, frames) if kind == "POST")
    assert b"secret" not in sealed


def test_with_no_route_two_people_play_by_the_lane_within_the_relays_limits(testbed):
    logged = len(testbed.relay_log())
    pages = testbed.gather(["Ann", "Bob"], script=WATCH_ROUTES + NO_ROUTE)
    pages[0].get_by_role("button", name="Start game").click()
    autoplay(pages, True)
    testbed.until(lambda: all(page.get_attribute("body", "data-screen") == "race" for page in pages), "the race")
    assert [routes(page) for page in pages] == [[], []]
    log = testbed.relay_log()[logged:]
    assert ({line.refusal for line in log}, busiest_minute(log) <= 6) == ({""}, True)


def test_a_game_goes_on_after_the_network_has_dropped_and_returned(testbed):
    pages = testbed.gather(["Ann", "Bob"])
    pages[0].get_by_role("button", name="Start game").click()
    testbed.play_to_turn(pages[0], pages[1:])
    with testbed.network.unplugged(loopback=True):
        testbed.until(lambda: not counting(pages[1]), "the guest to lose the host")
    testbed.finish(pages)
