// A game's result, the rematch, and the notes that let its dice be checked later.
import assert from "node:assert/strict";
import { once } from "node:events";
import { after, before, test } from "node:test";
import WebSocket from "ws";
import { assertAccessible, openSite, PHONE } from "./harness.js";
import {
  arrive,
  button,
  callMe,
  choose,
  eventually,
  fetchRecord,
  isFocused,
  listen,
  myTurn,
  openTvRoom,
  playToTheEnd,
  press,
  pressAndAgree,
  rollOnce,
  roomCode,
  see,
  standings,
  startSolo,
} from "./player.js";
import { tap } from "./tap.js";

let site;
before(async () => {
  site = await openSite(["--grace", "600"]);
});
after(() => site.close());

const card = (page) => page.getByRole("region", { name: "Result" });
const announces = (page, name) =>
  card(page)
    .getByRole("heading", { name: `${name} wins!`, exact: true })
    .waitFor();

test("each device keeps the result, with its own winner, until it puts it away", async (t) => {
  const tv = await site.device(t);
  const tvHears = await listen(tv);
  await tv.goto("/");
  const path = await openTvRoom(tv);
  await choose(tv, "2");
  const players = {};
  for (const name of ["Ada", "Bo"]) {
    players[name] = await site.device(t, { viewport: PHONE });
    await callMe(players[name], name);
    await arrive(players[name], path);
  }
  await press(tv, "Play");
  await playToTheEnd(players.Ada, players.Bo);
  const { link, record } = await fetchRecord(tv, site.url);
  const [won, lost] = record.winner === 1 ? ["Ada", "Bo"] : ["Bo", "Ada"];
  const loser = players[lost];

  await press(players[won], "Leave");
  await tvHears(`${won} left the room.`);
  await announces(tv, won);
  await loser.reload();
  await announces(loser, won);

  await press(loser, "Rematch");
  await card(loser).waitFor({ state: "detached" });
  await tvHears(`${lost} called a rematch.`);
  await see(tv, "The lobby is open");
  await tv.reload();
  await announces(tv, won);
  await press(tv, "Rematch");
  await press(tv, "Play");
  await myTurn(loser);
  assert.equal(await card(tv).count(), 0);
  await loser.goto(link);
  await button(loser, "Dice verified").waitFor();
});

test("an old result does not stand in for a missed game that had none", async (t) => {
  const host = await site.visit(t, "/");
  await startSolo(host);
  const watcher = await site.device(t);
  const line = await tap(watcher);
  await watcher.goto("/");
  await press(watcher, "Multiplayer");
  await choose(watcher, "Join a room");
  await watcher.getByRole("textbox", { name: "Room code" }).fill(roomCode(host));
  await press(watcher, "Watch");
  await watcher.getByRole("log").waitFor();
  async function unseen(act) {
    await eventually(() => standings(watcher), await standings(host));
    line.blocked = true;
    await line.cut();
    await act();
    line.blocked = false;
  }
  async function playFirstRound() {
    await eventually(async () => (await standings(host))[0]?.[1], 0);
    await rollOnce(host);
    await myTurn(host);
  }
  const rematch = () => press(host, "Rematch").then(playFirstRound);

  await playToTheEnd(host);
  await press(watcher, "See the board");
  await rematch();
  await unseen(() => playToTheEnd(host).then(rematch));
  await press(watcher, "To the next game");
  await unseen(async () => {
    await press(host, "Settings");
    await pressAndAgree(host, "Restart");
    line.heard.length = 0;
  });
  await eventually(() => line.heard.some(({ welcome }) => welcome), true);
  await playFirstRound();
  await eventually(() => standings(watcher), await standings(host));
  assert.equal(await card(watcher).count(), 0);
});

test("a result over the next game tells of one's turn, holds the focus, and yields to Escape", async (t) => {
  const tv = await site.visit(t, "/");
  const page = await site.device(t, { viewport: PHONE });
  await arrive(page, await openTvRoom(tv));
  await press(tv, "Play");
  await playToTheEnd(page);
  await press(page, "See the board");
  await press(page, "Result");
  await press(tv, "Rematch");
  await press(tv, "Play");
  await see(card(page), "The next game has begun.");
  await see(card(page), "Your turn!");
  const result = await card(page).getByRole("heading").first().textContent();
  await page.reload();
  await see(card(page), result);
  await see(card(page), "Your turn!");
  await assertAccessible(page);
  for (let presses = 0; presses < 10; presses++) {
    await page.keyboard.press("Tab");
    assert.equal(await isFocused(page, ".game *"), false);
  }

  await press(page, "Leave");
  await page.getByRole("dialog", { name: "Leave the game?" }).waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await card(page).count(), 1);
  await page.keyboard.press("Escape");
  await eventually(() => isFocused(page, "button.roll:enabled"), true);
  await page.reload();
  await eventually(() => isFocused(page, "button.roll:enabled"), true);
});

/** A full quick match starts at once. So two programs join, and then leave their seats to bots. */
async function skipQuickWait(t, page) {
  const programs = [1, 2].map(() => new WebSocket(`${site.url.replace("http", "ws")}/ws`));
  t.after(() => programs.map((socket) => socket.close()));
  const send = (request) => programs.map((socket) => socket.send(JSON.stringify(request)));
  await Promise.all(programs.map((socket) => once(socket, "open")));
  send({ join: { code: roomCode(page), bot: true } });
  await button(page, "Roll").waitFor();
  send({ leave: {} });
}

test("a stranger is asked for a rematch, and watches if they do not answer", async (t) => {
  const [keen, shy] = [await site.device(t), await site.device(t, { viewport: PHONE })];
  const line = await tap(shy);
  const hearers = [await listen(keen), await listen(shy)];
  await keen.goto("/");
  await press(keen, "Multiplayer");
  await choose(keen, "Quick match");
  await press(keen, "Play");
  await eventually(() => roomCode(keen) !== undefined, true);
  await shy.goto(`/r/${roomCode(keen)}`);
  await eventually(() => line.heard.some(({ welcome }) => welcome?.seat), true);
  await skipQuickWait(t, keen);
  await playToTheEnd(keen, shy);

  const [, [shyName]] = await standings(shy);
  await press(shy, "See the board");
  await press(keen, "Rematch");
  await see(card(keen), "Waiting for the others.");
  await see(card(shy), /wants to play again. Do you\?/);
  await see(card(shy), /Starting in \d+/);
  // The server waits 20 seconds for an answer, but not for someone who is away.
  line.blocked = true;
  await line.cut();
  await card(keen).waitFor({ state: "detached" });
  line.blocked = false;
  await see(card(shy), "The next game has begun.");
  for (const hears of hearers) await hears(`This game is without ${shyName}.`);
  await press(shy, "To the next game");
  await press(shy, "Take a seat");
  await playToTheEnd(keen, shy);

  await press(shy, "Rematch");
  await press(keen, "Rematch");
  for (const page of [keen, shy]) {
    await card(page).waitFor({ state: "detached" });
    await button(page, "Roll").waitFor();
  }
});

test("what the first release stored still gives the seat, the looks and the verdict", async (t) => {
  const page = await site.visit(t, "/");
  await startSolo(page);
  await rollOnce(page);
  await myTurn(page);
  const path = `/r/${roomCode(page)}`;
  const before = await standings(page);
  await page.goto("/healthz");
  await page.evaluate(
    (key) => {
      const { token, party, witness } = JSON.parse(localStorage[key]);
      localStorage.clear();
      sessionStorage[key] = JSON.stringify({ party, token, witness });
      localStorage[key] = JSON.stringify({ party, token, witness, savedAt: Date.now() });
      localStorage["ladders.looks"] = '{"name":"Zed","piece":2,"colour":2}';
    },
    `ladders.room.${path.slice(3)}`,
  );
  await page.goto(path);
  await myTurn(page);
  assert.deepEqual(await standings(page), before);
  const id = await page.evaluate(
    (key) => JSON.parse(localStorage[key]).witness.commitment.slice(0, 32),
    `ladders.room.${roomCode(page)}`,
  );
  await press(page, "Settings");
  await pressAndAgree(page, "Restart");
  await eventually(async () => (await standings(page)).map(([, square]) => square), [0, 0]);
  await page.goto(`/g/${id}`);
  await button(page, "Dice verified").waitFor();
  await press(page, "Back to the start");
  await press(page, "Solo");
  assert.equal(await page.getByRole("textbox").inputValue(), "Zed");
});
