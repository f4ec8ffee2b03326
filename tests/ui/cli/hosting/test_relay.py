"""The relay, as seen by an independent WebSocket client."""

import asyncio
import json
import os
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from websockets import ConnectionClosed, InvalidStatus
from websockets.asyncio.client import connect
from websockets.sync.client import connect as connect_now

from engine.room.limits import MESSAGE_BYTES
from ui.cli.relay import Limits, Relay


def event(topic, content="hello"):
    return {"id": "e1", "kind": 20001, "created_at": 0, "tags": [["x", topic]], "content": content}


class Peer:
    def __init__(self, socket):
        self.socket = socket

    async def send(self, *message):
        await self.socket.send(json.dumps(message))

    async def hear(self):
        return json.loads(await self.socket.recv())

    async def ask(self, *message):
        await self.send(*message)
        return await self.hear()

    async def listen(self, topic, name="s"):
        """The answer comes after all earlier messages, so this also shows that none are waiting."""
        assert await self.ask("REQ", name, {"kinds": [20001], "#x": [topic]}) == ["EOSE", name]


@asynccontextmanager
async def relay(clock=lambda: 0.0, **limits):
    app, peers = web.Application(), []
    Relay(Limits(**limits), clock).attach(app, "/")
    async with asyncio.timeout(60), Server(app) as server:

        async def join():
            peers.append(Peer(await connect(f"ws://127.0.0.1:{server.port}/", proxy=None, close_timeout=0.1)))
            return peers[-1]

        yield join
        for peer in peers:
            await peer.socket.close()


def story(**limits):
    """Turns `async def test(join)` into a test against a fresh relay."""

    def decorate(body):
        async def run():
            async with relay(**limits) as join:
                await body(join)

        return lambda: asyncio.run(run())

    return decorate


@story()
async def test_an_event_reaches_only_those_who_named_its_topic(join):
    ann, bob, eve = await join(), await join(), await join()
    await bob.listen("room")
    await eve.listen("another room")
    assert await ann.ask("EVENT", event("room")) == ["OK", "e1", True, ""]
    assert await bob.hear() == ["EVENT", "s", event("room")]
    await eve.listen("another room")


@story()
async def test_nothing_is_kept_for_a_latecomer(join):
    ann, bob = await join(), await join()
    await ann.ask("EVENT", event("room", "old"))
    await bob.listen("room")
    await ann.ask("EVENT", event("room", "new"))
    assert (await bob.hear())[2]["content"] == "new"


@story()
async def test_a_closed_or_replaced_subscription_hears_no_more(join):
    ann, bob = await join(), await join()
    await bob.listen("first", "closed")
    await bob.listen("second", "replaced")
    await bob.send("CLOSE", "closed")
    await bob.listen("third", "replaced")
    for topic in ("first", "second", "third"):
        await ann.ask("EVENT", event(topic))
    assert await bob.hear() == ["EVENT", "replaced", event("third")]


@story(topics=2, subscriptions=1)
async def test_a_subscription_must_name_a_few_topics(join):
    eve = await join()
    for filters in ([], [{}], [{"#x": []}], [{"#x": "a"}], [{"#x": [["a"]]}], [{"#x": list("abc")}], [7]):
        assert await eve.ask("REQ", "s", *filters) == ["CLOSED", "s", "invalid: name 1 to 2 topics under #x"]
    await eve.listen("a")
    assert await eve.ask("REQ", "t", {"#x": ["b"]}) == ["CLOSED", "t", "error: too many subscriptions"]


@story()
async def test_nonsense_is_answered_and_the_connection_goes_on(join):
    eve = await join()
    for text in ("", "{", "{}", "[]", "[" * 50_000, '["EVENT"]', '["EVENT", {"tags": 3}]', '["REQ", 1]', b"\xff"):
        await eve.socket.send(text)
        kind, reason = await eve.hear()
        assert (kind, reason.split()[0]) == ("NOTICE", "invalid:")
    await eve.listen("room")


@story(frame_bytes=1000)
async def test_an_oversized_message_closes_only_its_sender(join):
    bob, eve = await join(), await join()
    await bob.listen("room")
    with pytest.raises(ConnectionClosed) as closed:
        await eve.ask("EVENT", event("room", "x" * 1000))
    assert closed.value.rcvd.code == 1009
    await bob.listen("room")


def test_the_allowance_refills_with_time_and_a_flood_is_cut_off():
    now = [0.0]

    async def run():
        async with relay(lambda: now[0], burst=3, per_second=1) as join:
            eve = await join()
            for now[0] in (0, 0, 0, 1, 100, 100, 100):
                await eve.listen("room")
            with pytest.raises(ConnectionClosed, match="too many frames"):
                await eve.listen("room")

    asyncio.run(run())


@pytest.mark.parametrize("limit", ["connections", "connections_per_address"])
def test_a_full_relay_refuses_until_someone_leaves(limit):
    async def run():
        async with relay(**{limit: 2}) as join:
            ann, bob = await join(), await join()
            with pytest.raises(InvalidStatus, match="503"):
                await join()
            await ann.socket.close()
            await bob.listen("room")
            await (await join()).listen("room")

    asyncio.run(run())


@story(burst=1000)
async def test_a_peer_that_stops_reading_is_dropped_and_holds_nobody_up(join):
    ann, frozen = await join(), await join()
    await frozen.listen("room")
    frozen.socket.transport.pause_reading()
    sent = 400
    for _ in range(sent):
        assert (await ann.ask("EVENT", event("room", "x" * 60_000)))[2] is True
    frozen.socket.transport.resume_reading()

    async def read_all():
        for _ in range(sent):
            await frozen.hear()

    with pytest.raises(ConnectionClosed):
        await read_all()


async def enter(join, room, link):
    peer = await join()
    assert (await peer.ask("JOIN", room, link))[1][-1] == link
    return peer


@story()
async def test_a_message_reaches_only_those_named_in_its_own_room_and_under_its_senders_name(join):
    bob, other_bob = await enter(join, "room", "bob"), await enter(join, "another", "bob")
    ann, outsider = await enter(join, "room", "ann"), await join()
    assert await bob.hear() == ["LINKS", ["bob", "ann"]]
    await outsider.send("POST", ["bob"], "from nowhere")
    await outsider.listen("done")
    await ann.send("POST", ["bob", "nobody", 7], "x" * (4 * MESSAGE_BYTES // 3 + 100))
    assert (await bob.hear())[:2] == ["POST", "ann"]
    await other_bob.listen("nothing came")
    await ann.socket.close()
    assert await bob.hear() == ["LINKS", ["bob"]]


@story(members=2)
async def test_a_full_room_takes_back_a_link_whose_old_socket_lingers(join):
    old, bob = await enter(join, "room", "ann"), await enter(join, "room", "bob")
    assert await (await join()).ask("JOIN", "room", "eve") == ["NOTICE", "error: the room is full"]
    new = await join()
    assert await new.ask("JOIN", "room", "ann") == ["LINKS", ["ann", "bob"]]
    await old.socket.close()
    await bob.send("POST", ["ann"], "hello")
    assert await new.hear() == ["POST", "bob", "hello"]


@story(message_burst=3, burst=2)
async def test_messages_past_the_limit_are_dropped_and_a_flood_of_them_is_cut_off(join):
    eve = await enter(join, "room", "eve")
    assert (await eve.ask("POST", ["eve"], "x" * 5000))[0] == "POST"
    assert await eve.ask("POST", ["eve"], "x") == ["NOTICE", "rate-limited: a message was dropped"]
    with pytest.raises(ConnectionClosed, match="too many frames"):
        await eve.ask("POST", ["eve"], "x")


def test_the_command_relays_and_stops_cleanly(start_server):
    process, url = start_server("relay")
    with connect_now(url, proxy=None) as socket:
        socket.send('["REQ", "s", {"#x": ["room"]}]')
        assert json.loads(socket.recv(30)) == ["EOSE", "s"]
        process.terminate()
        assert process.wait(30) == (os.name == "nt")  # where it is killed, not asked
