import type { JSX } from "preact";
import { CREAM, GOLD, OUTLINE } from "./colours";
import { At, disc, Line } from "./drawing";
import { steered } from "./jumps";
import { snake } from "./snake";

const bowl = (x: number, top: number): string => `${disc(x, 104, 28)}M${x + 28} ${top}V132`;

const LETTERS = `M26 30v102h48${bowl(132, 76)}${bowl(224, 26)}${bowl(316, 26)}M382 104h54c0-38-56-38-56 0 0 28 32 34 50 22M470 76v56m0-26q2-30 26-30`;
const TAIL = steered(606, 40, 560, 36, 526, 66, 552, 92, 606, 104, 596, 146, 548, 148, 520, 130);

/** The game's name, whose last letter is a snake. */
export function Logo({ label }: { label: string }): JSX.Element {
  return (
    <svg class="logo" viewBox="0 0 644 176" role="img" aria-label={label}>
      <At x={0} y={8}>
        <Line d={LETTERS} colour={OUTLINE} width={37} />
      </At>
      <Line d={LETTERS} colour={OUTLINE} width={37} />
      <Line d={LETTERS} colour={GOLD} width={25} />
      <At x={-1} y={-3}>
        <Line d={LETTERS} colour={CREAM} width={18} />
      </At>
      {snake(TAIL, 0, 14)}
    </svg>
  );
}
