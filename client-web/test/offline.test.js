// The page on a home screen, and with no server in reach.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertAccessible, CHROMIUM_ONLY, LAN_HOST, openSite } from "./harness.js";
import { LANGUAGES } from "./languages.js";
import { button, eventually, press } from "./player.js";

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

const { code, dir, words } = LANGUAGES.findLast(({ dir }) => dir === "rtl") ?? LANGUAGES.at(-1);
const { text } = words;

test("the page has a manifest in its language, and icons", CHROMIUM_ONLY, async (t) => {
  const page = await site.visit(t, `/editor?lang=${code}`);
  await button(page, text.settings.title).waitFor();
  const devtools = await page.context().newCDPSession(page);
  const { url, errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { name, start_url, icons } = JSON.parse(data);
  assert.deepEqual([name, new URL(start_url, url).href], [text.title, `${site.url}/`]);

  const sizeOf = async (src) => {
    const png = Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer());
    return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  };
  for (const { src, sizes } of icons) assert.equal(await sizeOf(src), sizes);
  const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  assert.equal(await sizeOf(apple), "192x192");
});

test("with no server in reach, the page says so and tries again", CHROMIUM_ONLY, async (t) => {
  const page = await site.visit(t, "/", { locale: code, serviceWorkers: "allow" });
  const kept = () =>
    page.evaluate(async () => {
      const cache = await caches.open("unreachable");
      return [await caches.keys(), (await cache.keys()).length];
    });
  // Only the notice is kept, so no page can be stale.
  await eventually(kept, [["unreachable"], 1]);

  await site.server.crash();
  await page.goto("/editor");
  await page.getByRole("heading", { name: text.unreachable }).waitFor();
  assert.equal(await page.locator(`html[lang=${code}][dir=${dir}]`).count(), 1);
  await assertAccessible(page);

  await site.server.revive();
  await press(page, text.tryAgain);
  await button(page, words.editorText.undo).waitFor();
});

test("over plain HTTP, where there are no workers, the page works on", async (t) => {
  const address = site.url.replace("127.0.0.1", LAN_HOST).replace("localhost", LAN_HOST);
  const page = await site.visit(t, address, { serviceWorkers: "allow" });
  await button(page, "Play").waitFor();
  assert.equal(await page.evaluate(() => "serviceWorker" in navigator), false);
});
