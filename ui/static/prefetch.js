// A worker that gets the two large files of a later visit ready, since the page's own thread is what a phone waits for.
import { read } from "./snapshot.js";

const JOBS = { compile: (url) => WebAssembly.compileStreaming(fetch(url)), read };

addEventListener("message", async ({ data: [job, argument] }) => {
  try {
    const result = await JOBS[job](argument);
    postMessage({ job, result }, result.buffer ? [result.buffer] : []);
  } catch {
    postMessage({ job });
  }
});
