// The words for counting along and reading aloud, and for what the device keeps between visits.
import { intl } from "./intl";
import { boardsText } from "./rest";

const { list } = intl("en-GB");

export const presetsText = {
  ...boardsText.presets,
  little: { name: "Little", blurb: "Thirty squares, for the youngest." },
};

export const aidsText = {
  countAlong: "Count along",
  countHint: "After your roll, tap each next square to move your piece.",
  readAloud: "Read aloud",
  tapNext: "Tap the next square",
  stepTo: (square: number) => `Step to ${square}`,
  counted: (square: number, step: number, steps: number) =>
    `On ${square}. Step ${step} of ${steps}.`,
};

export const keptText = {
  shelf: "Your boards",
  unnamed: (squares: number) => `${squares} squares`,
  ownBoard: "A board of your own.",
  unshelve: "Take it off the shelf",
  recent: "Recent games",
  won: (winner: string, others: string[]) => `${winner} won against ${list(others)}.`,
  played: (names: string[]) => `${list(names)} played.`,
  forget: "Forget these games",
};
