// The answers that a client may see, which the server lists when asked and then sends one by one.
import { type Connection, isTransient, refusalIn } from "./connection.js";
import type { Answers } from "./proto.js";
import { sleep } from "./time.js";

const RETRY_MS = 1000;

/** A reply, which has an `id`, holds them all. Any other message adds to the `earlier` ones. */
export const withAnswers = (earlier: Answers | undefined, sent: Answers, id: number): Answers =>
  id || !earlier ? sent : { ...earlier, notes: [...earlier.notes, ...sent.notes] };

/** Asks until they come, or the connection is lost. A group's host names the `table`. */
export async function askForAnswers(connection: Connection, table?: string): Promise<void> {
  const ask = () => connection.request({ case: "listAnswers", value: {} }, table);
  while (isTransient(refusalIn(await ask()))) await sleep(RETRY_MS);
}
