// A group's results: everyone's standing, from all its tables.
import type { Standing, Table } from "@ladders/client/proto";
import { tableText, wallText } from "../text/rest";

const words = wallText.results;

export type Row = Standing & { table: number };

/** Someone who has played no game comes last. */
const meanPlace = ({ placings }: Row): number =>
  placings.reduce((sum, { place }) => sum + place, 0) / placings.length || Number.MAX_VALUE;

/** The most wins first, then the best places, and then as they sit. */
export const rowsOf = (tables: Table[]): Row[] =>
  tables
    .flatMap(({ number, standings }) => standings.map((row) => ({ ...row, table: number })))
    .sort((a, b) => b.wins - a.wins || meanPlace(a) - meanPlace(b));

/**
 * The headings, and then a line for each row. Places are in words, since a spreadsheet would take
 * "1, 3" for a number or a date.
 */
export function cellsOf(rows: Row[]): (string | number)[][] {
  const played = rows.flatMap(({ placings }) => placings.map(({ round }) => round));
  const rounds = [...new Set(played)].sort((a, b) => a - b);
  const placesIn = ({ placings }: Row, round: number): string =>
    words.places(placings.filter((it) => it.round === round).map(({ place }) => place));
  return [
    [words.name, words.table, words.games, words.wins, ...rounds.map(tableText.round)],
    ...rows.map((row) => [
      row.name,
      row.table,
      row.games,
      row.wins,
      ...rounds.map((round) => placesIn(row, round)),
    ]),
  ];
}
