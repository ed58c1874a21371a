const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * A name that cannot turn the sentence round it, for where no `Sentence` can go, as in a title or an
 * accessible name. It is left bare if it and the page both run left to right.
 */
export const isolate = (name: string): string =>
  name && (document.dir === "rtl" || RIGHT_TO_LEFT.test(name)) ? `\u2068${name}\u2069` : name;
