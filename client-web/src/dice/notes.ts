// This device's notes on its recent games, so that their replays can still be verified.
import { keep, recall } from "../storage";
import type { Witness } from "./witness";

const KEY = "ladders.notes";
const GAMES_KEPT = 50;

/** The latest first. */
export const filedNotes = (): Witness[] => recall("device", KEY) ?? [];

/** Two tabs can see one game, and the notes of one that stirred vouch for more. */
export function bestOf(notes: Witness[], gameId: string): Witness | undefined {
  const ofGame = notes.filter(({ commitment }) => commitment.startsWith(gameId));
  return ofGame.find(({ entropy }) => entropy) ?? ofGame[0];
}

export function fileNotes(witness: Witness): void {
  const filed = filedNotes();
  const others = filed.filter(({ commitment }) => commitment !== witness.commitment);
  const best = bestOf([witness, ...filed], witness.commitment);
  keep("device", KEY, [best, ...others].slice(0, GAMES_KEPT));
}
