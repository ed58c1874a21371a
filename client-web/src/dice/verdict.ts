// The dice check. It hashes in JavaScript, because a plain-HTTP page has no crypto.subtle.
import { hmac } from "@noble/hashes/hmac";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, concatBytes, createView, hexToBytes } from "@noble/hashes/utils";
import { FirstPlayer, type Record as GameRecord } from "../proto";
import { rulesOf } from "../room/state";
import { text } from "../text/page";
import {
  describeMove,
  describeTerms,
  gameId,
  joinStirs,
  STIR_BYTES,
  type Witness,
} from "./witness";

export interface Verdict {
  kind: "verified" | "consistent" | "forged";
  reason: string;
}

const ROULETTE_DRAW = 0;
const { faults, reasons } = text.check;

function draw(record: GameRecord, k: number, outcomes: number): number {
  const counter = new Uint8Array(4);
  createView(counter).setUint32(0, k);
  const message = concatBytes(...record.stirs.map(({ entropy }) => entropy), counter);
  const x = createView(hmac(sha256, record.secret, message)).getBigUint64(0);
  return 1 + Number(x % BigInt(Math.max(outcomes, 1)));
}

// A server that could reorder or pad the contributions could try orders until one suited it.
const inOrder = ({ stirs, seats }: GameRecord): boolean =>
  stirs.every(
    ({ seat, entropy }, i) =>
      seat > (stirs[i - 1]?.seat ?? 0) && seat <= seats.length && entropy.length === STIR_BYTES,
  );

function faultInRecord(id: string, record: GameRecord): string | undefined {
  const commitment = bytesToHex(record.commitment);
  if (gameId(commitment) !== id) return faults.commitment;
  if (bytesToHex(sha256(record.secret)) !== commitment) return faults.secret;
  if (!inOrder(record)) return faults.strayStir;
  const { firstPlayer, sides } = rulesOf(record);
  const spun = firstPlayer === FirstPlayer.ROULETTE;
  const first = spun ? draw(record, ROULETTE_DRAW, record.seats.length) : 1;
  const claimed = [record.first || first, record.moves[0]?.seat ?? first];
  if (claimed.some((seat) => seat !== first)) return faults.first;
  let k = ROULETTE_DRAW;
  for (const [i, { dice }] of record.moves.entries()) {
    for (const face of dice) {
      const due = draw(record, ++k, sides);
      if (face !== due) return faults.die(i + 1, face, due);
    }
  }
  return undefined;
}

function faultAgainstWitness(record: GameRecord, witness: Witness): string | undefined {
  const { commitment, terms, first, stirs, mostStirs, moves, end } = witness;
  if (bytesToHex(record.commitment) !== commitment) return faults.commitment;
  if (terms && terms !== describeTerms(record)) return faults.terms;
  if (first && first !== record.first) return faults.first;
  if (first && stirs !== joinStirs(record)) return faults.stirs;
  if (mostStirs !== undefined && record.stirs.length > mostStirs) return faults.strayStir;
  for (const [roll, seen] of Object.entries(moves)) {
    const recorded = record.moves[Number(roll) - 1];
    if (!recorded || describeMove(recorded) !== seen) return faults.move(Number(roll));
  }
  if (end && (end.winner !== record.winner || end.rolls !== record.moves.length)) return faults.end;
  return undefined;
}

/** A wrong secret shows without the record, which a cheating server could simply withhold. */
export function judgeSecret({ commitment, end }: Witness): Verdict | undefined {
  return end && bytesToHex(sha256(hexToBytes(end.secret))) !== commitment
    ? { kind: "forged", reason: faults.secret }
    : undefined;
}

export function judge(id: string, record: GameRecord, witness?: Witness): Verdict {
  const fault = faultInRecord(id, record) ?? (witness && faultAgainstWitness(record, witness));
  if (fault) return { kind: "forged", reason: fault };
  if (!witness?.entropy) return { kind: "consistent", reason: reasons.noStir };
  return record.stirs.some(({ entropy }) => bytesToHex(entropy) === witness.entropy)
    ? { kind: "verified", reason: reasons.verified }
    : { kind: "consistent", reason: reasons.leftOut };
}
