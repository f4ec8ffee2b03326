// Makes the files that need a bundler. Usage: node bundle.mjs script|styles|net < SOURCE > RESULT
import { readFileSync } from "node:fs";
import { build, transform } from "esbuild";
import { transform as lower } from "lightningcss";

const oldest = Object.entries(JSON.parse(readFileSync("package.json")).oldestBrowsers);
const versionCode = (version) => version.split(".").reduce((code, part, at) => code | (part << (16 - 8 * at)), 0);

// A subscription that says `since` misses the messages of every peer whose clock is behind ours.
const SINCE_FIELD = /^\s*since(: now\(\))?,\n/gm;
const dropSince = {
  name: "drop-since",
  setup(bundler) {
    bundler.onLoad({ filter: /@trystero-p2p[\\/]nostr[\\/]dist[\\/]index\.mjs$/ }, ({ path }) => (
      { contents: readFileSync(path, "utf8").replace(SINCE_FIELD, "") }));
  },
};

const makers = {
  // Old enough for a browser that can't run the game to say so.
  script: async (source) => (await transform(source, { target: "es2015", charset: "utf8", minify: true })).code,
  styles: (source) => lower({
    filename: "app.css",
    code: Buffer.from(source),
    minify: true,
    targets: Object.fromEntries(oldest.map(([browser, version]) => [browser, versionCode(version)])),
  }).code,
  net: async (source) => (await build({
    stdin: { contents: source, resolveDir: "net" },
    write: false,
    bundle: true,
    minify: true,
    format: "esm",
    target: oldest.map(([browser, version]) => browser + version),
    logLevel: "silent",
    plugins: [dropSince],
  })).outputFiles[0].contents,
};

try {
  process.stdout.write(await makers[process.argv[2]](readFileSync(0, "utf8")));
} catch (error) {
  const { text = error.message, location = error.loc } = error.errors?.[0] ?? {};
  console.error(location ? `${location.file ?? error.fileName}, line ${location.line}: ${text}` : text);
  process.exitCode = 1;
}
