// On a later visit, sets prefetch.js to work while the page is still being read. The build puts this after watchdog.js.
// `prefetched` then holds a promise of each job's result, which is undefined if the worker has failed.
(() => {
  const SILENT_MS = 10_000; // a worker that is killed says nothing
  // What the offline copy holds has been checked, and comes at once. Another site's worker may control a first visit.
  if (navigator.serviceWorker?.controller?.scriptURL !== new URL("service-worker.js", location.href).href) return;
  let worker;
  try {
    worker = new Worker("static/prefetch.js", { type: "module", name: document.querySelector("meta[name=build]").content });
  } catch {
    return;
  }
  const result = (job) => new Promise((done) => {
    worker.addEventListener("message", ({ data }) => job in data && done(data[job]));
    for (const kind of ["error", "messageerror"]) worker.addEventListener(kind, () => done());
    setTimeout(done, SILENT_MS);
  });
  worker.addEventListener("error", (event) => event.preventDefault());
  addEventListener("magical-athlete:ready", () => worker.terminate());
  window.magicalAthlete.prefetched = { module: result("module"), snapshot: result("snapshot") };
})();
