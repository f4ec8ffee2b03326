// Starts Python, and gives it the few things only JavaScript can do. A first visit downloads the runtime with a progress
// bar and starts PyScript. A later one starts from a snapshot, if there is one.
import { address } from "./js/address.js";
import { compileOnce, useCompiled, WASM } from "./js/compile.js";
import { advance, DOWNLOADED, download, PYTHON_UP } from "./js/download.js";
import { setLanguage } from "./js/language.js";
import { paint } from "./js/patch.js";
import * as snapshots from "./js/snapshot.js";
import { offerUpdates } from "./js/updates.js";

const game = window.magicalAthlete;
const { watchdog, prefetched } = game;
const BUILD = document.querySelector("meta[name=build]").content;
const ready = new Promise((done) => addEventListener("magical-athlete:ready", done));
const IDLE_MS = 4000; // long enough for a first game to have begun
const LARGE_BYTES = 96 << 20; // V8 collects once buffers have grown by 64 MB
const CHANGES_BETWEEN = 8; // of the screen or the game's step
let compiled; // a worker runs the same module, which spares it a download and a copy

// Saves come first: they call this when storage is full.
const dropSnapshot = () => snapshots.drop().catch(() => false);

function prepareRuntime() {
  const { fetch: plainFetch } = window, { instantiateStreaming, Module } = WebAssembly;
  if (prefetched) advance(DOWNLOADED);
  else download();
  const { fetch: fetchRuntime } = window;
  const compiling = (async () => (compiled = (await prefetched?.module) ?? (await WebAssembly.compileStreaming(fetchRuntime(WASM)))))();
  compiling.catch((error) => prefetched && watchdog.diagnose(error.message)); // or else `download` says why
  useCompiled(compiling);
  compileOnce();
  ready.then(() => {
    window.fetch = plainFetch;
    Object.assign(WebAssembly, { instantiateStreaming, Module });
    advance(1);
  });
}

async function start() {
  const prepared = setLanguage(game.language).catch(() => setLanguage("en"));
  game.pyodide = await snapshots.restore(BUILD, prefetched?.snapshot).catch(() => undefined);
  game.fromSnapshot = Boolean(game.pyodide);
  if (!game.fromSnapshot) return startPyScript(prepared);
  await prepared;
  try {
    game.pyodide.runPython(document.querySelector("script[type=py]").textContent);
  } catch (error) {
    await dropSnapshot();
    throw new Error(error.message.trim().split("\n").pop());
  }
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

function startWorker(orders) {
  const worker = new Worker(address("static/worker.js"), { type: "module" });
  worker.postMessage({ module: compiled, build: BUILD, touchPoints: navigator.maxTouchPoints, ...orders });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    const data = JSON.stringify({ failed: event.message || "the worker's script could not be loaded" });
    worker.dispatchEvent(new MessageEvent("message", { data }));
  });
  return worker;
}

async function keepSnapshot() {
  if (!(await snapshots.hasRoom())) return dropSnapshot();
  if (game.fromSnapshot) return;
  await new Promise((resume) => setTimeout(resume, IDLE_MS));
  const worker = startWorker({ takeSnapshot: true });
  await new Promise((done) => worker.addEventListener("message", done));
  worker.terminate();
}

// Chromium lets some 50 MB of old layouts pile up before it collects them, and then keeps their pages. It has no call to
// collect, but a large buffer makes it do so, and takes no memory while nothing is written to it.
function collectOften() {
  let changes = 0;
  const collect = () => ++changes % CHANGES_BETWEEN === 0 && new ArrayBuffer(LARGE_BYTES);
  new MutationObserver(collect).observe(document.body, { attributeFilter: ["data-screen", "data-step"] });
}

Object.assign(game, { paint, setLanguage, dropSnapshot, startWorker, loadNet: () => import(address("static/net.js")) });

if (watchdog.isLoading()) {
  // Storing the site waits for Python, so that it doesn't compete for the line. Where it is refused (a private
  // window, an untrusted certificate) the game still plays online.
  game.kept = ready.then(offerUpdates).then(keepSnapshot).catch(() => {});
  if ("userAgentData" in navigator) ready.then(() => setTimeout(collectOften, IDLE_MS));
  prepareRuntime();
  start().catch((error) => watchdog.diagnose(error.message));
}
