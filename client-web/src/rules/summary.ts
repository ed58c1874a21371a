// The line that sums up a game in the lobby and the room list. It stands apart from the table of
// rules, which is not in the first load.
import { Enter, type Rules, ThirdInARow } from "@ladders/client/proto";
import { text } from "../text/first";

const words = text.summary;

/** Such as "100 squares, 2 dice of 8 sides". */
export function summarise(squares: number, rules: Rules): string {
  const sides = rules.sides || 6;
  const parts = [
    words.squares(squares),
    words.dice(rules.dice || 1, sides),
    rules.choice && words.choice,
    rules.enter === Enter.TOP && words.enter(sides),
    rules.thirdInARow === ThirdInARow.LOSE_TURN && words.thirdIsLost,
    rules.thirdInARow === ThirdInARow.BACK_TO_START && words.thirdGoesBack,
    rules.places && words.places,
  ];
  return text.phrases(parts.filter((part) => part !== false));
}
