// The roulette that picks who starts.

import type { Seat } from "@ladders/client/proto";
import type { JSX } from "preact";
import { CREAM, DEEP_GOLD, GOLD, OUTLINE, paint } from "./colours";
import { Art, At, disc, Line, polar, star, through, times } from "./drawing";
import { PieceArt } from "./pieces";

const RADIUS = 118;
/** Each seat has this many wedges, so that two seats still make a wheel. */
const ROUNDS = 2;

/** The angle, in degrees, that brings a seat (from 1) under the pointer. */
export function wheelAngle(seat: number, count: number): number {
  return 360 - ((seat - 1) * 360) / (count * ROUNDS);
}

export function Wheel({
  seats,
  angle,
}: {
  seats: Pick<Seat, "piece" | "colour">[];
  angle: number;
}): JSX.Element {
  const wedges = times(ROUNDS, () => seats).flat();
  const { x, y } = polar(RADIUS, 0.5 / wedges.length);
  return (
    <Art size={300}>
      <path d={disc(0, 7, 138)} fill={OUTLINE} />
      <path d={disc(0, 0, 136)} fill="#1f7a78" stroke={OUTLINE} stroke-width="4" />
      <Line
        d={times(24, (i) => `${through([polar(127, i / 24)])}h0`).join("")}
        colour="#ffe596"
        width={7}
      />
      <g class="wheel-disc" style={{ transform: `rotate(${angle}deg)` }}>
        {wedges.map(({ piece, colour }, index) => (
          <g transform={`rotate(${(index * 360) / wedges.length})`}>
            <path
              d={`M0 0L${-x} ${y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}z`}
              fill={paint(colour)}
              stroke={CREAM}
              stroke-width="4"
            />
            <At x={0} y={-80} scale={0.46}>
              <path d={disc(0, 0, 58)} fill={CREAM} />
              <PieceArt piece={piece} colour={colour} />
            </At>
          </g>
        ))}
        <path d={disc(0, 0, 24)} fill={CREAM} stroke={OUTLINE} stroke-width="4" />
        <path d={star(5, 15, 7)} fill={GOLD} stroke={DEEP_GOLD} stroke-width="2" />
      </g>
      <path d="M0-106l-15-26a17 17 0 1 1 30 0z" fill={GOLD} stroke={OUTLINE} stroke-width="4" />
      <path d={disc(0, -140, 5)} fill={OUTLINE} />
    </Art>
  );
}
