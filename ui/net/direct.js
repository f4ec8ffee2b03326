// Links over WebRTC, by Trystero, to which all our relays are one.
import { createTopicStrategy } from "@trystero-p2p/core";
import { APP } from "./relays.js";

const GATHER_MS = 4000; // Trystero would wait 15 s for a STUN server that is silent, at each end

// Trystero would leave here, even if the page then stays, and before our last message. iOS has no such event at all.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation());

// `tell` is given "links" (they have changed) and "message".
export function directLinks(relays, { topic, secret, ice, mostBytes }, tell) {
  const connections = new Set();
  const listeners = new Map();
  const links = new Set();

  class Connection extends RTCPeerConnection {
    #gathered = false;

    constructor(options) {
      super(options);
      for (const old of connections) if (old.signalingState === "closed") connections.delete(old);
      connections.add(this);
      setTimeout(() => {
        this.#gathered = true;
        this.dispatchEvent(new Event("icegatheringstatechange"));
      }, GATHER_MS);
    }

    get iceGatheringState() {
      return this.#gathered && this.localDescription?.sdp.includes("a=candidate") ? "complete" : super.iceGatheringState;
    }
  }

  relays.onSignal = (name, content) => listeners.get(name)?.(name, content);
  // A strategy of its own each time, since one keeps its old connections to use again.
  const room = createTopicStrategy({
    init: () => [relays],
    subscribeTopic(_, name, listener) {
      listeners.set(name, listener);
      return () => {};
    },
    publishTopic: (_, name, content, { kind }) => (kind === "announce" ? relays.announce() : relays.signal(name, content)),
  })(
    {
      appId: APP,
      password: secret,
      maxReceiveBytes: 4 * mostBytes,
      trickleIce: false, // each candidate would be an event
      relayConfig: { manualReconnection: true, warnOnRelayFailure: false },
      rtcConfig: ice ? { iceServers: ice } : {},
      rtcPolyfill: Connection,
    },
    topic,
  );

  const messages = room.makeAction("letter"); // the released pages' name, without which they could not be told to update
  messages.onMessage = (wire, { peerId }) => tell("message", peerId, wire);
  room.onPeerJoin = (link) => links.add(link) && tell("links");
  room.onPeerLeave = (link) => links.delete(link) && tell("links");

  return {
    links,
    send(targets, wire) {
      for (const target of targets) messages.send(wire, { target }).catch(() => {}); // as if lost
    },
    async leave() {
      await room.leave().catch(() => {});
      for (const connection of connections) connection.close();
    },
  };
}
