// One Nostr relay (NIP-01), for as long as one stay in a room lasts. It reconnects by itself while it is wanted.
import { schnorr } from "@noble/curves/secp256k1.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

const ANSWER_MS = 8000; // a dead socket may never say so
const ECHO_MS = 3000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;
const SPARE_RETRY_MS = 60_000; // while another relay is up
const TRUSTED_MS = 120_000; // after it accepted an event, a new socket needs no other to count as up
const BAD_TIME = /^invalid:|time|created_at|expired|\bold\b|future/i; // relays word it as they like
const SKEWED_MS = 20_000;

const { secretKey, publicKey } = schnorr.keygen();

// How far the site's clock is ahead of the device's. Relays refuse an event that is a minute old.
// A cache repeats the `Date` of its copy, and says in `Age` how old that is.
export async function siteSkew() {
  try {
    const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(2000) };
    const { headers } = await fetch(`config.json?${Math.random()}`, options);
    const age = Number.parseInt(headers.get("Age"), 10) || 0;
    return Date.parse(headers.get("Date")) + 1000 * age - Date.now() || 0;
  } catch {
    return null;
  }
}

// An ephemeral kind, worked out as Trystero's own Nostr strategy does, so that released pages still find us.
const kindOf = (topic) => 20000 + (utf8ToBytes(topic).reduce((sum, code) => sum + code, 0) % 10000);

function makeEvent(topic, content, ms) {
  const [pubkey, created_at, kind, tags] = [bytesToHex(publicKey), Math.floor(ms / 1000), kindOf(topic), [["x", topic]]];
  const id = sha256(utf8ToBytes(JSON.stringify([0, pubkey, created_at, kind, tags, content])));
  return { id: bytesToHex(id), pubkey, created_at, kind, tags, content, sig: bytesToHex(schnorr.sign(id, secretKey)) };
}

export class Relay {
  up = false; // it has accepted an event
  greeted = false; // our hello has gone out on this socket
  onOpen = () => {};
  onDrop = () => {};
  onOther = () => {}; // a message that Nostr doesn't have
  #pool;
  #socket;
  #retryMs = FIRST_RETRY_MS;
  #wanted = false;
  #failed = false;
  #timers = new Map();
  #pending = new Map(); // by id: what to do if that event is lost, and whether the relay says that it took it

  // `pool` has `topics`, `skewMs`, `online`, `hear(topic, content)`, `probe(ms)` and `flush()`.
  constructor(url, budget, pool) {
    this.url = url;
    this.budget = budget;
    this.#pool = pool;
  }

  get open() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  get state() {
    if (this.budget.resting) return this.budget.trouble;
    if (this.up) return "answers";
    return this.#failed ? "silent" : "connecting";
  }

  want(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    if (!wanted) this.#drop();
    else if (this.#shunned) this.#retry();
    else this.#connect();
  }

  // The caller has made sure that there is one to spare.
  publish(topic, content, paced, onLost) {
    const event = makeEvent(topic, content, Date.now() + (this.budget.deviceClock ? 0 : this.#pool.skewMs));
    this.budget.spend(paced);
    this.#pending.set(event.id, { onLost, taken: false });
    this.#expectAnswer();
    this.send("EVENT", event);
    // The second wait is for a page that was busy, and has yet to read its sockets.
    if (this.budget.echoes) this.#after(event.id, ECHO_MS, () => this.#after(event.id, 500, () => this.#astray(event.id)));
  }

  send(...message) {
    if (this.open) this.#socket.send(JSON.stringify(message));
  }

  // `limit: 0` asks for new events only. `since` would need clocks to agree, and neither would bring stale offers.
  // Asking again costs no event, and shows up a socket that has died without a word.
  subscribe(ms) {
    if (!this.open) return;
    this.#expectAnswer(ms);
    this.send("REQ", "room", { kinds: this.#pool.topics.map(kindOf), "#x": this.#pool.topics, limit: 0 });
  }

  accepted() {
    this.up = true;
    this.#failed = false;
    this.#retryMs = FIRST_RETRY_MS;
  }

  get #shunned() {
    return this.budget.resting && this.budget.trouble === "refuses";
  }

  #after(name, ms, action) {
    this.#cancel(name);
    this.#timers.set(name, setTimeout(action, ms));
  }

  #cancel(name) {
    clearTimeout(this.#timers.get(name));
    this.#timers.delete(name);
  }

  #expectAnswer(ms = ANSWER_MS) {
    if (!this.#timers.has("answer")) this.#after("answer", ms, () => this.#retry());
  }

  #connect() {
    this.#expectAnswer();
    this.#socket = Object.assign(new WebSocket(this.url), {
      onclose: () => this.#retry(),
      onopen: () => {
        this.subscribe();
        this.onOpen();
        this.#pool.flush();
      },
      onmessage: ({ data }) => {
        this.#cancel("answer");
        let message;
        try {
          message = JSON.parse(data);
        } catch {
          return;
        }
        if (Array.isArray(message)) this.#hear(...message);
      },
    });
  }

  #drop() {
    for (const name of this.#timers.keys()) this.#cancel(name);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = null;
    this.up = false;
    this.greeted = false;
    for (const id of this.#pending.keys()) this.#lose(id);
    this.onDrop();
  }

  #retry() {
    const [since, spareMs] = [performance.now(), this.#retryMs];
    this.#drop();
    this.#failed = true;
    const tryAgain = () => {
      if (this.#shunned || (this.#pool.online && performance.now() - since < spareMs)) this.#after("retry", 1000, tryAgain);
      else this.#connect();
    };
    this.#after("retry", Math.min(spareMs, LAST_RETRY_MS), tryAgain);
    this.#retryMs = Math.min(2 * spareMs, SPARE_RETRY_MS);
  }

  #refused() {
    this.budget.rest("refuses");
    this.#retry();
  }

  #settle(id) {
    this.#cancel(id);
    return this.#pending.delete(id);
  }

  #lose(id) {
    const onLost = this.#pending.get(id)?.onLost;
    if (this.#settle(id)) onLost();
  }

  #astray(id) {
    if (!this.#pending.get(id).taken) {
      this.#pool.probe(ECHO_MS); // after a change of network, the other sockets are as dead as this one
      return this.#retry();
    }
    this.budget.rest("drops");
    this.budget.delivers = false;
    this.greeted = false; // a hello, after its rest, will show whether it is well again
    this.#lose(id);
  }

  #hear(kind, ...body) {
    if (kind === "EVENT") this.#delivered(body[1] ?? {});
    else if (kind === "OK") this.#answered(...body);
    else if (kind === "CLOSED") this.#refused();
    else if (kind !== "EOSE") this.onOther(kind, ...body);
    else if (performance.now() - this.budget.acceptedAt < TRUSTED_MS) this.accepted();
  }

  #delivered({ id, pubkey, tags, content }) {
    const topic = tags?.find?.((tag) => tag?.[0] === "x")?.[1];
    if (pubkey === bytesToHex(publicKey)) {
      Object.assign(this.budget, { echoes: true, delivers: true });
      this.#accept();
      this.#settle(id);
    } else if (typeof content === "string") {
      this.budget.delivers ??= true;
      this.#pool.hear(topic, content);
    }
  }

  #accept() {
    this.budget.acceptedAt = performance.now();
    this.accepted();
  }

  #answered(id, accepted, reason) {
    const budget = this.budget;
    if (!this.#pending.has(id)) return;
    // `mute:` means only that nobody was listening.
    if (accepted === true || /^(duplicate|mute):/.test(reason)) {
      this.#accept();
      this.#pending.get(id).taken = true;
      if (accepted !== true || !this.#timers.has(id)) this.#settle(id);
    } else if (/^rate-limited:/.test(reason)) {
      budget.rest("limits");
      this.#lose(id);
    } else if (BAD_TIME.test(reason) && Math.abs(this.#pool.skewMs) > SKEWED_MS) {
      budget.deviceClock = !budget.deviceClock;
      if (budget.deviceClock) this.#lose(id);
      else this.#refused();
    } else this.#refused();
  }
}
