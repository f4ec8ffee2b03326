// Python's memory after our imports, kept on the device so that later starts need not repeat them.
//
// - It is taken in a worker of its own, which has seen nothing of the player (ui/cli/site/snapshot.py).
// - It suits one build in one browser, and is checked against its hash before use. Any doubt means the usual start.
// - It leans on Pyodide's private interface: whatever here begins with an underscore, `API` and `growMemory`.
//
// The file: a SHA-256 of the rest, the length of an index, that index as JSON, Pyodide's own header, and the
// pages of memory that are not blank. Writing the blank ones too would make the tab hold them.
import { address } from "./address.js";

// The service worker keeps this cache from version to version. WebKit's private windows empty one that nobody has open.
export const CACHE = `magical-athlete:${new URL(address("")).pathname}:state`;
const PAGE = 65536, SUM = 32, INDEX = SUM + 4;
const SPARE_BYTES = 200e6; // that storage must have left, so that saves never find it full

const sumOf = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
// Python's memory records which of WebAssembly's features the browser has.
const keyOf = (build) => address(`snapshot?${new URLSearchParams({ build, browser: navigator.userAgent })}`);

const pagesInUse = ({ buffer }) => [...Array(buffer.byteLength / PAGE).keys()]
  .filter((page) => new Int32Array(buffer, page * PAGE, PAGE / 4).some((word) => word));
const runtime = (name) => import(address(`pyodide/${name}`));

// Of any build. Says whether there was one.
export async function drop() {
  const cache = await caches.open(CACHE), keys = await cache.keys(address("snapshot"), { ignoreSearch: true });
  await Promise.all(keys.map((key) => cache.delete(key)));
  return keys.length > 0;
}

export async function hasRoom() {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return quota - usage >= SPARE_BYTES;
}

// `load(options)` starts Pyodide with the app in it.
export async function take(build, load) {
  // Python's C library notes the time zone and the language once, as it starts.
  Date.prototype.getTimezoneOffset = () => 0;
  const { default: create } = await runtime("pyodide.asm.mjs");
  let atFirst; // what a new memory holds must be overwritten, even by a blank page
  const pyodide = await load({
    _makeSnapshot: true,
    env: { LANG: "C.UTF-8" },
    createPyodideModule: (settings) => create(Object.assign(settings, { onRuntimeInitialized: () => (atFirst = pagesInUse(settings.HEAPU8)) })),
  });
  pyodide.runPython("import snapshot; snapshot.prepare()");
  const whole = pyodide.makeMemorySnapshot();
  const heap = pyodide._module.HEAPU8;
  const header = whole.subarray(0, whole.length - heap.length);
  const pages = [...new Set([...atFirst, ...pagesInUse(heap)])];
  const index = new TextEncoder().encode(JSON.stringify({ header: header.length, heap: heap.length, pages }));
  const parts = [Uint32Array.of(index.length), index, header, ...pages.map((page) => heap.subarray(page * PAGE, (page + 1) * PAGE))];
  const file = new Uint8Array(await new Blob([new Uint8Array(SUM), ...parts]).arrayBuffer());
  file.set(await sumOf(file.subarray(SUM)));
  await drop();
  await (await caches.open(CACHE)).put(keyOf(build), new Response(file));
}

const find = (build) => caches.match(keyOf(build), { cacheName: CACHE });

// Null if it is missing, unreadable or damaged.
export async function read(build) {
  try {
    const bytes = new Uint8Array(await (await find(build)).arrayBuffer());
    return String(await sumOf(bytes.subarray(SUM))) === String(bytes.subarray(0, SUM)) ? bytes : null;
  } catch {
    return null;
  }
}

function write(module, bytes) {
  if (!bytes) throw new Error("the snapshot is damaged");
  let at = INDEX;
  const next = (length) => bytes.subarray(at, (at += length));
  const index = JSON.parse(new TextDecoder().decode(next(new DataView(bytes.buffer).getUint32(SUM, true))));
  const header = next(index.header).slice();
  if (index.heap > module.HEAPU8.length) module.growMemory(index.heap);
  for (const page of index.pages) module.HEAPU8.set(next(PAGE), page * PAGE);
  bytes.buffer.transfer?.(0); // frees it now, rather than at some later collection
  return header;
}

// `prefetched` may promise what `read` gives.
export async function restore(build, prefetched) {
  let reading = Promise.resolve(prefetched).then((bytes) => (bytes === undefined ? read(build) : bytes));
  const [{ loadPyodide }, { default: create }, found] = await Promise.all([...["pyodide.mjs", "pyodide.asm.mjs"].map(runtime), find(build)]);
  if (!found) throw new Error("there is no snapshot of this build");
  const pyodide = await loadPyodide({
    indexURL: address("pyodide/"),
    // Pyodide would wait for the whole file before compiling, and can't grow its memory to fit. So it gets the header alone, later.
    _loadSnapshot: new Uint8Array(),
    async createPyodideModule(settings) {
      const module = await create(settings);
      const header = write(module, await reading), { restoreSnapshot } = module.API;
      reading = undefined;
      module.API.restoreSnapshot = () => restoreSnapshot(header);
      return module;
    },
  });
  pyodide.runPython("import snapshot; snapshot.wake()");
  return pyodide;
}
