// A throw that offers a choice: how its options are shown, and the ways to take one.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertAccessible, openSite } from "./harness.js";
import {
  arrive,
  button,
  choose,
  eventually,
  isFocused,
  myTurn,
  openRoom,
  optionsOffered,
  press,
  rollLines,
  see,
  standings,
} from "./player.js";
import { tap } from "./tap.js";

const NARROW = { viewport: { width: 320, height: 568 }, hasTouch: true };
// It has no jumps, so an early move ends as far on as its distance.
const PLAIN = { preset: "", board: { columns: 10, rows: 10 }, rules: { dice: 2, choice: true } };

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

/** A device at the welcome, whose room will be on the plain board. */
async function visitPlain(t, contextOptions, down) {
  const page = await site.device(t, contextOptions);
  const sent = [];
  const up = ({ create, choose }) => {
    Object.assign(create ?? {}, PLAIN);
    if (choose) sent.push(choose.distance);
  };
  const line = await tap(page, { up, down });
  await page.goto("/");
  const lastThrow = () => line.heard.findLast(({ delta }) => delta?.rolled).delta.rolled;
  return { page, line, sent, lastThrow };
}

async function rollByKey(page) {
  await myTurn(page);
  await page.keyboard.press("r");
  return optionsOffered(page);
}

const badges = (page) => page.locator(".spot text").allTextContents();
const tapBadge = (page, distance, nth = 0) =>
  page
    .locator(".spot text", { hasText: new RegExp(`^${distance}$`) })
    .nth(nth)
    .click();

test("on a narrow phone, an option is taken by its button, its square or a key", async (t) => {
  const { page, sent, lastThrow } = await visitPlain(t, NARROW);
  await press(page, "Play");
  const offered = await rollByKey(page);
  const { dice, options } = lastThrow();
  assert.deepEqual(offered, options);
  assert.deepEqual(await badges(page), options.map(String));
  await see(page, "Pick a move!");
  const aloud = page.locator("[aria-live=polite]", { hasText: "has thrown" });
  assert.match(await aloud.textContent(), new RegExp(`${dice.join(" and ")}. Move ${options[0]},`));
  for (const option of await page.locator(".option").all()) {
    const { x, y, width, height } = await option.boundingBox();
    assert.ok(Math.min(width, height) >= 44 && x + width <= 320 && y + height <= 568);
  }
  await assertAccessible(page);

  // The Space that rolls must not choose too.
  assert.ok(await isFocused(page, ".options"));
  await page.keyboard.press("Space");
  const sum = options.at(-1);
  await press(page, `Move ${sum}, to ${sum}`);
  await see(page, `rolls ${dice.join(" and ")}, and takes ${sum}. Moving from 0 to ${sum}.`);

  const [onBoard] = await rollByKey(page);
  await tapBadge(page, onBoard);
  const typed = (await rollByKey(page)).at(-1);
  await page.keyboard.type(String(typed));
  const [, second] = await rollByKey(page);
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await eventually(async () => (await standings(page))[0][1], sum + onBoard + typed + second);
  assert.deepEqual(sent, [sum, onBoard, typed, second]);
});

test("others see the options and cannot pick, and a throw outlasts a reload, a drop and a pause", async (t) => {
  const { page: host, line } = await visitPlain(t);
  const path = await openRoom(host);
  const [guest, watcher] = [await site.device(t), await site.device(t, { colorScheme: "dark" })];
  const guestSent = [];
  await tap(guest, { up: (message) => void (message.choose && guestSent.push(message)) });
  await arrive(guest, path);
  await press(host, "Play");
  const options = await rollByKey(host);
  await watcher.goto(path);
  for (const other of [guest, watcher]) {
    await see(other, "Ada picks a move");
    assert.deepEqual(await badges(other), options.map(String));
    assert.equal(await other.locator(".option, .roll:enabled").count(), 0);
  }
  await tapBadge(guest, options[0]);
  await guest.keyboard.type(String(options[0]));
  await assertAccessible(watcher);

  await host.reload();
  assert.deepEqual(await optionsOffered(host), options);
  line.blocked = true;
  await line.cut();
  await host.locator(".option:disabled").first().waitFor();
  line.blocked = false;
  assert.deepEqual(await optionsOffered(host), options);
  await press(host, "Settings");
  await press(host, "Pause");
  await host.locator(".option:disabled").first().waitFor();
  await press(host, "Go on");
  assert.deepEqual(await optionsOffered(host), options);

  await host.locator(".option").first().click();
  await myTurn(guest);
  assert.deepEqual(await badges(guest), []);
  assert.equal((await rollLines(guest)).length, 1);
  assert.deepEqual(guestSent, []);
});

test("on a shared device, a second tap on Roll takes no option", async (t) => {
  const { page, sent } = await visitPlain(t, NARROW);
  await press(page, "Multiplayer");
  await choose(page, "This device");
  await press(page, "Play");
  await myTurn(page);
  const [[first], [second]] = await standings(page);
  await page.locator(".shield").first().waitFor({ state: "detached" });
  // The guard's timer must not run out on a busy machine.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(20_000);
  const { x, y, width, height } = await button(page, "Roll").boundingBox();
  const tapRoll = () => page.mouse.click(x + width / 2, y + height / 2);
  await tapRoll();
  const [lowest] = await optionsOffered(page);
  await tapRoll();
  await see(page, `${first} picks a move`);
  assert.deepEqual(sent, []);
  await page.clock.resume();
  await page.locator(".option").first().click();
  await rollByKey(page);
  await see(page, `${second} picks a move`);
  assert.deepEqual(sent, [lowest]);
});

test("options wait for the dice, and two that end on one square can each be taken", async (t) => {
  // No throw can be relied on to do this, so the prospects are changed on the way.
  const down = ({ delta }) => {
    for (const prospect of delta?.rolled?.prospects ?? []) {
      Object.assign(prospect, { ends: 55, bumps: [2] });
    }
  };
  const { page, sent } = await visitPlain(t, { reducedMotion: "no-preference" }, down);
  await press(page, "Play");
  await page.evaluate(() => {
    window.early = false;
    new MutationObserver(() => {
      const told = document.querySelector(".spot, .option, .console > .sr-only:not(:empty)");
      window.early ||= Boolean(told && document.querySelector(".dice span"));
    }).observe(document.body, { childList: true, subtree: true });
  });
  const [, second] = await rollByKey(page);
  assert.equal(await page.evaluate(() => window.early), false);
  const [, [bot]] = await standings(page);
  await button(page, `Move ${second}, to ${second}, then up to 55, and bump ${bot}`).waitFor();
  assert.equal(await page.locator(".piece .sign-bump").count(), 1);
  await tapBadge(page, second, 1);
  await eventually(() => sent, [second]);
});
