// The signs on special squares. They differ in shape as well as colour.
import type { JSX } from "preact";
import { CREAM, GOLD, OUTLINE } from "./colours";
import { Art, disc, Line, star } from "./drawing";

export type MarkKind = "extra" | "missed";

/** A die with an arrow around it for an extra turn, an hourglass for a missed one. Radius 45. */
export function Mark({ kind }: { kind: MarkKind }): JSX.Element {
  return kind === "extra" ? (
    <>
      <path d={star(12, 47, 41)} fill="#27ab5c" stroke="#13663c" stroke-width="4" />
      <Line d="M27 7A28 28 0 1 1 20-20" colour={CREAM} width={7} />
      <path d="M30-28l1 20-19-3z" fill={CREAM} stroke={CREAM} stroke-width="3" />
      <rect x="-13" y="-13" width="26" height="26" rx="6" fill={CREAM} />
      <Line d="M-6 6h0M0 0h0M6-6h0" colour={OUTLINE} width={5.5} />
    </>
  ) : (
    <>
      <path d={disc(0, 0, 44)} fill="#e2455a" stroke="#8f1f3d" stroke-width="4" />
      <path d="M-16-25h32C16-8 4-7 4 0s12 8 12 25h-32C-16 8-4 7-4 0s-12-8-12-25z" fill={CREAM} />
      <path d="M-9-14H9L0-4zM0 10l12 13h-24z" fill={GOLD} stroke="#d98a0b" stroke-width="2" />
      <Line d="M-19-26h38M-19 26h38" colour={CREAM} width={7} />
    </>
  );
}

export function MarkIcon({ kind }: { kind: MarkKind }): JSX.Element {
  return (
    <Art>
      <Mark kind={kind} />
    </Art>
  );
}
