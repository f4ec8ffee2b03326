// Stores the site for offline play. A new version waits until the person asks for it, so it never interrupts a game.
import { address } from "./address.js";

export async function offerUpdates() {
  const registration = await navigator.serviceWorker.register(address("service-worker.js"));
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
  await navigator.serviceWorker.ready;
}
