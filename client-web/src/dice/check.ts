// Fetches a finished game's record and judges it.
import { signal } from "@preact/signals";
import { fetchRecord } from "../api";
import type { Record as GameRecord } from "../proto";
import { judge, judgeSecret, type Verdict } from "./verdict";
import type { Witness } from "./witness";

export class Check {
  readonly record = signal<GameRecord | undefined>(undefined);
  readonly verdict = signal<Verdict | undefined>(undefined);
  /** Why the record could not be fetched. */
  readonly failure = signal<Error | undefined>(undefined);

  constructor(
    readonly id: string,
    readonly witness?: Witness,
  ) {
    this.verdict.value = witness && judgeSecret(witness);
    void this.run();
  }

  async run(): Promise<void> {
    this.failure.value = undefined;
    const record = await fetchRecord(this.id).catch((error: Error) => {
      this.failure.value = error;
    });
    if (!record) return;
    this.verdict.value ??= judge(this.id, record, this.witness);
    this.record.value = record;
  }
}
