// A game in words, the same as the terminal's.
import { type Delta, FirstPlayer, type Move, Phase, type State } from "../proto";
import { rulesOf, seatAt } from "../room/state";
import { narration as say } from "../text/narration";
import { isThrow } from "./beats";

/** One line for the roll, then one for each seat skipped. */
function narrateMove(move: Move, before: State): string[] {
  const nameOf = (seat: number): string => seatAt(before, seat).name;
  const sentences = [say.rolls(nameOf(move.seat), move.dice)];
  let from = seatAt(before, move.seat).square;
  for (const [i, { kind }] of move.steps.entries()) {
    if (i > 0 && isThrow(kind.case)) sentences.push(say.doubleMove);
    if (kind.case === "bump") sentences.push(say.bump(nameOf(kind.value)));
    else if (kind.case) {
      sentences.push(say[kind.case](from, kind.value));
      from = kind.value;
    }
  }
  return [sentences.join(" "), ...move.skipped.map((seat) => say.skipped(nameOf(seat)))];
}

const narrateEnd = (winner: number, state: State): string =>
  winner ? say.wins(seatAt(state, winner).name) : say.noWinner;

export function narrateEvent(event: Delta["event"], before: State): string[] {
  switch (event.case) {
    case "move":
      return narrateMove(event.value, before);
    case "started": {
      const spun = rulesOf(before).firstPlayer === FirstPlayer.ROULETTE;
      return [say.starts(seatAt(before, event.value.first).name, spun)];
    }
    case "finished":
      return [narrateEnd(event.value.winner, before)];
    default:
      return [];
  }
}

/** Where things stand, for someone who did not see how they got there. */
export function narrateStanding(state: State): string[] {
  if (state.phase !== Phase.PLAYING && state.phase !== Phase.FINISHED) return [];
  const standing = state.rolls
    ? state.seats.map(({ name, square }) => say.standsOn(name, square)).join(" ")
    : say.starts(seatAt(state, state.first || 1).name, false);
  return state.finished ? [standing, narrateEnd(state.finished.winner, state)] : [standing];
}
