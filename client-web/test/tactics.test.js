// Bots' levels, the review, the score and the house rules, from the welcome to the replay.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertAccessible, openSite, PHONE } from "./harness.js";
import { save, share, verdict } from "./maker.js";
import {
  button,
  choose,
  eventually,
  fetchRecord,
  gameOver,
  logLines,
  openRoom,
  playToTheEnd,
  press,
  see,
  toggle,
} from "./player.js";
import { tap } from "./tap.js";

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const checkbox = (page, name) => page.getByRole("checkbox", { name });
const score = async (page) =>
  (await page.getByRole("list", { name: "Games won" }).locator("li").allTextContents()).map(
    (line) => Number(/\d+$/.exec(line)),
  );

test("tactics against a hard bot ends with a score, and a review that the replay marks", async (t) => {
  const page = await site.visit(t, "/", { viewport: PHONE });
  await press(page, "Solo");
  await radio(page, "Tactics").waitFor();
  assert.equal(await radio(page, "Hard").count(), 0);
  await choose(page, "Tactics");
  await choose(page, "Hard");
  await assertAccessible(page);
  await press(page, "Play");
  await page.locator(".player").getByText("Hard").waitFor();
  const answered = page.waitForResponse("**/api/review");
  // Always to take the shortest option is sure to cost something.
  await playToTheEnd(page);
  const { mistakes, exact } = await (await answered).json();
  const { record } = await fetchRecord(page, site.url);
  const [me, bot] = record.seats.map(({ name }) => name);
  const [{ seat, roll, distance, best, cost }] = mistakes;
  assert.deepEqual([exact, seat, record.moves[roll - 1].distance], [true, 1, distance]);
  const sentence = `${me} took ${distance} on roll ${roll}. Taking ${best} was better, by ${Math.round(cost * 100)} point`;
  const link = await page.getByRole("link", { name: sentence }).getAttribute("href");
  await see(page, `${bot} made no costly choice.`);
  await button(page, "Dice verified").waitFor();
  assert.deepEqual(await score(page), record.winner === 1 ? [1, 0] : [0, 1]);
  await assertAccessible(page);

  await press(page, "Rematch");
  await page.locator(".result").waitFor({ state: "detached" });
  await page.locator(".roll:enabled").waitFor();
  await page
    .locator(".player")
    .nth(record.winner - 1)
    .getByRole("img", { name: "1 win" })
    .waitFor();
  await page.locator(".player").getByText("Hard").waitFor();

  await page.goto(link);
  const marked = (look) => page.locator(`.spot.${look} text`).first().textContent();
  assert.deepEqual([await marked("taken"), await marked("better")], [`${distance}`, `${best}`]);
  await see(page, sentence);
  await assertAccessible(page);
  const slider = page.getByRole("slider");
  await slider.fill(String(record.moves.length));
  await page.locator(".spot").first().waitFor({ state: "detached" });
  await press(page, `${me}’s costliest choice, on roll ${roll}`);
  await eventually(() => slider.inputValue(), String(roll - 1));
  await see(page, sentence);
});

test("every house rule at once ends on a podium, and is replayed", async (t) => {
  const page = await site.device(t, { viewport: PHONE, colorScheme: "dark" });
  const rules = {
    dice: 2,
    sides: 3,
    overshoot: "OVERSHOOT_WIN",
    extraTurn: "TRIGGER_DOUBLES",
    choice: true,
    enter: "ENTER_TOP",
    thirdInARow: "THIRD_IN_A_ROW_BACK_TO_START",
    places: true,
  };
  const terms = { preset: "", board: { columns: 5, rows: 4 }, rules };
  await tap(page, { up: ({ create }) => void Object.assign(create ?? {}, terms) });
  await page.goto("/");
  await openRoom(page, { seats: 3 });
  await see(page, "20 squares, 2 dice of 3 sides, a choice of moves, a 3 to enter, the third in");
  await choose(page, "Easy");
  await press(page, "Add a bot");
  await page.locator(".seats").getByText("Easy").waitFor();
  await choose(page, "Hard");
  await assertAccessible(page);
  await press(page, "Settings");
  await press(page, "Tutorial");
  for (const words of ["you choose", "to leave the start", "three times in a row", "play on for"]) {
    await see(page.getByRole("dialog"), words);
  }
  await assertAccessible(page);
  await press(page, "Close");
  await press(page, "Play");
  await playToTheEnd(page);

  const { link, record } = await fetchRecord(page, site.url);
  const levels = record.seats.map(({ level }) => level);
  assert.deepEqual(levels, [undefined, "BOT_LEVEL_EASY", "BOT_LEVEL_HARD"]);
  const names = record.places.map((seat) => record.seats[seat - 1].name);
  const podium = page.getByRole("list", { name: "Places" }).locator("bdi");
  assert.deepEqual(await podium.allTextContents(), names);
  for (const part of [".chance-chart .band", ".review :is(a, .note)", ".verified"]) {
    await page.locator(part).first().waitFor();
  }
  await assertAccessible(page);
  const log = await logLines(page);
  assert.equal(log.at(-1), `${names[1]} is 2nd. ${names[2]} is 3rd.`);
  assert.ok(log.some((line) => line.endsWith(`${names[0]} has finished!`)));

  await page.goto(link);
  await page.locator(".chance-chart .band").first().waitFor({ state: "attached" });
  await page.getByRole("slider").fill(String(record.moves.length - 1));
  await eventually(() => page.locator(".place").allTextContents(), ["1st"]);
  assert.equal(await page.locator(".chance").count(), 0);
  await choose(page, "4×");
  await press(page, "Play");
  await gameOver(page);
  assert.deepEqual((await logLines(page)).slice(-3), log.slice(-3));
});

test("the editor keeps the rules fitting, and a link, a file and the sheet keep them", async (t) => {
  const page = await site.visit(t, "/editor");
  await toggle(page, "Choose either die");
  await eventually(
    () => page.getByRole("group", { name: "Dice" }).locator("output").textContent(),
    "2",
  );
  assert.ok(await radio(page, "Is lost").isDisabled());
  const another = page.getByRole("group", { name: "Another turn" });
  await choose(another, "Doubles");
  await choose(page, "Is lost");
  await toggle(page, "Leave the start");
  await toggle(page, "Play on for");
  assert.match(await verdict(page), /rolls to finish/);
  const file = await save(page);
  for (const line of ["choice: true", "enter: top", "third_in_a_row: lose-turn", "places: true"]) {
    assert.ok(file.includes(line), line);
  }

  const { pathname, hash } = new URL(await share(page));
  const copy = await site.visit(t, pathname + hash);
  await see(copy, "Opened a shared board");
  await copy.reload();
  assert.equal(await save(copy), file);
  assert.match(
    await copy.locator(".editor-rules").textContent(),
    /you choose.*a 6 on a die to leave the start.*the third is lost.*play on for/,
  );

  // One die leaves no choice and no doubles, and so no third in a row.
  await press(page, "Dice: fewer");
  await eventually(() => radio(page, "Counts").isChecked(), true);
  assert.equal(await checkbox(page, "Choose either die").isChecked(), false);
  assert.match(await verdict(page), /rolls to finish/);
});
