"""Relays as strict as strfry, in place of the public ones. Each path is a relay of its own.

At /N/NAME it takes N events a minute from each tab, and at /0/NAME none. Usage: strict_relay.py PORT LOG.
"""

import asyncio
import hashlib
import json
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from websockets import ConnectionClosed
from websockets.asyncio.server import ServerConnection, broadcast, serve

EVENT_BYTES = 65_536


class Logged(NamedTuple):
    path: str
    at: float
    kind: str
    tab: str  # an event's key
    refusal: str


def read_log(path: Path) -> list[Logged]:
    return [Logged(*json.loads(line)) for line in path.read_text().split("\n")[:-1]]


def busiest_minute(log: Sequence[Logged]) -> int:
    """The most events that one tab sent to one relay."""
    events = [line for line in log if line.kind == "EVENT"]
    return max(sum(map(_within_a_minute_of(last), events)) for last in events)


def _within_a_minute_of(last: Logged) -> Callable[[Logged], bool]:
    return lambda line: (line.path, line.tab) == (last.path, last.tab) and last.at - 60 < line.at <= last.at


class StrictRelays:
    def __init__(self, log: TextIO) -> None:
        self._log = log
        self._kept: list[Logged] = []
        self._filters: dict[ServerConnection, tuple[str, str, dict[str, Any]]] = {}

    async def attend(self, socket: ServerConnection) -> None:
        path = socket.request.path if socket.request else ""
        with suppress(ConnectionClosed):
            async for text in socket:
                kind, *body = json.loads(text)
                line = Logged(path, time.time(), kind, "", "")
                if kind == "EVENT":
                    line = self._publish(line._replace(tab=body[0]["pubkey"]), body[0])
                    await socket.send(json.dumps(["OK", body[0]["id"], not line.refusal, line.refusal]))
                elif kind == "REQ":
                    self._filters[socket] = (path, body[0], body[1])
                    line = line._replace(refusal="" if body[1].get("limit") == 0 else "asked for stale events")
                    await socket.send(json.dumps(["EOSE", body[0]]))
                else:
                    await socket.send('["NOTICE", "ERROR: bad msg: unknown cmd"]')
                print(json.dumps(line), file=self._log, flush=True)
        self._filters.pop(socket, None)

    def _publish(self, line: Logged, event: dict[str, Any]) -> Logged:
        if refusal := self._refusal(line, event):
            return line._replace(refusal=refusal)
        self._kept.append(line)
        for socket, (path, name, wanted) in self._filters.items():
            if path == line.path and event["kind"] in wanted["kinds"] and event["tags"][0][1] in wanted["#x"]:
                broadcast([socket], json.dumps(["EVENT", name, event]))
        return line

    def _refusal(self, line: Logged, event: dict[str, Any]) -> str:
        most = int(line.path.split("/")[1])
        fields = [0, *(event[key] for key in ("pubkey", "created_at", "kind", "tags", "content"))]
        if not most:
            return "blocked: members only"
        if hashlib.sha256(json.dumps(fields, separators=(",", ":")).encode()).hexdigest() != event["id"]:
            return "invalid: bad event id"
        if len(json.dumps(event)) > EVENT_BYTES or not 20_000 <= event["kind"] < 30_000:
            return "invalid: too large, or not ephemeral"
        if not -900 <= line.at - event["created_at"] <= 60:
            return "invalid: ephemeral event expired"
        lately = sum(map(_within_a_minute_of(line), self._kept))
        return "rate-limited: slow down" if lately >= most else ""


async def main(port: int, log: Path) -> None:
    with log.open("a") as file:
        async with serve(StrictRelays(file).attend, "0.0.0.0", port) as server:  # of a private network
            await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]), Path(sys.argv[2])))
