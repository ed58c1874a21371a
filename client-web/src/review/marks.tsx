// The review in a replay: a pin on the timeline for each costly choice, and its options on the board.
import {
  type Record as GameRecord,
  type Mistake,
  Overshoot,
  type State,
  Trigger,
} from "@ladders/client/proto";
import { boardOf, lastSquare, rulesOf, seatAt } from "@ladders/client/state";
import type { JSX } from "preact";
import { paint } from "../art/colours";
import { PieceIcon } from "../art/pieces";
import type { Spot } from "../art/spots";
import { isolate } from "../text/isolate";
import { reviewText as words } from "../text/rest";
import { adoptStyles } from "../ui/on-demand";
import { Sentence } from "../ui/sentence";
import styles from "./marks.css" with { type: "text" };

adoptStyles(styles);

/** A record has no prospects, so this follows a distance as far as the board alone tells. */
function spotOf(before: State, distance: number, look: Spot["look"]): Spot {
  const board = boardOf(before);
  const { overshoot, doubleMove } = rulesOf(before);
  const [from, last] = [seatAt(before, before.next).square, lastSquare(board)];
  const excess = from + distance - last;
  const past =
    overshoot === Overshoot.BOUNCE ? last - excess : overshoot === Overshoot.WIN ? last : from;
  const lands = excess > 0 ? past : from + distance;
  const jumps = new Map([...board.snakes, ...board.ladders].map(({ from, to }) => [from, to]));
  let ends = lands;
  for (let left = jumps.size; left > 0; left--) ends = jumps.get(ends) ?? ends;
  // A piece that may move twice could end anywhere.
  return { distance, lands, ends: doubleMove > Trigger.NEVER ? lands : ends, look };
}

export const spotsOf = (before: State, { distance, best }: Mistake): Spot[] => [
  spotOf(before, distance, "taken"),
  spotOf(before, best, "better"),
];

export function Comment(props: { state: State; mistake?: Mistake; exact: boolean }): JSX.Element {
  const { state, mistake, exact } = props;
  const { name } = seatAt(state, state.next);
  return (
    <div class="comment" aria-live="polite">
      {mistake && (
        <p class="note">
          <Sentence words={words.mistake(name, mistake, exact)} names={[name]} />
        </p>
      )}
    </div>
  );
}

interface PinsProps {
  record: GameRecord;
  mistakes: Mistake[];
  onPress(mistake: Mistake): void;
}

export function Pins({ record, mistakes, onPress }: PinsProps): JSX.Element {
  // Each stands over its moment on the slider, unless it must make way for a neighbour.
  let earliest = "0%";
  const pin = (mistake: Mistake, i: number): JSX.Element | undefined => {
    const seat = record.seats[mistake.seat - 1];
    if (!seat) return undefined;
    const due = `${((mistake.roll - 1) / record.moves.length) * 100}%`;
    const left = `min(max(${due}, ${earliest}), 100% - ${mistakes.length - 1 - i} * var(--pin))`;
    earliest = `${left} + var(--pin)`;
    const label = words.goTo(isolate(seat.name), mistake.roll);
    return (
      <button
        type="button"
        aria-label={label}
        title={label}
        style={{ left, "--seat": paint(seat.colour) }}
        onClick={() => onPress(mistake)}
      >
        <PieceIcon piece={seat.piece} colour={seat.colour} />
      </button>
    );
  };
  return <div class="pins">{[...mistakes].sort((a, b) => a.roll - b.roll).map(pin)}</div>;
}
