import type { JSX } from "preact";
import { SPEEDS, speed } from "../play-settings";
import { youngestText as words } from "../text/first";
import { IconButton } from "../ui/controls";
import { focusRoll } from "./roll-button";

/** Each press gives the next speed. */
export function SpeedButton(): JSX.Element {
  const change = ({ detail }: MouseEvent): void => {
    speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + 1] ?? 1;
    // The keyboard keeps its place, to press again.
    if (detail) focusRoll();
  };
  return (
    <IconButton label={words.speed(speed.value)} onClick={change}>
      {words.times(speed.value)}
    </IconButton>
  );
}
