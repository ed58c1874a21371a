// This device's notes on its recent games, so that their replays can still be verified.
import type { GameNotes } from "@ladders/client/dice/notes";
import { readList, writeStored } from "../storage";

const KEY = "ladders.notes";
const GAMES_KEPT = 50;

/** The latest first. */
export const archivedNotes = (): GameNotes[] =>
  readList<GameNotes>(KEY, (notes) => typeof notes?.commitment === "string");

/** Two tabs can see one game. The notes of one that contributed to the dice prove more. */
export function bestNotes(all: GameNotes[], gameId: string): GameNotes | undefined {
  const ofGame = all.filter(({ commitment }) => commitment.startsWith(gameId));
  return ofGame.find(({ entropy }) => entropy) ?? ofGame[0];
}

export function archiveNotes(notes: GameNotes): void {
  const archived = archivedNotes();
  const others = archived.filter(({ commitment }) => commitment !== notes.commitment);
  const best = bestNotes([notes, ...archived], notes.commitment);
  writeStored("device", KEY, [best, ...others].slice(0, GAMES_KEPT));
}
