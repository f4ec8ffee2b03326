// Links over WebRTC, by Trystero, signalled through our own relay sockets.
import { createTopicStrategy } from "@trystero-p2p/core";

const ANNOUNCE_GAP_MS = 1500; // Trystero begins with four in two seconds, and some relays allow eight a minute

// Trystero would leave here, even if the page then stays, and before our last letter. iOS has no such event at all.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation());

// `tell` is given "links" (they have changed), "letter", and "offer": someone is there, and wants a route.
export function directLinks(relays, { topic, secret, ice, mostBytes }, tell) {
  const connections = new Set();
  const announcedAt = new Map();
  const links = new Set();

  class Connection extends RTCPeerConnection {
    constructor(options) {
      super(options);
      for (const old of connections) if (old.signalingState === "closed") connections.delete(old);
      connections.add(this);
    }

    setRemoteDescription(description) {
      tell("offer");
      return super.setRemoteDescription(description);
    }
  }

  // A strategy of its own each time, since one keeps its old connections to use again.
  const room = createTopicStrategy({
    init: () => relays,
    subscribeTopic(relay, name, listener) {
      relay.listen(name, listener);
      return () => {};
    },
    publishTopic(relay, name, content, { kind }) {
      if (kind !== "announce") return relay.publish(name, content, false);
      if (performance.now() - announcedAt.get(relay) < ANNOUNCE_GAP_MS) return;
      announcedAt.set(relay, performance.now());
      relay.publish(name, content, true);
    },
  })({
    appId: "magical-athlete",
    password: secret,
    maxReceiveBytes: 4 * mostBytes,
    trickleIce: false, // each candidate would be an event
    relayConfig: { manualReconnection: true, warnOnRelayFailure: false },
    rtcConfig: ice ? { iceServers: ice } : {},
    rtcPolyfill: Connection,
  }, topic);

  const letters = room.makeAction("letter");
  letters.onMessage = (wire, { peerId }) => tell("letter", peerId, wire);
  room.onPeerJoin = (link) => links.add(link) && tell("links");
  room.onPeerLeave = (link) => links.delete(link) && tell("links");

  return {
    links,
    send: (targets, wire) => targets.forEach((target) => letters.send(wire, { target }).catch(() => {})), // as if lost
    leave: () => room.leave().catch(() => {}).then(() => connections.forEach((connection) => connection.close())),
  };
}
