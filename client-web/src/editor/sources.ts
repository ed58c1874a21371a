// Where whole boards come from and go to: files, links and presets. Each function that takes a
// board in resolves to what is worth saying about it, or rejects with why it cannot.

import type { Board, BoardReport } from "@ladders/client/proto";
import { fetchBoard, fetchServer } from "../api";
import { editorText as text } from "../text/editor";
import { reachable } from "../ui/address";
import { analyse, validDraft } from "./analysis";
import { enlarged, pack, unpack, withJumpsOf } from "./draft";
import { changeBoard, draft, replaceDraft } from "./history";
import { FixableError } from "./notice";
import { fetchPreset } from "./presets";

const LINK_PREFIX = "#board=";
/** One byte past the server's limit, which is enough for it to refuse the file in its own words. */
const MAX_READ_BYTES = 64 * 1024 + 1;

interface Upload {
  name: string;
  content: Uint8Array;
}

const loadedMessage = ({ name }: Upload, { notes }: BoardReport): string =>
  [text.opened(name), ...notes].join(" ");

/** A table (CSV or the like) holds only snakes and ladders, so the rest of the draft stays. */
async function loadTable(table: Upload, grid: Board): Promise<string> {
  const { columns, rows } = grid;
  const report = await fetchBoard({
    source: { case: "file", value: { ...table, columns, rows } },
    rules: draft.value.rules,
  });
  const needed = report.problem?.squaresNeeded;
  if (needed) {
    const bigger = enlarged(grid, needed);
    throw new FixableError(
      text.tooSmall(table.name, needed, columns * rows, report.problem?.line),
      {
        label: text.enlarge(bigger),
        work: () => loadTable(table, bigger),
      },
    );
  }
  const read = validDraft(report).board;
  changeBoard((board) => withJumpsOf(board, read));
  return loadedMessage(table, report);
}

export async function loadFile(file: File): Promise<string> {
  const content = new Uint8Array(await file.slice(0, MAX_READ_BYTES).arrayBuffer());
  const upload = { name: file.name, content };
  if (/\.(csv|tsv|txt)$/i.test(file.name)) return loadTable(upload, draft.value.board);
  const report = await fetchBoard({ source: { case: "file", value: upload } });
  replaceDraft(validDraft(report));
  return loadedMessage(upload, report);
}

export async function saveFile(): Promise<string> {
  const report = await analyse(draft.value);
  const stem = validDraft(report)
    .board.name.match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-");
  const link = document.createElement("a");
  link.download = `${stem?.toLowerCase() ?? text.fileStem}.yaml`;
  link.href = `data:application/yaml,${encodeURIComponent(report.file)}`;
  link.click();
  return text.saved(link.download);
}

export async function loadPreset(name: string): Promise<string> {
  const preset = validDraft(await fetchPreset(name));
  replaceDraft(preset);
  return `${text.opened(preset.board.name)} ${text.replaced}`;
}

export async function makeLink(): Promise<string> {
  const [report, { url }] = await Promise.all([analyse(draft.value), fetchServer()]);
  return `${reachable(url)}/editor${LINK_PREFIX}${pack(validDraft(report))}`;
}

export const atLink = (): boolean => location.hash.startsWith(LINK_PREFIX);

/** Anyone can write a link, so its board is drawn only once the server has accepted it. */
export async function loadLink(): Promise<string> {
  const shared = unpack(location.hash.slice(LINK_PREFIX.length));
  if (!shared) throw new Error(text.brokenLink);
  replaceDraft(validDraft(await analyse(shared)));
  // Otherwise a reload would put the shared board back over later changes.
  history.replaceState(null, "", location.pathname);
  return text.openedLink;
}
