// What this tab may still send to one relay, and what it has learnt of it. It outlasts a rejoin.
// ui/devtools/rooms/fake.py keeps to the same figures.
const MOST = 6; // events in a minute
const SHARED = 4; // once it has asked for fewer: half of the strictest limit, which counts a household as one
const MINUTE_MS = 61_000; // the relay times an event by its arrival
const SHARED_MS = 600_000;
const FIRST_REST_MS = 30_000;
const LAST_REST_MS = 900_000;

export class Budget {
  acceptedAt = -Infinity;
  pacedAt = -MINUTE_MS * (1 + Math.random()); // so that two tabs take the relays in different orders
  trouble = ""; // why it was last rested
  echoes = false; // it has sent an event of ours back
  delivers = null; // false once an event went astray, true once one came through
  deviceClock = false;
  #sentAt = [];
  #limitedAt = -Infinity;
  #restsUntil = -Infinity;
  #restMs = FIRST_REST_MS;

  get #most() {
    return performance.now() - this.#limitedAt < SHARED_MS ? SHARED : MOST;
  }

  get perMs() {
    return this.#most / MINUTE_MS;
  }

  get resting() {
    return performance.now() < this.#restsUntil;
  }

  get spare() {
    this.#sentAt = this.#sentAt.filter((at) => performance.now() - at < MINUTE_MS);
    return this.resting ? 0 : Math.max(this.#most - this.#sentAt.length, 0);
  }

  // The lane spreads its share over the minute, or it would race and then stand still.
  get paced() {
    return this.spare > 0 && (performance.now() - this.pacedAt) * this.perMs >= 1;
  }

  spend(paced) {
    this.#sentAt.push(performance.now());
    if (paced) this.pacedAt = performance.now();
  }

  // Each rest is twice the last, unless the relay has since been good for long.
  rest(trouble) {
    const now = performance.now();
    if (this.resting) return;
    if (now - this.#restsUntil > 4 * this.#restMs) this.#restMs = FIRST_REST_MS;
    if (trouble === "limits") this.#limitedAt = now;
    this.trouble = trouble;
    this.#restsUntil = now + this.#restMs * (trouble === "limits" ? 1 : 2);
    this.#restMs = Math.min(2 * this.#restMs, LAST_REST_MS);
  }
}
