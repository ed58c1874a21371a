// What is needed to ask missed questions again. The server sends none back with its wrong answers.
import { readStored, removeStored, writeStored } from "../storage";
import type { Item } from "./decks";

const KEY = "ladders.playedDeck";

export const keepForPractice = (items: Item[]): void => writeStored("tab", KEY, items);

export const forgetPractice = (): void => removeStored("tab", KEY);

/** Each as it is in the deck that this tab last played, if it is there. */
export function withWrongAnswers(missed: Item[]): Item[] {
  const played = readStored<Item[]>("tab", KEY) ?? [];
  return missed.map(
    (item) =>
      played.find(({ text, right }) => text === item.text && `${right}` === `${item.right}`) ??
      item,
  );
}
