// A second Python for slow thinking, off the page's thread. It is first sent the page's compiled module.
// Every other message, in and out, is a JSON string.
const address = (path) => new URL(`../${path}`, import.meta.url).href;
const report = (error) => postMessage(JSON.stringify({ failed: String(error?.message ?? error) }));

async function start(module) {
  // Pyodide takes no ready-made module, so its download and compilation are answered here.
  const plainFetch = fetch;
  self.fetch = async (url, options) => (String(url).endsWith(".wasm") ? new Response() : plainFetch(url, options));
  WebAssembly.instantiateStreaming = async (_, imports) => ({ module, instance: await WebAssembly.instantiate(module, imports) });
  const [pyodide, app] = await Promise.all([
    import(address("pyodide/pyodide.mjs")).then(({ loadPyodide }) => loadPyodide({ indexURL: address("pyodide/") })),
    fetch(address("app.zip")),
  ]);
  if (!app.ok) throw new Error(`the server answered ${app.status} for app.zip`);
  pyodide.FS.writeFile("/app.zip", new Uint8Array(await app.arrayBuffer()));
  const handle = pyodide.runPython(`
import sys
sys.path[0] = "/app.zip"
import unpack
from ui.app.shell.worker import handle
handle`);
  postMessage('{"ready":true}');
  return handle;
}

let started;

// Requests that come early wait here, in order. Each gets exactly one reply, even after a failed start.
addEventListener("message", async ({ data }) => {
  try {
    if (started) postMessage((await started)(data));
    else await (started = start(data));
  } catch (error) {
    report(error);
  }
});
addEventListener("messageerror", () => report("the compiled module did not arrive"));
