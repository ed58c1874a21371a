// One slip of a finger or a key must not cost a game, or what someone has made.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { openSite, PHONE } from "./harness.js";
import { nameField } from "./maker.js";
import {
  button,
  choose,
  eventually,
  myTurn,
  openRoom,
  press,
  pressAndAgree,
  rollLines,
  rollOnce,
  seated,
  see,
  standings,
  startSolo,
} from "./player.js";
import { tap } from "./tap.js";

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

/** A phone, and all that it has asked of the server. */
async function phone(t, change) {
  const page = await site.device(t, { viewport: PHONE });
  const sent = [];
  const up = (message) => {
    change?.(message);
    sent.push(message);
  };
  const line = await tap(page, { up });
  const requests = (kind) => sent.flatMap((message) => message[kind] ?? []);
  return { page, line, requests };
}

/** The page's clock stands still, so the two taps are close together however slow the machine. */
async function doubleTap(page, name, firstHasActed) {
  await button(page, name).click({ trial: true });
  const { x, y, width, height } = await button(page, name).boundingBox();
  const tapThere = () => page.mouse.click(x + width / 2, y + height / 2);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  await tapThere();
  await firstHasActed();
  await tapThere();
  await page.clock.resume();
}

test("Restart and Leave ask first, and Back offers a way to continue", async (t) => {
  const page = await site.visit(t, "/", { viewport: PHONE });
  await startSolo(page);
  await rollOnce(page);
  await myTurn(page);
  const before = await standings(page);
  for (const name of ["Restart", "Leave"]) {
    await press(page, "Settings");
    await press(page, name);
    await press(page, "Cancel");
  }
  await page.goBack();
  await button(page, "Continue your game").waitFor();
  await press(page, "Solo");
  await press(page, "Continue your game");
  await myTurn(page);
  assert.deepEqual(await standings(page), before);

  await press(page, "Settings");
  await pressAndAgree(page, "Leave");
  await button(page, "Solo").waitFor();
  assert.equal(await button(page, "Continue your game").count(), 0);
  await page.goBack();
  assert.equal(await page.evaluate(() => location.pathname), "/");
});

test("a double tap neither skips the lobby, nor fills two seats, nor rolls twice", async (t) => {
  const { page, requests } = await phone(t);
  await page.clock.install();
  await page.goto("/");
  await press(page, "Multiplayer");
  await choose(page, "Classic");
  await doubleTap(page, "Play", () => see(page, "Room code"));
  await doubleTap(page, "Add someone on this device", () =>
    button(page, "Remove seat 2").waitFor(),
  );
  await choose(page, "2");
  await eventually(() => page.locator(".seats > li").count(), 2);
  assert.deepEqual([requests("start"), requests("leave")], [[], []]);

  const [, second] = await seated(page);
  await press(page, "Play");
  await doubleTap(page, "Roll", () => see(page, `${second}’s turn`));
  await press(page, "Emotes");
  await press(page, "Wave");
  await eventually(() => requests("emote").length, 1);
  assert.equal(requests("roll").length, 1);
});

test("a slow button shows that it is busy, and acts once", async (t) => {
  const { page, line, requests } = await phone(t);
  await page.goto("/");
  await openRoom(page, { seats: 4 });
  line.down = () => true;
  await button(page, "Add a bot").dblclick();
  await page.locator("[aria-label='Add a bot'][aria-busy=true]").waitFor();
  line.down = undefined;
  await line.cut();
  await eventually(async () => (await seated(page)).length, 2);
  assert.equal(requests("addBot").length, 1);
});

test("Change board starts from the room's own, and Shuffle keeps its name and special squares", async (t) => {
  const board = {
    name: "Drawn",
    firstRow: "FIRST_ROW_RIGHT_TO_LEFT",
    columns: 8,
    rows: 5,
    ladders: [{ from: 3, to: 19 }],
    extraTurnSquares: [7],
    missedTurnSquares: [35],
  };
  const { page, requests } = await phone(t, ({ create }) => {
    if (create) Object.assign(create, { preset: "", board, rules: { dice: 1, sides: 4 } });
  });
  await page.goto("/");
  await openRoom(page, { seats: 4 });
  const change = async (act) => {
    await press(page, "Change board");
    await page.getByText("More", { exact: true }).click();
    await act();
    await press(page, "Done");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    return requests("configure").at(-1);
  };
  await change(() => see(page, "This room’s board and rules."));
  await see(page, "Drawn");
  const ruled = await change(() => choose(page, "Win"));
  assert.deepEqual([ruled.board.ladders, ruled.rules.sides], [board.ladders, 4]);

  const marks = ({ board }) => [board.columns, board.extraTurnSquares, board.missedTurnSquares];
  assert.deepEqual(marks(await change(() => press(page, "Shuffle"))), [8, [7], [35]]);
  const smaller = await change(() => page.getByRole("combobox").selectOption("30"));
  assert.deepEqual(marks(smaller), [6, [7], undefined]);
  assert.deepEqual([smaller.board.name, smaller.board.firstRow], [board.name, board.firstRow]);

  await change(() => choose(page, "Party"));
  await press(page, "Change board");
  assert.ok(await page.getByRole("radio", { name: "Party" }).isChecked());
});

test("the editor opens on the room's board from Change board, and Undo has the draft", async (t) => {
  const page = await site.visit(t, "/editor");
  await nameField(page).fill("My draft");
  await page.goto("/");
  await openRoom(page);
  await press(page, "Change board");
  await page.getByText("More", { exact: true }).click();
  await page.getByRole("link", { name: "Open it in the editor" }).click();
  await eventually(() => nameField(page).inputValue(), "Classic");
  await press(page, "Undo");
  await eventually(() => nameField(page).inputValue(), "My draft");
  await page.goBack();
  await eventually(() => seated(page), ["Ada"]);
});

test("the names typed for one device outlast every other choice", async (t) => {
  const page = await site.visit(t, "/");
  const names = () => page.getByRole("textbox").evaluateAll((all) => all.map((one) => one.value));
  await press(page, "Multiplayer");
  await choose(page, "This device");
  await choose(page, "4 people");
  assert.equal(new Set(await names()).size, 4);
  const typed = ["Ada", "Bo", "Cy", "Di"];
  for (const [i, name] of typed.entries()) await page.getByRole("textbox").nth(i).fill(name);
  for (const option of ["This device", "2 people", "New room", "This device", "4 people"]) {
    await choose(page, option);
  }
  assert.deepEqual(await names(), typed);
});

test("Space rolls after muting, and so does the R key of any layout", async (t) => {
  const page = await site.visit(t, "/");
  await startSolo(page);
  await button(page, "Sound").press("Space");
  await page.keyboard.press("Space");
  await eventually(async () => (await rollLines(page)).length, 2);
  assert.equal(await button(page, "Sound").getAttribute("aria-pressed"), "false");
  await page.locator("button.roll:enabled:focus").waitFor();
  await page.locator("body").dispatchEvent("keydown", { key: "к", code: "KeyR" });
  await eventually(async () => (await rollLines(page)).length, 4);
});

test("the screen stays awake in a game, and word of a lost line covers nothing", async (t) => {
  const { page, line } = await phone(t);
  // A headless browser has no screen to keep on.
  await page.addInitScript(() => {
    // Firefox runs this in its blank first page too, which has no wake lock.
    if (!navigator.wakeLock) return;
    window.locks = 0;
    WakeLock.prototype.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  await page.goto("/");
  await startSolo(page);
  await eventually(() => page.evaluate(() => window.locks), 1);
  line.blocked = true;
  await line.cut();
  const word = await page.getByText("Reconnecting…").boundingBox();
  assert.ok(word.y + word.height <= (await page.locator(".players").boundingBox()).y);
  assert.ok(word.x + word.width <= (await button(page, "Settings").boundingBox()).x);
  await page.goBack();
  await eventually(() => page.evaluate(() => window.locks), 0);
});
