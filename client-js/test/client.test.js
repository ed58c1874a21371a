// The client under Node, against the real server.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { after, before, test } from "node:test";
import { startServer } from "../../client-web/test/programs.js";
import { lossyConnect } from "./lossy.js";
import { source } from "./source.js";

const { checkRecord, ErrorCode, fromJson, gameId, Phase, RoomClient } = source;
const { RecordSchema } = source;

const BOUNDED = { timeout: 120_000 };

let server;
before(async () => {
  server = await startServer(["--grace", "600"]);
});
after(() => server.close());

/** Stores copies, as real storage does. */
function memoryStore() {
  const rooms = new Map();
  return {
    load: (code) => JSON.parse(rooms.get(code) ?? "{}"),
    save: (code, membership) => void rooms.set(code, JSON.stringify(membership)),
    archive() {},
  };
}

/** A client, with a socket that loses each message for which `loses` is true. */
class Device {
  loses = () => false;
  /** Each of the odds that the listener was told of, as [turn, rolls]. */
  odds = [];
  #views = new EventEmitter();

  constructor(t, room, { store = memoryStore(), withOdds } = {}) {
    const connect = lossyConnect(server.url, (kind) => this.loses(kind));
    this.store = store;
    this.client = new RoomClient(
      { connect, store },
      { room, membership: store.load(room), player: () => ({ name: "Bo" }), withOdds },
      {
        onView: () => this.#views.emit("view"),
        onOdds: ({ turn }, rolls) => {
          this.odds.push([turn, rolls]);
          this.#views.emit("view");
        },
      },
    );
    t.after(() => this.client.close());
  }

  /** Waits for a view that passes `check`, and gives it. */
  async until(check) {
    while (!check(this.client.view)) await once(this.#views, "view");
    return this.client.view;
  }

  /** Waits for the odds of the position after `rolls` rolls. */
  oddsAfter(rolls) {
    return this.until(() => this.odds.at(-1)?.[1] === rolls);
  }

  async roll() {
    const { state } = await this.until(
      ({ state, member, interruption }) =>
        state?.finished || (!interruption && state?.seats[state.next - 1]?.member === member),
    );
    if (!state.finished) await this.client.request({ case: "roll", value: { turn: state.turn } });
  }

  async playToTheEnd() {
    while (!this.client.view.state.finished) await this.roll();
  }
}

/** The host has the first turn. */
async function twoPlayers(t, options) {
  const settings = { name: "Ada", preset: "classic", seats: 2, turnSeconds: 0, willStir: true };
  const host = new Device(t, { case: "create", value: settings }, options);
  const { code } = await host.until(({ state }) => state);
  const guest = new Device(t, code, options);
  await guest.until(({ member }) => member);
  await host.client.request({ case: "start", value: {} });
  await guest.until(({ state }) => state.phase === Phase.PLAYING);
  return { host, guest, code };
}

test("two clients play a game through a crash, and verify its dice", BOUNDED, async (t) => {
  const { host, guest, code } = await twoPlayers(t);
  await host.roll();
  await server.crash();
  await guest.until(({ interruption }) => interruption === "offline");
  await server.revive();
  await Promise.all([host.playToTheEnd(), guest.playToTheEnd()]);

  for (const { client, store } of [host, guest]) {
    const { witness: notes } = store.load(code);
    const id = gameId(notes.commitment);
    const record = fromJson(
      RecordSchema,
      await (await fetch(`${server.url}/api/games/${id}`)).json(),
    );
    assert.deepEqual(checkRecord(id, record, notes), { kind: "verified" });
    // The record counts this game's win, and the state's seats do once the lobby reopens.
    const scored = (seat, i) => ({ ...seat, wins: seat.wins + Number(i + 1 === record.winner) });
    assert.deepEqual(client.view.state.seats.map(scored), record.seats);
  }
});

test("a gap in the deltas is closed by a snapshot", BOUNDED, async (t) => {
  const { host, guest } = await twoPlayers(t);
  guest.loses = (kind) => kind.case === "delta" && kind.value.event.case === "move";
  await host.roll();
  await host.client.request({ case: "pause", value: { paused: true } });
  const { state, seq } = await guest.until(({ state }) => state.paused);
  assert.deepEqual([state, seq], [host.client.view.state, host.client.view.seq]);
});

test("a new client resumes from the store, and the old one ends", BOUNDED, async (t) => {
  const { guest, code } = await twoPlayers(t);
  const { member } = await new Device(t, code, { store: guest.store }).until(({ state }) => state);
  assert.equal(member, guest.client.view.member);
  const { ended } = await guest.until(({ ended }) => ended);
  assert.equal(ended.code, ErrorCode.REPLACED);
});

test("with no seat free, a client watches and knows why", BOUNDED, async (t) => {
  const { code } = await twoPlayers(t);
  const { member, seatRefusal } = await new Device(t, code).until(({ state }) => state);
  assert.deepEqual([member, seatRefusal], [0, ErrorCode.ROOM_FULL]);
});

test("a leave that is made offline is delivered later", BOUNDED, async (t) => {
  const { host, guest } = await twoPlayers(t);
  guest.client.reconnect();
  await guest.client.leave();
  await host.until(({ state }) => state.seats[1].bot);
});

test("odds come however a client enters, and count each game's rolls", BOUNDED, async (t) => {
  const { host, guest, code } = await twoPlayers(t, { withOdds: true });
  const spectator = new Device(t, code, { withOdds: true });
  const all = [host, guest, spectator];
  await spectator.oddsAfter(0);
  guest.client.reconnect();
  await guest.until(() => guest.odds.length === 2);
  await host.roll();
  await Promise.all(all.map((device) => device.oddsAfter(1)));

  await host.client.request({ case: "restart", value: {} });
  await host.client.request({ case: "start", value: {} });
  await Promise.all(all.map((device) => device.oddsAfter(0)));
  assert.deepEqual(host.odds, [
    [1, 0],
    [2, 1],
    [2, 0],
  ]);
});

test("odds stop and start, even while a reply is awaited", BOUNDED, async (t) => {
  const { host, guest, code } = await twoPlayers(t, { withOdds: true });
  await host.oddsAfter(0);
  host.client.setWithOdds(false);
  await host.roll();
  await guest.roll();
  await host.until(({ state }) => state.rolls === 2);
  host.client.refresh();
  host.client.setWithOdds(true);
  await host.oddsAfter(2);
  assert.deepEqual(host.odds, [
    [1, 0],
    [3, 2],
  ]);

  const spectator = new Device(t, code);
  spectator.loses = (kind) => kind.case === "welcome" && spectator.client.setWithOdds(true);
  await spectator.oddsAfter(2);
});

test("odds that follow a lost move wait for the snapshot", BOUNDED, async (t) => {
  const { host, guest } = await twoPlayers(t, { withOdds: true });
  await guest.oddsAfter(0);
  guest.loses = (kind) => kind.case === "delta" && kind.value.event.case === "move";
  await host.roll();
  await host.client.request({ case: "pause", value: { paused: true } });
  await guest.until(({ state }) => state.paused);
  await guest.oddsAfter(1);
  assert.deepEqual(guest.odds, [
    [1, 0],
    [2, 1],
  ]);
});
