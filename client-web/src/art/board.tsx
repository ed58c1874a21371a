// A whole board, drawn from its data alone.
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Board } from "../proto";
import { At } from "./drawing";
import { centre, distance, frame, type Grid } from "./geometry";
import { type Ends, winding } from "./jumps";
import { Ladder } from "./ladder";
import { Mark, type MarkKind } from "./marks";
import { Snake } from "./snake";
import { Numbers, Squares } from "./squares";

/** A snake if it leads down and a ladder if up, set a little aside to leave room for the numbers. */
export function JumpArt({
  grid,
  jump,
  look,
}: {
  grid: Grid;
  jump: Ends;
  look: number;
}): JSX.Element {
  return (
    <At x={6} y={12}>
      {jump.from > jump.to ? (
        <Snake curve={winding(grid, jump)} look={look} />
      ) : (
        <Ladder bottom={centre(grid, jump.from)} top={centre(grid, jump.to)} />
      )}
    </At>
  );
}

function Scenery({ board, plain }: { board: Board; plain: boolean }): JSX.Element {
  const span = ({ from, to }: Ends): number => distance(centre(board, from), centre(board, to));
  // The long ones lie underneath, where they cannot bury a short one.
  const jumps = (list: Ends[]): JSX.Element[] =>
    list
      .map((jump, look) => ({ jump, look }))
      .sort((a, b) => span(b.jump) - span(a.jump))
      .map((props) => <JumpArt grid={board} {...props} />);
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
      {jumps(board.ladders)}
      {jumps(board.snakes)}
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
