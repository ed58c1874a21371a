// Where whole boards come from and go to: files, links, presets and the generator. Each function
// that takes a board in resolves to what is worth saying about it, or rejects with why it cannot.
import { fetchBoard } from "../api";
import type { BoardReport } from "../proto";
import { editorText as text } from "../text/editor";
import { type Draft, pack, unpack } from "./draft";
import { change, draft } from "./history";
import { judge } from "./judge";

const LINK_PREFIX = "#board=";
/** One byte past the server's limit, which is enough for it to refuse the file in its own words. */
const MAX_READ_BYTES = 64 * 1024 + 1;

/** The board and rules in full, or else it throws the problem. */
export function accepted({ problem, board, rules }: BoardReport): Draft {
  if (board && rules) return { board, rules };
  throw new Error(text.problem(problem?.message ?? "", problem?.line ?? 0));
}

export async function openFile(file: File): Promise<string> {
  const content = new Uint8Array(await file.slice(0, MAX_READ_BYTES).arrayBuffer());
  const { columns, rows } = draft.value.board;
  // A table has no grid of its own.
  const grid = /\.(csv|tsv|txt)$/i.test(file.name) ? { columns, rows } : {};
  const report = await fetchBoard({
    source: { case: "file", value: { name: file.name, content, ...grid } },
  });
  change(accepted(report));
  return [text.opened(file.name), ...report.notes].join(" ");
}

export async function saveFile(): Promise<string> {
  const report = await judge(draft.value);
  const stem = accepted(report)
    .board.name.match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-");
  const link = document.createElement("a");
  link.download = `${stem?.toLowerCase() ?? text.fileStem}.yaml`;
  link.href = `data:application/yaml,${encodeURIComponent(report.file)}`;
  link.click();
  return text.saved(link.download);
}

export async function openPreset(name: string): Promise<string> {
  change(accepted(await fetchBoard({ source: { case: "preset", value: name } })));
  return text.replaced;
}

/** New snakes and ladders for the present size and rules. With no `rolls`, any length will do. */
export async function generate(rolls: number): Promise<string> {
  const { columns, rows } = draft.value.board;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const recipe = { columns, rows, seed, rolls };
  const { board } = accepted(
    await fetchBoard({ source: { case: "recipe", value: recipe }, rules: draft.value.rules }),
  );
  const { name, description, firstRow } = draft.value.board;
  change({ board: { ...board, name, description, firstRow } });
  return text.replaced;
}

export const linkTo = (shared: Draft): string =>
  `${location.origin}/editor${LINK_PREFIX}${pack(shared)}`;

export const atLink = (): boolean => location.hash.startsWith(LINK_PREFIX);

/** Anyone can write a link, so its board is drawn only once the server has accepted it. */
export async function openLink(): Promise<string> {
  const shared = unpack(location.hash.slice(LINK_PREFIX.length));
  if (!shared) throw new Error(text.brokenLink);
  change(accepted(await judge(shared)));
  // Otherwise a reload would put the shared board back over later changes.
  history.replaceState(null, "", location.pathname);
  return text.openedLink;
}
