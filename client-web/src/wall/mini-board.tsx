// A table's board and pieces on a canvas. A piece that moves there changes no element, so the
// browser does not paint the rest of the wall again.

import type { Move, State } from "@ladders/client/proto";
import { boardOf, finalSeats, isEmpty } from "@ladders/client/state";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { between, centre, frame, type Point, stand } from "../art/geometry";
import { reducedMotion } from "../play/animator";
import type { Bitmaps } from "./bitmaps";

/** The last move, as its piece travels it. */
interface Journey {
  seat: number;
  /** Where it sets off, and each square that it stops on, such as the foot of a ladder. */
  stops: Point[];
  /** By performance.now(). */
  began: number;
}

type Moving = Point & { seat: number };

const LEG_MS = 400;
/** The board is a little faded, so that the pieces stand out. */
const BOARD_OPACITY = 0.85;

const squaresOf = ({ steps }: Move): number[] =>
  steps.flatMap(({ kind }) =>
    kind.case && kind.case !== "bump" && kind.case !== "miss" ? kind.value : [],
  );

/** Nothing unless `after` is one move on from `before`. */
function journeyBetween(before: State, after: State): Journey | undefined {
  const move = after.lastMove;
  if (!move || after.rolls !== before.rolls + 1 || reducedMotion.matches) return undefined;
  const squares = [before.seats[move.seat - 1]?.square ?? 0, ...squaresOf(move)];
  const stops = squares.map((square) => centre(boardOf(after), square));
  return { seat: move.seat, stops, began: performance.now() };
}

/** Nothing once the piece has arrived. */
function whereNow({ seat, stops, began }: Journey): Moving | undefined {
  const legs = (performance.now() - began) / LEG_MS;
  const [from, to] = stops.slice(Math.floor(legs));
  return from && to && { ...between(from, to, legs % 1), seat };
}

/** Marks the piece whose turn it is, in colours that show on any board. */
function ring(context: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  Object.assign(context, { fillStyle: "white", strokeStyle: "black", lineWidth: radius / 7 });
  context.beginPath();
  context.arc(x, y, radius - context.lineWidth / 2, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
}

function paint(canvas: HTMLCanvasElement, bitmaps: Bitmaps, state: State, moving?: Moving): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const { width, height } = canvas;
  context.clearRect(0, 0, width, height);
  context.globalAlpha = BOARD_OPACITY;
  context.drawImage(bitmaps.board, 0, 0);
  context.globalAlpha = 1;
  const grid = boardOf(state);
  const box = frame(grid);
  const seats = finalSeats(state);
  const cut = bitmaps.pieceSide;
  const isDue = (i: number): boolean => state.next === i + 1 && !moving;
  // The ringed piece comes first, so that its ring hides no other.
  const inOrder = [...seats.entries()].sort(([a], [b]) => +isDue(b) - +isDue(a));
  for (const [i, seat] of inOrder) {
    if (isEmpty(seat)) continue;
    const sharing = seats.filter(({ square }) => square === seat.square);
    const { x, y, scale } =
      moving?.seat === i + 1
        ? { ...moving, scale: 1 }
        : stand(grid, seat.square, seat.square ? sharing.indexOf(seat) : i, sharing.length);
    const side = cut * scale;
    // At the board's edge a piece is moved in, where it would be cut off.
    const corner = (along: number, length: number): number =>
      Math.max(Math.min(along * length - side / 2, length - side), 0);
    const [left, top] = [
      corner((x - box.x) / box.width, width),
      corner((y - box.y) / box.height, height),
    ];
    if (isDue(i)) ring(context, left + side / 2, top + side / 2, side / 2);
    context.drawImage(
      bitmaps.pieces,
      (seat.piece - 1) * cut,
      (seat.colour - 1) * cut,
      cut,
      cut,
      left,
      top,
      side,
      side,
    );
  }
}

interface MiniBoardProps {
  state: State;
  bitmaps: Bitmaps;
  /** Otherwise a piece is placed at once. */
  glides: boolean;
}

export function MiniBoard({ state, bitmaps, glides }: MiniBoardProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef<{ state: State; journey?: Journey }>({ state });
  useLayoutEffect(() => {
    const before = shown.current;
    const journey =
      before.state.rolls === state.rolls ? before.journey : journeyBetween(before.state, state);
    shown.current = { state, journey };
    let nextFrame = 0;
    const show = (): void => {
      const at = journey && glides ? whereNow(journey) : undefined;
      if (canvas.current) paint(canvas.current, bitmaps, state, at);
      if (at) nextFrame = requestAnimationFrame(show);
    };
    show();
    return () => cancelAnimationFrame(nextFrame);
  }, [state, bitmaps]);
  const { width, height } = bitmaps.board;
  return <canvas class="mini-board" width={width} height={height} ref={canvas} />;
}
