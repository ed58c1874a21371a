// What the page costs, what it may load, and how it fits a screen.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertAccessible, CHROMIUM_ONLY, openSite, PHONE } from "./harness.js";
import { button, choose, myTurn, openRoom, press, rollOnce } from "./player.js";

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

const SCREENS = [
  [360, 640],
  [640, 360],
  [390, 844],
  [844, 390],
  [768, 1024],
  [800, 800],
  [1024, 768],
  [1920, 1080],
  [1080, 1920],
];

async function assertInView(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const screen = page.viewportSize();
  const inside = x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
  assert.ok(inside, `${locator} is not all on a screen of ${screen.width}x${screen.height}`);
}

const scrolls = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth > innerWidth || scrollHeight > innerHeight;
  });

test(
  "the page is small, cached, strict about scripts, and asks no other host",
  CHROMIUM_ONLY,
  async (t) => {
    const page = await site.device(t);
    const requests = [];
    page.on("request", (request) => requests.push(request));
    const front = await page.goto("/");
    await press(page, "Play");
    await rollOnce(page);
    for (const request of requests) assert.equal(new URL(request.url()).origin, site.url);

    const policy = front.headers()["content-security-policy"];
    assert.match(policy, /default-src 'none'.*script-src 'self';/);
    assert.doesNotMatch(policy, /unsafe|\*/);
    const fetched = requests.map((request) => new URL(request.url()).pathname);
    const words = fetched.find((path) => /^\/assets\/en-\w+\.js$/.test(path));
    const assets = [...(await front.text()).match(/\/assets\/[^"]+/g), words];
    const unnamed = ["/", "/en.webmanifest", "/service-worker.js"];
    for (const path of fetched) assert.ok([...unnamed, ...assets].includes(path), path);
    let bytes = 0;
    for (const path of [...unnamed, ...assets]) {
      const { headers } = await fetch(site.url + path, { headers: { "Accept-Encoding": "gzip" } });
      assert.equal(headers.get("content-encoding"), "gzip");
      assert.match(headers.get("cache-control"), unnamed.includes(path) ? /no-cache/ : /immutable/);
      bytes += Number(headers.get("content-length"));
    }
    assert.ok(bytes > 10_000 && bytes < 100_000, `${bytes} bytes`);
  },
);

test("the settings link to the licences", async (t) => {
  const page = await site.visit(t, "/");
  await press(page, "Settings");
  await assertAccessible(page);
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Licences" }).click();
  await (await opened).getByText("SIL OPEN FONT LICENSE").waitFor();
});

test("the welcome has five buttons and a picture, and the board and Roll fit every screen", async (t) => {
  const page = await site.visit(t, "/", { viewport: PHONE, colorScheme: "dark" });
  const controls = ["Solo", "Multiplayer", "Play", "Settings", "Sound"];
  const picture = button(page, "A little game, for the youngest");
  await button(page, "Play").waitFor();
  assert.equal(await page.locator("button, input, a").count(), controls.length + 1);
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await assertInView(page, picture);
    for (const part of [picture, button(page, "Play")]) await part.click({ trial: true });
  }
  await page.setViewportSize(PHONE);
  await assertAccessible(page);
  await press(page, "Solo");
  await choose(page, "3 bots");
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    for (const name of controls) await assertInView(page, button(page, name));
    await button(page, "Play").click({ trial: true });
  }

  await press(page, "Play");
  await rollOnce(page);
  await myTurn(page);
  const board = page.getByRole("img", { name: "A board of 100 squares" });
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    for (const part of [board, button(page, "Roll")]) await assertInView(page, part);
    const box = await board.boundingBox();
    assert.ok(Math.min(box.width, box.height) > 0.55 * Math.min(width, height));
    assert.equal(await scrolls(page), false);
  }
  await page.setViewportSize(PHONE);
  await assertAccessible(page);
  await page.emulateMedia({ colorScheme: "light" });
  await assertAccessible(page);
});

test("the host's crown shows among other tags, on the narrowest screens", async (t) => {
  const host = await site.visit(t, "/");
  await openRoom(host, { seats: 4 });
  await press(host, "Play");
  await myTurn(host);
  await host.locator(".chance").first().waitFor();
  const crown = host.locator(".player").first().getByTitle("Host").locator("svg");
  for (const [width, height] of [[320, 568], ...SCREENS]) {
    await host.setViewportSize({ width, height });
    await assertInView(host, crown);
    const uncovered = await crown.evaluate((icon) => {
      const { left, right, top, height } = icon.getBoundingClientRect();
      const isOnTop = (x) => icon.contains(document.elementFromPoint(x, top + height / 2));
      return isOnTop(left + 2) && isOnTop(right - 2);
    });
    assert.ok(uncovered, `the crown is hidden at ${width}x${height}`);
  }
});
