// A sentence with players' names in it, which a browser must not translate or let turn the line round.
import { Fragment, type JSX } from "preact";

const LETTER = "[\\p{L}\\p{M}\\p{N}]";
// Chinese has no spaces between words, and Arabic joins its "and" to a name in any script.
const ARABIC = `(?=\\p{scx=Arab})${LETTER}`;
const OTHER = `(?![\\p{scx=Arab}\\p{sc=Han}])${LETTER}`;
const NOT_IN_A_WORD = `(?!(?<=${ARABIC})${ARABIC}|(?<=${OTHER})${OTHER})`;

const escaped = (name: string): string => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** The words between the names at even places, and the names at odd ones. */
function split(words: string, names: string[]): string[] {
  const longestFirst = names.filter(Boolean).sort((a, b) => b.length - a.length);
  if (longestFirst.length === 0) return [words];
  const anyName = longestFirst.map(escaped).join("|");
  return words.split(new RegExp(`${NOT_IN_A_WORD}(${anyName})${NOT_IN_A_WORD}`, "u"));
}

/** It adds no element round `words`. Those of `names` that do not occur are ignored. */
export function Sentence({ words, names }: { words: string; names: string[] }): JSX.Element {
  // A translator may reorder the names, so new words get new nodes.
  return (
    <Fragment key={words}>
      {split(words, names).map((part, i) => (i % 2 ? <bdi translate={false}>{part}</bdi> : part))}
    </Fragment>
  );
}
