// Bundles the page. `node build.js FOLDER` writes it there as page.cpp, which defines page_assets(),
// and its licence notices as licences.txt.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, extname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import zopfli from "@gfx/zopfli";
import { build, transform } from "esbuild";
import subsetFont from "subset-font";
import { notices } from "./notices.js";

/** @typedef {{ path: string, type: string, plain: Buffer, gzipped: Buffer }} Asset */

/** For the first load: all that the welcome and a game need. */
const BUDGET_BYTES = 100_000;
const BROWSERS = ["chrome105", "firefox110", "safari16"];
const LICENCE_LINK = 14;
const here = fileURLToPath(new URL(".", import.meta.url));

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".woff2": "font/woff2",
};

/** @type {(path: string, extension: string, plain: Buffer) => Promise<Asset>} */
const asset = async (path, extension, plain) => ({
  path,
  type: TYPES[extension] ?? "application/octet-stream",
  plain,
  gzipped: Buffer.from(await zopfli.gzipAsync(plain, { numiterations: 5 })),
});

/** @type {(from: number, to: number) => string} */
const characters = (from, to) =>
  String.fromCharCode(...Array.from({ length: to - from + 1 }, (_, i) => from + i));

/** ASCII, the punctuation that phones type in its place, and whatever else the page says. */
function everydayCharacters() {
  const folder = `${here}src/text/`;
  const texts = readdirSync(folder).map((file) => readFileSync(folder + file, "utf8"));
  return `${characters(0, 127)}‘’“”–—${texts.join("")}`;
}

/** @type {Set<string>} The files that the fonts were cut from, which esbuild does not know. */
const fontFiles = new Set();

/**
 * Cuts page.css's face down to the everyday characters, as font.woff2. The further faces lose
 * their hinting and kerning as it does, so that their letters match.
 * @type {import("esbuild").Plugin}
 */
const smallFonts = {
  name: "small-fonts",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\.woff2$/ }, ({ path, importer }) => {
      const everyday = basename(importer) === "page.css";
      return {
        namespace: "font",
        path: everyday ? "font.woff2" : basename(path),
        pluginData: {
          file: `${here}node_modules/${path}`,
          wanted: everyday ? everydayCharacters() : characters(0xa1, 0x2116),
        },
      };
    });
    onLoad({ filter: /./, namespace: "font" }, async ({ pluginData: { file, wanted } }) => {
      fontFiles.add(file);
      const options = { keepFeatures: [], noHinting: true, preserveNameIds: [LICENCE_LINK] };
      return { contents: await subsetFont(readFileSync(file), wanted, options), loader: "file" };
    });
  },
};

/**
 * Puts styles that are imported `with { type: "text" }` in their script. Left as CSS they would join
 * the first load.
 * @type {import("esbuild").Plugin}
 */
const stylesAsText = {
  name: "styles-as-text",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, async ({ path, with: attributes }) => {
      if (attributes.type !== "text") return undefined;
      const css = readFileSync(path, "utf8");
      const { code } = await transform(css, { loader: "css", minify: true, target: BROWSERS });
      return { contents: code, loader: "text" };
    }),
};

/**
 * The generated schemas are in base64, which hides their repeats from gzip. As plain bytes they
 * take about half the room.
 * @type {import("esbuild").Plugin}
 */
const plainSchemas = {
  name: "plain-schemas",
  setup: ({ onLoad }) =>
    onLoad({ filter: /_pb\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        /fileDesc\("(.+?)"/,
        (_, base64) => `fileDesc(btoa(${JSON.stringify(atob(base64))})`,
      ),
      loader: "ts",
    })),
};

/**
 * Makes each script that is fetched on demand import the main one. esbuild then keeps the first load
 * in one chunk, and not in one for each mix of scripts that share code, which compress far worse.
 * @type {import("esbuild").Plugin}
 */
const oneFirstChunk = {
  name: "one-first-chunk",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { namespace: "on-demand", path: relative(here, resolve(resolveDir, path)) }
        : undefined,
    );
    onLoad({ filter: /./, namespace: "on-demand" }, ({ path }) => ({
      contents: `import "./src/main.tsx"; export * from "./${path}";`,
      resolveDir: here,
    }));
  },
};

/** @returns {Promise<{ bundled: Asset[], firstChunk: string, sources: string[] }>} */
async function bundle() {
  const { outputFiles, metafile } = await build({
    absWorkingDir: here,
    entryPoints: ["src/main.tsx", "src/art/favicon.svg"],
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    plugins: [smallFonts, stylesAsText, plainSchemas, oneFirstChunk],
    outdir: "assets",
    loader: { ".svg": "copy" },
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: BROWSERS,
    write: false,
    metafile: true,
  });
  // esbuild repeats main.css for each script that is fetched on demand.
  const needed = outputFiles.filter(({ path }) => /(?<!\.css)$|\/main-\w+\.css$/.test(path));
  const bundled = await Promise.all(
    needed.map(({ path, contents }) =>
      asset(`/assets/${basename(path)}`, extname(path), Buffer.from(contents)),
    ),
  );
  const inputs = Object.keys(metafile.inputs).map((input) => resolve(here, input));
  const main = Object.entries(metafile.outputs).find(([path]) => /main-\w+\.js$/.test(path));
  const [chunk, ...others] = main?.[1].imports ?? [];
  if (!chunk || others.length) throw new Error("The main script must import exactly one chunk.");
  return { bundled, firstChunk: `/${chunk.path}`, sources: [...inputs, ...fontFiles] };
}

/**
 * index.html, with each `{name.extension}` replaced by the path of that asset.
 * @type {(assets: Asset[]) => Promise<Asset>}
 */
function frontPage(assets) {
  const template = readFileSync(`${here}src/index.html`, "utf8");
  const html = template.replace(/\{(.+?)\}/g, (_, name) => {
    const [found, ...others] = assets.filter(
      ({ path }) => basename(path).replace(/-\w+\./, ".") === name,
    );
    if (!found || others.length) throw new Error(`index.html needs exactly one ${name}.`);
    return found.path;
  });
  return asset("/", ".html", Buffer.from(html));
}

/** @type {(assets: Asset[]) => number} */
const sizeOf = (assets) => assets.reduce((sum, { gzipped }) => sum + gzipped.length, 0);

/** @type {(bytes: Buffer) => string} */
function representation(bytes) {
  const etag = `"${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}"`;
  const escaped = Array.from(bytes, (byte) => `\\${byte.toString(8)}`).join("");
  return `{${JSON.stringify(etag)}, {"${escaped}", ${bytes.length}}}`;
}

/** @type {(asset: Asset) => string} */
function initialiser({ path, type, plain, gzipped }) {
  const labels = [path, type].map((label) => JSON.stringify(label));
  return `{${[...labels, representation(plain), representation(gzipped)].join(",\n")}}`;
}

/** @type {(folder: string) => Promise<void>} */
async function embed(folder) {
  const { bundled, firstChunk, sources } = await bundle();
  const front = await frontPage(
    bundled.filter(({ path }) => path === firstChunk || !path.includes("/chunk-")),
  );
  const licences = await asset("/licences.txt", ".txt", Buffer.from(notices(sources)));
  const assets = [front, licences, ...bundled];
  const first = sizeOf([front, ...bundled.filter(({ path }) => front.plain.includes(path))]);
  if (first >= BUDGET_BYTES) {
    throw new Error(`The first load is ${first} bytes gzipped, and must be under ${BUDGET_BYTES}.`);
  }
  writeFileSync(`${folder}/licences.txt`, licences.plain);
  writeFileSync(
    `${folder}/page.cpp`,
    `// Generated by client-web/build.js.
#include "client-web/page.hpp"

std::span<const ladders::Asset> ladders::page_assets() {
  static constexpr Asset assets[] = {${assets.map(initialiser).join(",\n")}};
  return assets;
}
`,
  );
  console.log(`The page is ${first} bytes gzipped at first load, and ${sizeOf(assets)} in all.`);
}

const [, , folder] = process.argv;
if (!folder) throw new Error("Usage: node build.js FOLDER");
await embed(folder);
