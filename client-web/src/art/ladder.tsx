import type { JSX } from "preact";
import { OUTLINE } from "./colours";
import { At, Line, times } from "./drawing";
import { distance, type Point } from "./geometry";

const EDGE = "#7a4320";
const OVERHANG = 14;
const RUNG_SPACING = 30;

/** A wooden ladder that reaches a little past both points, lit from the top left. */
export function Ladder({ bottom, top }: { bottom: Point; top: Point }): JSX.Element {
  const length = distance(bottom, top);
  const angle = Math.atan2(top.x - bottom.x, bottom.y - top.y);
  const gaps = Math.max(1, Math.round((length - 8) / RUNG_SPACING));
  const heights = times(gaps + 1, (i) => -4 - (i * (length - 8)) / gaps);
  const rungs = heights.map((y) => `M-18 ${y}h36`).join("");
  const rails = [-19, 19].map((x) => `M${x} ${OVERHANG}V${-length - OVERHANG}`).join("");
  const nails = heights.map((y) => `M-19 ${y}h0M19 ${y}h0`).join("");
  // The light falls the same way on every ladder, however it is turned.
  const shifted = (x: number, y: number): string =>
    `translate(${x * Math.cos(angle) + y * Math.sin(angle)} ${y * Math.cos(angle) - x * Math.sin(angle)})`;
  return (
    <At {...bottom} angle={(angle * 180) / Math.PI}>
      <g class="ladder" transform={shifted(4, 6)}>
        <Line d={rails + rungs} colour={OUTLINE} width={10} opacity={0.18} />
      </g>
      <Line d={rungs} colour={EDGE} width={10} />
      <Line d={rungs} colour="#f6cb85" width={5.5} />
      <Line d={rails} colour={EDGE} width={13} />
      <Line d={rails} colour="#dd9a4b" width={8.5} />
      <g transform={shifted(-1.8, -1.8)}>
        <Line d={rails} colour="#f9d596" width={2.6} />
      </g>
      <Line d={nails} colour={EDGE} width={3} />
    </At>
  );
}
