// The lines that snakes and ladders follow. Drawing and movement share them.
import type { Jump } from "../proto";
import { beside, between, CELL, centre, distance, type Grid, type Point } from "./geometry";

export type Ends = Pick<Jump, "from" | "to">;

/** A line, as the point at each t from 0 to 1. It goes on smoothly a little past either end. */
export type Curve = (t: number) => Point;

/** A snake's winding line from head to tail. It keeps close to the straight one. */
export function winding(grid: Grid, { from, to }: Ends): Curve {
  const head = centre(grid, from);
  const tail = centre(grid, to);
  const length = distance(head, tail);
  const bends = Math.max(2, Math.round(length / ((from % 2 ? 0.85 : 1.05) * CELL)));
  const sway = Math.min(head.y === tail.y ? 21 : 31, (0.3 * length) / bends);
  // The first bend hangs below the head, so that the neck never crosses the face.
  const side = Math.sign(head.x - tail.x) || (from % 2 ? 1 : -1);
  // Bends tighten towards the tail, where the body is thin enough to take them.
  return (t) =>
    beside(
      between(head, tail, t),
      head,
      tail,
      side * sway * Math.sin(Math.PI * bends * t * (0.8 + 0.2 * t)),
    );
}

/** Where a piece is at `t`, from 0 to 1, as it slides down a snake or climbs a ladder. */
export function alongJump(grid: Grid, jump: Ends, t: number): Point {
  return jump.from > jump.to
    ? winding(grid, jump)(t)
    : between(centre(grid, jump.from), centre(grid, jump.to), t);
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
