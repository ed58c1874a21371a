import type { State } from "@ladders/client/proto";
import { text } from "../text/first";

/**
 * A finished game keeps the names that its seats had. The host may since have changed a rude one,
 * or removed its owner, and then it must go from the wall.
 */
export function withLiveNames(state: State): State {
  const { finished } = state;
  if (!finished) return state;
  const seats = finished.seats.map((seat, i) => {
    const live = state.seats[i];
    if (!seat.member && !seat.left) return seat;
    const stayed = live?.member === seat.member && live.left === seat.left;
    return stayed
      ? { ...seat, name: live.name, away: live.away }
      : { ...seat, name: text.players.left };
  });
  return { ...state, finished: { ...finished, seats } };
}
