// Signed text between the tabs that know one secret, by whichever way reaches them.
import { selfId } from "@trystero-p2p/core";
import { carriedLinks } from "./carried.js";
import { directLinks } from "./direct.js";
import { Relay, setClockBySite } from "./nostr.js";
import { isGenuine } from "./signing.js";

export { identity } from "./signing.js";
export { encode as qrCode } from "uqr";
export const link = selfId;

const MOST_WAITING = 300; // letters from one link that have not been checked yet
let lastLeave;

// `hear(what, link, wire)` is told of "join", "leave", "letter" and "offer". Nothing is shared with an earlier join.
export function join(options, sign, hear) {
  const waiting = new Map(); // by link
  let inbox = Promise.resolve();
  let [ready, idle, left] = [false, false, false];

  // Checking a letter takes a moment, and what came after it, its writer's leaving above all, must wait.
  function pass(what, from = "", wire = "", isSound = () => true) {
    inbox = inbox.then(async () => (await isSound()) && !left && hear(what, from, wire)).catch(reportError);
  }

  function tell(what, from, wire) {
    if (what === "links") {
      const links = new Set(ways.flatMap((way) => [...way.links]));
      for (const name of waiting.keys()) if (!links.has(name) && waiting.delete(name)) pass("leave", name);
      for (const name of links) if (!waiting.has(name) && waiting.set(name, { count: 0 })) pass("join", name);
    } else if (what === "offer") {
      pass(what);
    } else if (typeof wire === "string" && wire.length <= options.mostBytes && waiting.get(from)?.count < MOST_WAITING) {
      const letters = waiting.get(from);
      letters.count++;
      pass(what, from, wire, () => isGenuine(wire).finally(() => letters.count--));
    }
  }

  const online = () => relays.some((relay) => relay.up);
  const relays = options.relays.map((url) => new Relay(url, online));
  const direct = window.RTCPeerConnection ? [directLinks(relays, options, tell)] : [];
  const ways = [...direct, ...(options.carry ? relays.map((relay) => carriedLinks(relay, link, options, tell)) : [])];
  // A relay that carries letters is the site's own, and may be someone's only link.
  const mindRelays = () => relays.forEach((relay) => relay.rest(!ready || left || (idle && !options.carry)));
  Promise.all([setClockBySite(), lastLeave]).then(() => {
    ready = true;
    mindRelays();
  });

  return {
    online,
    // Never waits, since a page that is closing gets no later turn.
    send(links, text, needsSigning) {
      const wire = needsSigning ? sign(text) : text;
      if (links.includes(link)) pass("letter", link, wire);
      for (const way of ways) {
        const targets = links.filter((target) => way.links.has(target));
        if (targets.length) way.send(targets, wire);
        links = links.filter((target) => !targets.includes(target));
      }
    },
    // Shows up a socket that has died without a word.
    probe: () => relays.forEach((relay) => relay.announce()),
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
