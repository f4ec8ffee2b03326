// A second Python for slow thinking, off the page's thread. Every message in and out is a JSON string.
const address = (path) => new URL(`../${path}`, import.meta.url).href;
const report = (error) => postMessage(JSON.stringify({ failed: String(error?.message ?? error) }));

async function start() {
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

const started = start();
started.catch(report);

// Messages that come early wait here, in order. Each gets exactly one reply, even after a failed start.
addEventListener("message", async ({ data }) => {
  try {
    postMessage((await started)(data));
  } catch (error) {
    report(error);
  }
});
