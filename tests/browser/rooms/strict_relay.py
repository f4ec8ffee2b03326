"""A relay as strict as strfry. At /refusing it takes nothing, and at /N it takes N events a minute from each key.

Usage: strict_relay.py PORT LOG. Each line of the log is [path, seconds, what was asked, the refusal or ""].
"""

import asyncio
import hashlib
import json
import sys
import time
from contextlib import suppress
from pathlib import Path

from websockets import ConnectionClosed
from websockets.asyncio.server import broadcast, serve

kept, filters = [], {}


def refusal(path, event):
    fields = [0, *(event[key] for key in ("pubkey", "created_at", "kind", "tags", "content"))]
    lately = [
        at for where, at, old in kept if (where, old["pubkey"]) == (path, event["pubkey"]) and at > time.time() - 60
    ]
    if path == "refusing":
        return "blocked: members only"
    if hashlib.sha256(json.dumps(fields, separators=(",", ":")).encode()).hexdigest() != event["id"]:
        return "invalid: bad event id"
    if not -900 <= time.time() - event["created_at"] <= 60:
        return "invalid: ephemeral event expired"
    return "rate-limited: slow down" if len(lately) >= int(path) else ""


def offer(socket, path, event):
    name, wanted = filters[socket]
    found = event["kind"] in wanted["kinds"] and event["tags"][0][1] in wanted["#x"]
    if found and socket.request.path[1:] == path and event["created_at"] >= wanted.get("since", 0):
        broadcast([socket], json.dumps(["EVENT", name, event]))


async def attend(socket):
    path = socket.request.path[1:]
    with suppress(ConnectionClosed):
        async for text in socket:
            kind, *body = json.loads(text)
            fault = ""
            if kind == "EVENT":
                if not (fault := refusal(path, body[0])):
                    kept.append((path, time.time(), body[0]))
                    for listener in filters:
                        offer(listener, path, body[0])
                await socket.send(json.dumps(["OK", body[0]["id"], not fault, fault]))
            elif kind == "REQ":
                filters[socket] = body
                if body[1].get("limit") != 0:
                    fault = "sent stale events"
                    for where, _, event in kept:
                        offer(socket, where, event)
                await socket.send(json.dumps(["EOSE", body[0]]))
            else:
                await socket.send('["NOTICE", "ERROR: bad msg: unknown cmd"]')
            with Path(sys.argv[2]).open("a") as log:
                print(json.dumps([path, time.time(), kind, fault]), file=log)


async def main():
    async with serve(attend, "127.0.0.1", int(sys.argv[1])) as server:
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
