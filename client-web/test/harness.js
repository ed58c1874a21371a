// The real server and a real browser, for the tests to share.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { openBrowser } from "./browsers.js";

export { LAN_HOST } from "./browsers.js";

const bin = process.env.LADDERS_BIN ?? fileURLToPath(new URL("../../build/bin", import.meta.url));
const PATIENCE_MS = 60_000;

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 720 };

async function stop(child, signal = "SIGTERM") {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, "exit");
}

export async function startServer(options = []) {
  const data = mkdtempSync(join(tmpdir(), "ladders-page-"));
  // With the usual wait for stirs, a page that stalled would find its dice only consistent.
  const defaults = { LADDERS_BOT_DELAY: "0", LADDERS_STIR_WAIT: "600", LADDERS_LOG_LEVEL: "error" };
  let child;
  const launch = async (port) => {
    const args = ["--port", port, "--data", data, "--no-rate-limits", ...options];
    child = spawn(join(bin, "ladders-server"), args, {
      env: { ...process.env, ...defaults },
      stdio: ["ignore", "pipe", "inherit"],
    });
    for await (const line of createInterface(child.stdout)) {
      const address = /^Listening on (\S+)/.exec(line);
      if (address) return address[1];
    }
    throw new Error("The server ended before it was ready.");
  };
  const url = await launch("0");
  return {
    url,
    crash: () => stop(child, "SIGKILL"),
    revive: () => launch(new URL(url).port),
    async close() {
      await stop(child);
      rmSync(data, { recursive: true });
    },
  };
}

export async function openSite(options = []) {
  const server = await startServer(options);
  const browser = await openBrowser();

  /** A browser of one person's own. It closes with the test, which fails if its page threw. */
  async function device(t, contextOptions = {}) {
    const context = await browser.newContext({
      baseURL: server.url,
      viewport: DESKTOP,
      reducedMotion: "reduce",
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

/** Runs the terminal client. Resolves with its exit status and what it printed. */
export async function terminal(t, args) {
  const child = spawn(join(bin, "ladders"), args, { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => stop(child));
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    output += chunk;
  });
  const [status] = await once(child, "close");
  return { status, output };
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
