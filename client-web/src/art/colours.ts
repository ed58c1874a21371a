// The colours that drawings share. Those that change at night are in palette.css.
import { Colour } from "@ladders/client/proto";

export const OUTLINE = "#2b2447";
export const CREAM = "#fffaea";
export const GOLD = "#ffc533";
export const DEEP_GOLD = "#d98a0b";

const PAINTS: Partial<Record<Colour, string>> = {
  [Colour.RED]: "red",
  [Colour.BLUE]: "blue",
  [Colour.YELLOW]: "yellow",
  [Colour.GREEN]: "green",
  [Colour.PURPLE]: "purple",
  [Colour.ORANGE]: "orange",
};

/** A seat's colour, as a CSS value. */
export function paint(colour: Colour): string {
  return `var(--${PAINTS[colour] ?? "line"})`;
}
