// New snakes and ladders for the present size, marks and rules.

import type { BoardReport } from "@ladders/client/proto";
import { fetchBoard } from "../api";
import { pack } from "../setup/packed-board";
import { text as pageText } from "../text/first";
import { editorText as text } from "../text/rest";
import { validDraft } from "./analysis";
import { type Draft, withJumpsOf } from "./draft";
import { changeBoard, draft } from "./history";
import { minutesOf, ROLLS_A_MINUTE } from "./length";

/** The generator comes within a few percent, which in a long game may be a minute out. */
const MAX_TRIES = 3;

function fetchGenerated({ board, rules }: Draft, minutes: number): Promise<BoardReport> {
  const { columns, rows, extraTurnSquares, missedTurnSquares } = board;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const rolls = minutes * ROLLS_A_MINUTE;
  const recipe = { columns, rows, extraTurnSquares, missedTurnSquares, seed, rolls };
  return fetchBoard({ source: { case: "recipe", value: recipe }, rules });
}

async function nearest(base: Draft, minutes: number): Promise<BoardReport> {
  const miss = ({ length }: BoardReport): number =>
    length ? Math.abs(minutesOf(length) - minutes) : Infinity;
  let best = await fetchGenerated(base, minutes);
  for (let tries = 1; tries < MAX_TRIES && miss(best) > 0; tries++) {
    const next = await fetchGenerated(base, minutes);
    if (miss(next) < miss(best)) best = next;
  }
  if (!best.problem) return best;
  // The server refuses in rolls. If a board of any length can be made, the length was at fault.
  const usual = await fetchGenerated(base, 0);
  if (usual.problem) return usual;
  throw new Error(text.outOfReach(minutes, minutesOf(usual.length)));
}

const withoutWords = ({ board, rules }: Draft): string =>
  pack({ board: { ...board, name: "", description: "" }, rules });

/** With no `minutes`, any length will do. */
export async function generate(minutes: number): Promise<string> {
  const base = draft.value;
  const report = await (minutes ? nearest(base, minutes) : fetchGenerated(base, 0));
  // It can take seconds, and the answer must not replace what was made in that time.
  if (withoutWords(draft.value) !== withoutWords(base)) throw new Error(text.overtaken);
  const made = validDraft(report).board;
  changeBoard((board) => withJumpsOf(board, made));
  return pageText.sentences([text.generated(minutesOf(report.length)), text.replaced]);
}
