// Questions that need no preparation: times tables, and adding and subtracting.
import type { Item } from "./decks";

export const TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
export const BOUNDS = [10, 20, 100];

/** Within 100 there are ten thousand sums, and a deck has a sample of them. */
const MOST_SUMS = 400;
const WRONG_ANSWERS = 3;

const upTo = (last: number): number[] => Array.from({ length: last }, (_, i) => i + 1);

const shuffled = <T>(items: T[]): T[] =>
  items
    .map((item) => ({ item, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);

/** The wrong answers are some of the `slips`, which are how far off a child's mistakes tend to be. */
function item(text: string, answer: number, slips: number[], most = Infinity): Item {
  const near = new Set(slips.flatMap((slip) => [answer - slip, answer + slip]));
  const wrong = shuffled([...near].filter((it) => it >= 0 && it <= most)).slice(0, WRONG_ANSWERS);
  return { text, right: [`${answer}`], wrong: wrong.map(String) };
}

export const timesTables = (tables: number[]): Item[] =>
  tables.flatMap((table) =>
    upTo(12).map((times) => item(`${times} × ${table}`, times * table, [table, times, 1, 2])),
  );

export function sumsWithin(bound: number): Item[] {
  const slips = bound > 20 ? [1, 2, 9, 10, 11] : [1, 2, 3];
  const pairs = upTo(bound).flatMap((a) => upTo(bound - a).map((b) => ({ a, b })));
  const sample = pairs.length * 2 > MOST_SUMS ? shuffled(pairs).slice(0, MOST_SUMS / 2) : pairs;
  return sample.flatMap(({ a, b }) => [
    item(`${a} + ${b}`, a + b, slips, bound),
    item(`${a + b} − ${b}`, a, slips, bound),
  ]);
}
