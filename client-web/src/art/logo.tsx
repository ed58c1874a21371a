import type { JSX } from "preact";
import { CREAM, GOLD, OUTLINE } from "./colours";
import { At, disc, Line } from "./drawing";
import { steered } from "./jumps";
import { snake } from "./snake";

const bowl = (x: number, top: number): string => `${disc(x, 104, 28)}M${x + 28} ${top}V132`;

const LETTERS = `M26 30v102h48${bowl(132, 76)}${bowl(224, 26)}${bowl(316, 26)}M382 104h54c0-38-56-38-56 0 0 28 32 34 50 22M470 76v56m0-26q2-30 26-30`;
const TAIL = steered(606, 40, 560, 36, 526, 66, 552, 92, 606, 104, 596, 146, 548, 148, 520, 130);

/** The last letter is a snake. */
function Drawn(): JSX.Element {
  return (
    <>
      <At x={0} y={8}>
        <Line d={LETTERS} colour={OUTLINE} width={37} />
      </At>
      <Line d={LETTERS} colour={OUTLINE} width={37} />
      <Line d={LETTERS} colour={GOLD} width={25} />
      <At x={-1} y={-3}>
        <Line d={LETTERS} colour={CREAM} width={18} />
      </At>
      {snake(TAIL, 0, 14)}
    </>
  );
}

const LONGEST_LINE = 14;

/** Any other name is set in type. A long one breaks before its last word. */
function Typeset({ name }: { name: string }): JSX.Element {
  const lines = name.length > LONGEST_LINE ? name.split(/ (?=\S+$)/) : [name];
  const size = Math.min(
    lines.length > 1 ? 78 : 128,
    1080 / Math.max(...lines.map((it) => it.length)),
  );
  const type = (fill: string, outline: number, drop: number): JSX.Element[] =>
    lines.map((line, i) => (
      <text
        x="322"
        y={88 + drop + size * (i + 0.85 - lines.length / 2)}
        fill={fill}
        stroke={fill}
        stroke-width={outline}
      >
        {line}
      </text>
    ));
  return (
    <g font-size={size} font-weight="800" text-anchor="middle" stroke-linejoin="round">
      {type(OUTLINE, 18, 6)}
      {type(OUTLINE, 18, 0)}
      {type(GOLD, 5, 0)}
      {type(CREAM, 1, -2)}
    </g>
  );
}

/** The game's name, in the page's language. */
export function Logo({ label }: { label: string }): JSX.Element {
  return (
    <svg class="logo" viewBox="0 0 644 176" role="img" aria-label={label}>
      {label === "Ladders" ? <Drawn /> : <Typeset name={label} />}
    </svg>
  );
}
