// Downloads the runtime with a progress bar, starts PyScript, and gives Python the few things only JavaScript can do.
const game = window.magicalAthlete;
const { watchdog } = game;
const address = (path) => new URL(`../${path}`, import.meta.url).href;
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
      if (fault) return watchdog.fail(fault);
      // What the offline copy holds has been checked, and comes at once.
      return navigator.serviceWorker?.controller ? advance(DOWNLOADED) : count(path, response.clone());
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
  addEventListener("magical-athlete:ready", () => {
    window.fetch = plainFetch;
    advance(1);
  });
}

// Changes nothing if the catalogue can't be had.
game.setLanguage = async (wish) => {
  const code = watchdog.chooseLanguage(wish);
  game.catalogue = code === "en" ? undefined : await fetchCatalogue(code);
  watchdog.showLanguage(code);
};

async function fetchCatalogue(code) {
  const response = await fetch(address(`lang/${code}.mo`));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

// The worker runs the same compiled module, which spares it a download and a copy in memory.
let compiled;
function keepCompiled() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const result = await instantiateStreaming(...given);
    compiled = result.module;
    return result;
  };
}

async function startPyScript() {
  await game.setLanguage(game.language).catch(() => game.setLanguage("en"));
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
  const registration = await navigator.serviceWorker?.register(address("service-worker.js"));
  if (!registration) return;
  // The offline copy takes in a language as it passes through.
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (game.catalogue) fetchCatalogue(game.language).catch(() => {});
  });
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
}

game.loadNet = () => import(address("static/net.js"));

game.startWorker = () => {
  const worker = new Worker(address("static/worker.js"), { type: "module" });
  worker.postMessage(compiled);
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
  addEventListener("magical-athlete:ready", () => offerUpdates().catch(() => {}), { once: true });
  download();
  keepCompiled();
  startPyScript().catch((error) => watchdog.diagnose(error.message));
}
