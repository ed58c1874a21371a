// What a device remembers between visits.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertAccessible, openSite, PHONE } from "./harness.js";
import { DESKTOP, drag, nameField, open, verdict } from "./maker.js";
import {
  button,
  choose,
  eventually,
  myTurn,
  playToTheEnd,
  press,
  see,
  standings,
} from "./player.js";

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

const isChosen = (page, name) => page.getByRole("radio", { name, exact: true }).isChecked();
const boardOf = (page, squares) => page.getByRole("img", { name: `A board of ${squares} squares` });
const shelved = (page) => page.locator(".shelf .name").allTextContents();

test("the players, their pieces and the rules are there at the next visit", async (t) => {
  const page = await site.visit(t, "/", { viewport: PHONE });
  await press(page, "Multiplayer");
  await choose(page, "This device");
  await choose(page, "3 people");
  await page.getByRole("textbox", { name: "Your name" }).fill("Ada");
  await page.getByRole("textbox", { name: "Name 2" }).fill("Ben");
  await page.getByRole("textbox", { name: "Name 3" }).fill("Cy");
  await press(page, "Choose a piece (Name 3)");
  await choose(page, "Orange king");
  await choose(page, "Little");
  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("Squares").selectOption("42");

  await page.reload();
  await press(page, "Multiplayer");
  await press(page, "Choose a piece (Name 3)");
  assert.ok(await isChosen(page, "Orange king"));
  await press(page, "Play");
  await myTurn(page);
  await boardOf(page, 42).waitFor();
  assert.deepEqual(
    (await standings(page)).map(([name]) => name),
    ["Ada", "Ben", "Cy"],
  );

  await page.route("**/api/board", (route) => route.abort());
  await Promise.all([page.waitForEvent("requestfailed"), page.goto("/")]);
  await press(page, "Solo");
  await see(page, "The server cannot be reached");
  await page.unroute("**/api/board");
  await page.goto("/");
  await press(page, "Play");
  await boardOf(page, 42).waitFor();
});

test("the editor's boards are on a shelf, each in its latest version", async (t) => {
  const page = await site.visit(t, "/editor", DESKTOP);
  await open(page, "a.yaml", "name: Pond\ncolumns: 6\nrows: 4\nladders: {3: 14}");
  await see(page, "Opened a.yaml.");
  await verdict(page);
  await open(page, "b.yaml", "name: Hill\ncolumns: 7\nrows: 4\nladders: {3: 14}");
  await see(page, "Opened b.yaml.");
  await verdict(page);
  for (const [step, name] of [
    ["Undo", "Pond"],
    ["Redo", "Hill"],
  ]) {
    await press(page, step);
    await eventually(() => nameField(page).inputValue(), name);
    await verdict(page);
  }
  await drag(page, 20, 5);
  await nameField(page).fill("Big hill");
  await page.locator(".editor-head button").click();

  await press(page, "Solo");
  await eventually(() => shelved(page), ["Big hill", "Pond"]);
  await choose(page, "Pond");
  await assertAccessible(page);
  await press(page, "Take it off the shelf");
  await choose(page, "Big hill");
  await page.reload();
  await press(page, "Solo");
  await eventually(() => shelved(page), ["Big hill"]);
  await page.goto("/editor");
  await verdict(page);
  await nameField(page).fill("Peak");
  await page.locator(".editor-head button").click();
  await press(page, "Solo");
  await eventually(() => shelved(page), ["Peak"]);
  await eventually(() => isChosen(page, "Peak"), true);
  await press(page, "Play");
  await page.getByRole("img", { name: /28 squares.*Snakes: 20/ }).waitFor();
});

test("a finished game is listed, leads to its replay, and can be forgotten", async (t) => {
  const page = await site.visit(t, "/", { viewport: PHONE });
  await press(page, "A little game, for the youngest");
  await playToTheEnd(page);
  const replay = await page.getByRole("link", { name: "Watch again" }).getAttribute("href");
  const showGames = async () => {
    await page.goto("/");
    await press(page, "Solo");
    await page.getByText("Recent games").click();
  };
  await showGames();
  await assertAccessible(page);
  await page.getByRole("link", { name: "won against" }).click();
  await page.getByRole("slider").waitFor();
  assert.equal(new URL(page.url()).pathname, replay);
  await showGames();
  await press(page, "Forget these games");
  assert.equal(await page.getByText("Recent games").count(), 0);
});

test("what is stored may be damaged, or from another version", async (t) => {
  const page = await site.visit(t, "/");
  const keys = ["looks", "setup", "shelf", "games", "speed", "count", "aloud"];
  const values = [
    "{",
    '[null, 7, "x", {"names": [null], "at": "then"}]',
    JSON.stringify({
      name: 7,
      plan: { bots: 9, people: "many", constructor: 1, later: true },
      guests: [null, { name: 1 }, { name: "Al", piece: 99, colour: 1 }],
      board: { base: "classic", rules: { dice: 99, later: true } },
    }),
  ];
  for (const value of values) {
    await page.evaluate(
      ([keys, value]) => {
        for (const key of keys) localStorage[`ladders.${key}`] = value;
      },
      [keys, value],
    );
    await page.goto("/");
    await press(page, "Solo");
    await eventually(() => isChosen(page, "Arcade"), true);
    await press(page, "Play");
    await myTurn(page);
    await button(page, "Speed: 1×").waitFor();
    assert.equal((await standings(page)).length, 2);
  }
});
