// Where things are on a board. The origin is the grid's top left corner, and y grows downwards.
import { type Board, FirstRow } from "@ladders/client/proto";

export type Grid = Pick<Board, "columns" | "rows" | "firstRow">;

export interface Point {
  x: number;
  y: number;
}

/** The side of a square. */
export const CELL = 100;
/** The width of the frame around the squares. */
export const RIM = 12;
/** The height of the lane under the board, where pieces wait on square 0. */
export const LANE = 80;
/** How far the frame's edge shows below it. */
export const DEPTH = 8;

const LANE_SPACING = 75;

/** The box that holds the whole drawing. */
export function frame(grid: Grid): Point & { width: number; height: number } {
  return {
    x: -RIM,
    y: -RIM,
    width: grid.columns * CELL + 2 * RIM,
    height: grid.rows * CELL + LANE + 2 * RIM + DEPTH,
  };
}

/** 1 if the row runs to the right, -1 if to the left. The bottom row is row 0. */
export function heading(grid: Grid, row: number): number {
  return (row % 2 === 0) === (grid.firstRow === FirstRow.RIGHT_TO_LEFT) ? -1 : 1;
}

/** The middle of a square; for square 0, the head of the lane. */
export function centre(grid: Grid, square: number): Point {
  if (square === 0) {
    return { x: centre(grid, 1).x, y: grid.rows * CELL + LANE / 2 };
  }
  const row = Math.floor((square - 1) / grid.columns);
  const along = (square - 1) % grid.columns;
  const column = heading(grid, row) > 0 ? along : grid.columns - 1 - along;
  return { x: (column + 0.5) * CELL, y: (grid.rows - row - 0.5) * CELL };
}

/** The square under a point, or 0 if there is none. */
export function squareAt(grid: Grid, point: Point): number {
  const column = Math.floor(point.x / CELL);
  const row = grid.rows - 1 - Math.floor(point.y / CELL);
  if (column < 0 || column >= grid.columns || row < 0 || row >= grid.rows) {
    return 0;
  }
  return row * grid.columns + (heading(grid, row) > 0 ? column + 1 : grid.columns - column);
}

/** Where piece `index` (from 0) of the `count` on a square stands, so that none hides another. */
export function stand(
  grid: Grid,
  square: number,
  index: number,
  count: number,
): Point & { scale: number } {
  const { x, y } = centre(grid, square);
  if (square === 0) {
    return { x: x + heading(grid, 0) * (index + 1) * LANE_SPACING, y, scale: 0.8 };
  }
  if (count < 2) {
    return { x, y, scale: 1 };
  }
  const side = index % 2 ? 24 : -24;
  if (count === 2) {
    return { x: x + side, y: y + 8, scale: 0.8 };
  }
  const alone = count === 3 && index === 2;
  return { x: alone ? x : x + side, y: y + (index < 2 ? -22 : 23), scale: 0.66 };
}

/** The point a fraction `t` of the way from `a` to `b`. */
export function between(a: Point, b: Point, t: number): Point {
  return { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

/** The point `offset` to one side of `point`, at right angles to the way from `a` to `b`. */
export function beside(point: Point, a: Point, b: Point, offset: number): Point {
  const scale = offset / (distance(a, b) || 1);
  return { x: point.x + (b.y - a.y) * scale, y: point.y - (b.x - a.x) * scale };
}
