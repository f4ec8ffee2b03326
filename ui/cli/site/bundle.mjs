// Bundles the WebRTC shim with its libraries. Usage: node bundle.mjs SHIM.js BUNDLE.js
import { readFile } from "node:fs/promises";
import { build } from "esbuild";

// A subscription that says `since` misses the messages of every peer whose clock is behind ours.
const SINCE_FIELD = /^\s*since(: now\(\))?,\n/gm;
const dropSince = {
  name: "drop-since",
  setup(bundler) {
    let dropped = 0;
    bundler.onLoad({ filter: /@trystero-p2p[\\/]nostr[\\/]dist[\\/]index\.mjs$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      dropped = source.match(SINCE_FIELD)?.length ?? 0;
      return { contents: source.replace(SINCE_FIELD, "") };
    });
    bundler.onEnd(() => {
      if (dropped !== 2) return { errors: [{ text: "the patch that drops Trystero's `since` no longer applies" }] };
    });
  },
};

const [shim, outfile] = process.argv.slice(2);
try {
  await build({
    entryPoints: [shim],
    outfile,
    nodePaths: ["node_modules"],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    logLevel: "silent",
    plugins: [dropSince],
  });
} catch (error) {
  const { text, location } = error.errors?.[0] ?? { text: error.message };
  console.error(location ? `${location.file}, line ${location.line}: ${text}` : text);
  process.exit(1);
}
