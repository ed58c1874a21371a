// Which language the page is to be in.
import { readStored, removeStored, writeStored } from "./storage";
import { ENGLISH, LANGUAGES, type Language } from "./text/languages";

const KEY = "ladders.language";

/** A tag such as pt-BR stands for its language, whatever the region or script. */
const languageOf = (tag: unknown): Language | undefined =>
  LANGUAGES.find(({ code }) => code === `${tag}`.toLowerCase().split(/[-_]/)[0]);

/** The address's, or else the one that was picked, or else the browser's, or else English. */
export function preferredLanguage(): Language {
  const asked = languageOf(new URLSearchParams(location.search).get("lang"));
  // The next screen's address has no query, and a reload there must not change the language.
  if (asked) writeStored("tab", KEY, asked.code);
  const tags = [readStored("tab", KEY), readStored("device", KEY), ...navigator.languages];
  return asked ?? tags.map(languageOf).find(Boolean) ?? ENGLISH;
}

/** Remembers it, and loads the page again in it. */
export function pickLanguage(code: string): void {
  removeStored("tab", KEY);
  writeStored("device", KEY, code);
  const address = new URL(location.href);
  // If the browser stores nothing, only the address can carry the choice.
  if (readStored("device", KEY) === code) address.searchParams.delete("lang");
  else address.searchParams.set("lang", code);
  history.replaceState(history.state, "", address);
  location.reload();
}
