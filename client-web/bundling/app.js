// Bundles the page's code and styles: one chunk for the first load, and the parts that follow.
import { readFileSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { transform } from "esbuild";
import { asset } from "./assets.js";
import { BROWSERS, bundle, here } from "./esbuild.js";
import { smallFonts } from "./fonts.js";
import { fetchedWords } from "./languages.js";
import { smallProtobuf } from "./protobuf.js";

const REST = "src/text/rest.ts";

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

/** @type {(metafile: import("esbuild").Metafile) => string} */
function firstChunkOf({ inputs, outputs }) {
  const main = Object.entries(outputs).find(([path]) => /main-\w+\.js$/.test(path));
  const [chunk, ...others] = main?.[1].imports ?? [];
  if (!chunk || others.length) throw new Error("The main script must import exactly one chunk.");
  const early = Object.keys(outputs[chunk.path]?.inputs ?? {}).filter((input) =>
    inputs[input]?.imports.some(({ path }) => path === REST),
  );
  if (early.length) throw new Error(`The first load cannot import text/rest, as ${early} does.`);
  return `/${chunk.path}`;
}

/**
 * A part that needs the rest of the words must not run before them, so start.ts imports it.
 * @type {(code: string, metafile: import("esbuild").Metafile) => string}
 */
function withWordsFirst(code, { outputs }) {
  /** @type {(path: string) => boolean} */
  const needsRest = (path) => {
    const { inputs = {}, imports = [] } = outputs[path] ?? {};
    return (
      REST in inputs || imports.some((it) => it.kind === "import-statement" && needsRest(it.path))
    );
  };
  return code.replace(/\bimport\("\.\/(.+?)"\)/g, (call, name) =>
    needsRest(`assets/${name}`) ? `laddersImport("./${name}")` : call,
  );
}

/** @param {import("./fonts.js").Face[]} faces */
export async function bundleApp(faces) {
  const { outputFiles, metafile } = await bundle({
    entryPoints: ["src/main.tsx", "src/art/favicon.svg"],
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    plugins: [smallFonts(faces), stylesAsText, smallProtobuf, fetchedWords, oneFirstChunk],
    outdir: "assets",
    loader: { ".svg": "copy" },
    splitting: true,
  });
  // The main script only imports the first chunk, and esbuild repeats main.css for each part.
  const needed = outputFiles.filter(
    ({ path }) => path.endsWith(".css") === /\/main-\w+\.\w+$/.test(path),
  );
  return {
    assets: await Promise.all(
      needed.map(({ path, text, contents }) =>
        asset(
          `/assets/${basename(path)}`,
          path.endsWith(".js") ? withWordsFirst(text, metafile) : contents,
        ),
      ),
    ),
    firstChunk: firstChunkOf(metafile),
    sources: Object.keys(metafile.inputs).map((input) => resolve(here, input)),
  };
}
