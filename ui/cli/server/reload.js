// Only `serve` in a checkout adds this. When a source has changed, it takes the new version as the Update button would.
new WebSocket(new URL("changes", import.meta.url).href.replace("http", "ws")).addEventListener("message", async () => {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (!registration?.active) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  const activate = () => worker.state === "installed" && worker.postMessage("activate");
  if (!worker) return location.reload();
  worker.addEventListener("statechange", activate);
  activate();
});
