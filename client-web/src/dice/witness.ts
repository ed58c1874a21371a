// What this device saw of one game, noted as it happened. The record must later agree with it.
import { bytesToHex } from "@noble/hashes/utils";
import { type Record as GameRecord, type Move, Phase, type State } from "../proto";
import { boardOf, rulesOf } from "../room/state";

/** Plain JSON, so that it can be kept across a reload. Bytes are in hex. */
export interface Witness {
  commitment: string;
  /** The room's turn when this game opened. */
  firstTurn: number;
  /** The board, the rules and the number of seats, once they were fixed. */
  terms?: string;
  /** How many contributions the members that it saw at the start could make between them. */
  mostStirs?: number;
  /** This device's contribution. */
  entropy?: string;
  /** Everyone's contributions, joined. */
  stirs?: string;
  first?: number;
  /** The moves that it saw, by their place in the game, counting from 1. */
  moves: Record<number, string>;
  end?: { secret: string; winner: number; rolls: number };
}

export const STIR_BYTES = 16;

export const gameId = (commitment: string): string => commitment.slice(0, 32);

export const joinStirs = ({ stirs }: State | GameRecord): string =>
  stirs.map(({ entropy }) => bytesToHex(entropy)).join("");

export function describeTerms(game: State | GameRecord): string {
  const board = boardOf(game);
  const rules = rulesOf(game);
  return JSON.stringify([
    [game.seats.length, board.columns, board.rows, board.extraTurnSquares, board.missedTurnSquares],
    [...board.snakes, ...board.ladders].map(({ from, to }) => [from, to]),
    [rules.dice, rules.sides, rules.overshoot, rules.extraTurn, rules.doubleMove],
    [rules.collisions, rules.firstPlayer],
  ]);
}

export const describeMove = ({ seat, dice, steps }: Move): string =>
  [seat, ...dice, ...steps.map(({ kind }) => `${kind.case}${kind.value}`)].join();

// A server that swaps the commitment in mid-game must not be taken to have opened a new one.
function isSameGame(witness: Witness, state: State): boolean {
  if (witness.commitment === bytesToHex(state.commitment)) return true;
  if (witness.entropy && joinStirs(state).includes(witness.entropy)) return true;
  return Object.keys(witness.moves).length > 0 && witness.firstTurn === state.turn - state.rolls;
}

/** Adds what `state` shows. Whatever was seen first stands. */
export function observe(earlier: Witness | undefined, state: State): Witness {
  const witness: Witness =
    earlier && isSameGame(earlier, state)
      ? earlier
      : {
          commitment: bytesToHex(state.commitment),
          firstTurn: state.turn - state.rolls,
          moves: {},
        };
  if (state.phase !== Phase.LOBBY) witness.terms ??= describeTerms(state);
  if (state.phase === Phase.STARTING) {
    const members = new Set(state.seats.map(({ member }) => member).filter(Boolean));
    witness.mostStirs ??= members.size + state.stirs.length;
  }
  if (state.first) {
    witness.first ??= state.first;
    witness.stirs ??= joinStirs(state);
  }
  if (state.lastMove) witness.moves[state.rolls] ??= describeMove(state.lastMove);
  if (state.finished) {
    const { secret, winner } = state.finished;
    witness.end ??= { secret: bytesToHex(secret), winner, rolls: state.rolls };
  }
  return witness;
}
