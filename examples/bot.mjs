// Plays one game of `tactics`, through any restart of the server. See client-js/README.md.
//   node bot.mjs http://127.0.0.1:8080/r/CODE
import { join } from "ladders-client";

const room = await join(process.argv[2], { name: "Greedy", bot: true });
const endedBefore = room.state.finished && room.state.turn; // That game was not ours.

for await (const state of room.states()) {
  if (state.finished && state.turn !== endedBefore) {
    const { winner, seats } = state.finished;
    const verdict = await room.verdict();
    console.log(`${seats[winner - 1]?.name ?? "Nobody"} wins. Dice: ${verdict.kind}.`);
    await room.leave();
  } else if (room.myTurn && state.asked) {
    await room.answer(state.asked.spoken || (state.asked.answers[0] ?? ""));
  } else if (room.myTurn && state.rolled) {
    const furthest = state.rolled.prospects.reduce((a, b) => (b.ends > a.ends ? b : a));
    await room.choose(furthest.distance);
  } else if (room.myTurn) {
    await room.roll();
  }
}
