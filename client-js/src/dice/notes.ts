// What a client saw of one game, noted as it happened. The record must later agree with it.
import { bytesToHex } from "@noble/hashes/utils";
import {
  type Record as GameRecord,
  type Move,
  Phase,
  type Rules,
  RulesSchema,
  type State,
} from "../proto.js";
import { boardOf, rulesOf, seatsOf } from "../state.js";

/** Plain JSON, so that it can be stored. Bytes are in hex. */
export interface GameNotes {
  commitment: string;
  /** The room's turn at this game's first move. */
  firstTurn: number;
  /** The game's setup once it was fixed, from `describeSetup`. */
  terms?: string;
  /** The seats that were entitled to contribute when the game was locked. */
  stirSeats?: number[];
  /** How many contributions there could be. Notes from the first release have only this. */
  mostStirs?: number;
  /** This client's contribution. */
  entropy?: string;
  /** Everyone's contributions, joined. */
  stirs?: string;
  first?: number;
  /** The moves that it saw, by their place in the game, counting from 1. */
  moves: Record<number, string>;
  /** Likewise, the dice that were shown before a choice or a question, and the options that were taken. */
  throws?: Record<number, string>;
  distances?: Record<number, number>;
  end?: { secret: string; winner: number; rolls: number };
}

export const STIR_BYTES = 16;

export const gameId = (commitment: string): string => commitment.slice(0, 32);

export const joinStirs = ({ stirs }: State | GameRecord): string =>
  stirs.map(({ entropy }) => bytesToHex(entropy)).join("");

/** The stored format has the rules in two lists, split here. */
const FIRST_RULES = 5;

/** The number of seats, the board, and the first `ruleCount` rules in the schema's order. */
function describeSetup(game: State | GameRecord, ruleCount?: number): string {
  const board = boardOf(game);
  const rules = RulesSchema.fields
    .slice(0, ruleCount)
    .map(({ localName }) => rulesOf(game)[localName as keyof Rules]);
  return JSON.stringify([
    [game.seats.length, board.columns, board.rows, board.extraTurnSquares, board.missedTurnSquares],
    [...board.snakes, ...board.ladders].map(({ from, to }) => [from, to]),
    rules.slice(0, FIRST_RULES),
    rules.slice(FIRST_RULES),
  ]);
}

/** Notes from an earlier release lack the rules added since, and are held only to those they have. */
export function matchesSetup(record: GameRecord, noted: string): boolean {
  const [, , ...rules]: unknown[][] = JSON.parse(noted);
  return noted === describeSetup(record, rules.flat().length);
}

export const describeMove = ({ seat, dice, steps, answer }: Move): string =>
  [seat, ...dice, ...steps.map(({ kind }) => `${kind.case}${kind.value}`)].join() +
  (answer ? `,answer${answer}` : "");

// A server that swaps the commitment in mid-game must not pass for one that began a new game.
function isSameGame(notes: GameNotes, state: State): boolean {
  if (notes.commitment === bytesToHex(state.commitment)) return true;
  if (notes.entropy && joinStirs(state).includes(notes.entropy)) return true;
  return Object.keys(notes.moves).length > 0 && notes.firstTurn === state.turn - state.rolls;
}

/** Adds what `state` shows, and overwrites nothing. A new game gets new notes. */
export function takeNotes(earlier: GameNotes | undefined, state: State): GameNotes {
  const notes: GameNotes =
    earlier && isSameGame(earlier, state)
      ? earlier
      : {
          commitment: bytesToHex(state.commitment),
          firstTurn: state.turn - state.rolls,
          moves: {},
        };
  if (state.phase !== Phase.LOBBY) notes.terms ??= describeSetup(state);
  if (state.phase === Phase.STARTING) {
    const members = new Set(state.seats.map(({ member }) => member).filter(Boolean));
    notes.mostStirs ??= members.size + state.stirs.length;
    // A member contributes under its first seat. One who has contributed may have left since.
    const firstSeats = [...members].flatMap((member) => seatsOf(state, member).slice(0, 1));
    notes.stirSeats ??= [...firstSeats, ...state.stirs.map(({ seat }) => seat)];
  }
  if (state.first) {
    notes.first ??= state.first;
    notes.stirs ??= joinStirs(state);
  }
  if (state.lastMove) notes.moves[state.rolls] ??= describeMove(state.lastMove);
  const { rolls, rolled, asked, lastMove } = state;
  const thrown = rolled ?? asked;
  if (thrown) notes.throws = { [rolls + 1]: thrown.dice.join(), ...notes.throws };
  if (asked?.distance) notes.distances = { [rolls + 1]: asked.distance, ...notes.distances };
  if (lastMove?.distance) notes.distances = { [rolls]: lastMove.distance, ...notes.distances };
  if (state.finished) {
    const { secret, winner } = state.finished;
    notes.end ??= { secret: bytesToHex(secret), winner, rolls: state.rolls };
  }
  return notes;
}
