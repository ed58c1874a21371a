// The board that someone has asked for. The server makes and validates it.
import type { MessageInitShape } from "@bufbuild/protobuf";
import type { BoardQuerySchema, BoardReport, Rules } from "@ladders/client/proto";
import { boardOf, isSameVariant, lastSquare, type Variant } from "@ladders/client/state";
import { signal } from "@preact/signals";
import { fetchBoard } from "../api";

export const PRESETS = ["arcade", "classic", "party", "tactics", "little"] as const;
export type Preset = (typeof PRESETS)[number];

export interface BoardChoice {
  /** What the choice starts from: a preset, or a room's own board and rules. */
  base: Preset | Variant;
  /** A generated board, in place of the base's. */
  recipe?: { size: number; seed: number };
  /** In place of the base's. */
  rules?: Rules;
}

type Query = MessageInitShape<typeof BoardQuerySchema>;

/** The choice on the welcome screen. */
export const boardChoice = signal<BoardChoice>({ base: "arcade" });

const reports = new Map<string, BoardReport>();

async function fetchReport(query: Query): Promise<BoardReport> {
  const key = JSON.stringify(query);
  const report = reports.get(key) ?? (await fetchBoard(query));
  reports.set(key, report);
  if (report.problem) throw new Error(report.problem.message);
  return report;
}

/** Rejects with the problem if the board cannot be played. */
export async function resolveBoard({ base, recipe, rules }: BoardChoice): Promise<BoardReport> {
  if (!recipe) {
    return typeof base === "string"
      ? fetchReport({ source: { case: "preset", value: base }, rules })
      : fetchReport({
          source: { case: "board", value: boardOf(base) },
          rules: rules ?? base.rules,
        });
  }
  // A generated board keeps what it can of the base: its shape, the special squares that fit, and
  // its name and description, unless they are a preset's.
  const original = await resolveBoard({ base });
  const board = boardOf(original);
  const { size, seed } = recipe;
  const shape =
    size === lastSquare(board) ? { columns: board.columns, rows: board.rows } : { size };
  const extraTurnSquares = board.extraTurnSquares.filter((square) => square < size);
  const missedTurnSquares = board.missedTurnSquares.filter((square) => square < size);
  const value = { ...shape, seed, extraTurnSquares, missedTurnSquares };
  const report = await fetchReport({
    source: { case: "recipe", value },
    rules: rules ?? original.rules,
  });
  const { name, description, firstRow } = board;
  const words = typeof base === "string" ? {} : { name, description };
  return { ...report, board: { ...boardOf(report), ...words, firstRow } };
}

export const isUnchanged = ({ recipe, rules }: BoardChoice): boolean => !recipe && !rules;

/** The choice as the fields of a `create` or a `configure`. */
export async function variantFor(wanted: BoardChoice): Promise<Variant & { preset?: string }> {
  if (typeof wanted.base === "string" && isUnchanged(wanted)) return { preset: wanted.base };
  const { board, rules } = await resolveBoard(wanted);
  return { board, rules };
}

/** The preset that a room's board and rules are, or else they themselves. */
export async function baseOf({ board, rules }: Variant): Promise<BoardChoice["base"]> {
  const own = { board, rules };
  const presets = await Promise.all(
    PRESETS.map((base) => resolveBoard({ base }).catch(() => ({}))),
  );
  return PRESETS[presets.findIndex((preset) => isSameVariant(preset, own))] ?? own;
}
