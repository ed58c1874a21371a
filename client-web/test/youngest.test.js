// The little game, counting along, reading aloud, and the speed.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertAccessible, openSite } from "./harness.js";
import {
  button,
  choose,
  eventually,
  isFocused,
  logLines,
  myTurn,
  press,
  rollLines,
  rollOnce,
  see,
  standings,
  toggle,
} from "./player.js";
import { startServer } from "./programs.js";
import { tap } from "./tap.js";
import { fakeSpeech, LOCAL } from "./voices.js";

const LITTLE = "A little game, for the youngest";
const SMALL_PHONE = { width: 320, height: 568 };
const MOVING = { reducedMotion: "no-preference" };
/** Each throw is of 4 to 8, so there are always several squares to count. */
const PLAIN = { preset: "", board: { columns: 10, rows: 10 }, rules: { dice: 4, sides: 2 } };

let site;
before(async () => {
  // A page whose clock is put forward would take the line for dead.
  site = await openSite(["--heartbeat", "3600"]);
});
after(() => site.close());

/** Opens the welcome. Any room that the page then makes has the fields of `room`. */
async function arrive(t, { room, ...options } = {}) {
  const page = await site.device(t, { viewport: SMALL_PHONE, ...options });
  const speech = await fakeSpeech(page);
  const line = await tap(page, {
    up: ({ create }) => void (create && Object.assign(create, room)),
  });
  await page.goto("/");
  return { page, speech, line };
}

async function turnOn(page, name) {
  await press(page, "Settings");
  await toggle(page, name);
  await press(page, "Close");
}

const stepTo = (page, square) => button(page, `Step to ${square}`);

/** Taps the bottom row of a board of ten columns, `off` squares above the middle of one. */
async function tapSquare(page, square, off = 0) {
  await page.locator(".shield").waitFor({ state: "detached" });
  const { x, y } = await page.locator(".pieces").evaluate(
    (svg, [across, down]) => {
      const { x, y } = new DOMPoint(across, down).matrixTransform(svg.getScreenCTM());
      return { x, y };
    },
    [square * 100 - 50, 950 - off * 100],
  );
  await page.mouse.click(x, y);
}

const distanceOf = (move) => move.dice.reduce((sum, face) => sum + face);

test("the picture starts a little game, which can be counted by keyboard, in silence", async (t) => {
  const { page, line } = await arrive(t);
  await press(page, LITTLE);
  await page.getByRole("img", { name: "A board of 30 squares" }).waitFor();
  await press(page, "Count along");
  assert.equal(await button(page, "Read aloud").count(), 0);
  await press(page, "Roll");
  await stepTo(page, 1).waitFor();
  await assertAccessible(page);
  const steps = distanceOf(line.moves()[0]);
  for (let square = 1; square <= steps; square++) {
    await stepTo(page, square).waitFor();
    assert.ok(await isFocused(page, ".count-step"));
    assert.deepEqual(await rollLines(page), []);
    await page.keyboard.press("Space");
  }
  await myTurn(page);
  assert.equal((await rollLines(page)).length, 2);
  await eventually(() => isFocused(page, ".roll"), true);
});

test("each square is tapped and heard, a wrong tap shows the right one, and others wait", async (t) => {
  const { page, speech, line } = await arrive(t, { room: PLAIN, ...MOVING });
  await press(page, "Play");
  await turnOn(page, "Count along");
  await speech.install(LOCAL);
  await press(page, "Roll");
  await stepTo(page, 1).waitFor();
  await eventually(() => line.moves().length, 2);
  await tapSquare(page, 6, 3);
  await page.locator(".count-step.hinted").waitFor();
  assert.deepEqual(await speech.said(), []);

  const squares = Array.from({ length: distanceOf(line.moves()[0]) }, (_, i) => i + 1);
  for (const square of squares) {
    await stepTo(page, square).waitFor();
    assert.deepEqual(await rollLines(page), []);
    // Just outside the square is near enough.
    await tapSquare(page, square, 0.62);
  }
  assert.deepEqual(await speech.said(), squares.map(String));
  await myTurn(page);
  assert.deepEqual(
    (await standings(page)).map(([, square]) => square),
    line.moves().map(distanceOf),
  );
});

test("a count waits for as long as it takes, but ends with a hidden tab or its switch", async (t) => {
  const { page, line } = await arrive(t, { room: PLAIN });
  await page.clock.install();
  await press(page, "Play");
  await turnOn(page, "Count along");
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  async function interrupt(action) {
    const moves = line.moves().length + 2;
    await press(page, "Roll");
    await page.locator(".count-step").waitFor();
    await eventually(() => line.moves().length, moves);
    await action();
    await myTurn(page);
    assert.equal((await rollLines(page)).length, moves);
  }

  await interrupt(async () => {
    await page.clock.fastForward(600_000);
    assert.equal(await page.locator(".count-step").count(), 1, "with no limit, there is no hurry");
    await setHidden(true);
    await setHidden(false);
  });
  await interrupt(() => turnOn(page, "Count along"));
});

test("a count gives way while the next turn has half of its time left", async (t) => {
  const { page, line } = await arrive(t, { room: { ...PLAIN, turnSeconds: 600 } });
  await page.clock.install();
  await press(page, "Play");
  await turnOn(page, "Count along");
  await press(page, "Roll");
  await stepTo(page, 1).waitFor();
  await eventually(async () => {
    await page.clock.fastForward(40_000);
    return button(page, "Roll").isEnabled();
  }, true);
  assert.equal(line.moves().length, 2, "the server has not rolled for the child");
  const left = Number(await page.getByRole("timer").textContent());
  assert.ok(left > 150 && left <= 300, `${left} s are left`);
});

test("moves and turns are read in a local voice of the page's language, once there is one", async (t) => {
  const { page, speech } = await arrive(t);
  await press(page, LITTLE);
  await button(page, "Count along").waitFor();
  const unfit = [
    { name: "Remote", lang: "en-US", localService: false, default: true },
    { name: "French", lang: "fr_FR", localService: true },
  ];
  await speech.install(...unfit);
  await myTurn(page);
  assert.equal(await button(page, "Read aloud").count(), 0);
  await speech.install(...unfit, LOCAL);
  await press(page, "Read aloud");
  await eventually(speech.said, ["Your turn!"]);
  await rollOnce(page);
  await myTurn(page);
  const moves = async () => (await speech.said()).filter((words) => words.includes(" rolls "));
  await eventually(moves, await rollLines(page));
  await eventually(async () => (await speech.said()).at(-1), "Your turn!");
  assert.deepEqual(await speech.voicesUsed(), ["Local"]);

  await press(page, "Sound");
  const before = await speech.said();
  await rollOnce(page);
  assert.deepEqual(await speech.said(), before);
  await page.evaluate(() => document.documentElement.setAttribute("lang", "de"));
  await button(page, "Read aloud").waitFor({ state: "detached" });
});

test("a question is read with its answers, in the order offered", async (t) => {
  const questions = { items: [{ text: "Which is red?", right: ["A cherry"], wrong: ["A lime"] }] };
  const { page, speech, line } = await arrive(t, { room: { questions } });
  await speech.install(LOCAL);
  await press(page, LITTLE);
  await press(page, "Read aloud");
  await press(page, "Roll");
  const asked = () => line.heard.find(({ delta }) => delta?.asked)?.delta.asked;
  await eventually(() => asked()?.text, "Which is red?");
  const lastSaid = async () => (await speech.said()).slice(-3);
  await eventually(lastSaid, [asked().text, ...asked().answers]);
});

test("at a higher speed the bots do not wait for the server, and the speed is kept", async (t) => {
  const slow = await startServer(["--bot-delay", "3600000"]);
  const { page } = await arrive(t, { baseURL: slow.url, room: PLAIN, ...MOVING });
  t.after(() => slow.close());
  await press(page, "Solo");
  await choose(page, "3 bots");
  await press(page, "Play");
  await press(page, "Speed: 1×");
  await press(page, "Speed: 3×");
  await rollOnce(page);
  await myTurn(page);
  assert.equal((await rollLines(page)).length, 4);
  await page.reload();
  await button(page, "Speed: 8×").waitFor();
});

test("a tap on the board skips the animation", async (t) => {
  const { page, line } = await arrive(t, { room: PLAIN, ...MOVING });
  await press(page, "Play");
  await myTurn(page);
  // With no frames, the animation could never end by itself.
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 1;
    document.querySelector(".roll").click();
  });
  await eventually(() => line.moves().length, 2);
  const told = await logLines(page);
  await eventually(async () => {
    await tapSquare(page, 5, 5);
    return (await logLines(page)).length;
  }, told.length + 2);
  await see(page, "Your turn!");
});
