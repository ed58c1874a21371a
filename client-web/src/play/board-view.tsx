// The board with the pieces on it. They have an <svg> of their own, so that a moving piece does not
// have the snakes painted again.

import type { Prospect, State } from "@ladders/client/proto";
import { boardOf, finalSeats, isEmpty, lastSquare, seatAt } from "@ladders/client/state";
import type { ComponentChildren, JSX } from "preact";
import { BoardArt, Highlight } from "../art/board";
import { paint } from "../art/colours";
import { frame, stand } from "../art/geometry";
import { Mark } from "../art/marks";
import { PieceArt } from "../art/pieces";
import { Sign } from "../art/sign";
import { type Picker, type Spot, Spots } from "../art/spots";
import { Wheel } from "../art/wheel";
import { text } from "../text/first";
import { shield } from "../ui/double-tap";
import { Sentence } from "../ui/sentence";
import type { Animator } from "./animator";
import type { Clip } from "./clips";

interface ViewProps {
  animator: Animator;
  state: State;
  /** Marked in place of the options of the state's throw. */
  spots?: Spot[];
  /** Set while the user may take one of the options. */
  onPick?: Picker;
}

/** They show once the dice have come to rest, and until the piece sets off. */
function optionsShown({ rolled }: State, clip?: Clip): Prospect[] {
  return (!clip || clip.taken ? rolled?.prospects : undefined) ?? [];
}

function Pieces({ animator, state: settled, spots, onPick }: ViewProps): JSX.Element {
  const clip = animator.clip.value;
  const { flight } = animator.motion.value;
  const state = clip?.state ?? { ...settled, seats: finalSeats(settled) };
  const board = boardOf(state);
  const standing = state.seats.filter((_, i) => i + 1 !== flight?.seat);
  const pieces = state.seats.map((seat, i) => {
    const sharing = standing.filter(({ square }) => square === seat.square);
    const rest = stand(board, seat.square, seat.square ? sharing.indexOf(seat) : i, sharing.length);
    const flying = flight?.seat === i + 1;
    return {
      seat,
      number: i + 1,
      flying,
      tilt: 0,
      ...rest,
      ...(flying && { ...flight, seat, scale: 1.15 }),
    };
  });
  const isPassed = (distance: number): boolean => clip !== undefined && clip.taken !== distance;
  const options = optionsShown(settled, clip);
  const marked =
    spots ??
    options.map((it): Spot => ({ ...it, look: isPassed(it.distance) ? "passed" : undefined }));
  const threatened = options.flatMap(({ distance, bumps }) => (isPassed(distance) ? [] : bumps));
  // The last move's sign and squares give way to the options.
  const resting = !clip && marked.length === 0;
  const pieceSign = resting ? animator.lastSign.value : clip?.pieceSign;
  const signed = pieceSign && pieces[pieceSign.seat - 1];
  const moved = resting && state.lastMove && seatAt(state, state.lastMove.seat);
  const { x, y, width, height } = frame(board);
  return (
    <svg class="pieces" viewBox={[x, y, width, height].join(" ")} aria-hidden="true">
      {moved && (
        <>
          <g opacity=".45">
            <Highlight board={board} square={animator.origin.value} colour={paint(moved.colour)} />
          </g>
          <Highlight board={board} square={moved.square} colour={paint(moved.colour)} />
        </>
      )}
      <Spots
        board={board}
        spots={marked}
        occupied={state.seats.map(({ square }) => square)}
        onPick={onPick}
      >
        {pieces
          .filter(({ seat }) => !isEmpty(seat))
          .sort((a, b) => Number(a.flying) - Number(b.flying) || a.y - b.y)
          .map(({ seat, number, flying, x, y, scale, tilt }) => (
            <g
              key={number}
              class={flying ? "piece flying" : "piece"}
              style={{ transform: `translate(${x}px,${y}px) rotate(${tilt}deg) scale(${scale})` }}
            >
              <g class={!clip && state.next === number ? "due" : undefined}>
                <PieceArt piece={seat.piece} colour={seat.colour} />
              </g>
              {seat.owesTurn && (
                <g transform="translate(30 -28) scale(.45)">
                  <Mark kind="missed" />
                </g>
              )}
              {threatened.includes(number) && (
                <g transform="translate(-34 -38) scale(.62)">
                  <Sign sign="bump" />
                </g>
              )}
            </g>
          ))}
      </Spots>
      {signed && <Sign sign={pieceSign.sign} at={signed} />}
    </svg>
  );
}

function Roulette({ animator, state }: ViewProps): JSX.Element | null {
  const { wheel } = animator.motion.value;
  if (wheel === undefined) return null;
  const chosen = state.seats[(animator.clip.value?.state.next ?? 0) - 1];
  return (
    <div class="over roulette" aria-hidden="true">
      <Wheel seats={state.seats} angle={wheel} />
      <p class="pill">
        {chosen ? (
          <Sentence words={text.game.starts(chosen.name)} names={[chosen.name]} />
        ) : (
          text.game.whoStarts
        )}
      </p>
    </div>
  );
}

interface BoardViewProps extends ViewProps {
  /** A tap on the board skips the animation. */
  skippable?: boolean;
  children?: ComponentChildren;
}

export function BoardView(props: BoardViewProps): JSX.Element {
  const { animator, state } = props;
  const board = boardOf(state);
  const skip = (event: MouseEvent): void => {
    if (!props.skippable || !animator.clip.value) return;
    // An option may be under the finger next.
    if (state.rules?.choice) shield(event);
    animator.skip();
  };
  return (
    <div class="board-view">
      {/* biome-ignore lint/a11y: a shortcut for the impatient, who have the speed button too */}
      <div class="board-fit" onClick={skip}>
        <BoardArt board={board} label={text.game.board(lastSquare(board), board)} />
        <Pieces {...props} />
        <Roulette animator={animator} state={state} />
      </div>
      {props.children}
    </div>
  );
}
