// The questions that are picked before a game.
import { Asked } from "@ladders/client/proto";
import { decksText as words } from "../text/questions";
import { sumsWithin, TABLES, timesTables } from "./arithmetic";
import { currentDeck, type Item } from "./decks";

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
export function questionsFor(choice: QuizChoice): { asked: Asked; items: Item[] } {
  const { source, tables, within, typed, asked } = choice;
  if (source === "own") {
    const { rows } = currentDeck.value;
    const unread = rows.filter(({ problem }) => problem).length;
    if (unread > 0) throw new Error(words.toMend(unread));
    if (rows.length === 0) throw new Error(words.empty);
    return { asked, items: rows.map(({ item }) => item) };
  }
  const items =
    source === "times" ? timesTables(tables.length > 0 ? tables : TABLES) : sumsWithin(within);
  return { asked, items: typed ? items.map((item) => ({ ...item, wrong: [] })) : items };
}
