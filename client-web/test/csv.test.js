// A group's results as a spreadsheet reads them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./source.js";

const source = await importSource("./ui/csv", "./wall/standings");
const { rowsOf } = source;
const csvOf = (rows) => source.csvOf(source.cellsOf(rows));

/** `games` are pairs of a round and a place. */
const standing = (name, ...games) => ({
  name,
  games: games.length,
  wins: games.filter(([, place]) => place === 1).length,
  placings: games.map(([round, place]) => ({ round, place })),
});

test("the best come first, and each round that was played has a column of places", () => {
  const tables = [
    { number: 1, standings: [standing("Late"), standing("Ada", [1, 3], [3, 4])] },
    { number: 2, standings: [standing("Bo", [1, 2], [1, 1], [3, 2]), standing("Zoë", [3, 2])] },
  ];
  assert.deepEqual(csvOf(rowsOf(tables)).split("\r\n"), [
    '\ufeff"Name","Table","Games","Wins","Round 1","Round 3"',
    '"Bo",2,3,1,"2nd, 1st","2nd"',
    '"Zoë",2,1,0,"","2nd"',
    '"Ada",1,2,0,"3rd","4th"',
    '"Late",1,0,0,"",""',
    "",
  ]);
});

test("a name stays one cell of text", () => {
  const cellOf = (name) => csvOf([{ ...standing(name), table: 1 }]).split("\r\n")[1];
  for (const name of ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "＝1"]) {
    assert.equal(cellOf(name), `"'${name}",1,0,0`);
  }
  assert.equal(cellOf('Al "Ace", Jr;=1'), '"Al ""Ace"", Jr;=1",1,0,0');
});
