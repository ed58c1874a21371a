// The first sheet of an Excel workbook, such as Kahoot's, as text for the server to read.
import { readSheet } from "read-excel-file/universal";
import { decksText as words } from "../text/rest";
import { csvOf } from "../ui/csv";
import { tooLarge } from "./decks";

/** Beside its text, a workbook holds styles and pictures. */
const LARGEST_BYTES = 2 * 1024 * 1024;

function shown(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  // A spreadsheet shows 15 digits, and stores more.
  if (typeof cell === "number") return `${Number(cell.toPrecision(15))}`;
  // Without line breaks, the line that a problem names is the sheet's row.
  return `${cell ?? ""}`.replace(/\s*[\r\n]\s*/g, " ");
}

export async function workbookAsCsv(file: File): Promise<string> {
  if (file.size > LARGEST_BYTES) throw tooLarge();
  const rows = await readSheet(file).catch(() => Promise.reject(new Error(words.badWorkbook)));
  return csvOf(rows.map((cells) => cells.map(shown)));
}
