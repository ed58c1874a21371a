// The board that someone has asked for. The server makes and judges it.
import { signal } from "@preact/signals";
import { fetchBoard } from "../api";
import type { Board, BoardReport, Rules } from "../proto";

export const PRESETS = ["arcade", "classic", "party"] as const;
export type Preset = (typeof PRESETS)[number];

export interface Order {
  preset: Preset;
  /** A generated board, in place of the preset's. */
  recipe?: { size: number; seed: number };
  rules?: Rules;
}

export const order = signal<Order>({ preset: "arcade" });

const reports = new Map<string, BoardReport>();

/** Rejects with the problem if the board cannot be played. */
export async function fill({ preset, recipe, rules }: Order): Promise<BoardReport> {
  const key = JSON.stringify([recipe ?? preset, rules]);
  const source = recipe
    ? ({ case: "recipe", value: recipe } as const)
    : ({ case: "preset", value: preset } as const);
  const report = reports.get(key) ?? (await fetchBoard({ source, rules }));
  reports.set(key, report);
  if (report.problem) throw new Error(report.problem.message);
  return report;
}

/** The order as the fields of a `create` or a `configure`. */
export async function orderedVariant(): Promise<{ preset?: string; board?: Board; rules?: Rules }> {
  if (!order.value.rules) return { preset: order.value.preset };
  const { board, rules } = await fill(order.value);
  return { board, rules };
}
