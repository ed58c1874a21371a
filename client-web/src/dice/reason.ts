import type { Verdict } from "@ladders/client/dice/verdict";
import { verdictText } from "../text/rest";

const { faults, reasons } = verdictText;

/** The sentence that explains a verdict. */
export function reasonFor(verdict: Verdict): string {
  if (verdict.kind === "consistent") return verdict.leftOut ? reasons.leftOut : reasons.noStir;
  if (verdict.kind !== "forged") return reasons[verdict.kind];
  const { fault } = verdict;
  if (fault.case === "die") return faults.die(fault.roll, fault.face, fault.due);
  return "roll" in fault ? faults[fault.case](fault.roll) : faults[fault.case];
}
