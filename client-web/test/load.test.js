// `ladders load --as-page` stands for browsers in the benchmarks, so it must send what the page does.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { after, before, test } from "node:test";
import WebSocket, { WebSocketServer } from "ws";
import { CHROMIUM_ONLY, openSite } from "./harness.js";
import { arrive, button, eventually, openRoom, playToTheEnd, press } from "./player.js";
import { terminal } from "./programs.js";
import { importSource } from "./source.js";

const { ClientMessageSchema, fromBinary, toJson } = await importSource(
  "@ladders/client/proto",
  "@bufbuild/protobuf",
);

const GAMES = 2;
// An entry's other fields are a person's choices, such as a name or a board.
const ENTRY_FIELDS = ["withOdds", "willStir", "withRecent", "token", "revision"];
const GAME_ID = /[0-9a-f]{32}/;

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

/** What the clients of one room send. */
class Traffic {
  /** For each WebSocket, its messages. */
  sockets = [];
  /** The HTTP requests since the first `start`. */
  fetches = [];
  #started = false;

  /** Gives the function that takes a new socket's frames: a string for text, or else bytes. */
  addSocket() {
    const messages = [];
    this.sockets.push(messages);
    return (payload) => {
      const binary = typeof payload !== "string";
      const { id, ...request } = binary
        ? toJson(ClientMessageSchema, fromBinary(ClientMessageSchema, payload))
        : JSON.parse(payload);
      const [[kind, fields]] = Object.entries(request);
      this.#started ||= kind === "start";
      const names = Object.keys(fields).sort();
      messages.push({ binary, hasId: id > 0, kind, fields: names, inPlay: this.#started });
    };
  }

  addFetch(method, path) {
    if (this.#started) this.fetches.push(`${method} ${path}`);
  }

  games() {
    return [...new Set(this.fetches.flatMap((fetched) => fetched.match(GAME_ID) ?? []))];
  }

  summary() {
    const describe = ({ binary, hasId, kind, fields }) =>
      `${binary ? "binary" : "text"} ${kind}(${fields}) ${hasId ? "with" : "without"} an id`;
    const sockets = this.sockets.map(([entry, ...rest]) => ({
      entry: describe({ ...entry, fields: entry.fields.filter((f) => ENTRY_FIELDS.includes(f)) }),
      inPlay: [...new Set(rest.filter(({ inPlay }) => inPlay).map(describe))].sort(),
    }));
    // The load plays on, so its later games are left out.
    const later = this.games().slice(GAMES);
    const fetches = this.fetches
      .filter((fetched) => !later.some((id) => fetched.includes(id)))
      .map((fetched) => fetched.replace(GAME_ID, (id) => `game-${this.games().indexOf(id) + 1}`));
    return { sockets, fetches: fetches.sort() };
  }
}

/** Two people play a game and its rematch. The traffic is from the browser's own network log. */
async function trafficOfPages(t) {
  const traffic = new Traffic();
  const pages = [await site.device(t), await site.device(t)];
  for (const page of pages) {
    page.on("request", (request) => {
      const { pathname } = new URL(request.url());
      // Chromium logs the icon again now and then, but takes it from its cache.
      if (!pathname.includes("favicon")) traffic.addFetch(request.method(), pathname);
    });
    page.on("websocket", (socket) => {
      const addFrame = traffic.addSocket();
      socket.on("framesent", ({ payload }) => addFrame(payload));
    });
  }
  const [host, guest] = pages;
  await host.goto("/");
  await arrive(guest, await openRoom(host));
  for (let game = 0; game < GAMES; game++) {
    if (game > 0) for (const page of pages) await press(page, "Rematch");
    await press(host, "Play");
    await playToTheEnd(...pages);
    for (const page of pages) {
      await button(page, "Dice verified").waitFor();
      await page.locator(".chance-chart .band").first().waitFor();
    }
  }
  return traffic;
}

/** Gives the address of a proxy to the server, which adds all that clients send to `traffic`. */
async function openProxy(t, traffic) {
  const proxy = createServer((request, response) => {
    const { method, url, headers } = request;
    traffic.addFetch(method, url);
    const onward = forward(site.url + url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });
  new WebSocketServer({ server: proxy }).on("connection", (client, { url }) => {
    const addFrame = traffic.addSocket();
    const server = new WebSocket(site.url.replace("http", "ws") + url);
    client.pause();
    server.on("open", () => client.resume());
    client.on("message", (data, binary) => addFrame(binary ? data : String(data)));
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      from.on("message", (data, binary) => to.send(data, { binary }));
      for (const end of ["close", "error"]) from.on(end, () => to.terminate());
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());
  return `http://127.0.0.1:${proxy.address().port}`;
}

async function trafficOfLoad(t) {
  const traffic = new Traffic();
  const room = ["--rooms", "1", "--players", "2", "--as-page", "--seconds", "60"];
  // It is stopped when the test ends.
  void terminal(t, ["load", "--server", await openProxy(t, traffic), ...room]);
  // Each client fetches in order, so a later game's fetches by both mean that the rest are in.
  const fetchesOf = (id) => traffic.fetches.filter((fetched) => id && fetched.includes(id));
  await eventually(() => fetchesOf(traffic.games()[GAMES]).length >= 2, true);
  return traffic;
}

test("the load that acts as the page sends what the page does", CHROMIUM_ONLY, async (t) => {
  const page = (await trafficOfPages(t)).summary();
  const load = (await trafficOfLoad(t)).summary();
  assert.deepEqual(load, page);
  assert.deepEqual(
    page.fetches,
    [1, 1, 2, 2].map((game) => `GET /api/games/game-${game}`),
  );
});
