// A second Python, off the page's thread. Its first message brings the page's compiled module.
// It then answers requests for slow thinking: each message, in and out, is a JSON string, until "end".
// Or it takes a snapshot.
import { address } from "./js/address.js";
import { useCompiled } from "./js/compile.js";
import { restore, take } from "./js/snapshot.js";

const report = (error) => postMessage(JSON.stringify({ failed: String(error?.message ?? error) }));

async function load(build, options) {
  const [pyodide, app, page] = await Promise.all([
    import(address("pyodide/pyodide.mjs")).then(({ loadPyodide }) => loadPyodide({ indexURL: address("pyodide/"), ...options })),
    fetch(address("app.zip")),
    fetch(address("index.html")).then((response) => response.text()),
  ]);
  // A hard reload gets the page from the server, while its workers are still served the offline copy.
  if (!page.includes(build)) throw new Error("the page belongs to another version");
  if (!app.ok) throw new Error(`the server answered ${app.status} for app.zip`);
  pyodide.FS.writeFile("/app.zip", new Uint8Array(await app.arrayBuffer()));
  pyodide.runPython("import sys; sys.path[0] = '/app.zip'; import unpack");
  return pyodide;
}

async function start({ module, build, touchPoints, takeSnapshot }) {
  // Pyodide knows an iPad by this, to keep it from a crash, but a worker's navigator lacks it.
  navigator.maxTouchPoints = touchPoints;
  useCompiled(module);
  if (takeSnapshot) return take(build, (options) => load(build, options));
  const pyodide = await restore(build).catch(() => load(build));
  return pyodide.runPython("from ui.app.worker.jobs import handle; handle");
}

let started;

// Requests that come early wait here, in order. Each gets exactly one reply, even after a failed start.
addEventListener("message", async ({ data }) => {
  if (data === "end") return close();
  try {
    if (started) return postMessage((await started)(data));
    await (started = start(data));
    postMessage('{"ready":true}');
  } catch (error) {
    report(error);
  }
});
addEventListener("messageerror", () => report("the compiled module did not arrive"));
