// The round sign over a piece that says, without words, what is happening to it.
import type { JSX } from "preact";
import { CELL, type Point } from "./geometry";
import { Mark } from "./marks";

/** The count of a piece's hops, or what has happened to it. */
export type SignKind = number | "bounce" | "stay" | "bump" | "double" | "extra" | "missed";

const GLYPHS = {
  bounce: "M-16 18h18a14 14 0 0 0 0-28h-18m10-11l-11 11 11 11",
  stay: "M-18 0h36",
  bump: "M0-18v20m0 16v1",
};
const BURST =
  "M0-48l10 19 20-9-2 21 21 6-16 14 10 19-22-1-5 21L0 28l-16 14-5-21-22 1 10-19-16-14 21-6-2-21 20 9z";

function Face({ sign }: { sign: SignKind }): JSX.Element {
  if (sign === "extra" || sign === "missed") return <Mark kind={sign} />;
  return (
    <>
      {sign === "bump" ? <path d={BURST} /> : <circle r={typeof sign === "number" ? 28 : 40} />}
      {typeof sign === "number" || sign === "double" ? (
        <text y="13">{sign === "double" ? "×2" : sign}</text>
      ) : (
        <path class="glyph" d={GLYPHS[sign]} />
      )}
    </>
  );
}

/** Without `at`, the sign is drawn about the origin. On the top row it hangs below its piece. */
export function Sign({ sign, at }: { sign: SignKind; at?: Point }): JSX.Element {
  const lift = typeof sign === "number" ? 78 : 90;
  const place = at && `translate(${at.x} ${at.y + (at.y < CELL ? lift : -lift)})`;
  return (
    <g transform={place}>
      <g key={sign} class={`sign sign-${typeof sign === "number" ? "count" : sign}`}>
        <Face sign={sign} />
      </g>
    </g>
  );
}
