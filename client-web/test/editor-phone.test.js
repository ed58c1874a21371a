// The board editor on a phone.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertAccessible, CHROMIUM_ONLY, openSite, PHONE } from "./harness.js";
import { contents, descriptionField, middle, notice, open, square, verdict } from "./maker.js";
import { button, press, see } from "./player.js";

const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };
const SIDEWAYS = { width: 740, height: 360 };

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

/** Slides a finger over squares. The events carry their own times, whatever the machine's speed. */
async function slide(page, [first, ...rest], { restSeconds = 0 } = {}) {
  const device = await page.context().newCDPSession(page);
  const path = await Promise.all(rest.map((number) => middle(page, number)));
  let timestamp = Date.now() / 1000;
  const touch = (type, seconds, ...touchPoints) => {
    timestamp += seconds;
    return device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  await touch("touchStart", 0, await middle(page, first));
  timestamp += restSeconds;
  for (const point of path) await touch("touchMove", 0.03, point);
  // It stops before it lifts, or the page would coast.
  await touch("touchEnd", 0.5);
}

async function assertWithin(locator, { left = 0, top = 0, right = 0, bottom = 0 } = {}) {
  const { x, y, width, height } = await locator.boundingBox();
  const screen = locator.page().viewportSize();
  const across = x >= left && x + width <= screen.width - right;
  assert.ok(across && y >= top && y + height <= screen.height - bottom, `${locator} is hidden`);
}

test(
  "a finger draws by dragging or by two taps, on a phone in the dark",
  CHROMIUM_ONLY,
  async (t) => {
    const page = await site.visit(t, "/editor", { ...TOUCH, colorScheme: "dark" });
    await slide(page, [5, 25, 45, 66], { restSeconds: 0.4 });
    await see(page, "Added the ladder from 5 to 66.");
    await square(page, 88).tap();
    await square(page, 30).tap();
    await see(page, "Added the snake from 88 to 30.");
    await square(page, 9).tap();
    await see(page, "From 9.");
    await slide(page, [9, 12, 29]);
    await see(page, "Added the ladder from 9 to 29.");
    const drawn = ["ladder from 5 to 66", "ladder from 9 to 29", "snake from 88 to 30"];
    assert.deepEqual(await contents(page), drawn);

    assert.deepEqual(
      await page.evaluate(() => [scrollY, document.documentElement.scrollWidth]),
      [0, 360],
    );
    assert.match(await verdict(page), /About \d+ rolls/);
    await assertWithin(page.locator(".editor-analysis strong"));
    await assertAccessible(page);
  },
);

test("a swipe scrolls, and draws nothing", CHROMIUM_ONLY, async (t) => {
  const page = await site.visit(t, "/editor", TOUCH);
  await slide(page, [3, 23, 43, 63]);
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await contents(page), []);
  await see(page, "Tap both ends");
});

test(
  "on its side the page does not scroll, so a finger draws at once",
  CHROMIUM_ONLY,
  async (t) => {
    const page = await site.visit(t, "/editor", { ...TOUCH, viewport: SIDEWAYS });
    await slide(page, [3, 23, 43, 63]);
    await see(page, "Added the ladder from 3 to 63.");
  },
);

test("a swipe pans a page that is zoomed in, and draws nothing", CHROMIUM_ONLY, async (t) => {
  const page = await site.visit(t, "/editor", { ...TOUCH, viewport: SIDEWAYS });
  await verdict(page);
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1.5 });
  await page.waitForFunction(() => visualViewport.scale > 1);
  await slide(page, [43, 63, 83]);
  await page.waitForFunction(() => visualViewport.offsetTop > 0);
  assert.deepEqual(await contents(page), []);
});

test("a long description shows several lines at once", async (t) => {
  const page = await site.visit(t, "/editor", TOUCH);
  const field = descriptionField(page);
  await field.fill("On a ladder, say a times table. On a snake, spell a word from the list.");
  assert.ok(await field.evaluate((one) => one.scrollWidth <= one.clientWidth));
  assert.ok(await field.evaluate((one) => one.scrollHeight <= one.clientHeight));
});

test("a notice is on the screen, until it is no longer true", async (t) => {
  const page = await site.visit(t, "/editor#board=cut", TOUCH);
  await see(page, "This link holds no board.");
  await assertWithin(notice(page));
  await square(page, 4).click();
  await square(page, 44).click();
  await notice(page).waitFor({ state: "detached" });

  for (const viewport of [PHONE, SIDEWAYS]) {
    await page.setViewportSize(viewport);
    await press(page, "Classic");
    await see(page, "Opened Classic.");
    await assertWithin(notice(page));
    assert.equal(await page.getByText("Added the ladder").count(), 0);
    await press(page, "Undo");
    await notice(page).waitFor({ state: "detached" });
    await open(page, "bad.yaml", "snakes: {5: 50}");
    await assertWithin(notice(page));
    await press(page, "Dismiss");
    await notice(page).waitFor({ state: "detached" });
  }
});

test("a rule that spoils the board is told of where the rule is changed", async (t) => {
  const page = await site.visit(t, "/editor", TOUCH);
  await open(page, "small.yaml", "columns: 4\nrows: 4\ndice: 1d8\novershoot: win");
  await see(page, "Opened small.yaml.");
  await press(page, "Dice: more");
  await press(page, "Dice: more");
  await notice(page).getByText("cannot be played. The dice 3d8 can throw 24").waitFor();
  await assertWithin(notice(page));
  await press(page, "Dice: fewer");
  await press(page, "Dice: fewer");
  await verdict(page);
  assert.equal(await notice(page).count(), 0);
});

test("the tools are clear of a notch, either way up", CHROMIUM_ONLY, async (t) => {
  const page = await site.visit(t, "/editor", TOUCH);
  const device = await page.context().newCDPSession(page);
  for (const [viewport, insets] of [
    [
      { width: 375, height: 812 },
      { top: 47, bottom: 34 },
    ],
    [SIDEWAYS, { left: 47, right: 47, bottom: 21 }],
  ]) {
    await page.setViewportSize(viewport);
    await device.send("Emulation.setSafeAreaInsetsOverride", { insets });
    for (const name of ["Back", "Settings", "Draw", "Erase", "Undo", "Redo"]) {
      await assertWithin(button(page, name), insets);
    }
  }
  await assertWithin(page.locator(".editor-analysis"), { right: 47 });
});
