// What the review of a game's choices says.
import type { Mistake } from "@ladders/client/proto";
import { count, list } from "./grammar";

function points(cost: number, exact: boolean): string {
  const all = cost * 100;
  return `${exact ? "" : "about "}${count(Number(all.toFixed(all < 1 ? 1 : 0)), "point")}`;
}

export const reviewText = {
  title: "The costliest choices",
  waiting: "Going over the choices…",
  failed: "The choices could not be reviewed just now.",
  unit: "A point is 1% of the chance to win.",
  mistake: (name: string, { roll, distance, best, cost }: Mistake, exact: boolean) =>
    `${name} took ${distance} on roll ${roll}. Taking ${best} was better, by ${points(cost, exact)}.`,
  flawless: (names: string[]) => `${list(names)} made no costly choice.`,
  goTo: (name: string, roll: number) => `${name}’s costliest choice, on roll ${roll}`,
};
