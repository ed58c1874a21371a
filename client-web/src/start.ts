// The first script. It fetches the words while the page's code is on its way, and then runs that
// code. Words must come first, since modules take theirs as they are loaded.
import { preferredLanguage } from "./language-choice";
import type { text } from "./text/first";
import { ENGLISH, type Language } from "./text/languages";

type Apology = Pick<typeof text, "unreachable" | "tryAgain">;

// The build fills these in: the page's code, each language's two files, and some English.
declare const APP: string;
declare const HALVES: Record<string, [first: string, rest: string]>;
declare const LAST_RESORT: Apology;

const words: { text?: Apology } = {};

function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): Element {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

async function speak({ code, dir }: Language): Promise<void> {
  const [first = "", rest = ""] = HALVES[code] ?? [];
  Object.assign(words, await import(first));
  Object.assign(document.documentElement, { lang: code, dir });
  // The part is fetched beside the rest of the words, and runs after them.
  const importPart = async (path: string): Promise<unknown> => {
    add(document.head, "link", { rel: "modulepreload", href: new URL(path, import.meta.url).href });
    Object.assign(words, await import(rest));
    return import(path);
  };
  // The build points text/first.ts, text/rest.ts and the import() of each part at these.
  Object.assign(globalThis, { laddersWords: words, laddersImport: importPart });
}

function apologise(error: unknown): void {
  const { unreachable, tryAgain } = words.text ?? LAST_RESORT;
  const notice = add(document.body, "main", { className: "notice" });
  const card = add(notice, "div", { className: "card stack" });
  add(card, "h1", { textContent: unreachable });
  const onclick = (): void => location.reload();
  add(card, "button", { className: "button primary", textContent: tryAgain, onclick });
  console.error(error);
}

speak(preferredLanguage())
  .catch(() => speak(ENGLISH))
  .then(() => import(APP))
  .catch(apologise);
