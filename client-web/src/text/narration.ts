// The sentences of the game's log. In English they match core/game/narration.cpp.
import { ordinal, withArticle } from "./grammar";

function thrown(dice: number[], distance: number): string {
  const total = dice.reduce((sum, face) => sum + face, 0);
  if (dice.length < 2) return withArticle(total);
  const faces = `${dice.slice(0, -1).join(", ")} and ${dice.at(-1)}`;
  return distance ? `${faces}, and takes ${distance}` : `${faces}, making ${total}`;
}

export const narration = {
  starts: (name: string, spun: boolean) =>
    spun ? `The wheel picks ${name} to start.` : `${name} starts.`,
  covered: (name: string) => `A bot plays for ${name}.`,
  rolls: (name: string, dice: number[], distance: number) =>
    `${name} rolls ${thrown(dice, distance)}.`,
  keptOut: (sides: number) => `It takes ${withArticle(sides)} to enter.`,
  thirdStays: (on: number) => `Three in a row! Staying on ${on}.`,
  thirdGoesBack: "Three in a row! Back to the start.",
  walk: (from: number, to: number) => `Moving from ${from} to ${to}.`,
  bounce: (from: number, to: number) =>
    from === to ? `Too far! Bouncing back to ${to}.` : `Too far! Bouncing from ${from} to ${to}.`,
  stay: (_: number, on: number) => `Too far! Staying on ${on}.`,
  ladder: (from: number, to: number) => `Yay! A ladder! Moving from ${from} to ${to}.`,
  snake: (from: number, to: number) => `Oops! A snake! Moving from ${from} to ${to}.`,
  miss: (_: number, on: number) => `Oh no! Square ${on} costs a turn.`,
  bump: (name: string) => `Bump! ${name} goes back to the start.`,
  doubleMove: "A double move!",
  again: (name: string) => `${name} gets another roll.`,
  finished: (name: string) => `${name} has finished!`,
  skipped: (name: string) => `${name} misses a turn.`,
  notShown: (moves: number) =>
    moves === 1 ? "1 move is not shown." : `${moves} moves are not shown.`,
  standsOn: (name: string, square: number) =>
    square ? `${name} is on ${square}.` : `${name} is at the start.`,
  wins: (name: string) => `${name} wins the game!`,
  placed: (name: string, place: number) => `${name} is ${ordinal(place)}.`,
  timeUp: "Time is up.",
  noWinner: "The game ends with no winner.",
};
