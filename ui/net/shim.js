// Signed text between the tabs that know one secret, by whichever way reaches them.
import { selfId } from "@trystero-p2p/core";
import { carriedLinks } from "./carried.js";
import { directLinks } from "./direct.js";
import { Relays } from "./relays.js";
import { isGenuine } from "./signing.js";

export { encode as qrCode } from "uqr";
export { identity } from "./signing.js";
export const link = selfId;

const LANE = "lane";
const MOST_WAITING = 300; // messages from one link that have not been checked yet
let lastLeave;

// `hear(what, link, wire)` is told of "join", "leave", "message", "sighting", and "event": the lane's has ended.
export function join(options, sign, hear) {
  const waiting = new Map(); // by link
  const onLane = { count: 0 };
  let inbox = Promise.resolve();
  let [ready, idle, left] = [false, false, false];

  // Checking a message takes a moment, and what came after it, its writer's leaving above all, must wait.
  function pass(what, from = "", wire = "", isSound = () => true) {
    inbox = inbox.then(async () => (await isSound()) && !left && hear(what, from, wire)).catch(reportError);
  }

  function check(from, wire, queue) {
    if (typeof wire !== "string" || wire.length > options.mostBytes || !(queue?.count < MOST_WAITING)) return;
    queue.count++;
    pass("message", from, wire, () => isGenuine(wire).finally(() => queue.count--));
  }

  function tell(what, from, wire) {
    if (what === "message") return check(from, wire, waiting.get(from));
    const links = new Set(ways.flatMap((way) => [...way.links]).filter((name) => name !== LANE));
    for (const name of waiting.keys()) if (!links.has(name) && waiting.delete(name)) pass("leave", name);
    for (const name of links) if (!waiting.has(name) && waiting.set(name, { count: 0 })) pass("join", name);
  }

  const relays = new Relays(link, options, (what, wires = []) => {
    if (options.lane) for (const wire of wires) check(LANE, wire, onLane);
    pass(what);
  });
  const direct = window.RTCPeerConnection ? [directLinks(relays, options, tell)] : [];
  const carried = options.carry ? relays.list.map((relay) => carriedLinks(relay, link, options, tell)) : [];
  const ways = [...direct, ...carried];
  // A relay that carries messages is the site's own, and may be someone's only link.
  const mindRelays = () => relays.want(ready && !left && (!idle || options.carry));
  Promise.all([relays.ready, lastLeave]).then(() => {
    ready = true;
    mindRelays();
  });

  return {
    online: () => relays.online,
    relays: () => relays.list.map((relay) => [relay.url, relay.state]),
    laneFree: (audience) => Boolean(options.lane) && relays.laneFree(audience),
    // Each is [links, text, needsSigning]. Never waits, since a page that is closing gets no later turn.
    send(messages) {
      const event = [];
      for (const [links, text, needsSigning] of messages) {
        const wire = needsSigning ? sign(text) : text;
        if (links.includes(link)) pass("message", link, wire);
        if (links.includes(LANE)) event.push(wire);
        let unsent = links;
        for (const way of ways) {
          const targets = unsent.filter((target) => way.links.has(target));
          if (targets.length) way.send(targets, wire);
          unsent = unsent.filter((target) => !targets.includes(target));
        }
      }
      if (event.length) relays.sendOnLane(event);
    },
    probe: () => relays.probe(),
    rest(isIdle) {
      idle = isIdle;
      mindRelays();
    },
    leave() {
      left = true;
      mindRelays();
      lastLeave = direct[0]?.leave();
    },
  };
}
