// Makes the files that need a bundler. Usage: node bundle.mjs script|styles|module < SOURCE > RESULT
import { readFileSync } from "node:fs";
import { build, transform } from "esbuild";
import { transform as lower } from "lightningcss";

const oldest = Object.entries(JSON.parse(readFileSync("package.json")).oldestBrowsers);
const versionCode = (version) => version.split(".").reduce((code, part, at) => code | (part << (16 - 8 * at)), 0);

const makers = {
  // Old enough for a browser that can't run the game to say so.
  script: async (source) => (await transform(source, { target: "es2015", charset: "utf8", minify: true })).code,
  styles: (source) => lower({
    filename: "app.css",
    code: Buffer.from(source),
    minify: true,
    targets: Object.fromEntries(oldest.map(([browser, version]) => [browser, versionCode(version)])),
  }).code,
  module: async (source) => (await build({
    stdin: { contents: source, resolveDir: "static" },
    write: false,
    bundle: true,
    minify: true,
    format: "esm",
    target: oldest.map(([browser, version]) => browser + version),
    logLevel: "silent",
  })).outputFiles[0].contents,
};

try {
  process.stdout.write(await makers[process.argv[2]](readFileSync(0, "utf8")));
} catch (error) {
  const { text = error.message, location = error.loc } = error.errors?.[0] ?? {};
  console.error(location ? `${location.file ?? error.fileName}, line ${location.line}: ${text}` : text);
  process.exitCode = 1;
}
