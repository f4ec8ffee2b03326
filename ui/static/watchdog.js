// Looks after the page until Python is up: the theme, the language, early clicks, and saying why a start failed.
// A classic script, because it must run before the first paint, and where modules can't load at all.
(() => {
  const STALL_SECONDS = 30;
  const SCRIPTS = "script[src], link[rel=modulepreload]";
  const WORDED = "//text()[not(parent::script)] | //@aria-label | //@alt | //@title | //meta[@name='description']/@content";
  const sentences = { en: {}, ...window.firstScreen }; // by language, from the build
  const root = document.documentElement;
  const worded = [];
  let settings = {};
  let state = "loading";
  let quietSeconds = 0;
  let clicked = null;

  try {
    settings = { ...JSON.parse(localStorage.getItem("magical-athlete:settings")) };
  } catch {
    // Nothing saved, or storage is blocked: the system's theme and language apply.
  }
  if (["light", "dark", "auto"].includes(settings.theme)) root.dataset.theme = settings.theme;
  root.toggleAttribute("data-returning", Boolean(settings.guided) || settings.tips === false);

  // The first of these that we have, or else the first of the browser's.
  const chooseLanguage = (...wishes) => [...wishes, ...navigator.languages, "en"]
    .map((wish) => String(wish).trim().toLowerCase().split(/[^a-z]/)[0])
    .find((code) => Object.keys(sentences).includes(code));

  const tr = (english, fields) =>
    (sentences[language][english] ?? english).replace(/\{(\w+)\}/g, (_, name) => fields[name]);

  function showLanguage(code) {
    root.lang = language = code;
    for (const text of worded) {
      // What Python has reworded since is Python's.
      if (text.node.nodeValue !== text.shown) continue;
      text.node.nodeValue = text.shown = text.source.replace(/\S[\s\S]*\S/, (words) => tr(words.replace(/\s+/g, " ")));
    }
  }

  function whenParsed(action) {
    if (document.readyState === "loading") document.addEventListener("readystatechange", action, { once: true });
    else action();
  }

  let language = chooseLanguage(new URLSearchParams(location.search.toLowerCase()).get("lang"), settings.language);
  root.lang = language;
  whenParsed(() => {
    const found = document.evaluate(WORDED, document, null, XPathResult.ORDERED_NODE_ITERATOR_TYPE);
    for (let node; (node = found.iterateNext()); ) worded.push({ node, source: node.nodeValue, shown: node.nodeValue });
    showLanguage(language);
    greet();
  });

  // Someone who came by a link is told what is on its way, in place of Home's buttons.
  function greet() {
    const cards = {
      room: [tr("You are invited to a game"), tr("The room opens in a moment.")],
      challenge: [tr("A friend challenges you"), tr("The same racers and the same dice. Can you do better?")],
      "workshop=": [tr("A friend has invented a racer"), tr("You will meet it in a moment.")],
      season: [tr("The season"), tr("Your racers are warming up.")],
      "replay=": [tr("A game to watch"), tr("The replay begins in a moment.")],
    };
    const link = location.hash.slice(1).toLowerCase().replace(/%(25)?3d/, "=");
    const words = cards[Object.keys(cards).find((start) => link.startsWith(start))];
    if (!words) return;
    const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const card = make("div", { id: "arrival", className: "panel" });
    card.append(make("h2", { textContent: words[0] }), make("p", { textContent: words[1] }));
    document.getElementById("boot-error").before(card);
  }

  function remember(button) {
    clicked?.removeAttribute("aria-busy");
    clicked = button;
    clicked?.setAttribute("aria-busy", "true");
  }

  // Only the first cause is shown, since later errors follow from it.
  function fail(...message) {
    if (state !== "loading") return;
    state = "failed";
    remember(null);
    whenParsed(() => {
      root.dataset.python = state;
      document.body.dataset.screen = "error";
      document.getElementById("boot-error").hidden = false;
      document.getElementById("boot-error-text").textContent = message.join(" ");
    });
  }

  function ready() {
    const button = clicked;
    // A start that looked stalled may still finish.
    if (state === "failed") document.getElementById("boot-error").hidden = true;
    state = root.dataset.python = "ready";
    remember(null);
    dispatchEvent(new Event("magical-athlete:ready"));
    if (!button) return;
    // Python may have redrawn the home screen.
    const { action, value } = button.dataset;
    const twins = document.querySelectorAll(`[data-action="${CSS.escape(action)}"]`);
    (button.isConnected ? button : [...twins].find((twin) => twin.dataset.value === value))?.click();
  }

  const upload = () => tr("Reload the page. If this is your site, upload the whole built folder again.");
  const versions = () => tr("The game needs Safari 16.4 (iOS 16.4), Chrome or Edge 112, or Firefox 121, or anything newer.");
  const damaged = (file) => fail(tr("{file} is cut short or belongs to another version.", { file }), upload());
  const lost = (file) => tr("{file} could not be downloaded. Check your connection and reload the page.", { file });

  // What is wrong with the server's answer for a file, or nothing.
  function faultOf(url, { ok, status, headers }) {
    const file = new URL(url, location.href).pathname.split("/").pop();
    const type = headers.get("Content-Type") ?? "?";
    if (!ok) return [tr("The server answered {status} for {file}.", { status, file }), upload()].join(" ");
    const needed = { js: "javascript", mjs: "javascript", wasm: "application/wasm" }[file.split(".").pop()];
    if (needed && !type.includes(needed)) {
      return [
        tr("The server sent {file} as {type}, which browsers refuse to run.", { file, type }),
        tr("Its owner must serve .js and .mjs files as text/javascript, and .wasm files as application/wasm."),
      ].join(" ");
    }
  }

  // A failed import doesn't say why, or which of its own imports failed, so ask the server about each script.
  async function diagnose(cause) {
    if (state !== "loading") return;
    const faults = await Promise.all([...document.querySelectorAll(SCRIPTS)].map(({ src, href: url = src }) =>
      fetch(url, { method: "HEAD", cache: "no-store" })
        .then((response) => faultOf(url, response), () => lost(url.split("/").pop()))));
    if (faults.some(Boolean)) fail(faults.find(Boolean));
    else fail(tr("The game could not start: {cause}. Reload the page.", { cause }), versions());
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
    else if (++quietSeconds >= STALL_SECONDS) fail(tr("Loading has stood still. Check your connection and reload the page."));
  }, 1000);

  const alive = () => { quietSeconds = 0; };
  const isLoading = () => state === "loading";
  const watchdog = { alive, chooseLanguage, damaged, diagnose, fail, faultOf, isLoading, lost, showLanguage };
  window.magicalAthlete = { ready, watchdog, get language() { return language; } };

  if ("unbuilt" in document.currentScript.dataset) {
    fail("This is the game's source, which must be built first. In this folder, run: python3 ui/cli/bootstrap.py");
  } else if (location.protocol === "file:") {
    fail("Browsers won't run the game straight from a file. Run magical-athlete, or put this folder on a web server.");
  } else if (isTooOld()) {
    fail(tr("This browser is too old."), versions());
  } else if (typeof WebAssembly !== "object") {
    fail(tr("The game needs WebAssembly, which is turned off in this browser. Lockdown Mode does that."));
  }
})();
