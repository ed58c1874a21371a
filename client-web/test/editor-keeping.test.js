// The editor keeps what people made, and nothing that is no longer true.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { openSite } from "./harness.js";
import {
  contents,
  DESKTOP,
  descriptionField,
  drag,
  holdAnswers,
  nameField,
  open,
  save,
  share,
  square,
} from "./maker.js";
import { button, choose, press, see } from "./player.js";

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

const MINE = `name: Mine
description: For Class 4
columns: 6
rows: 5
first_row: right-to-left
dice: 2d4
overshoot: bounce
extra_turn_squares: [5]
missed_turn_squares: [27]
snakes: {28: 9}
ladders: {3: 14}`;

async function openMine(t) {
  const page = await site.visit(t, "/editor", DESKTOP);
  await open(page, "mine.yaml", MINE);
  await see(page, "Opened mine.yaml.");
  return page;
}

/** A saved file's keys, each with its value, apart from the snakes and ladders. */
const allButJumps = (file) =>
  file.split(/\n(?=\w)/).filter((entry) => !/^(snakes|ladders)/.test(entry));

test("Generate and a table change only the snakes and ladders", async (t) => {
  const page = await openMine(t);
  const mine = await save(page);
  await press(page, "Generate");
  await see(page, "This one takes about");
  const generated = await save(page);
  assert.notEqual(generated, mine);
  assert.deepEqual(allButJumps(generated), allButJumps(mine));

  await open(page, "table.csv", "2,20\n");
  await see(page, "Opened table.csv.");
  assert.deepEqual(await contents(page), ["ladder from 2 to 20", "extra turn", "missed turn"]);
  assert.deepEqual(allButJumps(await save(page)), allButJumps(mine));
});

test("a slow Generate replaces nothing that was made while it worked", async (t) => {
  const page = await openMine(t);
  async function generateDuring(act) {
    const answer = await holdAnswers(page);
    await press(page, "Generate");
    await act();
    answer();
  }

  const mine = await contents(page);
  await generateDuring(async () => {
    await press(page, "Rows: more");
    await drag(page, 2, 33);
  });
  await see(page, "Nothing was generated");
  assert.deepEqual(await contents(page), ["ladder from 2 to 33", ...mine]);

  await generateDuring(() => nameField(page).fill("Ours"));
  await see(page, "This one takes about");
  assert.equal(await nameField(page).inputValue(), "Ours");
});

test("what a smaller board has no room for comes back with a bigger one", async (t) => {
  const page = await openMine(t);
  const mine = await contents(page);
  await press(page, "Columns: fewer");
  await see(page, "2 things no longer fitted.");
  assert.doesNotMatch(await save(page), /27|28/);
  await page.reload();
  await drag(page, 2, 20);
  await press(page, "Rows: more");
  assert.deepEqual(await contents(page), ["ladder from 2 to 20", ...mine]);
  assert.equal(await page.getByText("no longer fitted").count(), 0);
});

test("a preset's description goes when its game changes, and one's own stays", async (t) => {
  const page = await site.visit(t, "/editor", DESKTOP);
  const described = () => descriptionField(page).inputValue();
  await press(page, "Arcade");
  await see(page, "These are the preset’s words.");
  await nameField(page).fill("Ours");
  assert.match(await described(), /bounces back/);
  const unchanged = await share(page);

  await page.reload();
  await choose(page, "Stay");
  assert.equal(await page.locator(".editor-title p").textContent(), "");
  assert.doesNotMatch(await save(page), /bounces back/);
  assert.doesNotMatch(
    Buffer.from((await share(page)).split("=")[1], "base64url").toString(),
    /bounces/,
  );
  await press(page, "Undo");
  assert.match(await described(), /bounces back/);

  await descriptionField(page).fill("Our own");
  await drag(page, 4, 44);
  assert.equal(await described(), "Our own");

  const friend = await site.visit(t, unchanged, DESKTOP);
  await see(friend, "These are the preset’s words.");
  await drag(friend, 4, 44);
  assert.equal(await descriptionField(friend).inputValue(), "");
});

test("a preset's description that comes with other rules is kept, and not printed", async (t) => {
  const page = await site.visit(t, "/editor", DESKTOP);
  const printed = () => page.locator(".editor-title p").textContent();
  await press(page, "Arcade");
  await see(page, "These are the preset’s words.");
  assert.match(await printed(), /bounces back/);
  await open(
    page,
    "edited.yaml",
    (await save(page)).replace("overshoot: bounce", "overshoot: win"),
  );
  await see(page, "so they are not printed.");
  assert.equal(await printed(), "");
  assert.match(await descriptionField(page).inputValue(), /bounces back/);
});

test("two tabs each keep their own board, also once both are closed", async (t) => {
  const first = await site.visit(t, "/editor", DESKTOP);
  const newTab = async () => {
    const tab = await first.context().newPage();
    await tab.goto("/editor");
    await square(tab, 1).waitFor();
    return tab;
  };
  await square(first, 1).waitFor();
  const second = await newTab();
  await drag(first, 3, 97);
  await second.reload();
  await drag(second, 55, 9);
  await second.reload();
  await drag(second, 66, 8);
  await first.reload();
  await button(first, "Square 3, ladder from 3 to 97").waitFor();

  // A tab that a page opens has a copy of its storage, as a duplicated tab has.
  const [copy] = await Promise.all([
    first.waitForEvent("popup"),
    first.evaluate(() => void window.open("/editor")),
  ]);
  await drag(copy, 4, 44);
  for (const tab of [first, second, copy]) await tab.close();

  const later = await newTab();
  assert.deepEqual(await contents(later), ["ladder from 3 to 97", "ladder from 4 to 44"]);
  assert.equal(await later.getByRole("button", { name: "Go back to" }).count(), 2);
  await press(later, "Go back to a board: 10 by 10, 0 ladders, 2 snakes");
  assert.deepEqual(await contents(later), ["snake from 55 to 9", "snake from 66 to 8"]);
  await press(later, "Go back to a board: 10 by 10, 1 ladder, 0 snakes");
  assert.deepEqual(await contents(later), ["ladder from 3 to 97"]);
});

// As the first release wrote them: an empty board, Party with words of its own, and that emptied.
const RELEASED = [
  "EgYYCiAKKAEqDAgBEAYYASABKAE4AQ",
  "EmMKCFpvw6vigJlzEgtGb3IgQ2xhc3MgNBgJIAgoATIECCQQETIECCgQDTIECCwQHDIECEMQMDIECEYQNToECAQQIzoECAsQHjoECC8QQjoECDIQOjoECDYQR0IDByYxSgMPKjwqDggCEAYYASABKAMwATgC",
  "Eh0KCFpvw6vigJlzEgtGb3IgQ2xhc3MgNBgJIAgoASoOCAIQBhgBIAEoAzABOAI",
];

test("the first release's stored work and links open whole", async (t) => {
  const assertWhole = async (page) => {
    await see(page, "Board of 72 squares");
    assert.equal(await nameField(page).inputValue(), "Zoë’s");
    assert.equal((await contents(page)).length, 16);
    assert.equal(new URL(await share(page)).hash, `#board=${RELEASED[1]}`);
  };
  await assertWhole(await site.visit(t, `/editor#board=${RELEASED[1]}`, DESKTOP));

  const page = await site.visit(t, "/", DESKTOP);
  const stored = JSON.stringify({ drafts: RELEASED, at: 1 });
  await page.evaluate((value) => localStorage.setItem("editor", value), stored);
  await page.goto("/editor");
  await assertWhole(page);
  await press(page, "Redo");
  assert.deepEqual(await contents(page), []);
  await press(page, "Undo");
  await press(page, "Undo");
  await see(page, "Board of 100 squares");
});
