// The lines that snakes and ladders follow. Drawing and movement share them.
import type { Jump } from "@ladders/client/proto";
import { beside, between, CELL, centre, distance, type Grid, type Point } from "./geometry";

export type Ends = Pick<Jump, "from" | "to">;

/** A line, as the point at each t from 0 to 1. It goes on smoothly a little past either end. */
export type Curve = (t: number) => Point;

/** Jumps are drawn this far from the squares' centres, away from the numbers. */
export const ASIDE: Point = { x: 8, y: 12 };
/** The middle of a square's number, from the square's top left corner. */
const NUMBER: Point = { x: 28, y: 21 };
/** A body this near a number's middle runs under it. */
const CLEARANCE = 42;

/** How much of a curve runs under the numbers, which would cut into it. */
function overlap(curve: Curve, length: number): number {
  const gap = (value: number): number => value - CELL * Math.round(value / CELL);
  let sum = 0;
  for (let along = 0; along < length; along += 12) {
    const { x, y } = curve(along / length);
    const apart = Math.hypot(gap(x + ASIDE.x - NUMBER.x), gap(y + ASIDE.y - NUMBER.y));
    sum += Math.max(0, CLEARANCE - apart);
  }
  return sum;
}

/** A wave of `bends` half periods. They crowd towards the tail if `tightening` is above 0. */
function wave(head: Point, tail: Point, bends: number, sway: number, tightening: number): Curve {
  return (t) => {
    const angle = Math.PI * bends * t * (1 + tightening * (t - 1));
    return beside(between(head, tail, t), head, tail, sway * Math.sin(angle));
  };
}

/** A snake's line. It keeps close to the straight one, and weaves between the numbers. */
function winding(head: Point, tail: Point): Curve {
  const length = distance(head, tail);
  // Unless it is steep, the first bend hangs below the head, or the neck would cross the face.
  const steep = tail.y - head.y > 2 * Math.abs(head.x - tail.x);
  const sides = steep ? [1, -1] : [Math.sign(head.x - tail.x)];
  const curves = [0.85, 1, 1.15].flatMap((squaresABend) => {
    const bends = Math.max(2, Math.round(length / (squaresABend * CELL)));
    const sway = Math.min(head.y === tail.y ? 21 : 33, (0.32 * length) / bends);
    return sides.flatMap((side) =>
      [0.2, 0.4, 0, -0.2].map((tightening) => wave(head, tail, bends, side * sway, tightening)),
    );
  });
  const overlaps = curves.map((curve) => overlap(curve, length));
  return curves[overlaps.indexOf(Math.min(...overlaps))] as Curve;
}

/** The line that a piece follows as it slides down a snake or climbs a ladder. */
export function courseOf(grid: Grid, { from, to }: Ends): Curve {
  const [start, end] = [centre(grid, from), centre(grid, to)];
  return from > to ? winding(start, end) : (t) => between(start, end, t);
}

/** A smooth curve steered by a flat list of x and y values, from the first pair to the last. */
export function steered(...values: number[]): Curve {
  const last = values.length / 2 - 1;
  const point = (index: number): Point => {
    const at = 2 * Math.max(0, Math.min(last, index));
    return { x: values[at] ?? 0, y: values[at + 1] ?? 0 };
  };
  // A quadratic B-spline: each inner point is the handle of one arc.
  return (t) => {
    const index = Math.min(Math.floor(t * (last - 1)), last - 2) + 1;
    const part = t * (last - 1) - index + 1;
    const handle = point(index);
    const from = between(point(index - 1), handle, index === 1 ? 0 : 0.5);
    const to = between(handle, point(index + 1), index === last - 1 ? 1 : 0.5);
    return between(between(from, handle, part), between(handle, to, part), part);
  };
}
