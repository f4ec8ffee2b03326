"""The ways of not getting in that only a real network shows."""

from playwright.sync_api import expect

from tests.browser.rooms.looks import MOVABLE_CLOCK, check_access, trouble
from ui.devtools.rooms.network import ADDRESS
from ui.devtools.rooms.testbed import LOCAL, NO_ROUTE, invite

SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket { constructor(...given) { super(...given); sockets.push(this); } };"""
RELAYS_OPEN = "() => sockets.some((socket) => socket.readyState === 1)"
SILENT_STUN = {"ice": [{"urls": f"stun:{ADDRESS}:9"}], "lane": False}


def test_no_route_no_relay_a_bad_config_and_plain_http_are_each_named_and_an_idle_room_leaves_its_relays(testbed):
    def says(kind):
        testbed.until(lambda: trouble(page) == kind, f"the page to say {kind}")

    testbed.configure(LOCAL | SILENT_STUN)
    host = testbed.host(script=MOVABLE_CLOCK + SOCKETS)
    link = invite(host)
    page = testbed.visit(link, MOVABLE_CLOCK + NO_ROUTE)
    testbed.until(lambda: trouble(page), "the page to say what is wrong")
    assert trouble(page) == "no-route"
    check_access(page)

    def reopen():
        page.evaluate("() => magicalAthlete.pyodide.runPython('page.follow()')")

    testbed.configure({"relays": "everywhere"})
    reopen()
    expect(page.get_by_text("In config.json relays")).to_be_visible()
    testbed.configure({"relays": ["ws://127.0.0.1:9/"], "ice": []})
    reopen()
    page.wait_for_selector("[data-screen=lobby]")
    page.evaluate("() => moveClock(7)")
    says("no-relay")
    assert "127.0.0.1:9" in page.text_content(".room-relays li:has(.state)")

    host.evaluate("() => moveClock(1801)")
    testbed.until(lambda: trouble(host) == "idle" and not host.evaluate(RELAYS_OPEN), "the idle room to rest")
    host.get_by_role("button", name="Wake it").click()
    testbed.until(lambda: host.evaluate(RELAYS_OPEN), "the room to wake")
    host.close()

    page.goto(link.replace("127.0.0.1", ADDRESS), wait_until="commit")
    says("insecure")
