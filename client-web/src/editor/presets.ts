// The presets, as the server has them.
import { fetchBoard } from "../api";
import type { Board, BoardReport } from "../proto";
import { PRESETS } from "../room/order";
import { remembered } from "../storage";

/** By preset. They are stored so that they are known at once after a reload, and offline. */
const descriptions = remembered<Record<string, string>>("preset-descriptions", {});

export const describesPreset = ({ description }: Board): boolean =>
  Object.values(descriptions.value).includes(description);

export async function fetchPreset(name: string): Promise<BoardReport> {
  const report = await fetchBoard({ source: { case: "preset", value: name } });
  if (report.board)
    descriptions.value = { ...descriptions.value, [name]: report.board.description };
  return report;
}

/** A preset may come in a link or a file too, so the editor must know them all. */
export function learnPresets(): void {
  void Promise.allSettled(PRESETS.filter((name) => !descriptions.value[name]).map(fetchPreset));
}
