"""Games in Chromium through real NATs: a network namespace for each router and device, and nftables between them.

The private network stands for the internet, with the relays and a STUN server on it.
"""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, NamedTuple

from ui.cli.site.config import make_config
from ui.devtools.browsers.programs import BrowserFault
from ui.devtools.rooms.network import ADDRESS, PrivateNetwork, program
from ui.devtools.rooms.strict_relay import busiest_minute
from ui.devtools.rooms.testbed import RELAYS, SITE, SITE_PORT, WATCH_ROUTES, Testbed, invite, join, routes, seated, step
from ui.devtools.rooms.trials import TURN_PORT, fresh_testbed, turn_server

if TYPE_CHECKING:
    from playwright.sync_api import Page

# A router takes nothing that was not asked for from inside. Otherwise an early packet would spoil the port's mapping.
FIREWALL = """
table ip router {{
  chain out {{ type nat hook postrouting priority srcnat; oifname "wan" masquerade {ports}; }}
  chain in {{ type filter hook input priority filter; iifname "wan" drop; }}
  chain through {{
    type filter hook forward priority filter; {udp}
    iifname "wan" ct state != established drop;
  }}
}}"""
ROUTERS = {
    "home": FIREWALL.format(ports="", udp=""),
    "symmetric": FIREWALL.format(ports="fully-random", udp=""),
    "no UDP": FIREWALL.format(ports="", udp="meta l4proto udp drop;"),
}


class Layout(NamedTuple):
    host: str
    guest: str
    then: str = ""  # the network that the guest moves to in mid-game


LAYOUTS = {
    "homes": Layout("home", "home"),
    "mobile": Layout("home", "symmetric"),
    "mobiles": Layout("symmetric", "symmetric"),
    "no-udp": Layout("home", "no UDP"),
    "moving": Layout("home", "home", "symmetric"),
}


def through_nats(names: Sequence[str]) -> Iterator[str]:
    program("nft", "On Debian or Ubuntu, install nftables.")
    with fresh_testbed() as testbed, turn_server(testbed, "--stun-only"):
        relays = [relay.replace("127.0.0.1", ADDRESS) for relay in RELAYS]
        testbed.configure(make_config(relays, [f"stun:{ADDRESS}:{TURN_PORT}"]))
        testbed.network.run("echo 1 > /proc/sys/net/ipv4/ip_forward")
        for number, name in enumerate(names):
            yield f"{name}: {_play(testbed, LAYOUTS[name], 10 * number)}"
        log = testbed.relay_log()
        refused = sum(bool(line.refusal) for line in log)
        yield f"Events refused: {refused}. Most in a minute from one tab to one relay: {busiest_minute(log)}."


def _play(testbed: Testbed, layout: Layout, subnet: int) -> str:
    with ExitStack() as stack:
        devices = [stack.enter_context(testbed.network.inner()) for _ in range(2)]
        for number, (kind, device) in enumerate(zip(layout, (*devices, devices[1]), strict=True), subnet + 1):
            if kind:
                stack.enter_context(_router(testbed.network, kind, device, number))
        browsers = []
        for number, device in enumerate(devices, subnet + 1):
            _plug_in(device, number)
            stack.enter_context(device.serving(SITE_PORT, sys.executable, "-m", "http.server", SITE_PORT, "-d", "site"))
            browsers.append(stack.enter_context(device.chromium(testbed.playwright)))
        stack.callback(testbed.pages.clear)
        host = testbed.host(script=WATCH_ROUTES, browser=browsers[0])
        guest = testbed.visit(SITE + "?speed=instant", WATCH_ROUTES, browser=browsers[1])
        guest.wait_for_selector("html[data-python=ready]", state="attached")
        fragment, began = invite(host).partition("#")[2], time.monotonic()
        guest.evaluate("fragment => { location.hash = fragment }", fragment)
        join(guest, "Bob")
        testbed.until(lambda: seated(host) == seated(guest) == 2, "the guest to be seated")
        said = f"joined in {time.monotonic() - began:.1f} s"
        host.get_by_role("button", name="Start game").click()
        testbed.play_to_move(guest, [host])
        said += f", by {_route(guest)}"
        if layout.then:
            testbed.until(lambda: step(host) == step(guest), "both to show the same move")
            devices[1].run(f"ip address flush dev to{subnet + 2}; ip link set to{subnet + 2} down")
            _plug_in(devices[1], subnet + 3)
            began = time.monotonic()
            testbed.plays_on(guest, host)
            said += f"; played on {time.monotonic() - began:.1f} s after the change of network"
        entries = len(testbed.finish([host, guest])["entries"])
        return f"{said}; finished by {_route(guest)}, with one record of {entries} entries."


@contextmanager
def _router(internet: PrivateNetwork, kind: str, device: PrivateNetwork, number: int) -> Iterator[None]:
    with internet.inner() as router:
        internet.cable(f"isp{number}", router, "wan")
        router.cable("lan", device, f"to{number}")
        internet.run(f"ip address add 10.98.{number}.1/24 dev isp{number}; ip link set isp{number} up")
        router.run(f"""
            ip address add 10.98.{number}.2/24 dev wan; ip address add 192.168.{number}.1/24 dev lan
            ip link set wan up; ip link set lan up; ip route add default via 10.98.{number}.1
            echo 1 > /proc/sys/net/ipv4/ip_forward
            echo '{ROUTERS[kind]}' | nft -f -""")
        yield


def _plug_in(device: PrivateNetwork, number: int) -> None:
    device.run(f"""
        ip link set lo up; ip address add 192.168.{number}.2/24 dev to{number}; ip link set to{number} up
        ip route add default via 192.168.{number}.1""")


def _route(page: "Page") -> str:
    found = routes(page)
    if "host" in found:
        raise BrowserFault("the two devices met without passing a NAT")
    return "a direct route" if found else "the slow lane"
