// The catalogue of the page's language, for Python to read.
import { address } from "./address.js";
import { CACHE } from "./snapshot.js";

const game = window.magicalAthlete;

// Changes nothing if the catalogue can't be had.
export async function setLanguage(wish) {
  const code = game.watchdog.chooseLanguage(wish);
  game.catalogue = code === "en" ? undefined : await fetchCatalogue(code);
  game.watchdog.showLanguage(code);
}

// The last copy of each is kept, since a new version's own may be out of reach when it first starts.
async function fetchCatalogue(code) {
  const url = address(`lang/${code}.mo`);
  let response = await fetch(url).catch(() => Response.error());
  if (response.ok) {
    const copy = response.clone();
    window.caches?.open(CACHE).then((cache) => cache.put(url, copy)).catch(() => {});
  } else {
    response = await window.caches?.match(url, { cacheName: CACHE });
    if (!response) throw new Error(`${url} could not be downloaded`);
  }
  return new Uint8Array(await response.arrayBuffer());
}
