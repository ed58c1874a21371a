// Cuts each language in two, by what text/first.ts and text/rest.ts export.
import { readFileSync } from "node:fs";
import { fixedAsset } from "./assets.js";
import { here, run, script } from "./esbuild.js";

/**
 * @typedef {import("./assets.js").Asset} Asset
 * @typedef {typeof import("../src/text/first").text} Text
 * @typedef {{ code: string, dir: string, text: Text, first: Asset, rest: Asset }} Language
 */

/** An object at the top level of a formatted file. */
const OBJECT = /^((?:export )?const [^=\n]+ = )(\{$.*?^\}|\{[^\n]*\});$/gms;

/**
 * Reads this language wherever English is named. Its objects are marked as free of side effects, or
 * one with a spread or a computed key would stay in both halves.
 * @type {(code: string) => import("esbuild").Plugin}
 */
const inPlaceOfEnglish = (code) => ({
  name: "in-place-of-english",
  setup({ onResolve, onLoad }) {
    const path = `${here}src/text/languages/${code}.ts`;
    onResolve({ filter: /^\.\/languages\/en$/ }, () => ({ path }));
    onLoad({ filter: /src.text.languages.\w+\.ts$/ }, () => ({
      contents: readFileSync(path, "utf8").replace(OBJECT, "$1/* @__PURE__ */ (() => ($2))();"),
      loader: "ts",
    }));
  },
});

/** @type {(row: { code: string, dir: string }) => Promise<Language>} */
async function bundleLanguage({ code, dir }) {
  const plugins = [inPlaceOfEnglish(code)];
  const first = await script("src/text/first.ts", { plugins });
  const rest = await script("src/text/rest.ts", { plugins });
  return {
    code,
    dir,
    text: (await run(first)).text,
    first: await fixedAsset(`${code}.js`, first),
    rest: await fixedAsset(`${code}-rest.js`, rest),
  };
}

/** @returns {Promise<Language[]>} */
export async function bundleLanguages() {
  const { LANGUAGES } = await run(await script("src/text/languages.ts"));
  return Promise.all(LANGUAGES.map(bundleLanguage));
}

/**
 * Gives the page the words that start.ts has fetched, in place of the English that it is typed by.
 * @type {import("esbuild").Plugin}
 */
export const fetchedWords = {
  name: "fetched-words",
  setup({ onLoad }) {
    onLoad({ filter: /src.text.(first|rest)\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        /export (\{[^}]+\}) from "\.\/languages\/en"/,
        "export const $1 = laddersWords",
      ),
      loader: "ts",
    }));
    onLoad({ filter: /src.text.languages.\w+\.ts$/ }, () => ({
      errors: [{ text: "Import words from text/first or text/rest, and not from a language." }],
    }));
  },
};
