// The dice check. It hashes in JavaScript, because a plain-HTTP page has no crypto.subtle.
import { hmac } from "@noble/hashes/hmac";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, concatBytes, createView, hexToBytes } from "@noble/hashes/utils";
import { FirstPlayer, type Record as GameRecord, type Move } from "../proto.js";
import { REVISION, revisionOf } from "../revision.js";
import { MAX_SEATS, MIN_SEATS, rulesOf } from "../state.js";
import {
  describeMove,
  type GameNotes,
  gameId,
  joinStirs,
  matchesSetup,
  STIR_BYTES,
} from "./notes.js";

/** The first thing in a record that does not agree. `roll` counts from 1. */
export type Fault =
  | {
      case:
        | "malformed"
        | "commitment"
        | "secret"
        | "setup"
        | "first"
        | "stirs"
        | "strayStir"
        | "end";
    }
  | { case: "die"; roll: number; face: number; due: number }
  | { case: "move" | "distance"; roll: number };

export type Verdict =
  | { kind: "verified" }
  /** With `leftOut`, this client sent a contribution that the record lacks. */
  | { kind: "consistent"; leftOut: boolean }
  /** The record is of a later version, which this client cannot judge. */
  | { kind: "unsupported" }
  | { kind: "forged"; fault: Fault };

const SECRET_BYTES = 32;
const ROULETTE_DRAW = 0;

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

function isWellFormed({ version, secret, seats, board, rules }: GameRecord): boolean {
  const seated = seats.length >= MIN_SEATS && seats.length <= MAX_SEATS;
  return (
    version >= revisionOf(rules) && secret.length === SECRET_BYTES && seated && !!board && !!rules
  );
}

/** A throw that moves no piece may have offered no choice. */
function takesAnOption({ dice: [a = 0, b = 0], distance, steps }: Move, choice: boolean): boolean {
  if (distance) return choice && [a, b, a + b].includes(distance);
  return !choice || steps.every(({ kind }) => kind.case === "stay" || kind.case === "bump");
}

function faultInRecord(id: string, record: GameRecord): Fault | undefined {
  const commitment = bytesToHex(record.commitment);
  if (gameId(commitment) !== id) return { case: "commitment" };
  if (bytesToHex(sha256(record.secret)) !== commitment) return { case: "secret" };
  if (!isWellFormed(record)) return { case: "malformed" };
  if (!inOrder(record)) return { case: "strayStir" };
  const { firstPlayer, sides, choice } = rulesOf(record);
  const spun = firstPlayer === FirstPlayer.ROULETTE;
  const first = spun ? draw(record, ROULETTE_DRAW, record.seats.length) : 1;
  // A game that ended before it started has no first seat.
  const claimed = record.moves[0] ? [record.first, record.moves[0].seat] : [record.first || first];
  if (claimed.some((seat) => seat !== first)) return { case: "first" };
  let k = ROULETTE_DRAW;
  for (const [i, move] of record.moves.entries()) {
    for (const face of move.dice) {
      const due = draw(record, ++k, sides);
      if (face !== due) return { case: "die", roll: i + 1, face, due };
    }
    if (!takesAnOption(move, choice)) return { case: "distance", roll: i + 1 };
  }
  return undefined;
}

/** The first roll that is recorded otherwise than it was seen. */
function alteredRoll(record: GameRecord, notes: GameNotes): number | undefined {
  const { moves, throws = {}, distances = {} } = notes;
  const rolls = Object.keys({ ...moves, ...throws }).map(Number);
  return rolls.find((roll) => {
    const recorded = record.moves[roll - 1];
    // A game that is cut short may end on a throw that was never played.
    if (!recorded) return roll in moves;
    const differs = <T>(seen: T | undefined, kept: T): boolean => (seen ?? kept) !== kept;
    return (
      differs(moves[roll], describeMove(recorded)) ||
      differs(throws[roll], recorded.dice.join()) ||
      differs(distances[roll], recorded.distance)
    );
  });
}

function faultAgainstNotes(record: GameRecord, notes: GameNotes): Fault | undefined {
  const { commitment, terms, first, stirs, stirSeats, mostStirs, end } = notes;
  if (bytesToHex(record.commitment) !== commitment) return { case: "commitment" };
  if (terms && !matchesSetup(record, terms)) return { case: "setup" };
  if (first && first !== record.first) return { case: "first" };
  if (first && stirs !== joinStirs(record)) return { case: "stirs" };
  if (mostStirs !== undefined && record.stirs.length > mostStirs) return { case: "strayStir" };
  if (stirSeats && record.stirs.some(({ seat }) => !stirSeats.includes(seat)))
    return { case: "strayStir" };
  const roll = alteredRoll(record, notes);
  if (roll !== undefined) return { case: "move", roll };
  if (end && (end.winner !== record.winner || end.rolls !== record.moves.length))
    return { case: "end" };
  return undefined;
}

/** A wrong secret shows without the record, which a cheating server could simply withhold. */
export function checkSecret({ commitment, end }: GameNotes): Verdict | undefined {
  return end && bytesToHex(sha256(hexToBytes(end.secret))) !== commitment
    ? { kind: "forged", fault: { case: "secret" } }
    : undefined;
}

/** Checks the record of game `id`. It has no rules, so it does not check a move's steps. */
export function checkRecord(id: string, record: GameRecord, notes?: GameNotes): Verdict {
  if (record.version > REVISION) return (notes && checkSecret(notes)) ?? { kind: "unsupported" };
  const fault = faultInRecord(id, record) ?? (notes && faultAgainstNotes(record, notes));
  if (fault) return { kind: "forged", fault };
  if (!notes?.entropy) return { kind: "consistent", leftOut: false };
  return record.stirs.some(({ entropy }) => bytesToHex(entropy) === notes.entropy)
    ? { kind: "verified" }
    : { kind: "consistent", leftOut: true };
}
