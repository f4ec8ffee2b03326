"""A private network, with no way out, for browsers and the servers that they meet through. Linux only.

WebRTC ignores loopback, so the namespace also gets an address and a default route, on a cable plugged into itself.
"""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ui.cli.errors import BadInput
from ui.devtools.browsers.chromium import FLAGS, chromium_path
from ui.devtools.browsers.programs import running, wait_for

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Playwright

ADDRESS = "10.99.0.1"
PLUG_IN = "ip link set lo up; ip link set near up; ip route add default via 10.99.0.2"
# An IPv6 address would settle a second later, and Chromium drops its downloads when an address changes.
# A kernel without IPv6 refuses the setting.
WIRING = f"""
ip link add name near type veth peer name far
for end in near far; do ip link set $end addrgenmode none || true; done 2>/dev/null
ip address add {ADDRESS}/24 dev near
ip link set far up
{PLUG_IN}
echo ready
exec cat
"""
# Playwright has every page pretend to be in front, and no option against it. A tab could then not be hidden or frozen.
# The filter quits with the browser, or Playwright would wait for its end of the pipe.
STARTER = """#!/usr/bin/env bash
exec {} "$@" 3< <(sed -Euz -e '/^.{{0,40}}Emulation.setFocusEmulationEnabled/s/true/false/' \\
                           -e '/^.{{0,40}}"Browser.close"/q' <&3)
"""


class PrivateNetwork:
    def __init__(self, holder: int, scratch: Path) -> None:
        self._holder, self.scratch = holder, scratch
        self._enter = ["nsenter", f"--target={holder}", "--user", "--net", "--preserve-credentials"]

    @contextmanager
    def serving(self, port: int, *command: object, **options: Any) -> Iterator[None]:
        """Runs a server inside, from the moment that it listens."""
        with running([*self._enter, *map(str, command)], cwd=self.scratch, **options):
            wait_for(f"{command[0]} to listen on port {port}", lambda: self._listening(port), 30)
            yield

    @contextmanager
    def chromium(self, playwright: "Playwright") -> Iterator["Browser"]:
        """Playwright speaks to it through a pipe, so it needs no way in."""
        starter = self.scratch / f"chromium-{self._holder}"
        starter.write_text(STARTER.format(shlex.join([*self._enter, chromium_path(playwright)])))
        starter.chmod(0o755)
        # Browsers hide their addresses behind .local names, which only this network answers.
        flags = [flag + f", EXCLUDE *.local, EXCLUDE {ADDRESS}" * ("resolver-rules" in flag) for flag in FLAGS]
        # Playwright would spare hidden tabs the throttling that a player's suffer.
        lenient = ["--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows"]
        with playwright.chromium.launch(executable_path=starter, args=flags, ignore_default_args=lenient) as browser:
            yield browser

    @contextmanager
    def inner(self) -> Iterator["PrivateNetwork"]:
        """Another network, with nothing in it until a `cable` is laid."""
        command = [*self._enter, "unshare", "--net", "sh", "-c", "echo ready; exec cat"]
        with _holder(command) as holder:
            yield PrivateNetwork(holder, self.scratch)

    def cable(self, end: str, other: "PrivateNetwork", other_end: str) -> None:
        self.run(f"ip link add name {end} type veth peer name {other_end} netns {other._holder}")
        for network, name in ((self, end), (other, other_end)):
            network.run(f"ip link set {name} addrgenmode none 2>/dev/null || true")

    @contextmanager
    def unplugged(self, loopback: bool = False) -> Iterator[None]:
        """No route is left for WebRTC. Without `loopback` too, the browsers still reach the servers."""
        self.run("ip link set near down" + "; ip link set lo down" * loopback)
        try:
            yield
        finally:
            self.run(PLUG_IN)

    def run(self, script: str) -> None:
        subprocess.run([*self._enter, "sh", "-ec", f'PATH="$PATH:/usr/sbin"; {script}'], check=True)

    def _listening(self, port: int) -> bool:
        sockets = [line.split() for line in Path(f"/proc/{self._holder}/net/tcp").read_text().splitlines()]
        return any(local.endswith(f":{port:04X}") and state == "0A" for _, local, _, state, *_ in sockets)


def program(name: str, advice: str) -> str:
    if path := shutil.which(name, path=_path()):
        return str(Path(path).absolute())
    raise BadInput(f"this trial needs {name} on PATH. {advice}")


def _path() -> str:
    return os.environ.get("PATH", "") + os.pathsep + "/usr/sbin"


@contextmanager
def _holder(command: list[str]) -> Iterator[int]:
    """A process that does nothing but keep a namespace alive."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with running(command, env=os.environ | {"PATH": _path()}, **pipes) as holder:
        said = holder.stdout.readline().decode().strip() if holder.stdout else ""
        if said != "ready":
            raise BadInput(f"this system would not make a private network: {said}")
        yield holder.pid


@contextmanager
def private_network(scratch: Path) -> Iterator[PrivateNetwork]:
    if sys.platform != "linux" or not all(shutil.which(tool, path=_path()) for tool in ("unshare", "nsenter", "ip")):
        raise BadInput("a private network needs Linux, with unshare and nsenter (util-linux) and ip (iproute2)")
    with _holder(["unshare", "--map-root-user", "--net", "sh", "-ec", WIRING]) as holder:
        yield PrivateNetwork(holder, scratch)
