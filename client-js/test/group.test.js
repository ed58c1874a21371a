// The group's client under Node, against the real server.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { after, before, test } from "node:test";
import { startServer } from "../../client-web/test/programs.js";
import { pupil } from "../../client-web/test/pupils.js";
import { lossyConnect } from "./lossy.js";
import { source } from "./source.js";

const { createGroup, ErrorCode, GroupClient } = source;

const BOUNDED = { timeout: 120_000 };

let server;
before(async () => {
  server = await startServer(["--grace", "600"]);
});
after(() => server.close());

/** A client, and a function that waits for a view of its that passes a check. */
function follow(t, options, loses) {
  const views = new EventEmitter();
  const platform = { connect: lossyConnect(server.url, loses) };
  const client = new GroupClient(platform, options, { onView: () => views.emit("view") });
  t.after(() => client.close());
  const until = async (check) => {
    while (!check(client.view)) await once(views, "view");
    return client.view;
  };
  return { client, until };
}

async function open() {
  const settings = { preset: "classic", seats: 2, turnSeconds: 0 };
  const reply = await createGroup({ connect: lossyConnect(server.url) }, settings);
  return reply.kind.value;
}

test("a watcher who loses a delta ends with the host's tables", BOUNDED, async (t) => {
  const { code, token } = await open();
  const host = follow(t, { code, token });
  let lost = 0;
  const watcher = follow(
    t,
    { code },
    (kind) => kind.case === "delta" && kind.value.event.case === "move" && ++lost === 1,
  );
  await watcher.until(({ state }) => state);
  const pupils = await Promise.all(
    ["Ada", "Bo", "Cy"].map((name) => pupil(t, server.url, code, name)),
  );
  assert.deepEqual(
    pupils.map(({ view }) => view.code),
    [code, code, code],
  );
  await host.until(({ hosting }) => hosting);
  await host.client.request({ case: "start", value: {} });

  const results = async ({ until }) => {
    const counted = ({ state }) =>
      state.finished && state.table.standings.every(({ games }) => games);
    const view = await until(({ tables }) => tables.length === 2 && tables.every(counted));
    return view.tables.map(({ number, state }) => [number, state.rolls, state.seats, state.table]);
  };
  assert.deepEqual(await results(watcher), await results(host));
  assert.ok(lost > 1);
});

test("a wrong token only watches, and a group's end ends its clients", BOUNDED, async (t) => {
  const { code, token } = await open();
  const [host, guesser] = [token, "0".repeat(32)].map((it) => follow(t, { code, token: it }));
  assert.equal((await guesser.until(({ state }) => state)).hosting, false);
  const refused = await guesser.client.request({ case: "endGroup", value: {} });
  assert.equal(refused.kind.case, "error");

  await host.until(({ hosting }) => hosting);
  await host.client.request({ case: "sync", value: {} });
  assert.equal(host.client.view.hosting, true);
  await host.client.request({ case: "endGroup", value: {} });
  assert.equal((await guesser.until(({ ended }) => ended)).ended.code, ErrorCode.ROOM_ENDED);
});
