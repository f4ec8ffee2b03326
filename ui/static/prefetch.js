// A worker that gets the two large files of a later visit ready, since the page's own thread is what a phone waits for.
// Its name is the build's. See js/head-start.js.
import { WASM } from "./js/compile.js";
import { read } from "./js/snapshot.js";

WebAssembly.compileStreaming(fetch(WASM)).then((module) => postMessage({ module })).catch(() => postMessage({ module: undefined }));
read(self.name).then((snapshot) => postMessage({ snapshot }, snapshot ? [snapshot.buffer] : []));
