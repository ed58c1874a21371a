// An Excel workbook, such as Kahoot's, as text for the server to read.
import readWorkbook from "read-excel-file/universal";
import { decksText as words } from "../text/rest";
import { csvOf } from "../ui/csv";
import { tooLarge } from "./decks";

/** Beside its text, a workbook holds styles and pictures. */
const LARGEST_BYTES = 2 * 1024 * 1024;
/** A time of day is stored as on the first day of the workbook's calendar. */
const LAST_DAY_ZERO = Date.UTC(1904, 0, 2);

function asText(cell: unknown): string {
  if (cell instanceof Date) {
    const [date = "", time = ""] = new Date(Math.round(+cell / 1000) * 1000)
      .toISOString()
      .split("T");
    return +cell < LAST_DAY_ZERO ? time.replace(/^0|(:00)?\.000Z$/g, "") : date;
  }
  // A spreadsheet shows 15 digits, and stores more.
  if (typeof cell === "number") return `${Number(cell.toPrecision(15))}`;
  // Without line breaks, the line that a problem names is the sheet's row.
  return `${cell ?? ""}`.replace(/\s*[\r\n]\s*/g, " ");
}

const mayLookDifferent = (cell: unknown): boolean =>
  cell instanceof Date || (typeof cell === "number" && !Number.isInteger(cell));

/** The first sheet that has anything in it, and any notes on it. */
export async function workbookAsCsv(file: File): Promise<{ csv: string; notes: string[] }> {
  if (file.size > LARGEST_BYTES) throw tooLarge();
  const sheets = await readWorkbook(file).catch(() => Promise.reject(new Error(words.badWorkbook)));
  const [rows = [], ...others] = sheets.map(({ data }) => data).filter(({ length }) => length > 0);
  const notes = [
    ...(others.length > 0 ? [words.firstSheet] : []),
    ...(rows.flat().some(mayLookDifferent) ? [words.asStored] : []),
  ];
  return { csv: csvOf(rows.map((cells) => cells.map(asText))), notes };
}
