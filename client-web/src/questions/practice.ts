// What is needed to ask missed questions again. The server sends none back with its wrong answers.
import { readStored, writeStored } from "../storage";
import type { Item } from "./decks";

const KEY = "ladders.playedDeck";

export const keepForPractice = (items: Item[]): void => writeStored("device", KEY, items);

/** Each as it is in the deck that this device last played, if it is there. */
export function withWrongAnswers(missed: Item[]): Item[] {
  const played = readStored<Item[]>("device", KEY) ?? [];
  return missed.map(
    (item) =>
      played.find(({ text, right }) => text === item.text && `${right}` === `${item.right}`) ??
      item,
  );
}
