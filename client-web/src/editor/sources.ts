// Where whole boards come from and go to: files, links and presets. Each function that takes a
// board in resolves to what is worth saying about it, or rejects with why it cannot.

import { fetchBoard, fetchServer } from "../api";
import { editorLink, LINK_PREFIX, unpack } from "../setup/packed-board";
import { boardName } from "../text/board-name";
import { text as pageText } from "../text/first";
import { isolate } from "../text/isolate";
import { editorText as text } from "../text/rest";
import { reachable } from "../ui/address";
import { download } from "../ui/download";
import { analyse, validDraft } from "./analysis";
import type { Draft } from "./draft";
import { draft, replaceDraft } from "./history";
import { fetchPreset } from "./presets";
import { startAnother } from "./shelving";
import { isTable, loadTable } from "./table";

/** One byte past the server's limit, which is enough for it to refuse the file in its own words. */
const MAX_READ_BYTES = 64 * 1024 + 1;

function openAnother(next: Draft): void {
  startAnother();
  replaceDraft(next);
}

export async function loadFile(file: File): Promise<string> {
  const content = new Uint8Array(await file.slice(0, MAX_READ_BYTES).arrayBuffer());
  const upload = { name: file.name, content };
  if (isTable(file.name)) return loadTable(upload, draft.value.board);
  const report = await fetchBoard({ source: { case: "file", value: upload } });
  openAnother(validDraft(report));
  return text.opened(file.name, report.notes);
}

export async function saveFile(): Promise<string> {
  const report = await analyse(draft.value);
  const stem = validDraft(report)
    .board.name.match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-");
  const name = `${stem?.toLowerCase() ?? text.fileStem}.yaml`;
  download(name, report.file, "application/yaml");
  return text.saved(isolate(name));
}

export async function loadPreset(name: string): Promise<string> {
  const preset = validDraft(await fetchPreset(name));
  openAnother(preset);
  return pageText.sentences([text.opened(boardName(preset.board)), text.replaced]);
}

export async function makeLink(): Promise<string> {
  const [report, { url }] = await Promise.all([analyse(draft.value), fetchServer()]);
  return reachable(url) + editorLink(validDraft(report));
}

export const atLink = (): boolean => location.hash.startsWith(LINK_PREFIX);

/** Anyone can write a link, so its board is drawn only once the server has accepted it. */
export async function loadLink(): Promise<string> {
  const shared = unpack(location.hash.slice(LINK_PREFIX.length));
  if (!shared) throw new Error(text.brokenLink);
  openAnother(validDraft(await analyse(shared)));
  // Otherwise a reload would put the shared board back over later changes.
  history.replaceState(null, "", location.pathname);
  return text.openedLink;
}
