// A picture for each gesture, so that it looks the same on every device.

import { Gesture } from "@ladders/client/proto";
import type { JSX } from "preact";
import { GOLD, OUTLINE } from "./colours";
import { Art, At, disc, Line, star, times } from "./drawing";

const EDGE = "#99560a";
const WATER = "#4dbcf5";
const MOUTH = "#5c1a38";

function Hand({ fill = GOLD }: { fill?: string }): JSX.Element {
  return (
    <>
      <path
        d="M-17 6v-33c0-8 11-8 11 0v-8c0-8 11-8 11 0v5c0-8 11-8 11 0v11c0-8 11-8 11 0v35c0 28-34 32-45 12L-34 5c-4-8 5-13 10-6z"
        fill={fill}
        stroke={EDGE}
        stroke-width="3.5"
      />
      <Line d="M-6-27v22M5-30v24M16-19v15M-17 6q12 3 13 14" colour={EDGE} width={3} />
    </>
  );
}

function Head(): JSX.Element {
  return (
    <>
      <path d={disc(0, 0, 43)} fill="#f5a81c" stroke={EDGE} stroke-width="3.5" />
      <path d={disc(-2, -3, 37)} fill="#ffd04d" />
      <path d={disc(-27, 9, 7) + disc(27, 9, 7)} fill="#ff6f61" opacity=".5" />
    </>
  );
}

const PICTURES: Partial<Record<Gesture, () => JSX.Element>> = {
  [Gesture.WAVE]: () => (
    <At x={0} y={2} angle={16}>
      <Hand />
      <Line d="M-30-18q-3-13 5-22M-40-18q-3-11 1-19M37-10q5 10 1 22" colour={WATER} width={4} />
    </At>
  ),
  [Gesture.CLAP]: () => (
    <>
      <At x={12} y={6} angle={-8} scale={0.88}>
        <Hand fill="#f5a81c" />
      </At>
      <At x={-6} y={12} angle={-34} scale={0.88}>
        <Hand />
      </At>
      <Line d="M-12-34l-2-12M-25-30l-9-10M3-36l4-10" colour="#ff6f61" width={5} />
    </>
  ),
  [Gesture.LAUGH]: () => (
    <At x={0} y={0} angle={-10}>
      <Head />
      <Line d="M-25-19l14 7-14 6M25-19l-14 7 14 6" colour={OUTLINE} width={4.5} />
      <path d="M-23 5h46c-1 36-45 36-46 0z" fill={MOUTH} />
      <path d="M-19 7h38l-2 6h-34z" fill="#fff" />
      <path d="M-12 27q12-14 24 0-12 8-24 0z" fill="#ff8fa3" />
    </At>
  ),
  [Gesture.WOW]: () => (
    <>
      <Head />
      <path d={disc(-15, -9, 11) + disc(15, -9, 11)} fill="#fff" />
      <path d={disc(-14, -9, 5.5) + disc(14, -9, 5.5)} fill={OUTLINE} />
      <Line d="M-24-25q6-7 14-5M24-25q-6-7-14-5" colour={EDGE} width={3.5} />
      <ellipse cy="20" rx="10" ry="13" fill={MOUTH} />
    </>
  ),
  [Gesture.CRY]: () => (
    <>
      <Head />
      <path
        d="M-22 0c-16 20-6 27 0 27s13-8 0-27zM22 0c16 20 6 27 0 27s-13-8 0-27z"
        fill={WATER}
        stroke="#175b9c"
        stroke-width="2"
      />
      <Line d="M-26-7q8 7 17 0M26-7q-8 7-17 0M-9 24q9-12 18 0" colour={OUTLINE} width={4.5} />
      <Line d="M-26-18q9-1 15-8M26-18q-9-1-15-8" colour={EDGE} width={3.5} />
    </>
  ),
  [Gesture.LUCK]: () => (
    <>
      <Line d="M0 0q0 30 10 45" colour="#1f6b39" width={6} />
      {times(4, (leaf) => (
        <At x={0} y={-4} angle={leaf * 90 + 40}>
          <path
            d="M0 0C-36-24-12-52 0-35 12-52 36-24 0 0z"
            fill="#58c24e"
            stroke="#1f6b39"
            stroke-width="3.5"
          />
          <Line d="M0-10v-14" colour="#c9f08a" width={3.5} />
        </At>
      ))}
      <path
        d={star(4, 12, 4)}
        transform="translate(38-38)"
        fill={GOLD}
        stroke={EDGE}
        stroke-width="2"
      />
    </>
  ),
};

export function EmoteArt({ gesture }: { gesture: Gesture }): JSX.Element {
  return <Art>{PICTURES[gesture]?.()}</Art>;
}
