// The board editor, in Chromium, against the real server.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { assertAccessible, openSite } from "./harness.js";
import { button, press, see } from "./player.js";

const DESKTOP = { viewport: { width: 900, height: 600 } };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** The shorter of the two papers, less its margins, in CSS pixels. */
const INSIDE_LETTER = { width: 725, height: 965 };

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

const square = (page, number) => page.locator(".editor-squares button").nth(number - 1);
const nameField = (page) => page.getByRole("textbox", { name: "Name" });

/** What a screen reader is told of each square that has something on it. */
const contents = (page) =>
  page.$$eval(".editor-squares button", (all) =>
    all.map((one) => one.ariaLabel.split(", ").slice(1).join(", ")).filter(Boolean),
  );

async function verdict(page) {
  return page.locator('.editor-verdict[aria-busy="false"]').innerText();
}

async function middle(page, number) {
  const { x, y, width, height } = await square(page, number).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page, from, to) {
  const [start, end] = [await middle(page, from), to ? await middle(page, to) : { x: 2, y: 2 }];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

async function open(page, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open")]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

async function keys(page, ...presses) {
  for (const key of presses) await page.keyboard.press(key);
}

test("a mouse draws, marks, erases and undoes, and a reload loses nothing", async (t) => {
  const page = await site.visit(t, "/editor", DESKTOP);
  assert.match(await verdict(page), /About 33 rolls.*and 17 at best/s);

  await drag(page, 3, 97);
  await drag(page, 55, 9);
  await drag(page, 40, null);
  await drag(page, 55, 46);
  assert.deepEqual(await contents(page), ["ladder from 3 to 97", "snake from 55 to 46"]);
  assert.match(await verdict(page), /and 2 at best/);

  await press(page, "Extra turn");
  await square(page, 12).click();
  await square(page, 20).click();
  await press(page, "Miss a turn");
  await square(page, 20).click();
  await press(page, "Erase");
  await square(page, 43).click();
  const erased = ["extra turn", "missed turn", "snake from 55 to 46"];
  assert.deepEqual(await contents(page), erased);

  await page.reload();
  await press(page, "Undo");
  assert.deepEqual(await contents(page), ["ladder from 3 to 97", ...erased]);
  await press(page, "Redo");
  assert.deepEqual(await contents(page), erased);
  assert.ok(await button(page, "Redo").isDisabled());
});

test("a finger draws by dragging or by two taps, on a phone in the dark", async (t) => {
  const page = await site.visit(t, "/editor", { ...PHONE, colorScheme: "dark" });
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await middle(page, 5));
  for (const number of [25, 45, 66]) await touch("touchMove", await middle(page, number));
  await touch("touchEnd");
  await see(page, "Added the ladder from 5 to 66.");
  await square(page, 88).tap();
  await square(page, 30).tap();
  await see(page, "Added the snake from 88 to 30.");
  assert.deepEqual(await contents(page), ["ladder from 5 to 66", "snake from 88 to 30"]);

  assert.deepEqual(
    await page.evaluate(() => [scrollY, document.documentElement.scrollWidth]),
    [0, 360],
  );
  assert.match(await verdict(page), /About \d+ rolls/);
  const { y, height } = await page.locator(".editor-verdict strong").boundingBox();
  assert.ok(y + height <= 640, "the length of a game shows without scrolling");
  await assertAccessible(page);
});

test("a keyboard draws, cancels, erases and undoes", async (t) => {
  const page = await site.visit(t, "/", DESKTOP);
  await button(page, "Solo").press("Enter");
  await page.locator("summary").press("Enter");
  await page.locator('a[href="/editor"]').press("Enter");
  await button(page, "Erase").focus();
  await keys(page, "Tab", "ArrowLeft", "ArrowRight", "Enter", "ArrowUp", "ArrowUp", "Enter");
  await keys(page, "ArrowUp", "Enter", "ArrowRight", "Escape");
  await keys(page, "End", "ArrowRight", "Space", "ArrowDown", "Space");
  const both = ["ladder from 2 to 22", "snake from 99 to 82"];
  assert.deepEqual(await contents(page), both);
  await keys(page, "Delete");
  assert.deepEqual(await contents(page), ["ladder from 2 to 22"]);
  await keys(page, "Control+z", "Control+z", "Control+Shift+z");
  assert.deepEqual(await contents(page), both);
});

test("it points at the square that makes a board unplayable, until that is mended", async (t) => {
  const page = await site.visit(t, "/editor", DESKTOP);
  await open(page, "wall.yaml", "snakes: {94: 4, 95: 5, 96: 6, 97: 7, 98: 8}");
  await see(page, "Opened wall.yaml.");
  await drag(page, 99, 9);
  assert.match(await verdict(page), /cannot be played.*square 93/s);
  assert.equal(await page.locator(".editor-fault").getAttribute("data-square"), "93");
  await button(page, "Square 93, makes the board unplayable").waitFor();
  for (const name of ["Start a room", "Save", "Share"])
    assert.ok(await button(page, name).isDisabled());
  await assertAccessible(page);

  await press(page, "Undo");
  assert.match(await verdict(page), /About \d+ rolls/);
  assert.equal(await page.locator(".editor-fault").count(), 0);
});

test("it says when the server is away, and judges the board on its return", async (t) => {
  const page = await site.visit(t, "/editor", DESKTOP);
  await verdict(page);
  await page.context().setOffline(true);
  await drag(page, 3, 97);
  assert.match(await verdict(page), /cannot be reached/);
  await page.context().setOffline(false);
  await see(page, "and 2 at best");
});

test("a table opens, a bad file changes nothing, and a saved file opens the same", async (t) => {
  const page = await site.visit(t, "/editor", DESKTOP);
  await open(page, "class.CSV", "\ufeffOur board\r\nfrom;to\r\n4;38\r\n91;17\r\n");
  await see(page, "Opened class.CSV.");
  const jumps = ["ladder from 4 to 38", "snake from 91 to 17"];
  assert.deepEqual(await contents(page), jumps);

  await open(page, "bad.yaml", "name: Bad\nsnakes: {5: 50}\n");
  await see(page, /Line 2: .*must go down/);
  await open(page, "huge.yaml", "#".repeat(1_000_000));
  await see(page, /64 KiB/);
  assert.deepEqual(await contents(page), jumps);

  const name = 'Zoë’s <b>"best"</b>: #1';
  await nameField(page).fill(name);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  assert.equal(download.suggestedFilename(), "zoë-s-b-best-b-1.yaml");
  await press(page, "Party");
  await see(page, "Board of 72 squares");
  await open(page, "saved.yaml", await readFile(await download.path()));
  await see(page, "Opened saved.yaml.");
  assert.deepEqual(await contents(page), jumps);
  assert.equal(await nameField(page).inputValue(), name);

  await page.getByRole("group", { name: "Rows" }).getByRole("button").last().click();
  await open(page, "tall.csv", "4,105\n");
  await see(page, "Opened tall.csv.");
  assert.deepEqual(await contents(page), ["ladder from 4 to 105"]);
});

test("size and rules change, and the generator aims at a length", async (t) => {
  const page = await site.visit(t, "/editor", DESKTOP);
  await drag(page, 99, 9);
  await page.getByRole("group", { name: "Rows" }).getByRole("button").first().click();
  await see(page, "1 thing no longer fitted.");
  assert.equal(await page.locator(".editor-squares button").count(), 90);
  assert.match(await verdict(page), /and 15 at best/);
  await page.getByRole("group", { name: "Dice" }).getByRole("button").last().click();
  assert.match(await verdict(page), /and 8 at best/);

  await page.getByLabel("Rolls to aim for").fill("20");
  await press(page, "Generate");
  await see(page, "Undo brings back the board");
  assert.match(await verdict(page), /About (18|19|20|21|22) rolls/);
  const generated = await contents(page);
  assert.ok(generated.length > 3);

  await page.getByLabel("Rolls to aim for").fill("1");
  await press(page, "Generate");
  await page.locator(".editor-notice.problem").waitFor();
  assert.deepEqual(await contents(page), generated);
});

test("a link carries a board to someone else, who starts a room on it", async (t) => {
  const maker = await site.visit(t, "/editor", DESKTOP);
  await open(maker, "small.yaml", "name: Tiny\nsize: 42\ndice: 2d4\nladders: {3: 30}");
  await see(maker, "Opened small.yaml.");
  await press(maker, "Share");
  const link = await maker.getByLabel("Link to this board").inputValue();

  const friend = await site.visit(t, "/editor", DESKTOP);
  await drag(friend, 7, 70);
  await friend.goto(link.slice(0, -24));
  await see(friend, "This link holds no board.");
  await friend.goto(link);
  await see(friend, "Opened a shared board.");
  assert.deepEqual(await contents(friend), ["ladder from 3 to 30"]);
  assert.equal(await verdict(friend), await verdict(maker));
  await press(friend, "Undo");
  await friend.reload();
  await button(friend, "Square 7, ladder from 7 to 70").waitFor();
  await press(friend, "Redo");

  await press(friend, "Start a room");
  await friend.waitForURL(/\/r\/\w+$/);
  await see(friend, "Tiny");
});

test("any board prints on one sheet of A4 or Letter, with its name and rules", async (t) => {
  const page = await site.visit(t, "/editor", { ...DESKTOP, colorScheme: "dark" });
  const rules =
    "dice: 2d6\ncollisions: true\nextra_turn: top\ndouble_move: doubles\nextra_turn_squares: [5]\nmissed_turn_squares: [6]";
  for (const [columns, rows, format] of [
    [4, 20, "Letter"],
    [20, 4, "A4"],
  ]) {
    await open(
      page,
      `${format}.yaml`,
      `name: Tall tale\ndescription: ${"Words. ".repeat(25)}\ncolumns: ${columns}\nrows: ${rows}\n${rules}`,
    );
    await see(page, `Opened ${format}.yaml.`);
    const pdf = await page.pdf({ format });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  }
  await page.emulateMedia({ media: "print" });
  await see(page, "Tall tale");
  await page.setViewportSize(INSIDE_LETTER);
  const board = await page.locator(".editor-canvas .board-art").boundingBox();
  const lastRule = await page.locator(".editor-rules li").last().boundingBox();
  assert.ok(board.height > INSIDE_LETTER.height / 2, "the board has most of the sheet");
  assert.ok(lastRule.y + lastRule.height <= INSIDE_LETTER.height + 1, "no rule is cut off");
  assert.equal(await page.getByRole("button").count(), 0);
});

test("the editor is fetched when it is asked for, and says so if it cannot be", async (t) => {
  const page = await site.device(t);
  await page.route("**/assets/editor-*", (route) => route.abort());
  await page.goto("/");
  await press(page, "Solo");
  await page.locator("summary").click();
  await page.locator('a[href="/editor"]').click();
  await see(page, "The server cannot be reached.");
  await page.unrouteAll();
  await press(page, "Try again");
  assert.match(await verdict(page), /About 33 rolls/);
});
