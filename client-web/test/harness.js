// The real server and a real browser, for the tests to share.
import assert from "node:assert/strict";
import axe from "axe-core";
import { openBrowser } from "./browsers.js";
import { startServer } from "./programs.js";

export { CHROMIUM_ONLY, LAN_HOST } from "./browsers.js";

const PATIENCE_MS = 60_000;

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 720 };

/** A browser of one person's own. It closes with the test, which fails if its page threw. */
export async function deviceOn(browser, t, contextOptions = {}) {
  const context = await browser.newContext({
    viewport: DESKTOP,
    reducedMotion: "reduce",
    // A worker would stand between the page and a test's routes.
    serviceWorkers: "block",
    ...contextOptions,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context.newPage();
}

export async function openSite(options = []) {
  const server = await startServer(options);
  const browser = await openBrowser();
  const device = (t, contextOptions) =>
    deviceOn(browser, t, { baseURL: server.url, ...contextOptions });

  return {
    url: server.url,
    server,
    device,
    async visit(t, path, contextOptions) {
      const page = await device(t, contextOptions);
      await page.goto(path);
      return page;
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html} ${n.failureSummary}`)),
    [],
  );
}
