"""A signalling relay: as much of Nostr (NIP-01) as the page uses, and two frames of our own that carry links.

An event goes to whoever is subscribed to its topic at that moment, and is then forgotten. A subscription must name its
topics, so nobody can listen to every room. Signatures are not checked: the keys are throw-away, and peers encrypt
their offers and messages with the room's secret.

`["JOIN", room, link]` enters a room, whose members are told `["LINKS", [link, ...]]` at each change.
`["POST", [link, ...], sealed]` reaches those members as `["POST", sender, sealed]`.
"""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from engine.room.limits import BYTES_PER_MESSAGE, MESSAGE_BURST, MESSAGES_PER_SECOND, TokenBucket

TOPIC_TAG = "x"
LONGEST_NAME = 128


@dataclass(frozen=True)
class Limits:
    frame_bytes: int = 96 * 1024
    """Room for the longest message, in base64."""
    burst: int = 400
    """Frames a connection may send at once. Its allowance then refills at `per_second`."""
    per_second: float = 20
    connections: int = 500
    connections_per_address: int = 50
    subscriptions: int = 8
    topics: int = 250
    """In one subscription."""
    message_burst: int = MESSAGE_BURST
    messages_per_second: float = MESSAGES_PER_SECOND
    """A long message counts as several. One too many is dropped, and counts as a frame."""
    members: int = 32
    backlog_bytes: int = 1024 * 1024
    """What may wait for a connection that is not reading, before it is dropped."""


class Client:
    def __init__(self, socket: web.WebSocketResponse, limits: Limits, drop: Callable[[], None]) -> None:
        self.socket = socket
        self.subscriptions: dict[str, frozenset[str]] = {}
        self._limits, self._drop = limits, drop
        self.allowance = TokenBucket(limits.burst, limits.per_second)
        self.messages = TokenBucket(limits.message_burst, limits.messages_per_second)
        self.room = self.link = ""
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._backlog = 0

    def tell(self, *frame: object) -> None:
        """Never waits, so that one slow reader can't hold up the others."""
        text = json.dumps(frame, separators=(",", ":"))
        self._backlog += len(text)
        if self._backlog > self._limits.backlog_bytes:
            self._drop()
        else:
            self._outbox.put_nowait(text)

    async def deliver(self) -> None:
        with suppress(ConnectionError):
            while True:
                text = await self._outbox.get()
                await self.socket.send_str(text)
                self._backlog -= len(text)


class Relay:
    def __init__(self, limits: Limits | None = None, clock: Callable[[], float] = time.monotonic) -> None:
        self._limits, self._clock = limits or Limits(), clock
        self._clients: set[Client] = set()
        self._listeners: dict[str, set[tuple[Client, str]]] = {}
        self._rooms: dict[str, dict[str, Client]] = {}
        self._addresses: Counter[str | None] = Counter()

    def attach(self, app: web.Application, *paths: str) -> None:
        for path in paths:
            app.router.add_get(path, self._connect)
        app.on_shutdown.append(self._close_all)

    async def _close_all(self, app: web.Application) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                await asyncio.gather(*(client.socket.close(code=WSCloseCode.GOING_AWAY) for client in self._clients))

    async def _connect(self, request: web.Request) -> web.StreamResponse:
        limits, address = self._limits, request.remote
        socket = web.WebSocketResponse(max_msg_size=limits.frame_bytes, heartbeat=30, compress=False, timeout=2)
        if not socket.can_prepare(request):
            return web.Response(status=426, text="This is a Magical Athlete relay. It only speaks WebSocket.\n")
        if self._addresses.total() >= limits.connections or self._addresses[address] >= limits.connections_per_address:
            return web.Response(status=503, text="This relay has too many connections. Try again later.\n")
        self._addresses[address] += 1
        try:
            await socket.prepare(request)
            transport = request.transport
            if transport is not None:
                await self._serve(Client(socket, limits, transport.abort))
        finally:
            self._addresses -= Counter([address])
        return socket

    async def _serve(self, client: Client) -> None:
        self._clients.add(client)
        delivery = asyncio.create_task(client.deliver())
        try:
            async for frame in client.socket:
                if frame.type is not WSMsgType.ERROR and not self._receive(client, frame.data):
                    await client.socket.close(code=WSCloseCode.POLICY_VIOLATION, message=b"too many frames")
                # Frames already buffered come without a pause, which would starve the deliveries.
                await asyncio.sleep(0)
        finally:
            delivery.cancel()
            self._clients.remove(client)
            self._leave(client)
            for name in list(client.subscriptions):
                self._unsubscribe(client, name)

    def _receive(self, client: Client, data: str | bytes) -> bool:
        """False if the client sends too much."""
        try:
            frame = json.loads(data)
        except (ValueError, RecursionError):
            frame = None
        now = self._clock()
        match frame:
            case ["POST", list(links), str(sealed)] if client.messages.spend(now, 1 + len(data) // BYTES_PER_MESSAGE):
                for link, member in self._rooms.get(client.room, {}).items():
                    if link in links:
                        member.tell("POST", client.link, sealed)
            case _ if not client.allowance.spend(now):
                return False
            case ["POST", list(), str()]:
                client.tell("NOTICE", "rate-limited: a message was dropped")
            case ["EVENT", dict(event)]:
                self._publish(client, event)
            case ["REQ", str(name), *filters] if len(name) <= LONGEST_NAME:
                self._subscribe(client, name, filters)
            case ["CLOSE", str(name)]:
                self._unsubscribe(client, name)
            case ["JOIN", str(room), str(link)] if 0 < len(room) <= LONGEST_NAME >= len(link):
                self._join(client, room, link)
            case _:
                client.tell("NOTICE", "invalid: expected EVENT, REQ, CLOSE, JOIN or POST, in JSON")
        return True

    def _join(self, client: Client, room: str, link: str) -> None:
        self._leave(client)
        members = self._rooms.setdefault(room, {})
        if link in members:  # back on a new socket, before the old one is known to be dead
            members[link].room = ""
        elif len(members) >= self._limits.members:
            return client.tell("NOTICE", "error: the room is full")
        client.room, client.link, members[link] = room, link, client
        return self._tell_links(room)

    def _leave(self, client: Client) -> None:
        if room := client.room:
            client.room = ""
            del self._rooms[room][client.link]
            self._tell_links(room)

    def _tell_links(self, room: str) -> None:
        members = self._rooms[room]
        for member in members.values():
            member.tell("LINKS", list(members))
        if not members:
            del self._rooms[room]

    def _publish(self, sender: Client, event: dict[str, Any]) -> None:
        match event:
            case {"id": str(name), "content": str(), "tags": [["x", str(topic)]]} if len(name) <= LONGEST_NAME:
                for client, subscription in self._listeners.get(topic, ()):
                    client.tell("EVENT", subscription, event)
                sender.tell("OK", name, True, "")
            case _:
                sender.tell("NOTICE", f"invalid: an event needs an id, content and one {TOPIC_TAG} tag")

    def _subscribe(self, client: Client, name: str, filters: list[Any]) -> None:
        self._unsubscribe(client, name)
        topics = _topics_of(filters)
        if not 0 < len(topics) <= self._limits.topics:
            client.tell("CLOSED", name, f"invalid: name 1 to {self._limits.topics} topics under #{TOPIC_TAG}")
        elif len(client.subscriptions) >= self._limits.subscriptions:
            client.tell("CLOSED", name, "error: too many subscriptions")
        else:
            client.subscriptions[name] = topics
            for topic in topics:
                self._listeners.setdefault(topic, set()).add((client, name))
            client.tell("EOSE", name)

    def _unsubscribe(self, client: Client, name: str) -> None:
        for topic in client.subscriptions.pop(name, ()):
            self._listeners[topic].remove((client, name))
            if not self._listeners[topic]:
                del self._listeners[topic]


def _topics_of(filters: list[Any]) -> frozenset[str]:
    """Nothing, if any filter is faulty. Other conditions are ignored: a topic implies its kind, and nothing is old."""
    topics: list[object] = []
    for condition in filters:
        named = condition.get(f"#{TOPIC_TAG}") if isinstance(condition, dict) else None
        if not isinstance(named, list):
            return frozenset()
        topics += named
    valid = [topic for topic in topics if isinstance(topic, str) and len(topic) <= LONGEST_NAME]
    return frozenset(valid if valid == topics else ())


def relay_app(limits: Limits | None = None) -> web.Application:
    app = web.Application()
    Relay(limits).attach(app, "/", "/relay")
    return app
