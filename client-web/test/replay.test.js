// A replay shows the record's moves, however its controls are used.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { openSite, PHONE } from "./harness.js";
import {
  button,
  choose,
  eventually,
  fetchRecord,
  gameOver,
  logLines,
  press,
  rollLines,
  standings,
} from "./player.js";

const MOVES = 3;

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

/** Works the controls while each piece moves, and holds the page up as it lands, as a slow phone does. */
const fidget = (page, selectors) =>
  page.evaluate((selectors) => {
    const everyFrame = async () => {
      for (const selector of document.querySelector(".flying") ? selectors : []) {
        await document.querySelector(selector)?.click();
      }
      requestAnimationFrame(everyFrame);
    };
    const holdUp = () => {
      for (const until = performance.now() + 250; performance.now() < until; );
    };
    new MutationObserver(holdUp).observe(document.querySelector(".log > div"), { childList: true });
    requestAnimationFrame(everyFrame);
  }, selectors);

test("a replay keeps to the record", async (t) => {
  const live = await site.visit(t, "/");
  await press(live, "Solo");
  await choose(live, "Watch");
  await choose(live, "Classic");
  await press(live, "Play");
  await gameOver(live);
  const { link, record } = await fetchRecord(live, site.url);
  const ending = (await rollLines(live)).slice(-MOVES);
  const final = await standings(live);

  const page = await site.device(t, { reducedMotion: "no-preference", viewport: PHONE });
  await page.addInitScript(() => {
    // A busy machine may draw no frame of a move, so the end of the replay stops the wait too.
    window.playUntilMidMove = async () => {
      document.querySelector("[aria-label=Play]").click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(".flying, [aria-label=Play]"));
    };
  });
  const slider = page.getByRole("slider");
  const seekTheEnding = () => slider.fill(String(record.moves.length - MOVES));
  const scenario = (name, use) =>
    t.test(name, async () => {
      await page.goto(link);
      await choose(page, "4×");
      await use();
      await gameOver(page);
      await button(page, "Play").waitFor();
      assert.deepEqual(await rollLines(page), ending);
      assert.deepEqual(await standings(page), final);
    });

  await scenario("when the speed changes in mid-move", async () => {
    await seekTheEnding();
    await fidget(page, [".choice label:not(:first-of-type) input:not(:checked)"]);
    await press(page, "Play");
  });

  await scenario("when it is paused and played in mid-move", async () => {
    await seekTheEnding();
    await fidget(page, ["[aria-label=Pause]", "[aria-label=Play]"]);
    await press(page, "Play");
  });

  await scenario("when the slider is moved in mid-move", async () => {
    await page.evaluate(async () => {
      const range = document.querySelector("[type=range]");
      const slideTo = (value) => Object.assign(range, { value }).dispatchEvent(new Event("input"));
      await slideTo(0);
      await window.playUntilMidMove();
      slideTo(0);
    });
    assert.deepEqual(await logLines(page), [`${record.seats[record.first - 1].name} starts.`]);
    await seekTheEnding();
    await press(page, "Play");
  });

  await scenario("when the tab is hidden in mid-move", async () => {
    await seekTheEnding();
    await page.evaluate(async () => {
      const setHidden = (value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      };
      await window.playUntilMidMove();
      setHidden(true);
      setTimeout(() => setHidden(false), 200);
    });
  });

  await t.test("and its dice show no face before the first roll", async () => {
    const pips = () => page.locator(".dice path").last().getAttribute("d");
    assert.notEqual(await pips(), "");
    await slider.fill("0");
    await eventually(pips, "");
  });
});
