// One Nostr relay (NIP-01), for as long as one stay in a room lasts. It reconnects by itself unless it is resting.
import { schnorr } from "@noble/curves/secp256k1.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

const ANSWER_MS = 8000; // a dead socket may never say so
const FIRST_RETRY_MS = 250, LAST_RETRY_MS = 5000;
const SPARE_RETRY_MS = 60_000; // after a refusal, or while another relay is up
const PACED_MS = 12_000; // between events, once a relay has asked for fewer
const STALE_MS = 40_000; // Trystero has given up on a signal by then
const MOST_QUEUED = 50;

const { secretKey, publicKey } = schnorr.keygen();
const pacedSince = new Map(); // by address: when the last event went out. It outlasts a rejoin.
let skewMs = 0;

// Relays refuse an event that is a minute old, and a device's own clock can be further out than that.
export async function setClockBySite() {
  try {
    const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(2000) };
    const time = Date.parse((await fetch(`config.json?${Math.random()}`, options)).headers.get("Date"));
    if (time) skewMs = time - Date.now();
  } catch {
    // The site is out of reach, so the last reading stands.
  }
}

// An ephemeral kind, worked out as Trystero's own Nostr strategy does, so that released pages still find us.
const kindOf = (topic) => 20000 + (utf8ToBytes(topic).reduce((sum, code) => sum + code, 0) % 10000);

function makeEvent(topic, content) {
  const created_at = Math.floor((Date.now() + skewMs) / 1000);
  const [pubkey, kind, tags] = [bytesToHex(publicKey), kindOf(topic), [["x", topic]]];
  const id = sha256(utf8ToBytes(JSON.stringify([0, pubkey, created_at, kind, tags, content])));
  return { id: bytesToHex(id), pubkey, created_at, kind, tags, content, sig: bytesToHex(schnorr.sign(id, secretKey)) };
}

export class Relay {
  up = false; // it has accepted an event on this socket
  onOpen = () => {};
  onDrop = () => {};
  onOther = () => {}; // a message that Nostr doesn't have
  #url; #isSpare; #socket; #retryMs = FIRST_RETRY_MS; #resting = true;
  #timers = {};
  #listeners = new Map();
  #announcement = null;
  #queue = [];
  #unanswered = new Map();

  constructor(url, isSpare) {
    this.#url = url;
    this.#isSpare = isSpare;
  }

  listen(topic, listener) {
    this.#listeners.set(topic, listener);
    this.#subscribe();
  }

  // An announcement is repeated on each new socket, since whoever came meanwhile has missed it.
  publish(topic, content, isAnnouncement) {
    const item = { topic, content, isAnnouncement, at: performance.now() };
    if (isAnnouncement) this.#announcement = item;
    this.#queue = [...this.#queue.filter((other) => other.content !== content), item].slice(-MOST_QUEUED);
    this.#flush();
  }

  announce() {
    if (this.#announcement) this.publish(this.#announcement.topic, this.#announcement.content, true);
  }

  send(...message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  accepted() {
    this.up = true;
    this.#retryMs = FIRST_RETRY_MS;
  }

  rest(resting) {
    if (resting === this.#resting) return;
    this.#resting = resting;
    if (resting) this.#drop();
    else this.#open();
  }

  #after(name, ms, action) {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(action, ms);
  }

  #expectAnswer() {
    if (!this.#timers.answer) this.#after("answer", ANSWER_MS, () => this.#retry());
  }

  #open() {
    this.#expectAnswer();
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.onclose = () => this.#retry();
    socket.onopen = () => {
      this.#subscribe();
      this.onOpen();
      this.announce();
    };
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#timers.answer);
      delete this.#timers.answer;
      let message;
      try {
        message = JSON.parse(data);
      } catch {
        return;
      }
      if (Array.isArray(message)) this.#hear(...message);
    };
  }

  #drop() {
    Object.values(this.#timers).forEach((timer) => clearTimeout(timer));
    this.#timers = {};
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = null;
    this.#unanswered.clear();
    this.up = false;
    this.onDrop();
  }

  #retry(refused) {
    this.#drop();
    const since = performance.now();
    const tryAgain = () => {
      if ((refused || this.#isSpare()) && performance.now() - since < SPARE_RETRY_MS) this.#after("retry", 1000, tryAgain);
      else this.#open();
    };
    this.#after("retry", this.#retryMs, tryAgain);
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
  }

  // `limit: 0` asks for new events only. `since` would need clocks to agree, and neither would bring stale offers.
  #subscribe() {
    const topics = [...this.#listeners.keys()];
    if (topics.length) this.send("REQ", "room", { kinds: topics.map(kindOf), "#x": topics, limit: 0 });
  }

  #flush() {
    const now = performance.now();
    this.#queue = this.#queue.filter(({ at }) => now - at < STALE_MS);
    if (!this.#queue.length || this.#socket?.readyState !== WebSocket.OPEN) return;
    if (pacedSince.has(this.#url)) {
      const wait = pacedSince.get(this.#url) + PACED_MS - now;
      if (wait > 0) return this.#after("pace", wait, () => this.#flush());
      pacedSince.set(this.#url, now);
    }
    const item = this.#queue.sort((a, b) => a.isAnnouncement - b.isAnnouncement).shift();
    const event = makeEvent(item.topic, item.content);
    this.#expectAnswer();
    this.#unanswered.set(event.id, item);
    this.send("EVENT", event);
    this.#flush();
  }

  #hear(kind, ...body) {
    if (kind === "EVENT") {
      const { tags, content } = body[1] ?? {};
      const topic = tags?.find?.((tag) => tag?.[0] === "x")?.[1];
      if (typeof content === "string") this.#listeners.get(topic)?.(topic, content);
    } else if (kind === "OK") this.#answered(...body);
    else if (kind === "CLOSED") this.#retry(true);
    else this.onOther(kind, ...body);
  }

  #answered(id, accepted, reason) {
    const item = this.#unanswered.get(id);
    if (!this.#unanswered.delete(id)) return;
    if (accepted === true || /^duplicate:/.test(reason)) this.accepted();
    else if (/^rate-limited:/.test(reason)) {
      pacedSince.set(this.#url, performance.now());
      if (!this.#queue.some(({ content }) => content === item.content)) this.#queue.unshift(item);
      this.#flush();
    } else this.#retry(true);
  }
}
