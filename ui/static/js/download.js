// A first visit's downloads, and the bar that follows them.
import { address } from "./address.js";

const { watchdog } = window.magicalAthlete;
// Where the bar stands at each stage: their shares of a first visit on a mid-range phone.
export const DOWNLOADED = 0.65, PYTHON_UP = 0.88;
const WASM_PACKED = 0.37; // the page counts bytes once they are unpacked

export function advance(share) {
  const bar = document.getElementById("boot-progress");
  if (bar) bar.value = Math.max(bar.value, share);
  watchdog.alive();
}

// Starts the large files at once and counts their bytes. Pyodide takes no ready-made downloads, so until it is up,
// `fetch` hands it these instead of asking for them a second time.
export function download() {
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
