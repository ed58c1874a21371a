// Questions from text and files, which the server reads, and back into a file.
import type { DeckRemark, DeckReport } from "@ladders/client/proto";
import { fetchDeck } from "../api";
import { decksText as words } from "../text/rest";
import { csvOf } from "../ui/csv";
import { type Item, type Row, tooLarge } from "./decks";
import { DECK_KIB } from "./limits";

export interface Reading {
  rows: Row[];
  /** What was passed over, or taken in a way that may not be meant. */
  notes: string[];
}

/** What people put before an answer, and the server takes for part of a spoken prompt. */
const OTHER_SEPARATORS = /[،؛，；]| [-–=] /;

const describe = ({ line, message }: DeckRemark): string =>
  line ? words.onLine(line, message) : message;

const itemOf = ({ text = "", right = [], wrong = [] }: Partial<Item> = {}): Item => ({
  text,
  right,
  wrong,
});

function rowsOf({ items, lines, problems }: DeckReport): Row[] {
  const read = items.map((item, i) => ({ line: lines[i] ?? 0, row: { item: itemOf(item) } }));
  const unread = problems.map((remark) => ({
    line: remark.line,
    row: { item: itemOf(remark.question), problem: describe(remark) },
  }));
  return [...read, ...unread].sort((a, b) => a.line - b.line).map(({ row }) => row);
}

/** Rejects with an error that can be shown, if nothing at all can be made of it. */
export async function readQuestions(source: Blob): Promise<Reading> {
  if (source.size > DECK_KIB * 1024) throw tooLarge();
  const report = await fetchDeck(source);
  const { items, problems, notes } = report;
  if (items.length === 0 && problems.every(({ question }) => !question)) {
    throw new Error(problems.map(describe).join(" "));
  }
  const seemsParted = items.some(({ text }) => OTHER_SEPARATORS.test(text));
  const hints = seemsParted && items.every(({ right }) => !right.length) ? [words.noAnswers] : [];
  return { rows: rowsOf(report), notes: [...hints, ...notes.map(describe)] };
}

export async function readFile(file: File): Promise<Reading> {
  if (!/\.xlsx$/i.test(file.name)) return readQuestions(file);
  const { workbookAsCsv } = await import("./workbook");
  const sheet = await workbookAsCsv(file);
  const { rows, notes } = await readQuestions(new Blob([sheet.csv]));
  return { rows, notes: [...sheet.notes, ...notes] };
}

/** Our own table. Its header is in English whatever the page's language, as the reader knows it. */
export function asCsv(items: Item[]): string {
  const most = (kind: "right" | "wrong"): number =>
    Math.max(1, ...items.map((item) => item[kind].length));
  const [rights, wrongs] = [most("right"), most("wrong")];
  const padded = (cells: string[], length: number, filler = ""): string[] =>
    Array.from({ length }, (_, i) => cells[i] ?? filler);
  return csvOf([
    ["Question", ...padded([], rights, "Right answer"), ...padded([], wrongs, "Wrong answer")],
    ...items.map(({ text, right, wrong }) => [text, ...padded(right, rights), ...wrong]),
  ]);
}

/** The item as the server would keep it. Rejects with what is wrong with it. */
export async function checked(item: Item): Promise<Item> {
  const { items, problems } = await fetchDeck(new Blob([asCsv([item])]));
  if (problems[0]) throw new Error(problems[0].message);
  return itemOf(items[0]);
}
