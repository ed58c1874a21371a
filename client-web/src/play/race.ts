import { statesOf } from "@ladders/client/apply";
import type { Record as GameRecord } from "@ladders/client/proto";

/** The game as far as its winner's last move. What is played for places after that has no odds. */
export function untilWon(record: GameRecord): GameRecord {
  if (record.places.length === 0) return record;
  const won = statesOf(record).findIndex(({ places }) => places.length > 0);
  return won < 0 ? record : { ...record, moves: record.moves.slice(0, won) };
}
