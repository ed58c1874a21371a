// The results as a file for a spreadsheet.
import { cellsOf, type Row } from "./standings";

/** Without it, Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** A spreadsheet runs a cell that begins with one of these, in quotes too. */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;

function cell(value: string | number): string {
  if (typeof value !== "string") return `${value}`;
  return `"${FORMULA.test(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

export function csvOf(rows: Row[]): string {
  const lines = cellsOf(rows).map((cells) => `${cells.map(cell).join()}\r\n`);
  return BYTE_ORDER_MARK + lines.join("");
}
