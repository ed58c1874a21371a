// The page stays live while the browser translates it, and leaves names as they are.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { openSite } from "./harness.js";
import { choose, eventually, logLines, myTurn, openRoom, press, standings } from "./player.js";
import { tap } from "./tap.js";
import { MANNERS, showOriginal, translate } from "./translator.js";

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

/** A paragraph of `parts`: text, an element for "<words", a name for "@Name", and gaps for null. */
const PARAGRAPH = `
  import { signal } from "@preact/signals";
  import { h, render } from "preact";
  import "./translation";
  import { Sentence } from "./ui/sentence";

  const part = (words) =>
    words?.startsWith("<") ? h("b", null, words.slice(1))
    : words?.startsWith("@") ? h(Sentence, { words: words.slice(1), names: ["Al", "Al (2)", ""] })
    : words;
  window.parts = signal([]);
  render(h(() => h("p", null, ...window.parts.value.map(part))), document.body);`;

const CHANGES = [
  [["a", "b", "c"], "ABC"],
  [["a", "x", "c"], "AXC"],
  [["a", null, "c"], "AC"],
  [[null, null, "c"], "C"],
  [["d", null, "c"], "DC"],
  [["d", "<e", "c"], "DEC"],
  [["<f", "<e", "c", "g"], "FECG"],
  [["<f", "<h", "c", ""], "FHC"],
  [["i", "j", "c", "k"], "IJCK"],
  [[], ""],
  [["@Also Al (2) bumps Al.", "l"], "ALSO Al (2) BUMPS Al.L"],
  [["@Al’s turn", "l"], "Al’S TURNL"],
  [["m", "<n", "o", "p"], "MNOP"],
];

test("translated text is changed, removed and given new siblings", async (t) => {
  const resolveDir = fileURLToPath(new URL("../src", import.meta.url));
  const stdin = { contents: PARAGRAPH, resolveDir };
  const { outputFiles } = await build({ stdin, bundle: true, write: false });
  const page = await site.device(t);
  const show = (parts) =>
    page.evaluate((value) => Object.assign(window.parts, { value }) && 0, parts);
  const shown = () => page.locator("p").textContent();
  for (const manner of MANNERS) {
    await page.goto("about:blank");
    await page.evaluate(outputFiles[0].text);
    await translate(page, manner);
    for (const [parts, expected] of CHANGES) {
      await show(parts);
      await eventually(async () => `${manner}: ${await shown()}`, `${manner}: ${expected}`);
    }
    await showOriginal(page);
    assert.equal(await shown(), "mnop", manner);
    await show(["q", "<n", "o", "p"]);
    assert.equal(await shown(), "qnop", manner);
  }
});

test("a translated lobby, game and countdown stay live, and names stay as they are", async (t) => {
  const page = await site.device(t);
  const line = await tap(page);
  await page.goto("/");
  await openRoom(page);
  await choose(page, "60 s");
  await translate(page);
  const words = (selector) => page.locator(selector).allTextContents();
  await press(page, "Add a bot");
  await eventually(async () => (await words(".seats .name")).length, 2);
  await press(page, "PLAY");
  await myTurn(page);
  const seconds = async () => Number(await page.getByRole("timer").textContent());
  const first = await seconds();
  await eventually(async () => (await seconds()) < first, true);

  await page.locator(".chance font").first().waitFor();
  await press(page, "ROLL");
  await eventually(() => line.moves().length >= 2, true);
  await myTurn(page);
  const squares = line.moves().map(({ steps }) => Object.values(steps.at(-1))[0]);
  await eventually(async () => (await standings(page)).map(([, square]) => square), squares);
  // The bar is a style, which no translator touches.
  await eventually(
    () =>
      page.$eval(".player", (card) => {
        const bar = Math.round(card.style.getPropertyValue("--chance") * 100);
        return card.querySelector(".chance").textContent === `${bar}% TO WIN`;
      }),
    true,
  );
  await eventually(() => words(".turn p"), ["YOUR TURN!"]);
  await eventually(
    async () => (await logLines(page)).some((told) => /^Ada ROLLS/.test(told)),
    true,
  );
  assert.equal((await standings(page))[0][0], "Ada");
});
