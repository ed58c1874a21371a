// Each seat's chance to win, which the server works out. It pushes those of a live game, and is
// asked for those of a replay.

import { type Record as GameRecord, type Move, Phase, type State } from "@ladders/client/proto";
import { stopsThirdInARow } from "@ladders/client/revision";
import { rulesOf } from "@ladders/client/state";
import { fetchOdds } from "../api";
import { chancesShown } from "../chances-shown";
import { meetsExtraTurn, rollsAgain } from "./move";

/** Those of one position. */
export interface Odds {
  /** Each seat's chance, from 0 to 1. */
  win: number[];
  exact: boolean;
}

/** A game's odds, indexed by the number of rolls that led to each position. Any may be absent. */
export type OddsByRolls = readonly (Odds | undefined)[];

// An estimate comes after its move, and the cards would flicker if nothing stood in for it.
const MOST_MOVES_BEHIND = 2;

export const showsChances = ({ phase, next, places, quiz }: State): boolean =>
  chancesShown.value && !quiz && phase === Phase.PLAYING && next > 0 && places.length === 0;

/** The pushed odds to show once the animation has reached `settled`. None is of a later position. */
export function oddsAt(settled: State, pushed: OddsByRolls): Odds | undefined {
  if (!showsChances(settled)) return undefined;
  const recent = pushed.slice(Math.max(settled.rolls - MOST_MOVES_BEHIND, 0), settled.rolls + 1);
  return recent.filter(Boolean).at(-1);
}

/** The throws in a row that the seat to roll has made, after `rolls` moves, towards a third. */
function runAfter(record: GameRecord, rolls: number): number {
  const rules = rulesOf(record);
  const counts = (move?: Move): boolean =>
    !!move && rollsAgain(move) && meetsExtraTurn(move, rules);
  if (!stopsThirdInARow(rules) || !counts(record.moves[rolls - 1])) return 0;
  return counts(record.moves[rolls - 2]) ? 2 : 1;
}

/** `states` are of the recorded game. */
export async function fetchChances(record: GameRecord, states: State[]): Promise<Odds[]> {
  const positions = states.map(({ seats, next, rolls }) => ({
    squares: seats.map(({ square }) => square),
    owing: seats.flatMap(({ owesTurn }, i) => (owesTurn ? [i + 1] : [])),
    next,
    run: runAfter(record, rolls),
  }));
  // With a choice, a close estimate has to play out many hard bots' games.
  const { board, rules } = record;
  const report = await fetchOdds({ board, rules, positions, rough: rules?.choice });
  return report.chances.map(({ win }) => ({ win, exact: report.exact }));
}
