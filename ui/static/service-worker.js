// Keeps one whole version of the site for offline play. The build puts VERSION and FILES (path: hash) above this.
//
// - A version installs only if every file matches its hash, so a half-finished deploy changes nothing.
// - A tab that is open during an update stays pinned to the version it started with, and so do its workers.
// - A language is stored once it has been asked for, and from then on with each version. See also js/language.js.
// - config.json may be edited by the host, so it has no hash and comes from the network when there is one.
const SCOPE = new URL(registration.scope);
// Sites on one origin share their caches.
const PREFIX = `magical-athlete:${SCOPE.pathname}:`;
const STATE = `${PREFIX}state`;
const CONFIG = "config.json";
const ON_DEMAND = /^lang\/|preview\.png$/;
const CONFIG_WAIT_MS = 3000;

async function install() {
  const cache = await caches.open(PREFIX + VERSION);
  const results = await Promise.allSettled(Object.entries(FILES).map(async ([path, hash]) => {
    if (!ON_DEMAND.test(path) || (await caches.match(path))) await cache.put(path, await verified(path, hash));
  }));
  const failure = results.find(({ status }) => status === "rejected");
  if (failure) {
    // After a rollback, an open tab may still be using this version's cache.
    const { current, pins } = await loadState();
    if (![current, ...Object.values(pins)].includes(VERSION)) await caches.delete(PREFIX + VERSION);
    throw failure.reason;
  }
  await config();
}

// Tries the cheapest source first: an earlier version, the browser's own cache, then the server.
async function verified(path, hash) {
  for (const source of [() => caches.match(path), () => fetch(path), () => fetch(path, { cache: "reload" })]) {
    const response = await source();
    if (!response?.ok) continue;
    const body = await response.arrayBuffer();
    const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
    // A fresh Response, because one that was redirected can't answer a navigation.
    if (`sha256-${btoa(String.fromCharCode(...sum))}` === hash) return new Response(body, { headers: response.headers });
  }
  throw new Error(`${path} is missing or belongs to another version`);
}

async function config() {
  const cache = await caches.open(STATE);
  try {
    const response = await fetch(CONFIG, { cache: "no-cache", signal: AbortSignal.timeout(CONFIG_WAIT_MS) });
    if (response.status >= 500) return (await cache.match(CONFIG)) ?? response;
    await cache.put(CONFIG, response.clone());
    return response;
  } catch {
    return (await cache.match(CONFIG)) ?? Response.error();
  }
}

// The active version, and the older version of each client that has one. Stored, as a service worker is often stopped.
async function loadState() {
  const stored = await caches.match("pins", { cacheName: STATE });
  return stored ? stored.json() : { current: VERSION, pins: {} };
}

// The active worker alone changes them, so it need not read them again for each file.
let knownPins;

async function savePins(pins) {
  knownPins = pins;
  await (await caches.open(STATE)).put("pins", new Response(JSON.stringify({ current: VERSION, pins })));
}

async function activate() {
  const { current, pins } = await loadState();
  const open = await clients.matchAll({ type: "all", includeUncontrolled: true });
  const kept = Object.fromEntries(open.map(({ id }) => [id, pins[id] ?? current]));
  await savePins(kept);
  const inUse = [VERSION, "state", ...Object.values(kept)].map((version) => PREFIX + version);
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !inUse.includes(name)) await caches.delete(name);
  }
  await clients.claim();
}

async function answer({ request, clientId, resultingClientId }, path) {
  let version = VERSION;
  if (request.mode !== "navigate") {
    const pins = await (knownPins ??= loadState().then((state) => state.pins));
    version = pins[clientId] ?? VERSION;
    if (resultingClientId && version !== VERSION) await savePins({ ...pins, [resultingClientId]: version });
  }
  const stored = await caches.match(path, { cacheName: PREFIX + version });
  if (stored || version !== VERSION || !FILES[path]) return stored ?? fetch(request);
  try {
    const response = await verified(path, FILES[path]);
    await (await caches.open(PREFIX + VERSION)).put(path, response.clone());
    return response;
  } catch {
    return fetch(request);
  }
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", ({ data }) => {
  if (data === "activate") skipWaiting();
});
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== SCOPE.origin || !pathname.startsWith(SCOPE.pathname)) return;
  const path = pathname.slice(SCOPE.pathname.length) || "index.html";
  event.respondWith(path === CONFIG ? config() : answer(event, path));
});
