// The board editor, in Chromium, against the real server.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { assertAccessible, CHROMIUM_ONLY, LAN_HOST, openSite } from "./harness.js";
import {
  contents,
  DESKTOP,
  drag,
  holdAnswers,
  nameField,
  notice,
  open,
  share,
  square,
  verdict,
} from "./maker.js";
import { button, press, see } from "./player.js";
import { startServer } from "./programs.js";
import { tap } from "./tap.js";

/** The shorter of the two papers, less its margins, in CSS pixels. */
const INSIDE_LETTER = { width: 725, height: 965 };

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

const sheetsOf = async (page, paper) =>
  (await page.pdf(paper)).toString("latin1").match(/\/Type \/Page\b/g).length;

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

  const minutes = page.getByLabel("Minutes to aim for");
  await minutes.fill("4");
  await minutes.press("Enter");
  await see(page, "This one takes about 4 minutes.");
  assert.match(await verdict(page), /Allow 4 minutes/);
  const generated = await contents(page);
  assert.ok(generated.length > 3);

  await open(page, "long.yaml", "columns: 4\nrows: 4\ndice: 1d8\novershoot: win\nladders: {2: 9}");
  await see(page, "Opened long.yaml.");
  await minutes.fill("160");
  await press(page, "Generate");
  await see(
    page,
    /No board was found that takes about 160 minutes.*minutes? is usual.*bigger board/,
  );
  assert.deepEqual(await contents(page), ["ladder from 2 to 9"]);

  // Here the length is not at fault.
  await press(page, "Dice: more");
  await press(page, "Dice: more");
  await press(page, "Generate");
  await notice(page).getByText("3d8 can throw 24").waitFor();
});

test("a table that does not fit offers a grid that it does", async (t) => {
  const page = await site.visit(t, "/editor", DESKTOP);
  await open(page, "big.csv", "4,38\n110,17\n");
  await see(page, "big.csv needs a board of at least 111 squares, and this one has 100.");
  assert.deepEqual(await contents(page), []);
  await assertAccessible(page);
  await press(page, "Enlarge to 11 × 11 and open it");
  await see(page, "Opened big.csv.");
  assert.deepEqual(await contents(page), ["ladder from 4 to 38", "snake from 110 to 17"]);
  await press(page, "Undo");
  await see(page, "Board of 100 squares");
});

test("a table's own size comes before the editor's grid", async (t) => {
  const page = await site.visit(t, "/editor", DESKTOP);
  await open(page, "sized.txt", "7 6\nL 3 19\nS 31 8\n");
  await see(page, "Opened sized.txt. Line 1 was read as the size, 7 × 6.");
  await see(page, "Board of 42 squares");
  assert.deepEqual(await contents(page), ["ladder from 3 to 19", "snake from 31 to 8"]);

  const fromExcel = Buffer.from("\ufeffBig\r\n12\t11\r\nL\t4\t120\r\n", "utf16le");
  await open(page, "big.txt", fromExcel);
  await see(page, "Line 2 was read as the size, 12 × 11.");
  assert.deepEqual(await contents(page), ["ladder from 4 to 120"]);
});

test("undo works on any layout, and not behind a dialog", async (t) => {
  const page = await site.visit(t, "/editor", DESKTOP);
  const control = (key, code) =>
    page.dispatchEvent("body", "keydown", { key, code, ctrlKey: true });
  const drawn = ["ladder from 3 to 97"];
  await drag(page, 3, 97);
  for (const name of ["Share", "Settings"]) {
    await press(page, name);
    await page.getByRole("dialog").waitFor();
    await keys(page, "Control+z", "Delete", "Escape");
    assert.deepEqual(await contents(page), drawn);
  }
  await control("я", "KeyZ");
  assert.deepEqual(await contents(page), []);
  await control("н", "KeyY");
  assert.deepEqual(await contents(page), drawn);
  // A German keyboard's Z is where an American one has Y.
  await control("z", "KeyY");
  assert.deepEqual(await contents(page), []);
});

test("a slow action shows that it is busy, and acts once", async (t) => {
  const page = await site.device(t, DESKTOP);
  const creates = [];
  await tap(page, { up: ({ create }) => void (create && creates.push(create)) });
  await page.goto("/editor");
  await drag(page, 3, 97);
  await verdict(page);
  const downloads = [];
  page.on("download", (download) => downloads.push(download));

  /** Keeps the server's answers back while `begin` runs and the button is pressed again. */
  async function slowly(name, begin = () => press(page, name)) {
    const answer = await holdAnswers(page);
    await begin();
    await button(page, name).and(page.locator('[aria-busy="true"]')).waitFor();
    await press(page, name);
    answer();
    await page.locator('button[aria-busy="true"]').waitFor({ state: "detached" });
  }

  await slowly("Generate");
  await press(page, "Undo");
  assert.deepEqual(await contents(page), ["ladder from 3 to 97"]);
  await slowly("Open", () => open(page, "one.csv", "4,38"));
  await slowly("Save");
  // The server is quick now, and answers before the second half of a double click.
  await button(page, "Save").dispatchEvent("click", { detail: 2 });
  await slowly("Share");
  await press(page, "Close");
  await slowly("Start a room");
  await page.waitForURL(/\/r\/\w+$/);
  assert.deepEqual([downloads.length, creates.length], [1, 1]);
});

test("the buttons stay put when a board's length has been worked out", async (t) => {
  for (const width of [667, 900, 1024, 1280]) {
    const page = await site.device(t, { viewport: { width, height: 600 } });
    const answer = await holdAnswers(page);
    await page.goto("/editor");
    await see(page, "Working out how long a game takes");
    const before = await button(page, "Open").boundingBox();
    answer();
    await verdict(page);
    assert.equal((await button(page, "Open").boundingBox()).y, before.y, `${width} wide`);
  }
});

test("a link has the address that an invite would", async (t) => {
  const page = await site.visit(t, "/editor", DESKTOP);
  const linkFrom = async (origin) => {
    await page.goto(`${origin}/editor`);
    await press(page, "Share");
    const link = await page.getByLabel("Link to this board").inputValue();
    const warnings = await page.getByText("works only on this computer").count();
    return [link.split("#")[0], warnings];
  };
  assert.deepEqual(await linkFrom(site.url), [`${site.url}/editor`, 1]);
  const lan = site.url.replace("127.0.0.1", LAN_HOST);
  assert.deepEqual(await linkFrom(lan), [`${lan}/editor`, 0]);
  const known = await startServer(["--public-url", "https://ladders.example"]);
  t.after(() => known.close());
  assert.deepEqual(await linkFrom(known.url), ["https://ladders.example/editor", 0]);
});

test("a link carries a board to someone else, who starts a room on it", async (t) => {
  const maker = await site.visit(t, "/editor", DESKTOP);
  await open(maker, "small.yaml", "name: Tiny\nsize: 42\ndice: 2d4\nladders: {3: 30}");
  await see(maker, "Opened small.yaml.");
  const link = await share(maker);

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

test(
  "any board prints on one sheet of A4 or Letter, with its name and rules",
  CHROMIUM_ONLY,
  async (t) => {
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
      assert.equal(await sheetsOf(page, { format }), 1);
      assert.equal(await sheetsOf(page, { format, landscape: true }), 1);
    }
    await page.emulateMedia({ media: "print" });
    await see(page, "Tall tale");
    await page.setViewportSize(INSIDE_LETTER);
    const board = await page.locator(".editor-canvas .board-art").boundingBox();
    const lastRule = await page.locator(".editor-rules li").last().boundingBox();
    assert.ok(board.height > INSIDE_LETTER.height / 2, "the board has most of the sheet");
    assert.ok(lastRule.y + lastRule.height <= INSIDE_LETTER.height + 1, "no rule is cut off");
    assert.equal(await page.getByRole("button").count(), 0);
    await see(page, "Play with 2 dice of 6 sides.");
  },
);

test(
  "a long description is printed whole, on a second sheet if need be",
  CHROMIUM_ONLY,
  async (t) => {
    const page = await site.visit(t, "/editor", { viewport: INSIDE_LETTER });
    for (const [words, sheets] of [
      [200, 1],
      [1000, 2],
    ]) {
      await page.emulateMedia({ media: "screen" });
      await open(page, `${words}.yaml`, `description: ${"Words. ".repeat(words)}`);
      await see(page, `Opened ${words}.yaml.`);
      await page.emulateMedia({ media: "print" });
      const description = await page.locator(".editor-title p").boundingBox();
      const board = await page.locator(".editor-canvas .board-art").boundingBox();
      assert.ok(description.y + description.height <= board.y, "the words end above the board");
      assert.ok(board.height >= INSIDE_LETTER.height / 2 - 1, "the board has half a sheet");
      assert.equal(await sheetsOf(page, { format: "Letter" }), sheets);
    }
  },
);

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
