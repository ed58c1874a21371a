// Shows who leads in a room, until the room ends. See client-js/README.md.
//   node scoreboard.mjs http://127.0.0.1:8080/r/CODE
import { watch } from "ladders-client";

const room = await watch(process.argv[2]);

for await (const state of room.states()) {
  // Once a game is over its seats can change hands, so `finished` keeps them as they were.
  const { seats } = state.finished ?? state;
  const players = seats.filter((seat) => seat.name).sort((a, b) => b.square - a.square);
  console.clear();
  console.log(room.connected ? `Room ${room.code}, roll ${state.rolls}` : "Not connected");
  console.table(players, ["name", "square", "wins"]);
}
