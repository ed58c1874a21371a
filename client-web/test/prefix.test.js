// The page under a path, behind nginx.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { openBrowser } from "./browsers.js";
import { assertAccessible, CHROMIUM_ONLY, deviceOn } from "./harness.js";
import { share } from "./maker.js";
import { reserveNginx } from "./nginx.js";
import {
  button,
  choose,
  copied,
  eventually,
  openClass,
  playToTheEnd,
  press,
  see,
} from "./player.js";
import { startServer } from "./programs.js";

let browser;
before(async () => {
  browser = await openBrowser();
});
after(() => browser.close());

/** A test fails if one of its devices asks for anything outside the path, or for what is not there. */
async function underPath(t, { strip }) {
  const nginx = await reserveNginx(t, "/games/ladders");
  const { url } = nginx;
  const server = await startServer(["--public-url", url]);
  t.after(() => server.close());
  await nginx.passTo(strip ? `${server.url}/` : server.url);
  const strays = [];
  async function visit(address, options) {
    const page = await deviceOn(browser, t, options);
    page.context().on("response", (response) => {
      if (response.status() === 404) strays.push(response.url());
    });
    await page.goto(address);
    return page;
  }
  return { url, server, visit, strays };
}

const target = (link) => link.evaluate(({ href }) => href);

for (const strip of [true, false]) {
  test(`a whole game, where the proxy ${strip ? "strips" : "keeps"} the path`, async (t) => {
    const { url, visit, strays } = await underPath(t, { strip });
    const host = await visit(`${url}/`);
    await press(host, "Multiplayer");
    await choose(host, "Little");
    await press(host, "Play");
    await choose(host, "2");
    const invite = await copied(host, "Copy link");
    assert.equal(host.url(), invite);
    assert.match(invite.replace(url, ""), /^\/r\/\w{6}$/);
    const guest = await visit(`${invite.toLowerCase()}?from=chat`);
    await see(guest, "Waiting for the host");
    assert.equal(guest.url(), invite);
    await press(host, "Play");
    await guest.locator(".game").waitFor();
    await guest.reload();
    await playToTheEnd(host, guest);
    await host.locator(".verified").waitFor();
    await assertAccessible(host);

    const replay = await target(host.getByRole("link", { name: "Watch again" }));
    await host.locator(".verified").click();
    assert.equal(await copied(host, "Copy this game’s link"), replay);
    await see(host, `ladders verify ${replay.replace("/g/", "/api/games/")}`);
    await guest.goto(`${replay}#roll=2`);
    await eventually(() => guest.getByRole("slider").inputValue(), "1");
    await press(guest, "Back to the start");
    assert.equal(guest.url(), `${url}/`);
    await guest.goBack();
    await guest.getByRole("slider").waitFor();
    assert.deepEqual(strays, []);
  });
}

test("the editor, a host's link, the licences and a language keep to the path", async (t) => {
  const { url, visit, strays } = await underPath(t, { strip: true });
  const page = await visit(`${url}/editor`);
  const shared = await share(page);
  assert.ok(shared.startsWith(`${url}/editor#`), shared);
  await press(page, "Back");
  const code = await openClass(page);
  await press(page, "Options");
  await press(page, "Host on another device");
  const other = await visit(await copied(page, "Copy the host’s link"));
  await button(other, "Start").waitFor();
  assert.equal(other.url(), `${url}/w/${code}`);

  await press(other, "Settings");
  assert.equal(await target(other.getByRole("link")), `${url}/licences.txt`);
  await other.goto(shared);
  await see(other, "Opened a shared board");
  assert.equal(other.url(), `${url}/editor`);
  await press(other, "Start a room");
  await see(other, "Room code");
  await other.goto(`${other.url()}?lang=es`);
  await button(other, "Copiar enlace").waitFor();
  assert.deepEqual(strays, []);
});

test("the manifest and the worker are the path's own", CHROMIUM_ONLY, async (t) => {
  const { url, server, visit, strays } = await underPath(t, { strip: false });
  const page = await visit(`${url}/w/`, { serviceWorkers: "allow" });
  await see(page, "No public game");
  const devtools = await page.context().newCDPSession(page);
  const manifest = await devtools.send("Page.getAppManifest");
  const { start_url, icons } = JSON.parse(manifest.data);
  assert.equal(new URL(start_url, manifest.url).href, `${url}/`);
  assert.equal((await fetch(new URL(icons[0].src, manifest.url))).status, 200);
  const scope = await page.evaluate(async () => (await navigator.serviceWorker.ready).scope);
  assert.equal(scope, `${url}/`);

  await eventually(() => page.evaluate(async () => !!(await caches.match("unreachable"))), true);
  await server.crash();
  await page.reload();
  await button(page, "Try again").waitFor();
  assert.deepEqual(strays, []);
});
