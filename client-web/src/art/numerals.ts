// Rounded digits to be stroked, so that a board looks the same whatever fonts a device has.

const DIGITS = [
  "m6 0c-4 0-6 4-6 10s2 10 6 10 6-4 6-10-2-10-6-10z",
  "m0 4 5.5-4v20",
  "m.5 4.5c1-6 11-6 11 1 0 5-7 8-11 14.5h11.5",
  "m1 2.5c3-4.5 10-3 10 2.5 0 3-3 4.5-6 4.5 4 0 7 1.5 7 5 0 6.5-9 7-11.5 2.5",
  "m9.5 20v-20l-10 14.5h13",
  "m11 0h-9l-1 9c5-3 11-1 11 5 0 7-9 7.5-11.5 3.5",
  "m10 .5c-6-2-10 3-10 12 0 10 12 10 12 1.5 0-8-11-8-12-1",
  "m0 0h12l-8 20",
  "m6 9c-7 0-7-9 0-9s7 9 0 9c-8 0-8 11 0 11s8-11 0-11",
  "m2 19.5c6 2 10-3 10-12 0-10-12-10-12-1.5 0 8 11 8 12 1",
];
const GAP = 6;

/** Path data for a whole number, 20 units high, with its top left corner at the origin. */
export function numeral(value: number): { d: string; width: number } {
  let d = "";
  let x = 0;
  for (const digit of String(value)) {
    d += `M${x} 0${DIGITS[Number(digit)] ?? ""}`;
    x += (digit === "1" ? 6.5 : 12) + GAP;
  }
  return { d, width: x - GAP };
}
