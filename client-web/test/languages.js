// The page's languages, and how to tell that English is left in one.
import { readFileSync } from "node:fs";
import { importSource } from "./source.js";

const { LANGUAGES: rows } = await importSource("./text/languages");

/** Each row of the list, with what its file exports as `words`. */
export const LANGUAGES = await Promise.all(
  rows.map(async (row) => ({ ...row, words: await importSource(`./text/languages/${row.code}`) })),
);

export const ENGLISH = LANGUAGES.find(({ code }) => code === "en");

/** Every sentence, function and list, under a path such as "text.game.roll". */
export function entriesOf(words, path = "") {
  if (typeof words !== "object" || Array.isArray(words)) return [[path.slice(1), words]];
  return Object.entries(words).flatMap(([key, value]) => entriesOf(value, `${path}.${key}`));
}

/** The words in Latin letters, in lower case. */
export const latinWords = (text) => text.toLowerCase().match(/\p{sc=Latin}{2,}/gu) ?? [];

/** Those in the strings of some code. A template's lie between its backticks and its values. */
export function wordsInStrings(code) {
  const strings = [/"[^"\n]*"/g, /[`}][^`{}\n]*(?=\$\{|`)/g].flatMap((it) => code.match(it) ?? []);
  return latinWords(strings.join(" "));
}

/** The Latin words in the strings of a language's file, and in its lists' "and". */
export function vocabularyOf({ code }) {
  const source = readFileSync(new URL(`../src/text/languages/${code}.ts`, import.meta.url), "utf8");
  const bare = source.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*|^import [^;]*;/gm, "");
  const and = ["a", "i"].map((next) => new Intl.ListFormat(code).format(["a", next]));
  return new Set([...wordsInStrings(bare), ...latinWords(and.join(" "))]);
}
