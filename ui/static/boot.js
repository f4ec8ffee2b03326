// Starts Python, and gives it the few things only JavaScript can do. A first visit downloads the runtime with a progress
// bar and starts PyScript. A later one starts from a snapshot, if there is one.
import { paint } from "./patch.js";
import * as snapshots from "./snapshot.js";

const game = window.magicalAthlete;
game.paint = paint;
const { watchdog } = game;
const address = (path) => new URL(`../${path}`, import.meta.url).href;
const BUILD = document.querySelector("meta[name=build]").content;
const ready = new Promise((done) => addEventListener("magical-athlete:ready", done));
const IDLE_MS = 4000; // long enough for a first game to have begun
const SILENT_MS = 10_000; // a worker that is killed says nothing
const LARGE_BYTES = 96 << 20; // V8 collects once buffers have grown by 64 MB
const CHANGES_BETWEEN = 8; // of the screen or the game's step
// Where the bar stands at each stage: their shares of a first visit on a mid-range phone.
const DOWNLOADED = 0.65, PYTHON_UP = 0.88;
const WASM_PACKED = 0.37; // the page counts bytes once they are unpacked

function advance(share) {
  const bar = document.getElementById("boot-progress");
  if (bar) bar.value = Math.max(bar.value, share);
  watchdog.alive();
}

// Starts the large files at once and counts their bytes. Pyodide takes no ready-made downloads, so until it is up,
// `fetch` hands it these instead of asking for them a second time.
function download() {
  const sizes = JSON.parse(document.querySelector("meta[name=downloads]").content);
  const weight = (path) => (path.endsWith(".wasm") ? WASM_PACKED : 1);
  const total = Object.entries(sizes).reduce((sum, [path, size]) => sum + weight(path) * size, 0);
  const plainFetch = window.fetch;
  let received = 0;

  async function count(path, response) {
    const reader = response.body.getReader();
    let size = 0;
    for (let chunk; !(chunk = await reader.read()).done; ) {
      size += chunk.value.length;
      received += weight(path) * chunk.value.length;
      advance(DOWNLOADED * Math.min(received / total, 1));
    }
    // Any other damaged file raises an error, but Pyodide waits for ever on this one.
    if (path.endsWith(".wasm") && size !== sizes[path]) watchdog.damaged(path);
  }

  function begin(path) {
    const pending = plainFetch(address(path));
    pending.then((response) => {
      const fault = watchdog.faultOf(path, response);
      return fault ? watchdog.fail(fault) : count(path, response.clone());
    }).catch(() => watchdog.fail(watchdog.lost(path)));
    return [address(path), pending];
  }

  const started = new Map(Object.keys(sizes).map(begin));
  window.fetch = (resource, options) => {
    const url = new URL(resource.url ?? resource, location.href).href;
    const pending = started.get(url);
    started.delete(url);
    return pending ?? plainFetch(resource, options);
  };
}

// Gives a function that has prefetch.js do a job, and fails if the worker can't. Or nothing, where workers are refused.
function startPrefetching() {
  let worker;
  try {
    worker = new Worker(address("static/prefetch.js"), { type: "module" });
  } catch {
    return undefined;
  }
  const broken = new Promise((done) => {
    for (const kind of ["error", "messageerror"]) worker.addEventListener(kind, done);
  });
  worker.addEventListener("error", (event) => event.preventDefault());
  ready.then(() => worker.terminate());
  return (job, argument) => new Promise((done, fail) => {
    worker.addEventListener("message", ({ data }) => data.job === job && (data.result ? done(data.result) : fail()));
    worker.postMessage([job, argument]);
    broken.then(fail);
    setTimeout(fail, SILENT_MS);
  });
}

// Changes nothing if the catalogue can't be had.
game.setLanguage = async (wish) => {
  const code = watchdog.chooseLanguage(wish);
  game.catalogue = code === "en" ? undefined : await fetchCatalogue(code);
  watchdog.showLanguage(code);
};

// The last copy of each is kept, since a new version's own may be out of reach when it first starts.
async function fetchCatalogue(code) {
  const url = address(`lang/${code}.mo`);
  let response = await fetch(url).catch(() => Response.error());
  if (response.ok) {
    const copy = response.clone();
    window.caches?.open(snapshots.CACHE).then((cache) => cache.put(url, copy)).catch(() => {});
  } else {
    response = await window.caches?.match(url, { cacheName: snapshots.CACHE });
    if (!response) throw new Error(`${url} could not be downloaded`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

// Compiles while Pyodide's scripts still load. The worker runs the same module, which spares it a download and a copy.
let compiled;
function compileEarly(prefetch) {
  const url = address("pyodide/pyodide.asm.wasm");
  const { fetch: others } = window, { instantiateStreaming } = WebAssembly;
  const here = () => WebAssembly.compileStreaming(others(url));
  const compiling = prefetch ? prefetch("compile", url).catch(here) : here();
  compiling.catch((error) => prefetch && watchdog.diagnose(error.message)); // or else `download` says why
  window.fetch = async (resource, options) => (String(resource) === url ? new Response() : others(resource, options));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    compiled = await compiling;
    return { module: compiled, instance: await WebAssembly.instantiate(compiled, imports) };
  };
  ready.then(() => Object.assign(WebAssembly, { instantiateStreaming }));
}

// As it starts, Pyodide compiles a tiny module for each of 260 functions, and most are the same.
function compileOnce() {
  const { Module } = WebAssembly, known = new Map();
  const construct = (_, [bytes]) => {
    const key = String(new Uint8Array(bytes));
    if (!known.has(key)) known.set(key, new Module(bytes));
    return known.get(key);
  };
  WebAssembly.Module = new Proxy(Module, { construct });
  ready.then(() => Object.assign(WebAssembly, { Module }));
}

// Saves come first: they call this when storage is full.
game.dropSnapshot = () => snapshots.drop().catch(() => false);

async function start(prefetch) {
  const prepared = game.setLanguage(game.language).catch(() => game.setLanguage("en"));
  game.pyodide = await snapshots.restore(BUILD, prefetch && ((build) => prefetch("read", build).catch(() => snapshots.read(build)))).catch(() => undefined);
  game.fromSnapshot = Boolean(game.pyodide);
  if (!game.fromSnapshot) return startPyScript(prepared);
  await prepared;
  try {
    game.pyodide.runPython(document.querySelector("script[type=py]").textContent);
  } catch (error) {
    await game.dropSnapshot();
    throw new Error(error.message.trim().split("\n").pop());
  }
}

async function keepSnapshot() {
  if (!(await snapshots.hasRoom())) return game.dropSnapshot();
  if (game.fromSnapshot) return;
  await new Promise((resume) => setTimeout(resume, IDLE_MS));
  const worker = game.startWorker({ takeSnapshot: true });
  await new Promise((done) => worker.addEventListener("message", done));
  worker.terminate();
}

async function startPyScript(prepared) {
  document.head.append(document.getElementById("pyscript").content);
  await prepared;
  const { hooks } = await import(address("pyscript/core.js"));
  // PyScript turns this hook into code with Function(), which the security policy forbids. Only its workers use it.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ interpreter, io }) => {
    advance(PYTHON_UP);
    game.pyodide = interpreter;
    const { stderr } = io;
    io.stderr = (error) => {
      if (error instanceof Error) watchdog.diagnose(error.message.trim().split("\n").pop());
      stderr(error);
    };
    interpreter.runPython("import sys; sys.path[0] = '/app.zip'; import unpack");
  });
}

// A new version waits until the person asks for it, so it never interrupts a game.
async function offerUpdates() {
  const registration = await navigator.serviceWorker.register(address("service-worker.js"));
  const button = document.getElementById("update");
  const offer = () => {
    if (registration.waiting && registration.active) button.hidden = false;
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  button.addEventListener("click", () => {
    // Nothing is waiting if another tab has already switched.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("activate");
  });
  // An installed app may stay open for days without the navigation that makes a browser look for itself.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  });
  await navigator.serviceWorker.ready;
}

// Chromium lets some 50 MB of old layouts pile up before it collects them, and then keeps their pages. It has no call to
// collect, but a large buffer makes it do so, and takes no memory while nothing is written to it.
function collectOften() {
  let changes = 0;
  const collect = () => ++changes % CHANGES_BETWEEN === 0 && new ArrayBuffer(LARGE_BYTES);
  new MutationObserver(collect).observe(document.body, { attributeFilter: ["data-screen", "data-step"] });
}

game.loadNet = () => import(address("static/net.js"));

game.startWorker = (orders) => {
  const worker = new Worker(address("static/worker.js"), { type: "module" });
  worker.postMessage({ module: compiled, build: BUILD, touchPoints: navigator.maxTouchPoints, ...orders });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    const data = JSON.stringify({ failed: event.message || "the worker's script could not be loaded" });
    worker.dispatchEvent(new MessageEvent("message", { data }));
  });
  return worker;
};

if (watchdog.isLoading()) {
  // Storing the site waits for Python, so that it doesn't compete for the line. Where it is refused (a private
  // window, an untrusted certificate) the game still plays online.
  game.kept = ready.then(offerUpdates).then(keepSnapshot).catch(() => {});
  if ("userAgentData" in navigator) ready.then(() => setTimeout(collectOften, IDLE_MS));
  // What the offline copy holds has been checked, and comes at once. Another site's worker may control a first visit.
  const isKept = navigator.serviceWorker?.controller?.scriptURL === address("service-worker.js");
  const { fetch: plainFetch } = window, prefetch = isKept ? startPrefetching() : undefined;
  if (prefetch) advance(DOWNLOADED);
  else download();
  compileEarly(prefetch);
  compileOnce();
  ready.then(() => {
    window.fetch = plainFetch;
    advance(1);
  });
  start(prefetch).catch((error) => watchdog.diagnose(error.message));
}
