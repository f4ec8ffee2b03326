// The relays' budget, rests and clock, against stand-ins for WebSocket and time. test_net.py runs it.
import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";

const HOUR = 3_600_000;
let [now, servers, headers, rooms] = [0, new Map(), {}, 0];

class Server {
  sockets = new Set();
  events = [];
  refusal = () => "";
  forwards = true;

  take(socket, kind, event) {
    if (kind === "REQ") return this.sockets.add(socket) && socket.tell("EOSE", event);
    const age = Date.now() / 1000 - event.created_at;
    const refusal = age > 60 ? "invalid: ephemeral event expired" : this.refusal();
    this.events.push({ at: now, tab: JSON.parse(event.content).peerId, refusal, content: event.content });
    socket.tell("OK", event.id, !refusal, refusal);
    if (refusal || !this.forwards) return;
    // The tabs of this test share one key, as those of no two browsers do.
    for (const other of this.sockets) other.tell("EVENT", "room", other === socket ? event : { ...event, pubkey: "" });
  }
}

globalThis.fetch = async () => ({ headers: new Headers(headers) });
globalThis.WebSocket = class {
  static OPEN = 1;

  constructor(url) {
    this.server = servers.get(url);
    setTimeout(() => {
      this.readyState = this.server ? 1 : 3;
      (this.server ? this.onopen : this.onclose)?.();
    }, 50);
  }

  send = (text) => this.server.take(this, ...JSON.parse(text));
  tell = (...frame) => setTimeout(() => this.onmessage?.({ data: JSON.stringify(frame) }), 50);
  close = () => this.server?.sockets.delete(this);
};

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"], now: 1e12 });
  mock.method(performance, "now", () => now);
  [servers, headers, rooms] = [new Map(), {}, rooms + 1];
});
afterEach(() => mock.reset());

function run(seconds, each = () => {}) {
  for (let step = 0; step < seconds * 10; step++) {
    now += 100;
    mock.timers.tick(100);
    each();
  }
}

function serve(count) {
  return Array.from({ length: count }, () => new Server());
}

// Each tab loads the module afresh, since a page remembers its budgets.
async function open(name, list) {
  const urls = list.map((_, at) => `ws://${rooms}/${at}`);
  const heard = [];
  for (const [at, url] of urls.entries()) servers.set(url, list[at]);
  const { Relays } = await import(`../../../ui/net/relays.js?${name}`);
  const relays = new Relays(name, { relays: urls, topic: "t", secret: "s" }, (_, wires = []) => heard.push(...wires));
  await relays.ready;
  relays.want(true);
  run(1);
  const said = [];
  const talk = (to) => {
    if (!relays.laneFree([to])) return;
    said.push(`${name} says ${said.length}`);
    relays.sendOnLane([said.at(-1)]);
  };
  return { relays, heard, said, talk, states: () => relays.list.map((relay) => relay.state) };
}

const lately = (server, at, tab) =>
  server.events.filter((one) => !one.refusal && one.at > at - 60_000 && one.at <= at && (!tab || one.tab === tab)).length;

test("no relay gets over six events a minute, signals included, and none can read them", async () => {
  const list = serve(6);
  const [ann, bob] = [await open("ann", list), await open("bob", list)];
  run(180, () => {
    ann.talk("bob");
    if (now % 7000 === 0) ann.relays.signal(bob.relays.topics[1], `offer ${now}`);
  });
  run(1);
  assert.equal(Math.max(...list.flatMap((server) => server.events.map(({ at }) => lately(server, at, "ann")))), 6);
  assert.ok(ann.said.length > 85);
  assert.deepEqual(bob.heard, ann.said);
  assert.ok(!list.some((server) => server.events.some(({ content }) => /says|offer/.test(content))));
});

test("a relay that refuses, limits, drops or is down is rested, and others take its share", async () => {
  const list = [...serve(6), undefined];
  const [ann, bob] = [await open("ann", list), await open("bob", list)];
  list[0].refusal = () => "blocked: members only";
  list[1].refusal = () => "rate-limited: slow down";
  list[2].forwards = false;
  run(25, () => ann.talk("bob"));
  run(10);
  assert.deepEqual(ann.states().toSpliced(1, 1), ["refuses", "drops", "answers", "answers", "answers", "silent"]);
  assert.deepEqual(bob.heard.toSorted(), ann.said.toSorted());
  const fromAnn = (server) => server.events.filter(({ tab }) => tab === "ann").length;
  assert.deepEqual(list.slice(0, 3).map(fromAnn), [2, 2, 2]);
  list[2].forwards = true;
  run(60);
  assert.equal(ann.states()[2], "answers");
});

test("two tabs of one household come to share a relay's limit", async () => {
  const list = serve(3);
  for (const server of list) server.refusal = () => (lately(server, now) >= 8 ? "rate-limited: by address" : "");
  const [ann, bob] = [await open("ann", list), await open("bob", list)];
  const refused = () => list.flatMap((server) => server.events).filter(({ refusal }) => refusal).length;
  const talk = () => [ann.talk("bob"), bob.talk("ann")];
  run(150, talk);
  const [before, said] = [refused(), ann.said.length];
  run(120, talk);
  assert.equal(refused(), before);
  assert.ok(before > 0 && ann.said.length > said + 12);
});

test("a relay that says nobody was listening is up", async () => {
  const list = serve(1);
  list[0].refusal = () => "mute: no one was listening for this";
  assert.deepEqual((await open("ann", list)).states(), ["answers"]);
});

for (const [age, refusals] of [["3600", 0], [undefined, 1]]) {
  test(`behind a cache that repeats an old date, with an age of ${age}`, async () => {
    const list = serve(1);
    headers = { Date: new Date(Date.now() - HOUR).toUTCString(), ...(age && { Age: age }) };
    assert.deepEqual((await open("ann", list)).states(), ["answers"]);
    assert.equal(list[0].events.filter(({ refusal }) => refusal).length, refusals);
  });
}
