// Asks the server which choice cost each seat the most.
import type { Record as GameRecord, Mistake, Review } from "@ladders/client/proto";
import { fetchReview } from "../api";
import { untilWon } from "../play/race";
import { hrefOf } from "../route";

/** Only what the server reads is sent, so that a long game fits in a request. */
export function reviewOf(record: GameRecord): Promise<Review> {
  const { version, board, rules, first, seats, moves } = untilWon(record);
  return fetchReview({
    version,
    board,
    rules,
    first,
    seats: seats.map(() => ({})),
    moves: moves.map(({ dice, distance }) => ({ dice, distance })),
  });
}

/** The address of the replay, paused before that move. */
export const linkTo = (id: string, { roll }: Mistake): string => hrefOf(`/g/${id}#roll=${roll}`);

/** The move that the page's address asks for, or 0. */
export const linkedRoll = (): number => Number(/^#roll=(\d+)$/.exec(location.hash)?.[1] ?? 0);
