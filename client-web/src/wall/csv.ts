// The results as a file for a spreadsheet.
import { wallText } from "../text/wall";
import { placesIn, type Row, roundsOf } from "./standings";

const words = wallText.results;

/** Without it, Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** A spreadsheet runs a cell that begins with one of these, in quotes too. */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;

function cell(value?: string | number): string {
  if (typeof value !== "string") return `${value ?? ""}`;
  return `"${FORMULA.test(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

/** Each game has a column, since a spreadsheet would take places such as "1, 3" for one number. */
export function csvOf(rows: Row[]): string {
  const games = roundsOf(rows).flatMap((round) => {
    const most = Math.max(...rows.map((row) => placesIn(row, round).length));
    return Array.from({ length: most }, (_, index) => ({ round, index }));
  });
  const head = [words.name, words.table, words.games, words.wins];
  const lines = [
    [...head, ...games.map(({ round, index }) => words.game(round, index + 1))],
    ...rows.map((row) => [
      ...[row.name, row.table, row.games, row.wins],
      ...games.map(({ round, index }) => placesIn(row, round)[index]),
    ]),
  ];
  return BYTE_ORDER_MARK + lines.map((line) => `${line.map(cell).join()}\r\n`).join("");
}
