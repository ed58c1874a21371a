// The questions that are picked before a game.
import { Asked } from "@ladders/client/proto";
import { decksText as words } from "../text/rest";
import { sumsWithin, TABLES, timesTables } from "./arithmetic";
import { currentDeck, type Item } from "./decks";
import { keepForPractice } from "./practice";

export interface QuizChoice {
  source: "times" | "sums" | "own";
  /** None stands for all. */
  tables: number[];
  within: number;
  /** Arithmetic is answered by typing, and not by picking. */
  typed: boolean;
  asked: Asked;
}

export const FIRST_CHOICE: QuizChoice = {
  source: "times",
  tables: [],
  within: 20,
  typed: false,
  asked: Asked.EVERY_ROLL,
};

/** Throws an error that can be shown, if the user's own deck is not fit to play. */
export function itemsOf({ source, tables, within, typed }: QuizChoice): Item[] {
  if (source === "own") {
    const { rows } = currentDeck.value;
    const unread = rows.filter(({ problem }) => problem).length;
    if (unread > 0) throw new Error(words.toMend(unread));
    if (rows.length === 0) throw new Error(words.empty);
    return rows.map(({ item }) => item);
  }
  const items =
    source === "times" ? timesTables(tables.length > 0 ? tables : TABLES) : sumsWithin(within);
  return typed ? items.map((item) => ({ ...item, wrong: [] })) : items;
}

/** The deck for a game that is about to be played. It throws as `itemsOf` does. */
export function questionsFor(choice: QuizChoice): { asked: Asked; items: Item[] } {
  const items = itemsOf(choice);
  keepForPractice(items);
  return { asked: choice.asked, items };
}
