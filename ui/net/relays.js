// All the signalling relays, as one channel that every tab of a room hears. It carries Trystero's signals and the lane.
//
// 1. No relay is sent more than its `Budget` allows. Whatever waits meanwhile is merged into one encrypted event.
// 2. A hello goes to every relay. Any other event goes to one that its audience hears, and to another if it is lost.
// 3. A released page reads each of our events as Trystero's announcement, so it can link up and be told to update.
import { libName, sha1 } from "@trystero-p2p/core";
import { Budget } from "./budget.js";
import { cipher } from "./cipher.js";
import { Relay, siteSkew } from "./nostr.js";

export const APP = "magical-athlete";

const GATHER_MS = 120; // for signals that come together
const RIDE_MS = 2500; // while the lane is busy, a signal waits this long for one of its events
const REPEAT_MS = 12_000; // Trystero repeats itself, and announces four times in two seconds
const STALE_MS = 40_000; // it has given up on a signal by then
const NEWCOMER_MS = 20_000;
const CHECK_MS = 45_000;
const EVENT_BYTES = 30_000; // before base64; the commonest relay takes 64 kB
const MOST_SIGNALS = 50;
const MOST_TABS = 64;

const remembered = { budgets: new Map(), skewMs: 0 }; // for as long as the page lives
const nonce = () => Math.random().toString(36).slice(2);

function parse(text) {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

export class Relays {
  topics = []; // the room's, then this tab's own
  onSignal = () => {};
  #me;
  #tell;
  #cipher;
  #hello = nonce();
  #announcing = false;
  #signals = [];
  #messages = [];
  #audience = []; // the tabs that depend on the lane
  #tabs = new Map(); // when each was last heard, its last hello, and which relays it listens to
  #said = new Map();
  #times = { announced: performance.now(), lane: -Infinity, released: -Infinity };
  #timer;
  #check;

  // `tell` is given "sighting" (someone is there, and wants a route) and "event", with the lane's messages.
  constructor(me, { relays, topic, secret }, tell) {
    this.#me = me;
    this.#tell = tell;
    this.#cipher = cipher("lane", secret);
    this.list = relays.map((url) => {
      if (!remembered.budgets.has(url)) remembered.budgets.set(url, new Budget());
      return new Relay(url, remembered.budgets.get(url), this);
    });
    const name = [libName, APP, topic].join("@");
    this.ready = Promise.all([sha1(name), sha1(`${name}@${me}`), siteSkew()]).then(([room, own, skewMs]) => {
      this.topics = [room, own];
      remembered.skewMs = skewMs ?? remembered.skewMs;
    });
  }

  get skewMs() {
    return remembered.skewMs;
  }

  get online() {
    return this.list.some((relay) => relay.up);
  }

  want(wanted) {
    for (const relay of this.list) relay.want(wanted);
    if (wanted) this.#check ??= setInterval(() => this.probe(), CHECK_MS);
    else this.#check = clearInterval(this.#check);
  }

  probe(ms) {
    for (const relay of this.list) relay.subscribe(ms);
  }

  // One event is kept back, for a page's last words. As the relays run out, the rest are spaced evenly.
  laneFree(audience) {
    this.#audience = audience;
    const budgets = this.list.filter(({ up, budget }) => up && !budget.resting).map(({ budget }) => budget);
    const total = (count) => budgets.reduce((sum, budget) => sum + count(budget), 0);
    const plenty = 2 * total((budget) => budget.paced) > budgets.length;
    const spaced = (performance.now() - this.#times.lane) * total((budget) => budget.perMs) >= 1;
    if (this.#messages.length || total((budget) => budget.spare) < 2) return false;
    return (plenty || spaced) && this.#choose(true) !== null;
  }

  // Never waits, since a page that is closing gets no later turn.
  sendOnLane(wires) {
    this.#messages = wires;
    this.#times.lane = performance.now();
    this.#sendEvent();
    this.flush();
  }

  announce() {
    if (performance.now() - this.#times.announced < REPEAT_MS) return;
    this.#times.announced = performance.now();
    this.#hello = nonce();
    this.#announcing = true;
    this.#flushIn(RIDE_MS);
  }

  signal(topic, content) {
    const now = performance.now();
    for (const [old, at] of this.#said) if (now - at > REPEAT_MS) this.#said.delete(old);
    if (this.#said.has(topic + content)) return;
    this.#said.set(topic + content, now);
    const others = this.#signals.filter((signal) => signal.topic !== topic); // each outdates the last to that tab
    this.#signals = [...others, { topic, content, at: now }].slice(-MOST_SIGNALS);
    this.#flushIn(now - this.#times.lane < 2 * RIDE_MS && this.list.length > 1 ? RIDE_MS : GATHER_MS);
  }

  flush() {
    this.#timer = clearTimeout(this.#timer?.id);
    if (!this.#check) return;
    for (const relay of this.list) if (relay.open && !relay.greeted && relay.budget.spare) this.#greet(relay);
    this.#signals = this.#signals.filter(({ at }) => performance.now() - at < STALE_MS);
    if (performance.now() - this.#times.released < STALE_MS) this.#signalPlainly();
    const waiting = () => this.#messages.length || this.#signals.length;
    if (waiting() || (this.#announcing && this.laneFree(this.#audience))) this.#sendEvent();
    if (waiting() || this.#announcing || this.list.some((relay) => relay.open && !relay.greeted)) this.#flushIn(500);
  }

  hear(topic, content) {
    const { peerId, sealed } = parse(content);
    if (typeof peerId !== "string" || peerId === this.#me) return;
    if (sealed === undefined) this.#times.released = performance.now();
    if (!sealed) {
      this.#tell("sighting");
      return this.onSignal(topic, content);
    }
    const { hello, announcing, relays, signals, messages } = parse(this.#cipher.decrypt(peerId, sealed));
    if (!Array.isArray(signals) || !Array.isArray(messages)) return;
    const known = this.#tabs.get(peerId)?.announced;
    this.#tabs.delete(peerId);
    this.#tabs.set(peerId, { at: performance.now(), relays: Object(relays), announced: announcing ? hello : known });
    if (this.#tabs.size > MOST_TABS) this.#tabs.delete(this.#tabs.keys().next().value);
    if (announcing || signals.length) this.#tell("sighting");
    if (announcing && hello !== known) {
      this.#said.clear();
      this.onSignal(this.topics[0], JSON.stringify({ peerId }));
    }
    for (const signal of signals) if (signal?.topic === this.topics[1]) this.onSignal(signal.topic, signal.content);
    if (messages.length) this.#tell("event", messages);
  }

  #flushIn(ms) {
    const at = performance.now() + ms;
    if (this.#timer?.at <= at) return;
    clearTimeout(this.#timer?.id);
    this.#timer = { at, id: setTimeout(() => this.flush(), ms) };
  }

  #write(announcing, signals = [], messages = []) {
    const open = this.list.filter((relay) => relay.open && relay.budget.delivers !== false);
    const relays = Object.fromEntries(open.map((relay) => [relay.url, relay.budget.delivers]));
    const text = JSON.stringify({ hello: this.#hello, announcing, relays, signals, messages });
    return JSON.stringify({ peerId: this.#me, sealed: this.#cipher.encrypt(this.#me, text) });
  }

  #greet(relay) {
    relay.greeted = true;
    relay.publish(this.topics[0], this.#write(true), false, () => {
      relay.greeted = false;
      this.#flushIn(0);
    });
  }

  #sendEvent() {
    const chosen = this.#choose(true) ?? this.#choose(false);
    if (!chosen) return;
    const messages = this.#messages.splice(0);
    let room = EVENT_BYTES - messages.join().length;
    const fitting = this.#signals.findIndex(({ content }) => {
      room -= content.length;
      return room < 0;
    });
    const signals = this.#signals.splice(0, fitting < 0 ? MOST_SIGNALS : fitting);
    const content = this.#write(this.#announcing, signals, messages);
    this.#announcing = false;
    for (const relay of chosen) {
      relay.publish(this.topics[0], content, messages.length > 0, () => {
        if (!this.#messages.length) this.#messages = [...messages];
        this.#signals = [...new Set([...signals, ...this.#signals])];
        this.#flushIn(0);
      });
    }
  }

  // A released page reads only Trystero's own form, one signal to an event, and says nothing of its relays.
  #signalPlainly() {
    const usable = this.list.filter((relay) => relay.up && relay.budget.spare);
    const signal = usable.length && this.#signals.shift();
    for (const relay of signal ? usable : []) {
      relay.publish(signal.topic, JSON.stringify({ ...parse(signal.content), sealed: "" }), false, () => {});
    }
    if (signal) this.#signalPlainly();
  }

  // The fewest relays that reach everyone who is waiting on us, or null if those have no event to spare.
  #choose(paced) {
    const works = this.list.filter(({ up, budget }) => up && budget.delivers !== false);
    const proven = works.filter(({ budget }) => budget.delivers);
    const reaches = ({ url, budget }, tab) => url in tab.relays && (budget.delivers || tab.relays[url]);
    const waits = ([name, { at }]) => this.#audience.includes(name) || performance.now() - at < NEWCOMER_MS;
    let left = [...this.#tabs].filter(waits).map(([, tab]) => tab);
    left = left.filter((tab) => works.some((relay) => !relay.budget.resting && reaches(relay, tab)));
    const usable = (left.length || !proven.length ? works : proven)
      .filter(({ budget }) => (paced ? budget.paced : budget.spare))
      .sort((a, b) => a.budget.pacedAt - b.budget.pacedAt);
    if (!paced || !this.#messages.length) usable.sort((a, b) => b.budget.spare - a.budget.spare);
    const chosen = [];
    do {
      const reached = usable.map((relay) => left.filter((tab) => reaches(relay, tab)).length);
      const best = usable[reached.indexOf(Math.max(...reached))];
      if (!best || (left.length && !Math.max(...reached))) return null;
      chosen.push(best);
      left = left.filter((tab) => !reaches(best, tab));
    } while (left.length);
    return chosen;
  }
}
