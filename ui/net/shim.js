// Trystero behind a small interface: signed text between the tabs that know one secret.
import { getRelaySockets, joinRoom, pauseRelayReconnection, resumeRelayReconnection, selfId } from "trystero";
import { isGenuine } from "./signing.js";

export { identity } from "./signing.js";
export { encode as qrCode } from "uqr";
export const link = selfId;

const MOST_WAITING = 300; // letters from one link that have not been checked yet

// Trystero would reopen its relay sockets for the life of the page, after waits of up to a minute. Kept paused, it
// reopens them only when told to.
pauseRelayReconnection();
export const closeRelays = () => Object.values(getRelaySockets()).forEach((socket) => socket.close());
export function reopenRelays() {
  resumeRelayReconnection();
  queueMicrotask(pauseRelayReconnection);
}

export const relaysOpen = () =>
  navigator.onLine ? Object.values(getRelaySockets()).filter((socket) => socket.readyState === 1).length : 0;

// `hear(what, link, wire)` is told of "join", "leave", "letter", and "offer": someone is there, and wants a route.
export function join({ topic, secret, relays, ice, mostBytes }, sign, hear) {
  class Connection extends RTCPeerConnection {
    setRemoteDescription(description) {
      hear("offer", "", "");
      return super.setRemoteDescription(description);
    }
  }
  const room = joinRoom({
    appId: "magical-athlete",
    password: secret,
    maxReceiveBytes: 4 * mostBytes,
    relayConfig: { urls: relays ?? undefined, manualReconnection: true, warnOnRelayFailure: false },
    rtcConfig: ice ? { iceServers: ice } : {},
    rtcPolyfill: Connection,
  }, topic);
  const letters = room.makeAction("letter");
  // Signing and checking finish in any order, and these chains put the letters back in theirs.
  const inboxes = new Map();
  let outbox = Promise.resolve();

  room.onPeerJoin = (from) => {
    inboxes.set(from, { waiting: 0, chain: Promise.resolve() });
    hear("join", from, "");
  };
  room.onPeerLeave = (from) => {
    inboxes.delete(from);
    hear("leave", from, "");
  };
  letters.onMessage = (wire, { peerId: from }) => {
    const inbox = inboxes.get(from);
    if (!inbox || typeof wire !== "string" || wire.length > mostBytes || inbox.waiting >= MOST_WAITING) return;
    inbox.waiting++;
    inbox.chain = inbox.chain.then(async () => {
      if (await isGenuine(wire)) hear("letter", from, wire);
      inbox.waiting--;
    });
  };

  return {
    send(links, text, needsSigning) {
      const signed = needsSigning ? sign(text) : text;
      outbox = outbox.then(async () => {
        const wire = await signed;
        for (const target of links) {
          if (target === link) hear("letter", link, wire);
          else if (inboxes.has(target)) letters.send(wire, { target }).catch(() => {}); // as good as lost
        }
      });
    },
    leave: () => room.leave(),
  };
}
