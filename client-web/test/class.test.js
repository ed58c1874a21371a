// Groups: a projector, real pages and scripted pupils.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { assertAccessible, LAN_HOST, openSite, PHONE } from "./harness.js";
import {
  arrive,
  button,
  callMe,
  choose,
  copied,
  eventually,
  listen,
  logLines,
  myTurn,
  openClass,
  openRoom,
  playToTheEnd,
  press,
  pressAndAgree,
  rollOnce,
  roomCode,
  seated,
  see,
  standings,
  toggle,
} from "./player.js";
import { pupil } from "./pupils.js";
import { tap } from "./tap.js";

const PROJECTOR = { width: 1920, height: 1080 };
const NEVER = Infinity;

let site;
before(async () => {
  site = await openSite(["--grace", "600"]);
});
after(() => site.close());

const tile = (page, number) => page.locator(".tile", { has: button(page, `Table ${number}`) });
const namesAt = (page, number) => tile(page, number).locator(".name").allTextContents();
const dialog = (page, name) => page.getByRole("dialog", { name, exact: true });

async function giveName(page, name) {
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await press(page, "That’s me");
  await button(page, "That’s me").waitFor({ state: "detached" });
}

test("a lesson for 28 has a latecomer, a dropped tablet, a restart of the server and results", async (t) => {
  const baseURL = site.url.replace("127.0.0.1", LAN_HOST);
  const projector = await site.visit(t, "/", { baseURL, viewport: PROJECTOR });
  const code = await openClass(projector);
  await projector.getByRole("img", { name: "QR code of the invite link" }).waitFor();
  await see(projector, `${new URL(baseURL).host}/r/${code}`);

  const phone = await site.visit(t, `/r/${code}`, { viewport: PHONE });
  await see(phone, "Table 1");
  await assertAccessible(phone);
  await giveName(phone, "Ada");
  const tablet = await site.device(t);
  const line = await tap(tablet);
  await callMe(tablet, "Bo");
  await arrive(tablet, `/r/${code}`);
  await press(tablet, "That’s me");
  // Table 1 waits for them, so its game lasts the whole round.
  await pupil(t, site.url, code, "=1+1", NEVER);
  await pupil(t, site.url, code, "Di", NEVER);
  await Promise.all(Array.from({ length: 24 }, (_, i) => pupil(t, site.url, code, `Pupil ${i}`)));
  await see(projector, "28 players");
  assert.deepEqual(await namesAt(projector, 1), ["Ada", "Bo", "=1+1", "Di"]);
  assert.equal(await projector.locator(".tile").count(), 7);
  await assertAccessible(projector);

  await press(projector, "Options");
  await press(projector, "Change board");
  await choose(projector, "Classic");
  await press(projector, "Done");
  await choose(projector, "30");
  await press(projector, "Close");
  await phone.getByRole("timer").getByText("30:00").waitFor();
  await press(projector, "Start");
  await rollOnce(phone);
  await myTurn(tablet);
  await eventually(
    () => tile(projector, 1).locator("[aria-current=true] .name").textContent(),
    "Bo",
  );

  line.blocked = true;
  await line.cut();
  await tile(projector, 1).locator("li", { hasText: "Bo" }).getByText("Away").waitFor();
  await site.server.crash();
  await see(projector, "Reconnecting…");
  await site.server.revive();
  line.blocked = false;
  await rollOnce(tablet);

  // Every seat is taken, so a latecomer gets a new table, and can play before giving a name.
  const late = await site.visit(t, `/r/${code}`, { viewport: PHONE });
  await see(late, "Table 8");
  await rollOnce(late);
  await giveName(late, "Rory");
  await playToTheEnd(late);
  await press(late, "Play again");
  await rollOnce(late);
  assert.ok((await namesAt(projector, 8)).includes("Rory"));
  await eventually(() => projector.locator(".tile", { hasText: "Finished" }).count(), 6);
  await assertAccessible(projector);

  await press(projector, "Pause");
  for (const page of [phone, late]) await see(page, "The game is paused.");
  assert.equal(await button(phone, "Go on").count(), 0);
  const address = projector.locator(".join-badge .hint");
  assert.ok(await address.evaluate((it) => it.scrollWidth <= it.clientWidth));
  await press(projector, "Go on");
  await myTurn(late);

  await phone.reload();
  await eventually(() => standings(phone), await standings(tablet));
  assert.equal(roomCode(phone), code);
  assert.equal(await button(phone, "That’s me").count(), 0);
  await press(projector, "Table 1");
  await eventually(() => standings(projector), await standings(tablet));
  await press(projector, "All tables");

  await pressAndAgree(projector, "End round");
  await see(phone, "Time’s up!");
  assert.match((await logLines(phone)).at(-1), /^Time is up\. .* Di is 3rd\.$/);
  await button(phone, "Dice verified").waitFor();
  const places = await phone.getByRole("list", { name: "Places" }).locator("b").allTextContents();
  assert.deepEqual(places.slice(2), ["3rd", "3rd"]);
  assert.equal(await button(phone, "Play again").count(), 0);
  await assertAccessible(phone);

  await press(projector, "Results");
  await eventually(() => projector.locator(".standings tbody tr").count(), 29);
  await assertAccessible(projector);
  const saved = projector.waitForEvent("download");
  await press(projector, "Download for a spreadsheet");
  const lines = readFileSync(await (await saved).path(), "utf8").split("\r\n");
  assert.equal(lines[0], '\ufeff"Name","Table","Games","Wins","Round 1"');
  assert.ok(lines.includes(`"'=1+1",1,1,0,"3rd"`), lines.join("\n"));
  assert.ok(
    lines.some((row) => /^"Rory",8,2,\d,"\d\w+, \d\w+"$/.test(row)),
    lines.join("\n"),
  );
  await press(projector, "Close");

  // The new round puts the last one's result away.
  await press(projector, "Next round");
  await press(projector, "Start");
  await rollOnce(phone);
});

test("the host's powers move by a private link, and by no other", async (t) => {
  const projector = await site.device(t);
  const hear = await listen(projector);
  await projector.goto("/");
  const code = await openClass(projector, "2");
  const watchLink = await copied(projector, "Copy a link for watching");
  await press(projector, "Options");
  await press(projector, "Host on another device");
  const hostLink = await copied(projector, "Copy the host’s link");
  const [, token] = hostLink.split("#host=");
  await projector.evaluate(() => Object.assign(document, { execCommand: () => false }));
  await press(projector, "Copy the host’s link");
  await hear("This browser would not copy the link.");
  assert.ok(!(await projector.content()).includes(token));
  await projector.goto("/");
  await press(projector, "Continue your class");

  const phone = await site.visit(t, hostLink, { viewport: PHONE, colorScheme: "dark" });
  await button(phone, "Start").waitFor();
  assert.equal(phone.url(), watchLink);
  const other = await site.visit(t, `${watchLink}#host=${"0".repeat(32)}`);
  await see(other, "you are only watching");
  assert.deepEqual(await other.locator(".wall-controls button").allTextContents(), ["Results"]);

  // On the host's own device, the players' link is a player's.
  const own = await projector.context().newPage();
  await arrive(own, `/r/${code}`);
  await giveName(own, "Rude");
  await pupil(t, site.url, code, "Bo", NEVER);
  await press(phone, "People");
  await press(phone, "Rename Rude");
  await phone.getByRole("textbox", { name: "New name" }).fill("Ada");
  await press(phone, "Rename");
  await eventually(() => namesAt(other, 1), ["Ada", "Bo"]);
  await assertAccessible(phone);

  await pressAndAgree(phone, "Remove Ada", "Remove");
  await see(own, "The host has removed you from this class.");
  assert.equal(await button(own, "Start").count(), 0);
  await press(phone, "Allow back");
  await button(phone, "Allow back").waitFor({ state: "detached" });
  await press(own, "Try again");
  await see(own, "Waiting for the host");

  // The table is full, so two on one device move to another.
  await press(own, "Add someone on this device");
  await own.getByRole("textbox", { name: "Their name" }).fill("Cy");
  await press(own, "Add");
  await see(own, "Table 2");
  await eventually(() => namesAt(other, 2), ["Rude", "Cy"]);
  await eventually(() => namesAt(other, 1), ["Bo"]);

  await button(dialog(phone, "People"), "Close").click();
  await press(phone, "Options");
  await toggle(phone, "Let newcomers sit down");
  await see(other, "Closed to newcomers");
  await other.goto(`/r/${code}`);
  await see(other, "This class is closed to newcomers");

  await projector.reload();
  await press(projector, "Start");
  await myTurn(own);
  await press(projector, "Next round");
  await press(projector, "Give places");
  await see(own, "Time’s up!");
  await see(other, "Round 2");

  await pressAndAgree(phone, "End the class");
  for (const page of [phone, projector, other]) await see(page, "This class has ended.");
  await see(own, "This room has ended.");
  await press(projector, "Back to the start");
  await button(projector, "Solo").waitFor();
  assert.equal(await button(projector, "Continue your class").count(), 0);
});

test("on a phone, a double tap on Start does not pause, and a board rings the piece that is due", async (t) => {
  const host = await site.device(t, { viewport: PHONE });
  const sent = [];
  await tap(host, { up: (message) => void sent.push(...Object.keys(message)) });
  await host.goto("/");
  await pupil(t, site.url, await openClass(host), "Ada", NEVER);
  await press(host, "Start");
  await button(host, "Pause").hover();
  await host.mouse.down({ clickCount: 2 });
  await host.mouse.up({ clickCount: 2 });

  // Nothing else on a board is black.
  const isRinged = () =>
    host.locator(".mini-board").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xff000000);
    });
  await eventually(isRinged, true);
  await pressAndAgree(host, "End round");
  await see(host, "Round 1 is over");
  await eventually(isRinged, false);
  assert.ok(!sent.includes("pause"));
});

test("a latecomer takes a bot's seat, and the time limit gives everyone a place", async (t) => {
  const projector = await site.device(t);
  // The page offers no limit that is short enough to wait for.
  await tap(projector, {
    up({ configure }) {
      if (configure?.roundSeconds) configure.roundSeconds = 1;
    },
  });
  await projector.goto("/");
  const code = await openClass(projector, "2", "Classic");
  const ada = await site.visit(t, `/r/${code}`, { viewport: PHONE });
  await giveName(ada, "Ada");
  await eventually(() => seated(ada), ["Ada"]);
  assert.deepEqual(await ada.locator(".toasts p").allTextContents(), []);
  await press(projector, "Start");
  await rollOnce(ada);
  await myTurn(ada);
  const [mine, [, square]] = await standings(ada);

  const late = await site.visit(t, `/r/${code}`, { viewport: PHONE });
  await giveName(late, "Rory");
  await eventually(() => standings(late), [mine, ["Rory", square]]);

  await press(projector, "Options");
  await choose(projector, "5");
  await press(projector, "Close");
  await see(projector, "Round 1 is over");
  await see(ada, "Time’s up!");
  const ranking = () => ada.locator(".ranking > li").allTextContents();
  const place = (own, other) => (own < other ? "2nd" : "1st");
  const places = [
    `${place(mine[1], square)}Adaon square ${mine[1]}`,
    `${place(square, mine[1])}Roryon square ${square}`,
  ].sort();
  await eventually(ranking, places);

  // Once the table has moved on, only the game's record is left to tell of it.
  await press(projector, "Next round");
  await see(ada, "The lobby is open");
  assert.deepEqual(await ada.locator(".onward button").allTextContents(), ["To the next game"]);
  await ada.reload();
  await eventually(ranking, places);
  await late.goto(await ada.getByRole("link", { name: "Watch again" }).getAttribute("href"));
  await late.getByRole("slider").press("End");
  await see(late.getByRole("log"), /^Time is up\. Player \d is 1st\. Player \d is \d/);

  await press(ada, "To the next game");
  await press(ada, "Leave");
  await button(dialog(ada, "Leave the class?"), "Leave").click();
  await see(projector, /^1 player$/);
});

test("the 201st person is told that the class is full, and sits once there is room", async (t) => {
  const host = await site.visit(t, "/");
  const code = await openClass(host);
  await host.close();
  const join = (_, i) => pupil(t, site.url, code, `Pupil ${i}`, NEVER);
  const [leaver] = await Promise.all(Array.from({ length: 200 }, join));
  const phone = await site.visit(t, `/r/${code}`, { viewport: PHONE });
  await see(phone, "This class is full, so you are watching.");
  await eventually(() => phone.locator(".tile").count(), 50);
  await leaver.leave();
  await see(phone, "199 players");
  await press(phone, "Try again");
  await see(phone, "Waiting for the host");
});

test("a room's watching link takes no seat, and those who find it full meet in the next", async (t) => {
  const host = await site.visit(t, "/");
  const path = await openRoom(host);
  const [first, second] = [await site.device(t), await site.device(t)];
  await callMe(first, "Cy");
  await callMe(second, "Di");
  await arrive(first, `/w/${roomCode(host)}`);
  assert.equal(await button(first, "Take a seat").count(), 0);
  assert.equal(new URL(first.url()).pathname, `/w/${roomCode(host)}`);
  assert.deepEqual(await seated(host), ["Ada"]);

  await pupil(t, site.url, roomCode(host), "Bo", NEVER);
  for (const page of [first, second]) {
    await page.goto(path);
    await see(page, "This room is full");
    await press(page, "New room, same board");
    await eventually(async () => (await seated(page))[0], "Cy");
  }
  await eventually(() => seated(first), ["Cy", "Di"]);
  assert.equal(roomCode(second), roomCode(first));
});
