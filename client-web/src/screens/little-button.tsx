// The welcome's picture of a baby snake over the first numbers, which starts a game for the youngest.
import type { JSX } from "preact";
import { Art, At, Line } from "../art/drawing";
import { steered } from "../art/jumps";
import { numeral } from "../art/numerals";
import { snake } from "../art/snake";
import { speed } from "../play-settings";
import { createRoom } from "../room/navigation";
import { myLooks } from "../setup/looks";
import { youngestText as words } from "../text/first";
import { IconButton } from "../ui/controls";

const BABY = steered(24, -26, 22, 0, 4, 10, -10, -20, -28, -20, -34, 6, -46, -8);

function start(): void {
  // An older child may have left it fast.
  speed.value = 1;
  createRoom({ preset: "little", seats: 2 }, [myLooks.value]);
}

export function LittleButton(): JSX.Element {
  return (
    <IconButton class="little" label={words.little} onClick={start}>
      <Art>
        {snake(BABY, 0, 8)}
        <At x={-25} y={24} scale={1.15}>
          <Line d={numeral(123).d} colour="currentColor" width={4.5} />
        </At>
      </Art>
    </IconButton>
  );
}
