// What the log and the screen say of a game: live, after a return, and once it is over.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { openSite, PHONE } from "./harness.js";
import {
  arrive,
  eventually,
  gameOver,
  listen,
  logLines,
  myTurn,
  openRoom,
  playToTheEnd,
  press,
  rollLines,
  rollOnce,
  see,
  standings,
  startSolo,
} from "./player.js";
import { importSource } from "./source.js";
import { tap } from "./tap.js";

const source = await importSource(
  "./play/comeback",
  "./play/narration",
  "@ladders/client/proto",
  "@bufbuild/protobuf",
);

let site;
before(async () => {
  site = await openSite(["--grace", "1"]);
});
after(() => site.close());

test("a move is told in the terminal's words", () => {
  const { DeltaSchema, StateSchema, fromJson, narrateEvent } = source;
  const told = (move, ada) => {
    const seats = [{ name: "Ada", square: 98, ...ada }, { name: "Bo" }];
    const { event } = fromJson(DeltaSchema, { move: { seat: 1, next: 2, dice: [4], ...move } });
    return narrateEvent(event, fromJson(StateSchema, { seats })).map(({ words }) => words);
  };
  assert.deepEqual(
    [1, 8, 11, 12, 18].flatMap((face) => told({ dice: [face] })),
    ["a 1", "an 8", "an 11", "a 12", "an 18"].map((face) => `Ada rolls ${face}.`),
  );
  const roll = "Ada rolls a 4.";
  assert.deepEqual(told({ steps: [{ bounce: 98 }] }), [`${roll} Too far! Bouncing back to 98.`]);
  assert.deepEqual(told({ steps: [{ bounce: 97 }] }), [`${roll} Too far! Bouncing from 98 to 97.`]);
  assert.deepEqual(told({ next: 1 }), [`${roll} Ada gets another roll.`]);
  assert.deepEqual(told({ next: 1, skipped: [2] }), [roll, "Bo misses a turn."]);
  assert.deepEqual(told({}, { covered: true }), ["A bot plays for Ada.", roll]);
});

test("a choice and the house rules are told in the terminal's words", () => {
  const { DeltaSchema, StateSchema, fromJson, narrateEvent } = source;
  const told = (rule, square, move) => {
    const rules = { sides: 6, extraTurn: "TRIGGER_TOP", ...rule };
    const state = { rules, seats: [{ name: "Ada", square }, { name: "Bo" }] };
    const { event } = fromJson(DeltaSchema, { move: { seat: 1, next: 2, dice: [6], ...move } });
    return narrateEvent(event, fromJson(StateSchema, state))[0].words.replace("Ada rolls ", "");
  };
  const lose = { thirdInARow: "THIRD_IN_A_ROW_LOSE_TURN" };
  const back = { thirdInARow: "THIRD_IN_A_ROW_BACK_TO_START" };
  assert.deepEqual(
    [
      told({ choice: true }, 1, { dice: [2, 5], distance: 5, steps: [{ walk: 6 }] }),
      told({ enter: "ENTER_TOP" }, 0, { dice: [3], steps: [{ stay: 0 }] }),
      told(lose, 98, { steps: [{ stay: 98 }] }),
      told(lose, 98, { steps: [{ stay: 98 }], next: 1 }),
      told(back, 12, { steps: [{ bump: 1 }] }),
      told({ places: true }, 94, { steps: [{ walk: 100 }] }),
    ],
    [
      "2 and 5, and takes 5. Moving from 1 to 6.",
      "a 3. It takes a 6 to enter.",
      "a 6. Three in a row! Staying on 98.",
      "a 6. Too far! Staying on 98. Ada gets another roll.",
      "a 6. Three in a row! Back to the start.",
      "a 6. Moving from 94 to 100. Ada has finished!",
    ],
  );
});

test("only a winner who fell behind has a low point", () => {
  const cases = [
    [2, [0.51, 0.6, 1], undefined],
    [2, [0.49, 0.488, 0.6, 1], undefined],
    [2, [0.51, 0.5, 1], undefined],
    [2, [0.51, 0.2, 0.7, 1], 0.2],
    [3, [0.35, 0.34, 0.5, 1], undefined],
    [3, [0.32, 0.25, 1], 0.25],
    [4, [0.24, 0.3, 0.45, 1], undefined],
    [4, [0.26, 0.03, 1], 0.03],
  ];
  for (const [seats, chances, low] of cases) assert.equal(source.lowPoint(chances, seats), low);
});

const SHORT = { preset: "", board: { columns: 5, rows: 4 } };

/** A device at the welcome, whose room will have `terms` that the page does not offer. */
async function hostWith(t, terms) {
  const page = await site.device(t);
  await tap(page, { up: ({ create }) => void Object.assign(create ?? {}, terms) });
  await page.goto("/");
  return page;
}

/** Ada and a guest, whose line is tapped, with Ada to roll. */
async function twoPeople(t, terms = {}) {
  const host = await hostWith(t, terms);
  const path = await openRoom(host);
  const guest = await site.device(t, { viewport: PHONE });
  const line = await tap(guest);
  const hears = await listen(guest);
  await arrive(guest, path);
  await press(host, "Play");
  await myTurn(host);
  await see(guest, "Ada starts.");
  return { host, guest, line, hears, path };
}

const aboutMoves = async (page) =>
  (await logLines(page)).filter((told) => /starts\.| rolls |A bot plays|not shown/.test(told));

test("after a drop or a reload, the log has what was missed, once", async (t) => {
  const { host, guest, line, hears } = await twoPeople(t);
  const [, [name]] = await standings(host);
  const awayFor = async (rounds) => {
    line.blocked = true;
    await line.cut();
    for (let round = 0; round < rounds; round++) {
      const rolls = (await rollLines(host)).length;
      await press(host, "Roll");
      await eventually(async () => (await rollLines(host)).length, rolls + 2);
    }
    line.blocked = false;
  };
  await rollOnce(host);
  await rollOnce(guest);
  await eventually(async () => (await rollLines(host)).length, 2);
  await awayFor(1);
  const told = await aboutMoves(host);
  assert.equal(told.at(-2), `A bot plays for ${name}.`);
  await eventually(() => aboutMoves(guest), told);
  await hears("A bot rolled for you while you were away.");
  await guest.reload();
  await eventually(() => aboutMoves(guest), told);

  // A game could end before it has more moves than a welcome holds, so the welcome is cut short.
  line.down = ({ welcome }) => void welcome?.recent.splice(0, welcome.recent.length - 1);
  await awayFor(2);
  const latest = ["3 moves are not shown.", ...(await aboutMoves(host)).slice(-2)];
  await eventually(() => aboutMoves(guest), [...told, ...latest]);
});

const gameShownOn = async (page) => ({
  cards: await standings(page),
  pieces: await page.$$eval(".piece", (pieces) => pieces.map((piece) => piece.outerHTML).sort()),
  lastRoll: await page
    .getByRole("log")
    .locator("p", { hasText: " rolls " })
    .last()
    .evaluate((p) => p.outerHTML),
  end: (await logLines(page)).filter((told) => told.includes("wins the game")),
});

test("a finished game keeps its people when the winner's seat changes hands", async (t) => {
  const { host, guest, path } = await twoPeople(t, SHORT);
  await playToTheEnd(host, guest);
  const hostWon = (await logLines(host)).includes("Ada wins the game!");
  const [winner, loser] = hostWon ? [host, guest] : [guest, host];
  const shown = await gameShownOn(loser);
  const line = await tap(loser);
  await loser.reload();
  await gameOver(loser);

  const people = () =>
    line.heard
      .findLast(({ delta }) => delta?.seated)
      ?.delta.seated.seats.filter(({ member }) => member).length;
  await winner
    .getByRole("region", { name: "Result" })
    .getByRole("button", { name: "Leave" })
    .click();
  await eventually(people, 1);
  assert.deepEqual(await gameShownOn(loser), shown);

  const late = await site.visit(t, path);
  await eventually(people, 2);
  assert.deepEqual(await gameShownOn(loser), shown);
  await loser.reload();
  for (const page of [loser, late]) {
    await gameOver(page);
    assert.deepEqual(await gameShownOn(page), shown);
  }
  assert.equal(await late.locator(".player").getByText("You", { exact: true }).count(), 0);

  await press(loser, "Leave");
  await press(late, "See the board");
  const name = await late.evaluate(() => JSON.parse(localStorage["ladders.looks"]).name);
  await see(late.locator(".console"), `Host: ${name}`);
  assert.deepEqual(await gameShownOn(late), shown);
});

test("the result tells of a comeback only if there was one", async (t) => {
  const page = await hostWith(t, SHORT);
  await startSolo(page);
  await playToTheEnd(page);
  const winner = (await standings(page)).findIndex(([, square]) => square === 20);
  // No dice can be made to give either story, so the chances are given.
  const storyOf = async (lowest) => {
    await page.route("**/api/odds", (route) => {
      // Firefox does not give a request's body, so this answers for as many positions as it can hold.
      const chances = Array.from({ length: 64 }, (_, i) => {
        const chance = i === 1 ? lowest : 0.51;
        return { win: winner ? [1 - chance, chance] : [chance, 1 - chance] };
      });
      return route.fulfill({ json: { chances } });
    });
    await page.reload();
    await page.locator(".chance-chart .band").nth(1).waitFor();
    return page.locator(".chance-chart .hint").textContent();
  };
  assert.equal(await storyOf(0.6), "");
  assert.match(await storyOf(0.2), /chance was once just 20%/);
});
