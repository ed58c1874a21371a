// A table's pieces on the shared picture of the board. A move is one animation of a transform,
// which the browser runs without the page's help.

import type { Move, Seat, State } from "@ladders/client/proto";
import { boardOf, finalSeats, isEmpty } from "@ladders/client/state";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { CELL, centre, frame, type Grid, type Point, stand } from "../art/geometry";
import { PieceIcon } from "../art/pieces";
import { reducedMotion } from "../play/animator";

const STEP_MS = 450;

/** A piece's box is one square, so a percentage of it is a distance on the board. */
function transformTo(grid: Grid, { x, y }: Point, scale = 1): string {
  const origin = frame(grid);
  return `translate(${x - origin.x - CELL / 2}%,${y - origin.y - CELL / 2}%) scale(${scale})`;
}

/** The squares that a move stops on before its last, such as the foot of a ladder. */
const stopsOf = ({ steps }: Move): number[] =>
  steps
    .flatMap(({ kind }) =>
      kind.case && kind.case !== "bump" && kind.case !== "miss" ? kind.value : [],
    )
    .slice(0, -1);

interface PieceProps {
  grid: Grid;
  seat: Seat;
  transform: string;
  /** The table's last move, if it was this piece's. */
  move?: Move;
}

function Piece({
  grid,
  seat: { piece, colour, square },
  transform,
  move,
}: PieceProps): JSX.Element {
  const element = useRef<HTMLSpanElement>(null);
  const shown = useRef({ square, transform });
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = { square, transform };
    if (before.square === square || reducedMotion.matches) return;
    const stops = (move ? stopsOf(move) : []).map((stop) => transformTo(grid, centre(grid, stop)));
    const path = [before.transform, ...stops, transform];
    const frames = path.map((it) => ({ transform: it, easing: "ease-in-out" }));
    element.current?.animate(frames, STEP_MS * (path.length - 1));
  }, [square, transform]);
  const art = useMemo(() => <PieceIcon piece={piece} colour={colour} />, [piece, colour]);
  return (
    <span class="mini-piece" style={{ transform }} ref={element}>
      {art}
    </span>
  );
}

export function MiniBoard({ state, picture }: { state: State; picture?: string }): JSX.Element {
  const grid = boardOf(state);
  const seats = finalSeats(state);
  const piece = (seat: Seat, i: number): JSX.Element | false => {
    const sharing = seats.filter(({ square }) => square === seat.square);
    const spot = stand(grid, seat.square, seat.square ? sharing.indexOf(seat) : i, sharing.length);
    const move = state.lastMove?.seat === i + 1 ? state.lastMove : undefined;
    const transform = transformTo(grid, spot, spot.scale);
    return !isEmpty(seat) && <Piece key={i} {...{ grid, seat, transform, move }} />;
  };
  return (
    <div class="mini-space" aria-hidden="true">
      <div class="mini-board" style={{ "--cell": `${(100 * CELL) / frame(grid).width}%` }}>
        {picture && <img src={picture} alt="" />}
        {seats.map(piece)}
      </div>
    </div>
  );
}
