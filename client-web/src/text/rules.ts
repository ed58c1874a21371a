// The words for each rule in rules/rules.tsx. A `summary` goes on from those before it.
import { count, withArticle } from "./grammar";

export const ruleText = {
  dice: { label: "Dice", summary: (dice: number) => `, ${count(dice, "die", "dice")}` },
  sides: { label: "Sides", summary: (sides: number) => (sides === 6 ? "" : ` of ${sides} sides`) },
  overshoot: {
    label: "Past the last square",
    stay: "Stay",
    bounce: "Bounce",
    win: "Win",
    bounceLesson: "Roll too many at the end, and you bounce back.",
    stayLesson: (dice: number) =>
      `Roll too many at the end, and you stay put.${dice > 1 ? " Very near it, you roll one die." : ""}`,
  },
  extraTurn: {
    label: "Another turn",
    lesson: (what: string) => `Roll ${what}, and you roll again.`,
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
