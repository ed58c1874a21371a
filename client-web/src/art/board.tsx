// A whole board, drawn from its data alone.

import type { Board } from "@ladders/client/proto";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { At } from "./drawing";
import { centre, distance, frame, type Grid } from "./geometry";
import { ASIDE, courseOf, type Ends } from "./jumps";
import { Ladder } from "./ladder";
import { Mark, type MarkKind } from "./marks";
import { snake } from "./snake";
import { Goal, Numbers, Squares } from "./squares";

interface JumpsProps {
  grid: Grid;
  snakes: Ends[];
  ladders: Ends[];
  /** The style of the first snake, from which the others count on. */
  firstStyle?: number;
}

/** Snakes and ladders, set a little aside to leave room for the numbers. */
export function Jumps({ grid, snakes, ladders, firstStyle = 0 }: JumpsProps): JSX.Element {
  const span = ({ from, to }: Ends): number => distance(centre(grid, from), centre(grid, to));
  // The long ones lie underneath, where they cannot bury a short one.
  const longestFirst = (a: Ends, b: Ends): number => span(b) - span(a);
  const layers = [...snakes]
    .sort(longestFirst)
    .map((jump) => snake(courseOf(grid, jump), firstStyle + snakes.indexOf(jump)));
  return (
    <At {...ASIDE}>
      {[...ladders].sort(longestFirst).map(({ from, to }) => (
        <Ladder bottom={centre(grid, from)} top={centre(grid, to)} />
      ))}
      {layers.map(([body]) => body)}
      <At x={2} y={7}>
        {layers.map(([, head]) => head)}
      </At>
    </At>
  );
}

function Scenery({ board, plain }: { board: Board; plain: boolean }): JSX.Element {
  const marks = (squares: number[], kind: MarkKind): JSX.Element[] =>
    squares.map((square) => {
      const { x, y } = centre(board, square);
      return (
        <At x={x + 12} y={y + 15} scale={0.66}>
          <Mark kind={kind} />
        </At>
      );
    });
  return (
    <g>
      <Squares grid={board} />
      <Jumps grid={board} snakes={board.snakes} ladders={board.ladders} />
      <Goal grid={board} />
      {marks(board.extraTurnSquares, "extra")}
      {marks(board.missedTurnSquares, "missed")}
      {!plain && <Numbers grid={board} />}
    </g>
  );
}

interface BoardProps {
  /** With its columns and rows filled in, as the server sends it. It is redrawn only when replaced. */
  board: Board;
  /** What a screen reader says. Without it the drawing is hidden from one. */
  label?: string;
  class?: string;
  /** Leaves out the numbers, for a thumbnail. */
  plain?: boolean;
  /** Drawn on top, in the coordinates of geometry.ts. */
  children?: ComponentChildren;
}

export function BoardArt({
  board,
  label,
  class: name = "",
  plain = false,
  children,
}: BoardProps): JSX.Element {
  const scenery = useMemo(() => <Scenery board={board} plain={plain} />, [board, plain]);
  const { x, y, width, height } = frame(board);
  return (
    <svg
      class={`board-art ${name}`}
      viewBox={[x, y, width, height].join(" ")}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {scenery}
      {children}
    </svg>
  );
}

/** A ring around a square, in any CSS colour. Square 0 gets none. */
export function Highlight({
  board,
  square,
  colour,
}: {
  board: Grid;
  square: number;
  colour: string;
}): JSX.Element | null {
  const { x, y } = centre(board, square);
  return square ? (
    <rect
      x={x - 48}
      y={y - 48}
      width="96"
      height="96"
      rx="14"
      fill={colour}
      fill-opacity=".16"
      stroke={colour}
      stroke-width="7"
    />
  ) : null;
}
