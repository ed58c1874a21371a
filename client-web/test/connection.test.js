// What goes wrong between a page and its server, and mends itself.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { LAN_HOST, openSite, PHONE } from "./harness.js";
import {
  arrive,
  button,
  choose,
  eventually,
  logLines,
  myTurn,
  openRoom,
  playToTheEnd,
  press,
  rollLines,
  rollOnce,
  see,
  standings,
  startSolo,
} from "./player.js";
import { tap } from "./tap.js";

let site;
before(async () => {
  site = await openSite(["--heartbeat", "3", "--grace", "600"]);
});
after(() => site.close());

async function tappedSolo(t) {
  const page = await site.device(t, { viewport: PHONE });
  const line = await tap(page);
  await page.goto("/");
  await startSolo(page);
  return { page, line };
}

/** Headless Chromium never hides a tab, so this tells the page what a hidden one is told. */
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("a game and its dice check outlast a reload, a dropped line and a crash", async (t) => {
  const { page, line } = await tappedSolo(t);
  const outlasts = async (mishap) => {
    await rollOnce(page);
    await myTurn(page);
    const before = await standings(page);
    await mishap();
    await myTurn(page);
    assert.deepEqual(await standings(page), before);
  };
  await outlasts(() => page.reload());
  await outlasts(async () => {
    line.blocked = true;
    await line.cut();
    await see(page, "Reconnecting…");
    assert.ok(await button(page, "Roll").isDisabled());
    line.blocked = false;
  });
  await outlasts(async () => {
    await site.server.crash();
    await see(page, "Reconnecting…");
    await site.server.revive();
  });
  await playToTheEnd(page);
  await button(page, "Dice verified").waitFor();
});

test("a lost last delta is put right by the next pulse", async (t) => {
  const { page, line } = await tappedSolo(t);
  line.down = ({ delta }) => delta?.move?.seat === 2;
  await press(page, "Roll");
  await eventually(() => line.moves().length, 2);
  const [square] = Object.values(line.moves()[1].steps.at(-1));
  await eventually(async () => (await standings(page))[1][1], square);
  await myTurn(page);
});

test("a join whose reply is lost takes one seat", async (t) => {
  const host = await site.visit(t, "/");
  const path = await openRoom(host, { seats: 4 });
  const guest = await site.device(t);
  const line = await tap(guest, { down: () => true });
  await guest.goto(path);
  await eventually(() => line.heard.some(({ welcome }) => welcome), true);
  await line.cut();
  line.down = undefined;
  await see(guest, "Waiting for the host");
  assert.equal(await guest.locator(".seats .name").count(), 2);
});

test("a hidden tab and a locked phone return to the present, with no backlog", async (t) => {
  const host = await site.visit(t, "/", { viewport: PHONE });
  const path = await openRoom(host);
  await press(host, "Add someone on this device");
  await eventually(() => host.locator(".seats .name").count(), 2);
  const phone = await site.device(t, { viewport: PHONE, reducedMotion: "no-preference" });
  const line = await tap(phone);
  await arrive(phone, path);
  await press(host, "Play");
  await see(phone, "Ada’s turn");

  // Like a hidden tab it gets no more frames, so an animation, once begun, would never end.
  await phone.evaluate(() => {
    window.requestAnimationFrame = () => 1;
  });
  await setHidden(phone, true);
  for (let roll = 0; roll < 3; roll++) await rollOnce(host);
  await eventually(() => standings(phone), await standings(host));

  line.down = () => true;
  for (let roll = 0; roll < 3; roll++) await rollOnce(host);
  await line.cut();
  line.down = undefined;
  await setHidden(phone, false);
  await eventually(async () => (await logLines(phone)).at(-1).startsWith("Ada is on "), true);
  assert.deepEqual(await standings(phone), await standings(host));
  assert.deepEqual(await rollLines(phone), await rollLines(host));
});

test("the countdown is right on a device whose clock is ten minutes wrong", async (t) => {
  const page = await site.device(t);
  const setClock = (minutes) => page.clock.setSystemTime(Date.now() + minutes * 60_000);
  await setClock(10);
  await page.goto("/");
  await openRoom(page);
  await choose(page, "60 s");
  const began = Date.now();
  await press(page, "Play");
  const assertRight = async () => {
    const left = Number(await page.getByRole("timer").textContent());
    const least = 60 - (Date.now() - began) / 1000;
    assert.ok(left <= 60 && left >= least - 1, `${left} s shown, and at least ${least} s left`);
    return left;
  };
  const first = await assertRight();
  await setClock(-10);
  // Coming back into view asks the server afresh for the time that is left.
  await setHidden(page, false);
  await eventually(async () => (await assertRight()) < first - 1, true);
});

test("at a plain-HTTP address the link is copied and the dice are checked", async (t) => {
  const address = site.url.replace("127.0.0.1", LAN_HOST);
  const page = await site.visit(t, address, { viewport: PHONE });
  assert.equal(await page.evaluate(() => isSecureContext), false);
  const path = await openRoom(page);
  await page.getByRole("img", { name: "QR code" }).waitFor();
  await press(page, "Copy link");
  await press(page, "Name and piece");
  await page.getByRole("textbox").clear();
  await page.keyboard.press("ControlOrMeta+v");
  assert.equal(await page.getByRole("textbox").inputValue(), address + path);
  await press(page, "Close");

  await press(page, "Play");
  await playToTheEnd(page);
  await press(page, "Dice verified");
  await see(page, "could not have chosen them");
});
