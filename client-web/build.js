// Bundles the page. `node build.js FOLDER` writes it there as page.cpp, which defines page_assets(),
// and its licence notices as licences.txt.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { bundleApp } from "./bundling/app.js";
import { asCpp, asset, fixedAsset, sizeOf } from "./bundling/assets.js";
import { here, script } from "./bundling/esbuild.js";
import { facesFor } from "./bundling/fonts.js";
import { homeIcons, manifestOf, serviceWorker } from "./bundling/home-screen.js";
import { bundleLanguages } from "./bundling/languages.js";
import { notices } from "./bundling/notices.js";

/**
 * @typedef {import("./bundling/assets.js").Asset} Asset
 * @typedef {import("./bundling/languages.js").Language} Language
 */

/** For the first load in any language: all that the welcome and a game fetch. */
const BUDGET_BYTES = 100_000;

/** @type {(assets: Asset[], name: string) => Asset} The one that is `name`, but for its hash. */
function named(assets, name) {
  const [found, ...others] = assets.filter(
    ({ path }) => basename(path).replace(/-\w+\./, ".") === name,
  );
  if (!found || others.length) throw new Error(`The page needs exactly one ${name}.`);
  return found;
}

/**
 * storage.ts imports signals, and start.ts uses none of them.
 * @type {import("esbuild").Plugin}
 */
const withoutSignals = {
  name: "without-signals",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^@preact\/signals$/ }, () => ({ external: true, sideEffects: false })),
};

/** @type {(firstChunk: string, languages: Language[]) => Promise<Asset>} */
async function startScript(firstChunk, languages) {
  const { unreachable, tryAgain } = languages.find(({ code }) => code === "en")?.text ?? {};
  const halves = languages.map(({ code, first, rest }) => [
    code,
    [first, rest].map(({ path }) => `./${basename(path)}`),
  ]);
  const define = {
    APP: JSON.stringify(`./${basename(firstChunk)}`),
    HALVES: JSON.stringify(Object.fromEntries(halves)),
    LAST_RESORT: JSON.stringify({ unreachable, tryAgain }),
  };
  const code = await script("src/start.ts", {
    define,
    external: ["./chunk-*"],
    plugins: [withoutSignals],
  });
  return fixedAsset("start.js", code);
}

/**
 * index.html, with each `{name.extension}` replaced by that asset's address from the page's base.
 * @type {(assets: Asset[]) => Promise<Asset>}
 */
function frontPage(assets) {
  const template = readFileSync(`${here}src/index.html`, "utf8");
  const html = template.replace(/\{(.+?)\}/g, (_, name) => `.${named(assets, name).path}`);
  return asset("/", html.replace(/\n\s*/g, ""));
}

/** @type {(folder: string) => Promise<void>} */
async function embed(folder) {
  const languages = await bundleLanguages();
  const halves = languages.flatMap(({ first, rest }) => [first, rest]);
  const faces = facesFor(halves.map(({ plain }) => plain).join(""));
  const { assets: app, firstChunk, sources } = await bundleApp(faces);
  const start = await startScript(firstChunk, languages);
  const icons = await homeIcons();
  const worker = await serviceWorker();
  const linkable = app.filter(({ path }) => path === firstChunk || !path.includes("/chunk-"));
  const front = await frontPage([start, ...icons, ...linkable]);
  const notice = notices([...sources, ...faces.map(({ file }) => file)]);
  const assets = [front, await asset("/licences.txt", notice), start, worker];
  assets.push(...app, ...halves, ...icons);

  const shared = [front, start, worker, ...app.filter(({ path }) => front.plain.includes(path))];
  const sizes = [];
  for (const language of languages) {
    const manifest = await manifestOf(language, icons);
    assets.push(manifest);
    const said = new Set(language.first.plain.toString());
    const fonts = faces
      .filter(({ characters }) => [...characters].some((character) => said.has(character)))
      .map(({ name }) => named(app, `${name}.woff2`));
    const size = sizeOf([...new Set([...shared, language.first, manifest, ...fonts])]);
    sizes.push({ size, told: `${size} in ${language.code}` });
  }
  const report = `The first load, in bytes gzipped, is ${sizes.map(({ told }) => told).join(", ")}.`;
  if (sizes.some(({ size }) => size >= BUDGET_BYTES)) {
    throw new Error(`${report} Each must be under ${BUDGET_BYTES}.`);
  }
  writeFileSync(`${folder}/licences.txt`, notice);
  writeFileSync(`${folder}/page.cpp`, asCpp(assets));
  console.log(`${report} The whole page is ${sizeOf(assets)}.`);
}

const [, , folder] = process.argv;
if (!folder) throw new Error("Usage: node build.js FOLDER");
// Left uncaught, an error would be printed under all of zopfli's source.
await embed(folder).catch((error) => {
  console.error(error);
  process.exitCode = 1;
});
