// The dice check against a server that cheats: the real one, with its messages changed on the way.
import { after, before, test } from "node:test";
import { assertAccessible, openSite, PHONE } from "./harness.js";
import { myTurn, press, pressAndAgree, rollOnce, see, startSolo } from "./player.js";
import { tap } from "./tap.js";

let site;
before(async () => {
  // One test loses a stir, and none needs it to be in time.
  site = await openSite(["--stir-wait", "0.5"]);
});
after(() => site.close());

const OTHER_SECRET = Buffer.alloc(32, 7).toString("base64");

/** A restart ends the game after one round, and the check's warning must outlast it. */
async function assertCaught(t, { down, answer }, reason) {
  const page = await site.device(t, { viewport: PHONE });
  await tap(page, { down });
  await page.route("**/api/games/*", answer);
  await page.goto("/");
  await startSolo(page);
  await rollOnce(page);
  await myTurn(page);
  await press(page, "Settings");
  await pressAndAgree(page, "Restart");
  await press(page, "Dice forged");
  await see(page, reason);
  return page;
}

function loadDie(move) {
  if (move?.seat === 1) move.dice = [(move.dice[0] % 6) + 1];
}

const forging = (forge) => async (route) => {
  const json = await (await route.fetch()).json();
  forge(json);
  await route.fulfill({ json });
};

test("a loaded die is caught, though the record agrees with it", async (t) => {
  const cheat = {
    down: ({ delta }) => loadDie(delta?.move),
    answer: forging(({ moves }) => loadDie(moves[0])),
  };
  await assertAccessible(await assertCaught(t, cheat, /Roll 1 showed \d where the secret gives/));
});

test("a loaded die is caught, though the record is honest", async (t) => {
  const cheat = { down: ({ delta }) => loadDie(delta?.move), answer: (route) => route.continue() };
  await assertCaught(t, cheat, "not the one that this device saw");
});

test("a swapped secret is caught, though the record is withheld", async (t) => {
  const down = ({ delta }) => {
    if (delta?.finished) delta.finished.secret = OTHER_SECRET;
  };
  await assertCaught(t, { down, answer: (route) => route.abort() }, "not the one that it sealed");
});

test("a contribution that is left out makes the dice only consistent", async (t) => {
  const page = await site.device(t, { viewport: PHONE });
  await tap(page, { up: ({ stir }) => stir !== undefined });
  await page.goto("/");
  await press(page, "Multiplayer");
  await press(page, "Play");
  await see(page, "Room code");
  await press(page, "Play");
  await myTurn(page);
  await press(page, "Settings");
  await pressAndAgree(page, "Restart");
  await press(page, "Dice consistent");
  await see(page, "sent a contribution that was left out");
});
