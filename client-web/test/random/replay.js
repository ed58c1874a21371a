// Watches a replay to its end, with a hand on its controls.
import { setTimeout as sleep } from "node:timers/promises";
import { choose } from "../player.js";
import { until } from "./device.js";
import {
  disagreements,
  factsOfMoves,
  moveLines,
  readScreen,
  strayLine,
  winnerLines,
} from "./screen.js";

const SHORTEST_REST_MS = 70;
const LONGEST_REST_MS = 150;

// A pointer's click first waits out some frames, and too few would then land inside a move.
const flick = (page, role, name) =>
  page.getByRole(role, { name }).evaluateAll((controls) => controls[0]?.click());

/** Changes the speed and changes it back, or pauses and plays. */
async function fidget(page, chance) {
  await sleep(SHORTEST_REST_MS + chance.below(LONGEST_REST_MS - SHORTEST_REST_MS));
  if (chance.oneIn(2)) {
    await flick(page, "radio", chance.pick(["1×", "2×"]));
    await flick(page, "radio", "4×");
  } else {
    await flick(page, "button", "Pause");
    await flick(page, "button", "Play");
  }
}

/** Gives each way in which the replay differs from the record. It repeats until `fidgets` run out. */
export async function watchReplay(page, { id, record, verdict }, chance, fidgets) {
  // A record has only the names that the seats had at the end.
  const movers = record.moves.map(({ seat }) => record.seats[seat - 1].name);
  const moves = factsOfMoves(record, movers);
  const faults = [];
  let left = fidgets;
  while (left > 0) {
    await page.goto(`/g/${id}`);
    await choose(page, "4×");
    let screen = await readScreen(page);
    const isOver = (now) => winnerLines(now).length > 0 && now.verdict;
    do {
      const told = moveLines(screen).length;
      screen = await until("the replay moves on", async () => {
        if (left-- > 0) await fidget(page, chance);
        const now = await readScreen(page);
        return (isOver(now) || moveLines(now).length !== told) && now;
      });
      const stray = strayLine(moveLines(screen), moves);
      if (stray) return [...faults, `the replay's moves: "${stray}" is not the record's next`];
    } while (!isOver(screen));
    faults.push(...disagreements(screen, { record, moves, verdict, sawAll: true, hasCard: false }));
  }
  return faults;
}
