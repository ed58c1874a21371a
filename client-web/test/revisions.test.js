// A page that meets an older server, or a room or a record that is newer than itself.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertAccessible, openSite } from "./harness.js";
import { button, choose, gameOver, openRoom, press, see, toggle } from "./player.js";
import { tap } from "./tap.js";

const TOO_OLD = "This server is too old for those rules";

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

async function playOnForPlaces(page) {
  await page.locator("summary").click();
  await toggle(page, "Play on for");
  await see(page, "Your own mix");
}

test("rules that a node ignores are not played without", async (t) => {
  const page = await site.device(t);
  const sent = [];
  const up = (message) => {
    sent.push(message);
    delete (message.create ?? message.configure)?.rules?.places;
  };
  await tap(page, { up });
  await page.goto("/");
  await openRoom(page);
  await press(page, "Change board");
  await playOnForPlaces(page);
  await press(page, "Done");
  await see(page, TOO_OLD);

  await page.goto("/");
  await press(page, "Solo");
  await playOnForPlaces(page);
  await press(page, "Play");
  await page.getByRole("heading", { name: TOO_OLD }).waitFor();
  assert.ok(!sent.some(({ start }) => start));
  assert.deepEqual(
    sent.flatMap(({ create }) => create?.revision ?? []),
    [2, 2],
  );
});

test("a room of a later revision is not played", async (t) => {
  const page = await site.device(t);
  await tap(page, {
    down: ({ welcome }) => void Object.assign(welcome?.state ?? {}, { revision: 3 }),
  });
  await page.goto("/");
  await press(page, "Play");
  await see(page, "rules that are newer than this page");
  await assertAccessible(page);
  await press(page, "Back to the start");
  await button(page, "Solo").waitFor();
});

test("a record of a later version is unchecked, and not forged", async (t) => {
  const page = await site.device(t);
  await page.route("**/api/games/*", async (route) => {
    const record = await (await route.fetch()).json();
    await route.fulfill({ json: { ...record, version: 3, moves: record.moves.slice(1) } });
  });
  await page.goto("/");
  await press(page, "Solo");
  await choose(page, "Watch");
  await press(page, "Play");
  await gameOver(page);
  await press(page, "Dice unchecked: newer game");
  await see(page, "the page cannot judge it");
});
