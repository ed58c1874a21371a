// The words for each rule in rules/rules.tsx.
import { withArticle } from "./grammar";

export const ruleText = {
  dice: { label: "Dice" },
  sides: { label: "Sides" },
  choice: { label: "Choose either die, or their sum" },
  overshoot: {
    label: "Past the last square",
    stay: "Stay",
    bounce: "Bounce",
    win: "Win",
    bounceLesson: "Roll too many at the end, and you bounce back.",
    stayLesson: (oneDie: boolean) =>
      `Roll too many at the end, and you stay put.${oneDie ? " Very near it, you roll one die." : ""}`,
  },
  extraTurn: {
    label: "Another turn",
    lesson: (what: string) => `Roll ${what}, and you roll again.`,
  },
  thirdInARow: {
    label: "The third in a row",
    counts: "Counts",
    loseTurn: "Is lost",
    backToStart: "Back to start",
    lesson: (what: string, back: boolean) =>
      `Roll ${what} three times in a row, and ${back ? "you go back to the start" : "the third is lost"}.`,
  },
  enter: {
    label: "Leave the start only on a top roll",
    lesson: (dice: number, sides: number) =>
      `You need ${withArticle(sides)}${dice > 1 ? " on a die" : ""} to leave the start.`,
  },
  places: {
    label: "Play on for second and third",
    lesson: "When someone wins, the rest play on for the other places.",
  },
  doubleMove: {
    label: "Move twice",
    lesson: (what: string) => `Roll ${what}, and you move twice.`,
  },
  collisions: {
    label: "Bump others to the start",
    lesson: "Land on someone, and they go back to the start.",
  },
  firstPlayer: { label: "A wheel picks who starts", lesson: "The wheel picks who goes first." },
};

/** The throws that set off a rule: as its options, and inside its lesson. */
export const triggerText = {
  never: "Never",
  top: (dice: number, sides: number) => (dice > 1 ? `All ${sides}s` : `On ${sides}`),
  doubles: "Doubles",
  topInLesson: (dice: number, sides: number) => (dice > 1 ? `all ${sides}s` : withArticle(sides)),
  doublesInLesson: "the same on every die",
};

/** The lessons that are about the board, and no one rule. */
export const lessonText = {
  move: (dice: number) =>
    dice > 1
      ? "Roll the dice, add them up, and hop that many squares."
      : "Roll, and hop that many squares.",
  choose: "Roll two dice. Move by one of them, or by both added up: you choose!",
  ladder: "Land at the foot of a ladder, and up you go!",
  snake: "Land on a snake’s head, and you slide to its tail.",
  win: (last: number, orPast: boolean) =>
    orPast
      ? `Be the first to reach or pass ${last}, and you win.`
      : `Be the first to land on ${last}, and you win.`,
  extraSquare: "Stop on this sign, and you roll again.",
  missedSquare: "Stop on this sign, and you miss a turn.",
};
