// The server's problems with a board or a deck, and its notes on them, in the page's language.
import { type Said, worded } from "./text/reasons";
import { problemText } from "./text/rest";

/** Replaces each one's message. */
export function reword(all: Said[]): void {
  for (const said of all) said.message = worded(problemText, said);
}
