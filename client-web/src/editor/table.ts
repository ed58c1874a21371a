// Opens a table (CSV or the like). It holds only snakes and ladders, so the rest of the draft stays.

import type { Board, Problem } from "@ladders/client/proto";
import { fetchBoard } from "../api";
import { text as pageText } from "../text/first";
import { isolate } from "../text/isolate";
import { editorText as text } from "../text/rest";
import { validDraft } from "./analysis";
import { enlarged, withJumpsOf } from "./draft";
import { changeBoard, draft } from "./history";
import { FixableError } from "./notice";
import { startAnother } from "./shelving";

interface Table {
  name: string;
  content: Uint8Array;
}

export const isTable = (name: string): boolean => /\.(csv|tsv|txt)$/i.test(name);

/** The server refuses a first line such as `7 6`, which may be a jump or the size. */
function sizeIn({ reason, values }: Problem): Pick<Board, "columns" | "rows"> | undefined {
  const size = { columns: Number(values.columns), rows: Number(values.rows) };
  return reason === "line_jump_or_size" ? size : undefined;
}

/** The line is left empty, so that the others keep their numbers. */
function withoutLine({ name, content }: Table, line: number): Table {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[content[0] ?? 0] ?? "utf-8";
  const lines = new TextDecoder(encoding).decode(content).split(/\r\n?|\n/);
  lines[line - 1] = "";
  return { name, content: new TextEncoder().encode(lines.join("\n")) };
}

/** Resolves to what is worth saying about it, or rejects with why it cannot be opened. */
export async function loadTable(table: Table, grid: Board): Promise<string> {
  const { columns, rows } = grid;
  const report = await fetchBoard({
    source: { case: "file", value: { ...table, columns, rows } },
    rules: draft.value.rules,
  });
  const { problem } = report;
  const size = problem && sizeIn(problem);
  if (size) {
    const sized = { ...grid, ...size };
    const opened = await loadTable(withoutLine(table, problem.line), sized);
    return pageText.sentences([opened, text.readAsSize(problem.line, sized)]);
  }
  if (problem?.squaresNeeded) {
    const bigger = enlarged(grid, problem.squaresNeeded);
    throw new FixableError(
      text.tooSmall(isolate(table.name), problem.squaresNeeded, columns * rows, problem.line),
      { label: text.enlarge(bigger), work: () => loadTable(table, bigger) },
    );
  }
  const read = validDraft(report).board;
  startAnother();
  changeBoard((board) => withJumpsOf(board, read));
  return text.opened(isolate(table.name), report.notes);
}
