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
function vocabularyOf({ code }) {
  const source = readFileSync(new URL(`../src/text/languages/${code}.ts`, import.meta.url), "utf8");
  const bare = source.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*|^import [^;]*;/gm, "");
  const and = ["a", "i"].map((next) => new Intl.ListFormat(code).format(["a", next]));
  return new Set([...wordsInStrings(bare), ...latinWords(and.join(" "))]);
}

/** Notes all that is ever shown or read aloud, apart from players' names, codes and links. */
export function noteAllThatIsSaid() {
  window.said = new Set();
  const note = (node) => {
    const element = node instanceof Element ? node : node.parentElement;
    if (!element?.isConnected || element.closest("bdi, code, .code, .address, style")) return;
    if (node instanceof Text) return window.said.add(node.data);
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) {
      window.said.add(element.getAttribute(name) ?? "");
    }
    node.childNodes.forEach(note);
  };
  new MutationObserver((records) => {
    // Until the page has its words, the title is the English one.
    if (!document.querySelector("#screen")) return;
    for (const { type, target, addedNodes } of records) {
      (type === "childList" ? addedNodes : [target]).forEach(note);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}

/** What such a page has said that has a word which is neither the language's nor in `names`. */
export async function foreignSentences(page, language, names) {
  const known = new Set([...vocabularyOf(language), ...latinWords(names.join(" "))]);
  const said = await page.evaluate(() => [...window.said]);
  return said.filter((sentence) => latinWords(sentence).some((word) => !known.has(word)));
}
