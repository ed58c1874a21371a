// Shows the results of a whole group, until the group ends. See client-js/README.md.
//   node standings.mjs http://127.0.0.1:8080/r/CODE
import { watchGroup } from "ladders-client";

const group = await watchGroup(process.argv[2]);

for await (const { round, tables } of group.states()) {
  const people = tables.flatMap(({ table }) => table.standings).sort((a, b) => b.wins - a.wins);
  console.clear();
  console.log(group.connected ? `Group ${group.code}, round ${round.number}` : "Not connected");
  console.table(people, ["name", "games", "wins"]);
}
