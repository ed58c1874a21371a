// The browser that LADDERS_BROWSER names: chromium, which is the default, or firefox.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

/** It resolves to loopback, but the browser treats it as any plain-HTTP host on a LAN. */
export const LAN_HOST = "ladders.test";

/** The options of a test that needs the DevTools protocol, a PDF, or Chromium's list of requests. */
export const CHROMIUM_ONLY = { skip: process.env.LADDERS_BROWSER === "firefox" };

function findOnPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  const path = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(path, `${names.join(" or ")} is not on PATH`);
  return path;
}

// Each new window would spend a second on its address bar. Naming any feature replaces Playwright's
// own list, so the second line repeats those that it relies on.
const UNWANTED = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
  "AvoidUnnecessaryBeforeUnloadCheckSync,HttpsUpgrades,PaintHolding,RenderDocument,Translate",
];

function launchChromium() {
  const args = [
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
    "--no-proxy-server",
    "--disable-gpu",
    `--disable-features=${UNWANTED.join()}`,
  ];
  return chromium.launch({ executablePath: findOnPath("chromium"), args });
}

// What Playwright's own preferences leave on.
const NO_BACKGROUND_NETWORKING = {
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "network.captive-portal-service.enabled": false,
  "network.trr.mode": 5,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "datareporting.usage.uploadEnabled": false,
};

function launchFirefox({ reducedMotion, colorScheme }) {
  return firefox.launch({
    // This channel drives a stock Firefox, over WebDriver BiDi.
    channel: "moz-firefox",
    executablePath: findOnPath("firefox-esr", "firefox"),
    // Without it, a release build ignores services.settings.server.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    firefoxUserPrefs: {
      ...NO_BACKGROUND_NETWORKING,
      "network.dns.localDomains": LAN_HOST,
      "network.proxy.type": 0,
      // Playwright loses a page that returns from the back-forward cache, and turns Chromium's off.
      "browser.sessionhistory.max_total_viewers": 0,
      // Nobody can close a real file picker, and an open one would block the next.
      "widget.disable_file_pickers": true,
      "ui.prefersReducedMotion": Number(reducedMotion === "reduce"),
      "ui.systemUsesDarkTheme": Number(colorScheme === "dark"),
    },
  });
}

/** BiDi cannot emulate media features, so each mix of them gets a Firefox with those preferences. */
function openFirefox() {
  const launched = new Map();
  return {
    async newContext(options) {
      const media = [options.reducedMotion, options.colorScheme === "dark"].join();
      if (!launched.has(media)) launched.set(media, launchFirefox(options));
      return (await launched.get(media)).newContext(options);
    },
    async close() {
      for (const browser of launched.values()) await (await browser).close();
    },
  };
}

/** Gives something with Playwright's `newContext` and `close`. */
export function openBrowser() {
  const name = process.env.LADDERS_BROWSER ?? "chromium";
  const open = { chromium: launchChromium, firefox: openFirefox }[name];
  assert.ok(open, `LADDERS_BROWSER is ${name}, and must be chromium or firefox`);
  return open();
}
