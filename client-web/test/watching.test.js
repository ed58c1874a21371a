// The link that only watches, the game in another site's frame, and what is being played now.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, before, test } from "node:test";
import { assertAccessible, LAN_HOST, openSite } from "./harness.js";
import {
  button,
  choose,
  copied,
  eventually,
  listen,
  openClass,
  openRoom,
  press,
  seated,
  see,
  standings,
} from "./player.js";
import { pupil } from "./pupils.js";

const NEVER = Infinity;

/** Another site, whose page is a frame round the address in its query. */
const school = createServer(({ url }, response) => {
  response.setHeader("Content-Type", "text/html");
  const src = new URL(url, "http://school").searchParams.get("src");
  response.end(`<iframe title="Game" src="${src}" width="800" height="500"></iframe>`);
});
const schoolUrl = () => `http://${LAN_HOST}:${school.address().port}`;

let site;
before(async () => {
  await once(school.listen(0, "127.0.0.1"), "listening");
  site = await openSite(["--grace", "600", "--allow-embed", schoolUrl()]);
});
after(async () => {
  await site.close();
  school.close();
});

/** The frame, in a browser that refuses it storage and notes any sound. */
async function framed(t, path) {
  const page = await site.device(t);
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
    window.AudioContext = class {
      constructor() {
        throw new Error("An embedded game must be silent.");
      }
    };
  });
  await page.goto(`${schoolUrl()}/?${new URLSearchParams({ src: site.url + path })}`);
  return (await page.locator("iframe").elementHandle()).contentFrame();
}

async function assertBare(frame, code) {
  assert.equal(await frame.locator("button, a, input, .qr").count(), 0);
  assert.ok(!(await frame.content()).includes(code));
  await assertAccessible(frame);
}

/** A scripted host of a room for two, who rolls only in `playOut`. */
const host = (t, settings) =>
  pupil(
    t,
    site.url,
    { case: "create", value: { seats: 2, turnSeconds: 300, ...settings } },
    "",
    NEVER,
  );

const start = (client) => client.request({ case: "start", value: {} });
const names = async (page) => (await standings(page)).map(([name]) => name);
const namesIn = ({ view }) => view.state.seats.map(({ name }) => name);

async function playOut(client) {
  while (!client.view.state.finished) {
    await client.request({ case: "roll", value: { turn: client.view.state.turn } });
  }
}

test("the link beside the invite watches, and takes no seat", async (t) => {
  const ada = await site.device(t);
  const hear = await listen(ada);
  await ada.goto("/");
  const path = await openRoom(ada);
  const link = await copied(ada, "Copy a link for watching");
  assert.equal(link, site.url + path.replace("/r/", "/w/"));
  await hear("Copied a link that only watches.");
  await assertAccessible(ada);
  await site.visit(t, link);
  await see(ada, "1 watching");
  assert.deepEqual(await seated(ada), ["Ada"]);
});

test("another site's frame shows only the game, in silence, and follows a rematch", async (t) => {
  const ada = await host(t, { name: "Ada" });
  const { code } = ada.view;
  const frame = await framed(t, `/w/${code}?embed`);
  await see(frame, "Waiting for the host");
  await frame.locator(".console").click();
  await assertBare(frame, code);

  await start(ada);
  await playOut(ada);
  await frame.getByRole("heading", { name: /wins/ }).waitFor();
  await assertBare(frame, code);

  await ada.request({ case: "restart", value: { commitment: ada.view.state.commitment } });
  await start(ada);
  await see(frame, "Ada’s turn");
  assert.equal(await frame.locator(".champion").count(), 0);
  await ada.leave();
  await see(frame, "This room has ended.");
  await assertBare(frame, code);
});

test("an embedded wall shows only the tables, even on its host's device", async (t) => {
  const projector = await site.visit(t, "/");
  const code = await openClass(projector, "2");
  await pupil(t, site.url, code, "Bea", NEVER);
  const frame = await framed(t, `/w/${code}?embed`);
  await see(frame, "Bea");
  await assertBare(frame, code);
  await press(projector, "Start");
  await frame.locator(".tile canvas").waitFor();
  await assertBare(frame, code);
  await projector.goto(`/r/${code}?embed`);
  await projector.locator(".tile canvas").waitFor();
  await assertBare(projector, code);
});

test("the welcome leads to what is being played, which moves on as games end", async (t) => {
  await start(await host(t, { name: "Private" }));
  const listed = await host(t, { listed: true });
  await start(listed);
  const page = await site.device(t);
  const hear = await listen(page);
  await page.clock.install();
  await page.goto("/");
  await press(page, "Solo");
  await choose(page, "Watch");
  await page.getByRole("link", { name: "Watch a live game" }).click();
  await eventually(() => names(page), namesIn(listed));
  await press(page, "Another game");
  await hear("This is the only game just now.");
  await assertAccessible(page);

  const quick = await Promise.all(
    [1, 2, 3, 4].map(() => pupil(t, site.url, { case: "quick", value: {} }, "", NEVER)),
  );
  await eventually(
    async () => (await (await fetch(`${site.url}/api/rooms?playing`)).json()).playing.length,
    2,
  );
  const later = (read) => () => page.clock.fastForward(5000).then(read);
  await playOut(listed);
  await eventually(
    later(() => names(page)),
    namesIn(quick[0]),
  );

  await Promise.all(quick.map((client) => client.leave()));
  await eventually(
    later(() => page.getByText("No public game is on just now.").isVisible()),
    true,
  );
  await assertAccessible(page);
  await listed.request({ case: "restart", value: { commitment: listed.view.state.commitment } });
  await start(listed);
  await eventually(
    later(() => names(page)),
    namesIn(listed),
  );

  await page.reload();
  await eventually(() => names(page), namesIn(listed));
  await press(page, "Back to the start");
  await button(page, "Multiplayer").waitFor();
  await eventually(() => listed.view.spectators, 0);
});
