// A table as a file for a spreadsheet.

/** Without it, Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** A spreadsheet runs a cell that begins with one of these, in quotes too. */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;

function cell(value: string | number): string {
  if (typeof value !== "string") return `${value}`;
  return `"${FORMULA.test(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

export function csvOf(rows: (string | number)[][]): string {
  const lines = rows.map((cells) => `${cells.map(cell).join()}\r\n`);
  return BYTE_ORDER_MARK + lines.join("");
}
