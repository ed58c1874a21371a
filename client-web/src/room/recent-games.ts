// The games that this device has played to their end, so that their replays can be found again.
import { readList, writeStored } from "../storage";

export interface RecentGame {
  id: string;
  /** When it ended, in Unix milliseconds. */
  at: number;
  names: string[];
  /** The winning seat, or 0. */
  winner: number;
}

export const RECENT_KEY = "ladders.games";
const GAMES_KEPT = 10;

/** The latest first. */
export const recentGames = (): RecentGame[] =>
  readList<RecentGame>(RECENT_KEY, (game) => Array.isArray(game?.names));

export function noteGame(game: RecentGame): void {
  const games = recentGames();
  if (games.some(({ id }) => id === game.id)) return;
  writeStored("device", RECENT_KEY, [game, ...games].slice(0, GAMES_KEPT));
}
