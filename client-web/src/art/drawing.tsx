// What every drawing is made with.
import type { ComponentChildren, JSX } from "preact";
import "./art.css";
import type { Point } from "./geometry";

/** A small decorative picture, `size` units square, with the origin in its middle. */
export function Art(props: { size?: number; children: ComponentChildren }): JSX.Element {
  const { size = 100, children } = props;
  return (
    <svg class="art" viewBox={[-size / 2, -size / 2, size, size].join(" ")} aria-hidden="true">
      {children}
    </svg>
  );
}

/** Moves, scales and rotates (in degrees) what is inside it. */
export function At(
  props: Point & { scale?: number; angle?: number; children: ComponentChildren },
): JSX.Element {
  const { x, y, scale = 1, angle = 0, children } = props;
  return <g transform={`translate(${x} ${y})scale(${scale})rotate(${angle})`}>{children}</g>;
}

/** An unfilled path. */
export function Line(props: {
  d: string;
  colour: string;
  width: number;
  opacity?: number;
}): JSX.Element {
  return (
    <path
      d={props.d}
      fill="none"
      stroke={props.colour}
      stroke-width={props.width}
      opacity={props.opacity ?? 1}
    />
  );
}

/** Path data that joins the points. */
export function through(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ")}`;
}

/** Path data for a circle. */
export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;
}

/** The point at a distance from the origin, so many revolutions clockwise from straight up. */
export function polar(radius: number, turns: number): Point {
  return { x: radius * Math.sin(turns * 2 * Math.PI), y: -radius * Math.cos(turns * 2 * Math.PI) };
}

/** Path data for a star about the origin. */
export function star(points: number, outer: number, inner: number): string {
  return `${through(times(points * 2, (i) => polar(i % 2 ? inner : outer, i / points / 2)))}z`;
}

/** One value for each of 0 to count - 1. */
export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
