// The pieces of English grammar that the other files here share.

export const count = (n: number, one: string, many = `${one}s`): string =>
  `${n} ${n === 1 ? one : many}`;

export const list = (names: string[]): string =>
  names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : names.join();

/** "a 6" or "an 8", for any face of a die. */
export const withArticle = (face: number): string =>
  `${/^(8|11$|18$)/.test(`${face}`) ? "an" : "a"} ${face}`;

/** "1st" to "4th". */
export const ordinal = (place: number): string =>
  `${place}${["", "st", "nd", "rd"][place] ?? "th"}`;
