// Looks after the page until Python is up: the theme, early clicks, and saying why a start failed.
// A classic script, because it must run before the first paint, and where modules can't load at all.
(() => {
  "use strict";
  const STALL_SECONDS = 30;
  const SCRIPTS = "script[src], link[rel=modulepreload]";
  const RELOAD = "Check your connection and reload the page.";
  const UPLOAD = "Reload the page. If this is your site, upload the whole built folder again.";
  const TOO_OLD = "The game needs Safari 16.4 (iOS 16.4), Chrome or Edge 112, or Firefox 121, or anything newer.";
  let state = "loading";
  let quietSeconds = 0;
  let clicked = null;

  try {
    const { theme } = JSON.parse(localStorage.getItem("magical-athlete:settings"));
    if (["light", "dark", "auto"].includes(theme)) document.documentElement.dataset.theme = theme;
  } catch {
    // Nothing saved, or storage is blocked: the system's theme applies.
  }

  function whenParsed(action) {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", action);
    else action();
  }

  function remember(button) {
    clicked?.removeAttribute("aria-busy");
    clicked = button;
    clicked?.setAttribute("aria-busy", "true");
  }

  // Only the first cause is shown, since later errors follow from it.
  function fail(message) {
    if (state !== "loading") return;
    state = "failed";
    remember(null);
    whenParsed(() => {
      document.documentElement.dataset.python = state;
      document.body.dataset.screen = "error";
      document.getElementById("boot-error").hidden = false;
      document.getElementById("boot-error-text").textContent = message;
    });
  }

  function ready() {
    const button = clicked;
    // A start that looked stalled may still finish.
    if (state === "failed") document.getElementById("boot-error").hidden = true;
    state = document.documentElement.dataset.python = "ready";
    remember(null);
    dispatchEvent(new Event("magical-athlete:ready"));
    if (!button) return;
    // Python may have redrawn the home screen.
    const twin = `[data-action="${CSS.escape(button.dataset.action)}"]`;
    (button.isConnected ? button : document.querySelector(twin))?.click();
  }

  const damaged = (name) => fail(`${name} is cut short or belongs to another version. ${UPLOAD}`);

  // What is wrong with the server's answer for a file, or nothing.
  function faultOf(url, response) {
    const name = new URL(url, location.href).pathname.split("/").pop();
    const type = response.headers.get("Content-Type") ?? "no type";
    if (!response.ok) return `The server answered ${response.status} for ${name}. ${UPLOAD}`;
    const needed = { js: "javascript", mjs: "javascript", wasm: "application/wasm" }[name.split(".").pop()];
    if (needed && !type.includes(needed)) {
      return `The server sent ${name} as ${type}, which browsers refuse to run. ` +
        "Its owner must serve .js and .mjs files as text/javascript, and .wasm files as application/wasm.";
    }
  }

  // A failed import doesn't say why, or which of its own imports failed, so ask the server about each script.
  async function diagnose(cause) {
    if (state !== "loading") return;
    const scripts = [...document.querySelectorAll(SCRIPTS)];
    const faults = await Promise.all(scripts.map(async ({ src, href: url = src }) => {
      try {
        return faultOf(url, await fetch(url, { method: "HEAD", cache: "no-store" }));
      } catch {
        return `${url.split("/").pop()} could not be downloaded. ${RELOAD}`;
      }
    }));
    fail(faults.find(Boolean) ?? `The game could not start: ${cause}. Reload the page. ${TOO_OLD}`);
  }

  // FormData began to check its second argument in just the versions of Safari and Chrome that Pyodide needs.
  function isTooOld() {
    try {
      return Boolean(new FormData(document.createElement("form"), "not a button"));
    } catch {
      return !CSS.supports("selector(:has(a))");
    }
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest?.("[data-action]");
    if (!button || state === "ready") return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (state === "loading") remember(button);
  }, true);

  addEventListener("error", ({ target, message }) => {
    if (target === window || target.matches(SCRIPTS)) diagnose(message ?? "a script failed");
  }, true);
  addEventListener("unhandledrejection", ({ reason }) => diagnose(reason?.message ?? reason));

  // Counts ticks, not clock time, so that a sleeping device or a busy main thread is not taken for a stall.
  const timer = setInterval(() => {
    if (state !== "loading") clearInterval(timer);
    else if (++quietSeconds >= STALL_SECONDS) fail(`Loading has stood still for ${STALL_SECONDS} seconds. ${RELOAD}`);
  }, 1000);

  const alive = () => { quietSeconds = 0; };
  const isLoading = () => state === "loading";
  window.magicalAthlete = { ready, watchdog: { alive, damaged, diagnose, fail, faultOf, isLoading } };

  if ("unbuilt" in document.currentScript.dataset) {
    fail("This is the game's source, which must be built first. In this folder, run: python3 ui/cli/bootstrap.py");
  } else if (location.protocol === "file:") {
    fail("Browsers won't run the game straight from a file. Run magical-athlete, or put this folder on a web server.");
  } else if (isTooOld()) {
    fail(`This browser is too old. ${TOO_OLD}`);
  } else if (typeof WebAssembly !== "object") {
    fail("The game needs WebAssembly, which this browser lacks or has turned off. " +
      "Turn it on (Lockdown Mode turns it off), or use a current Chrome, Firefox or Safari.");
  }
})();
