// Rolls, which the server counts, as minutes, which people know.
import type { Length } from "@ladders/client/proto";

/** Two players, at a guess of five seconds for a roll with its counting and climbing. */
export const ROLLS_A_MINUTE = 6;

/** The server accepts no board of over 1,000 rolls. */
export const MAX_MINUTES = Math.floor(1000 / ROLLS_A_MINUTE);

export const minutesOf = (length?: Length): number =>
  Math.max(1, Math.round((length?.meanRolls ?? 0) / ROLLS_A_MINUTE));
