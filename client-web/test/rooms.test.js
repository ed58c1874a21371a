// Games between devices: invitations, spectators, the host's powers, and doors that do not open.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertAccessible, openSite, PHONE } from "./harness.js";
import {
  arrive,
  button,
  choose,
  eventually,
  fetchRecord,
  logLines,
  myTurn,
  openRoom,
  playToTheEnd,
  press,
  pressAndAgree,
  rollLines,
  rollOnce,
  roomCode,
  seated,
  see,
  standings,
  toggle,
} from "./player.js";
import { terminal } from "./programs.js";

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

test("two browsers and a terminal play one game, and a latecomer watches it", async (t) => {
  const host = await site.visit(t, "/");
  const path = await openRoom(host, { seats: 3 });
  await see(host, "--lan");
  assert.equal(await host.getByRole("img", { name: "QR code" }).count(), 0);
  const guest = await site.device(t, { viewport: PHONE });
  await arrive(guest, path);
  const typist = terminal(t, ["join", site.url + path, "--auto"]);
  await eventually(async () => (await seated(host)).length, 3);
  const late = await site.visit(t, path);
  await see(late, "This room is full");
  await see(host, "1 watching");
  await assertAccessible(host);

  await press(host, "Play");
  await myTurn(host);
  assert.ok(await button(guest, "Roll").isDisabled());
  await see(late, roomCode(host));
  assert.equal(await button(late, "Roll").count(), 0);
  await assertAccessible(late);
  await playToTheEnd(host, guest);
  await button(host, "Dice verified").waitFor();
  await button(guest, "Dice verified").waitFor();
  await button(late, "Dice consistent").waitFor();

  const { record } = await fetchRecord(host, site.url);
  const { status, output } = await typist;
  assert.equal(status, 0);
  const told = await rollLines(host);
  for (const line of told) assert.ok(output.includes(line), `the terminal did not say: ${line}`);
  for (const page of [host, guest, late]) {
    assert.deepEqual(await rollLines(page), told);
    assert.deepEqual(
      await standings(page),
      record.seats.map(({ name, square = 0 }) => [name, square]),
    );
  }

  await press(late, "See the board");
  await press(late, "New room, same board");
  await button(late, "Play").waitFor();
  await see(late, record.board.name);
  assert.notEqual(roomCode(late), roomCode(host));
  await press(guest, "Rematch");
  await button(host, "Play").waitFor();
});

test("a name made of markup stays text, and the host has a control for each power", async (t) => {
  const name = "<img src=x onerror=alert(1)>&lt;";
  const host = await site.visit(t, "/");
  const path = await openRoom(host, { name, seats: 3 });
  const guest = await site.device(t, { viewport: PHONE });
  await arrive(guest, path);
  await press(guest, "Name and piece");
  await guest.getByRole("textbox").fill("Zoë 🐍 שלום");
  await press(guest, "Done");
  await eventually(() => seated(host), [name, "Zoë 🐍 שלום"]);

  await press(host, "Add a bot");
  await eventually(async () => (await seated(guest)).length, 3);
  await press(host, "Remove seat 3");
  await eventually(async () => (await seated(guest)).length, 2);
  await press(host, "Change board");
  await choose(host, "Party");
  await press(host, "Done");
  await see(guest, "72 squares");
  await press(host, "Change board");
  await choose(host, "Classic");
  await press(host, "Done");
  await toggle(host, "Let newcomers sit down");

  await press(host, "Play");
  await rollOnce(host);
  await myTurn(guest);
  assert.ok((await logLines(guest)).at(-1).startsWith(`${name} rolls a `));
  assert.equal((await standings(guest))[0][0], name);
  assert.equal(await guest.locator("img").count(), 0);

  // An emote soon goes, so the page itself looks out for it.
  await host.evaluate(() => {
    new MutationObserver(() => {
      window.emoted ||= document.querySelector(".emote > span")?.textContent;
    }).observe(document.body, { childList: true, subtree: true });
  });
  await press(guest, "Emotes");
  await press(guest, "Clap");
  await eventually(() => host.evaluate(() => window.emoted), "Zoë 🐍 שלום: Clap");
  await press(host, "Settings");
  await press(host, "Pause");
  await see(guest, "The game is paused.");
  assert.ok(await button(guest, "Roll").isDisabled());
  await press(host, "Go on");
  await myTurn(guest);

  await press(host, "Settings");
  await pressAndAgree(host, "Remove seat 2", "Remove");
  await see(guest, "The host has removed you");
  await see(await site.visit(t, path), "closed to newcomers");
});

test("a listed room is found in the list, and its code can be typed in any case", async (t) => {
  const host = await site.visit(t, "/");
  await press(host, "Multiplayer");
  await toggle(host, "List it for anyone to join");
  await toggle(host, "This screen is just the TV");
  await press(host, "Play");
  await see(host, "Room code");

  const guest = await site.visit(t, "/r/NOSUCH");
  await see(guest, "No room has that code");
  await assertAccessible(guest);
  await guest.getByRole("textbox").fill(` ${roomCode(host).toLowerCase()} `);
  await press(guest, "Join");
  await eventually(async () => (await seated(host)).length, 1);

  const stranger = await site.visit(t, "/");
  await press(stranger, "Multiplayer");
  await choose(stranger, "Join a room");
  const listing = stranger.getByRole("listitem").filter({ hasText: "3 seats free" });
  await button(listing, "Watch").click();
  await press(stranger, "Take a seat");
  await eventually(async () => (await seated(host)).length, 2);

  await press(stranger, "Leave");
  await eventually(async () => (await seated(host)).length, 1);
  await press(stranger, "Multiplayer");
  await choose(stranger, "Quick match");
  await press(stranger, "Play");
  await see(stranger, /Starting in \d+|Your turn/);
});

test("the newer of two tabs plays, and the older can take the game back", async (t) => {
  const older = await site.visit(t, "/");
  const path = await openRoom(older);
  const newer = await older.context().newPage();
  await newer.goto(path);
  await see(older, "moved to another tab");
  await eventually(() => seated(newer), ["Ada"]);
  await press(older, "Bring it back here");
  await press(newer, "Join as someone else");
  await eventually(async () => (await seated(older)).length, 2);
});

test("the link to a room that has ended, or to no game, leads back to the start", async (t) => {
  const page = await site.visit(t, "/");
  const path = await openRoom(page);
  const watcher = await site.visit(t, "/");
  await press(watcher, "Multiplayer");
  await choose(watcher, "Join a room");
  await watcher.getByRole("textbox", { name: "Room code" }).fill(site.url + path);
  await button(watcher, "Watch").first().click();
  await see(page, "1 watching");
  await press(page, "Leave");
  await see(watcher, "This room has ended.");
  await watcher.reload();
  await see(watcher, "may have expired");
  await watcher.goto(`/g/${"0".repeat(32)}`);
  await see(watcher, "No finished game has this link");
  await press(watcher, "Back to the start");
  await button(watcher, "Solo").waitFor();
});
