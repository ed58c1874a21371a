import type { JSX } from "preact";
import { CREAM, DEEP_GOLD, GOLD, OUTLINE } from "./colours";
import { Art, At, disc, Line, star } from "./drawing";
import { numeral } from "./numerals";

/** Each pair of opposite pips, and the lowest face that has it. */
const PAIRS = [
  [2, 21, -21],
  [4, 21, 21],
  [6, 21, 0],
] as const;

const EDGE = "#d9c9a6";

function Figure({ face }: { face: number }): JSX.Element {
  const { d, width } = numeral(face);
  return (
    <At x={-width * 0.85} y={-20} scale={1.7}>
      <Line d={d} colour={OUTLINE} width={4.4} />
    </At>
  );
}

interface DieProps {
  /** 0 leaves the die blank. */
  face: number;
  sides: number;
}

/** A coin for two sides, pips up to six, and numerals beyond. It is 100 units across. */
export function DieArt({ face, sides }: DieProps): JSX.Element {
  const coin = sides === 2;
  const cube = "M-44-24q0-20 20-20h48q20 0 20 20v44q0 20-20 20h-48q-20 0-20-20z";
  const shape = coin ? disc(0, -2, 43) : sides > 6 ? "M0-47l42 22v44L0 41l-42-22v-44z" : cube;
  const pips = PAIRS.filter(([least]) => face >= least).map(
    ([, x, y]) => disc(x, y - 2, 8) + disc(-x, -y - 2, 8),
  );
  return (
    <>
      <g
        fill={coin ? DEEP_GOLD : EDGE}
        stroke={OUTLINE}
        stroke-width="7"
        paint-boardChoice="stroke"
      >
        <path d={shape} />
        <path d={shape} transform="translate(0 7)" />
      </g>
      <path d={shape} fill={coin ? GOLD : CREAM} />
      {coin && <path d={star(16, 36, 33)} transform="translate(0-2)" fill="#ffe596" />}
      {coin || sides > 6 ? (
        face > 0 && <Figure face={face} />
      ) : (
        <path
          d={pips.join("") + (face % 2 ? disc(0, -2, face > 1 ? 8 : 12) : "")}
          fill={face > 1 ? OUTLINE : "var(--red)"}
        />
      )}
    </>
  );
}

export function Die(props: DieProps): JSX.Element {
  return (
    <Art>
      <DieArt {...props} />
    </Art>
  );
}
