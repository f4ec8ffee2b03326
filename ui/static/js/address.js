// Of a file of the site. Every script that this is bundled into lies in static/.
export const address = (path) => new URL(`../${path}`, import.meta.url).href;
