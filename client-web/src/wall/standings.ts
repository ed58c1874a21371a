// A group's results: everyone's standing, from all its tables.
import type { Standing, Table } from "@ladders/client/proto";

export type Row = Standing & { table: number };

/** Someone who has played no game comes last. */
const meanPlace = ({ placings }: Row): number =>
  placings.reduce((sum, { place }) => sum + place, 0) / placings.length || Number.MAX_VALUE;

/** The most wins first, and then the best places. */
export const rowsOf = (tables: Table[]): Row[] =>
  tables
    .flatMap(({ number, standings }) => standings.map((row) => ({ ...row, table: number })))
    .sort((a, b) => b.wins - a.wins || meanPlace(a) - meanPlace(b) || a.name.localeCompare(b.name));

/** The rounds in which any game was counted, in order. */
export const roundsOf = (rows: Row[]): number[] =>
  [...new Set(rows.flatMap(({ placings }) => placings.map(({ round }) => round)))].sort(
    (a, b) => a - b,
  );

export const placesIn = ({ placings }: Row, round: number): number[] =>
  placings.filter((placing) => placing.round === round).map(({ place }) => place);
