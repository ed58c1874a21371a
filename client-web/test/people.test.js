// People coming and going: removal, absent hosts, leaving, names, and word of it all.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertAccessible, openSite, PHONE } from "./harness.js";
import {
  arrive,
  button,
  callMe,
  choose,
  eventually,
  listen,
  myTurn,
  openRoom,
  openTvRoom,
  press,
  pressAndAgree,
  rollOnce,
  roomCode,
  seated,
  see,
  standings,
  toggle,
} from "./player.js";
import { tap } from "./tap.js";

let site;
before(async () => {
  site = await openSite(["--grace", "1"]);
});
after(() => site.close());

/** A phone with a line that can be cut, and an ear for passing sentences. */
async function person(t, name) {
  const page = await site.device(t, { viewport: PHONE });
  await callMe(page, name);
  const hears = await listen(page);
  const line = await tap(page);
  const goOffline = async () => {
    line.blocked = true;
    await line.cut();
    await see(page, "Reconnecting…");
  };
  const goOnline = () => {
    line.blocked = false;
  };
  return { page, hears, goOffline, goOnline };
}

async function hostAndGuest(t, seats = 2) {
  const [ada, bo] = [await person(t, "Ada"), await person(t, "Bo")];
  await ada.page.goto("/");
  const path = await openRoom(ada.page, { seats });
  await arrive(bo.page, path);
  return { ada, bo, path };
}

async function assertBarred(page) {
  await see(page, "The host has removed you");
  assert.equal(await button(page, "Take a seat").count(), 0);
}

test("a removed device can only watch, however it returns, until it is allowed back", async (t) => {
  const { ada, bo, path } = await hostAndGuest(t, 4);
  await press(bo.page, "Add someone on this device");
  await see(ada.page, "Shares a device with Bo");
  const sharer = (await seated(ada.page))[2];
  const tab = await bo.page.context().newPage();
  await tab.goto(path);
  await see(bo.page, "moved to another tab");

  await press(ada.page, "Remove seat 3");
  await see(ada.page, `Bo and ${sharer} share a device`);
  await assertAccessible(ada.page);
  await press(ada.page, "Remove");
  await ada.hears(`The host removed Bo and ${sharer}.`);
  await assertBarred(tab);
  await tab.reload();
  await assertBarred(tab);
  await press(bo.page, "Join as someone else");
  await assertBarred(bo.page);
  await tab.close();
  const fresh = await bo.page.context().newPage();
  await fresh.goto(path);
  await assertBarred(fresh);
  await press(fresh, "Leave");
  await fresh.goto(path);
  await assertBarred(fresh);
  assert.deepEqual(await seated(ada.page), ["Ada"]);

  await press(ada.page, "Allow back");
  await press(fresh, "Take a seat");
  await eventually(() => seated(ada.page), ["Ada", "Bo"]);
});

test("someone removed while offline is told on their return", async (t) => {
  const { ada, bo } = await hostAndGuest(t);
  await press(ada.page, "Play");
  await myTurn(ada.page);
  await bo.goOffline();
  await press(ada.page, "Settings");
  await pressAndAgree(ada.page, "Remove seat 2", "Remove");
  await button(ada.page, "Allow back").waitFor();
  bo.goOnline();
  await assertBarred(bo.page);
  await press(ada.page, "Allow back");
  await press(bo.page, "Take a seat");
  await ada.hears("Bo joined the game.");
  // A screen reader has it from the toast, and must not hear it from the log too.
  const logged = ada.page.getByRole("log").getByText("The host removed Bo.");
  assert.equal(await logged.getAttribute("aria-live"), "off");
});

test("a pause outlasts its host's absence, and the next host can end it", async (t) => {
  const { ada, bo } = await hostAndGuest(t);
  await press(ada.page, "Play");
  await rollOnce(ada.page);
  await press(ada.page, "Settings");
  await press(ada.page, "Pause");
  await see(bo.page, "The game is paused.");
  assert.equal(await button(bo.page, "Go on").count(), 0);
  await ada.goOffline();
  await bo.hears("You are now the host.");
  await press(bo.page, "Go on");
  await myTurn(bo.page);
});

test("while the TV is away, a player can start and go on, and no more", async (t) => {
  const [tv, bo] = [await person(t, "Ada"), await person(t, "Bo")];
  await tv.page.goto("/");
  await arrive(bo.page, await openTvRoom(tv.page));
  await see(tv.page, "Host: this screen");
  await see(bo.page, "Host: the TV");
  await tv.goOffline();
  await bo.hears("The host is away.");
  assert.equal(await button(bo.page, "Change board").count(), 0);
  await press(bo.page, "Play");
  await myTurn(bo.page);

  tv.goOnline();
  await bo.hears("The host is back.");
  await see(bo.page.locator(".console"), /^Host: the TV$/);
  await press(tv.page, "Settings");
  await press(tv.page, "Pause");
  await see(bo.page, "The game is paused.");
  await tv.goOffline();
  await press(bo.page, "Go on");
  await myTurn(bo.page);
  await press(bo.page, "Settings");
  await see(bo.page, "Host: the TV, which is away");
  assert.ok(await button(bo.page, "Restart").isDisabled());
  assert.equal(await bo.page.getByRole("button", { name: /Pause|Remove/ }).count(), 0);
});

test("the limit that is shown holds, and everyone hears what the host changes", async (t) => {
  const { ada, bo } = await hostAndGuest(t);
  await see(bo.page, "Time for a turn: no limit");
  assert.ok(await ada.page.getByRole("radio", { name: "No limit" }).isChecked());
  await press(ada.page, "Change board");
  await choose(ada.page, "Party");
  await press(ada.page, "Done");
  await bo.hears("The host changed the board.");
  await press(ada.page, "Play");

  await press(ada.page, "Settings");
  await choose(ada.page, "60 s");
  await toggle(ada.page, "Let newcomers sit down");
  await press(ada.page, "Reset the name of seat 2");
  await eventually(async () => (await standings(bo.page))[1][0] === "Bo", false);
  const [, [name]] = await standings(bo.page);
  await bo.page.getByRole("timer").waitFor();
  await pressAndAgree(ada.page, "Restart");
  await bo.hears("A turn is now limited to 60 s.");
  await bo.hears("The host closed the room to newcomers.");
  await bo.hears(`The host renamed seat 2 to ${name}.`);
  await bo.hears("Ada restarted the game.");
  await press(bo.page, "Leave");
  await ada.hears(`${name} left the room.`);
});

test("a listed room always has a limit, shows an odd one, and is not full when closed", async (t) => {
  const tv = await site.device(t);
  await tap(tv, {
    up({ create }) {
      if (create?.turnSeconds === 30) create.turnSeconds = 45;
    },
  });
  await tv.goto("/");
  await openTvRoom(tv, "List it for anyone to join");
  assert.ok(await tv.getByRole("radio", { name: "45 s" }).isChecked());
  assert.equal(await tv.getByRole("radio", { name: "No limit" }).count(), 0);
  await toggle(tv, "Let newcomers sit down");
  const stranger = await site.visit(t, "/");
  await press(stranger, "Multiplayer");
  await choose(stranger, "Join a room");
  await stranger.getByRole("listitem").filter({ hasText: "Closed" }).waitFor();
});

test("leaving while offline leaves no ghost", async (t) => {
  const { ada, bo, path } = await hostAndGuest(t, 4);
  await bo.goOffline();
  await press(bo.page, "Leave");
  const tab = await bo.page.context().newPage();
  await arrive(tab, path);
  bo.goOnline();
  assert.deepEqual(await seated(tab), ["Ada", "Bo"]);
  await tab.close();

  await arrive(bo.page, path);
  await bo.goOffline();
  await press(bo.page, "Leave");
  assert.equal(await button(bo.page, "Continue your game").count(), 0);
  bo.goOnline();
  await eventually(() => seated(ada.page), ["Ada"]);
});

test("names are told apart, counted as a reader does, and can all be given", async (t) => {
  const host = await site.visit(t, "/");
  await openRoom(host);
  const { page } = await person(t, "Ada");
  await arrive(page, `/r/${roomCode(host).toLowerCase()}%20come%20play.`);
  assert.equal(roomCode(page), roomCode(host));
  assert.deepEqual(await seated(page), ["Ada", "Ada 2"]);
  await press(page, "Name and piece");
  await choose(page, "Orange king");
  await press(page, "Done");
  const ownLooks = () => page.evaluate(() => JSON.parse(localStorage["ladders.looks"]));
  await eventually(ownLooks, { name: "Ada", piece: 6, colour: 6 });

  const rename = async (name) => {
    await press(page, "Name and piece");
    await page.getByRole("textbox").clear();
    await page.keyboard.insertText(name);
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  };
  const long = "श्रीमती लक्ष्मीप्रिया कृष्णमूर्ति त्रिवेदी";
  await rename(long);
  await eventually(() => seated(host), ["Ada", long]);
  await rename("🐍".repeat(40));
  await eventually(() => seated(host), ["Ada", "🐍".repeat(32)]);

  await toggle(host, "Give everyone an animal’s name");
  await eventually(async () => /Ada|🐍/.test(await seated(page)), false);
  await press(page, "Name and piece");
  await see(page, "everyone is given a name");
  assert.equal(await page.getByRole("textbox").count(), 0);
});
