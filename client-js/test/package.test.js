// The packed package and the examples, installed outside the checkout, against the real server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { after, before, test } from "node:test";
import { build } from "esbuild";
import { openBrowser } from "../../client-web/test/browsers.js";
import { startServer } from "../../client-web/test/programs.js";
import { install, run, tools } from "./package/install.js";
import { startSite } from "./package/site.js";

const BOUNDED = { timeout: 300_000 };
const TACTICS = { preset: "tactics", seats: 2, turnSeconds: 0 };

let server, folder, project, ladders, ErrorCode;
before(async () => {
  server = await startServer(["--grace", "600"]);
  ({ folder, project } = await install());
  copyFileSync(new URL("package/consumer.ts", import.meta.url), `${project}/consumer.ts`);
  ladders = await import(`${project}/entry.js`);
  ({ ErrorCode } = ladders);
});
after(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

/** The room or group, closed with the test. */
async function kept(t, opening) {
  const live = await opening;
  t.after(() => live.close());
  return live;
}

const create = (t, options) => kept(t, ladders.create({ server: server.url, ...options }));

async function until(live, check) {
  for await (const state of live.states()) if (check(state)) return state;
  assert.fail("It closed first.");
}

function refused(call, code, message = /./) {
  // A client that got in would keep this process from ending.
  const closed = call.then((result) => result?.close?.());
  return assert.rejects(closed, { name: "LaddersError", code, message });
}

function example(t, name, link) {
  const stdio = ["ignore", "pipe", "inherit"];
  const child = spawn(process.execPath, [name, link], { cwd: project, stdio });
  t.after(() => child.kill());
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    output += chunk;
  });
  const closed = once(child, "close");
  return {
    async prints(pattern) {
      while (!pattern.test(output)) await once(child.stdout, "data");
    },
    async finish() {
      assert.deepEqual(await closed, [0, null], output);
      return output;
    },
  };
}

/** Plays the furthest option, for as long as `goesOn` holds. */
async function playWhile(room, goesOn) {
  for await (const state of room.states()) {
    if (!goesOn(state)) return state;
    if (room.myTurn) await (state.rolled ? room.choose(state.rolled.options.at(-1)) : room.roll());
  }
}

/** The game waits for `room` while the server is killed, so that it cannot end first. */
async function playThroughCrash(room, onlooker) {
  await playWhile(room, ({ rolls }) => rolls < 2);
  await server.crash();
  await onlooker.prints(/Not connected/);
  await until(room, () => !room.connected);
  assert.equal(await room.roll(), false);
  await server.revive();
  return playWhile(room, ({ finished }) => !finished);
}

test("it exports these names and no others, and has its README and licence", async () => {
  const enums =
    "Access Answer Asked BotLevel Colour Ending Enter ErrorCode FirstPlayer FirstRow Gesture " +
    "Overshoot Phase Piece ThirdInARow Trigger";
  const names = `create createGroup join watch watchGroup LaddersError ${enums}`.split(" ");
  assert.deepEqual(Object.keys(ladders), names.sort());
  const files = readdirSync(`${project}/node_modules/ladders-client`);
  assert.deepEqual(files.sort(), ["LICENSE", "README.md", "dist", "package.json"]);
  const inner = 'import("ladders-client/dist/src/client.js").catch((e) => console.log(e.code))';
  assert.match(await run(project, process.execPath, "-e", inner), /PATH_NOT_EXPORTED/);
});

test("each example is under 25 lines", () => {
  for (const name of ["bot", "scoreboard", "standings"]) {
    assert.ok(readFileSync(`${project}/${name}.mjs`, "utf8").split("\n").length < 25, name);
  }
});

test("the bot and the scoreboard outlast a kill -9 in mid-game", BOUNDED, async (t) => {
  const room = await create(t, { ...TACTICS, name: "Ada" });
  const bot = example(t, "bot.mjs", room.invite);
  const scoreboard = example(t, "scoreboard.mjs", room.invite);
  await scoreboard.prints(/Greedy/);
  await room.start();
  const { finished, rolls } = await playThroughCrash(room, scoreboard);

  const { name } = finished.seats[finished.winner - 1];
  assert.equal(await bot.finish(), `${name} wins. Dice: verified.\n`);
  assert.deepEqual(await room.verdict(), { kind: "verified" });
  await scoreboard.prints(new RegExp(`roll ${rolls}\n(.*\n){3}.*'${name}'\\W+100\\W+1\\W`));
  await room.leave();
  await scoreboard.finish();
});

test("a group's host, players and standings outlast one too", BOUNDED, async (t) => {
  const group = await kept(t, ladders.createGroup({ server: server.url, ...TACTICS }));
  const room = await kept(t, ladders.join(group.code, { server: server.url, name: "Ada" }));
  const bot = example(t, "bot.mjs", group.invite);
  const standings = example(t, "standings.mjs", group.invite);
  await standings.prints(/Greedy/);
  await group.send("rename", { seat: room.seat, name: "Bo" }, 1);
  await refused(group.send("rename", {}, 2), ErrorCode.BAD_REQUEST, /no table 2/);
  await group.start();
  const { finished } = await playThroughCrash(room, standings);

  assert.match(await bot.finish(), /^(Bo|Greedy) wins. Dice: verified/);
  const { name } = finished.seats[finished.winner - 1];
  await standings.prints(new RegExp(`'${name}'\\W+1\\W+1\\W`));
  await until(group, ({ tables }) => tables[0].finished);
  const again = await kept(t, ladders.watchGroup(group.invite, { token: group.token }));
  await again.send("endGroup");
  await standings.finish();
  await until(group, () => group.error);
  assert.equal(group.error.code, ErrorCode.ROOM_ENDED);
});

test("a token returns to its seat, and whoever loses a seat is told", BOUNDED, async (t) => {
  const host = await create(t, TACTICS);
  const first = await kept(t, ladders.join(host.invite));
  const { token } = first;
  const second = await kept(t, ladders.join(host.invite, { token }));
  assert.equal(second.seat, 2);
  const forever = (room) => until(room, () => false);
  await refused(forever(first), ErrorCode.REPLACED);
  await refused(ladders.join(host.invite), ErrorCode.ROOM_FULL);
  await refused(second.start(), ErrorCode.NOT_HOST);
  await refused(ladders.join(host.invite.replace("/r/", "/w/")), ErrorCode.BAD_REQUEST, /watching/);
  await refused(host.send("configure", { presett: "party" }), ErrorCode.BAD_REQUEST, /"presett"/);

  await host.send("remove", { seat: 2 });
  await refused(forever(second), ErrorCode.REMOVED);
  await refused(second.roll(), ErrorCode.REMOVED);
  await refused(ladders.join(host.invite, { token }), ErrorCode.REMOVED);
  await host.send("admit", { closed: true });
  await refused(ladders.join(host.invite), ErrorCode.ROOM_CLOSED);
});

test("a move out of turn or made twice is false, and a wrong one throws", BOUNDED, async (t) => {
  const room = await create(t, TACTICS);
  await room.send("sit");
  assert.equal(await room.roll(), false);
  await refused(room.verdict(), ErrorCode.WRONG_PHASE);
  await room.start();
  await until(room, () => room.myTurn);
  assert.deepEqual(await Promise.all([room.roll(), room.roll()]), [true, false]);
  await refused(room.roll(), ErrorCode.ALREADY_ROLLED);
  await refused(room.choose(99), ErrorCode.BAD_CHOICE);
  await refused(room.choose(-1), ErrorCode.BAD_REQUEST, /distance/);
  await refused(room.send("leave"), ErrorCode.BAD_REQUEST, /Cannot send "leave"/);
  await room.send("pause", { paused: true });
  assert.equal(room.myTurn, false);
  assert.equal(await room.choose(room.state.rolled.options[0]), false);
  room.close();
  await refused(room.roll(), ErrorCode.NOT_IN_ROOM, /closed/);
});

test("it answers a typed question, and judges a spoken one", BOUNDED, async (t) => {
  for (const [right, given, marked] of [
    [["56"], "56", ladders.Answer.RIGHT],
    [[], true, ladders.Answer.RIGHT],
    [[], false, ladders.Answer.WRONG],
  ]) {
    const room = await create(t, { seats: 2, questions: { items: [{ text: "7 × 8", right }] } });
    await room.send("sit");
    await room.start();
    await playWhile(room, ({ asked }) => !asked);
    assert.equal(room.myTurn, true);
    assert.equal(await room.answer(given), true);
    assert.equal(room.state.lastMove.answer, marked);
  }
});

test("a subscriber sees every move, and a verdict outlasts a rematch", BOUNDED, async (t) => {
  const room = await create(t, { ...TACTICS, spectate: true });
  const watcher = await kept(t, ladders.watch(room.invite.replace("/r/", "/w/")));
  assert.deepEqual([watcher.seat, watcher.token], [undefined, undefined]);
  const seen = new Set();
  watcher.subscribe(({ rolls }) => seen.add(rolls));
  watcher.subscribe(() => seen.add("stopped"))();
  await room.start();
  const { rolls } = await until(watcher, ({ finished }) => finished);
  assert.deepEqual([...seen], [...Array(rolls + 1).keys()]);
  await room.send("restart");
  await until(watcher, ({ finished }) => !finished);
  assert.equal((await watcher.verdict()).kind, "consistent");
});

test("a way in that cannot work says why", BOUNDED, async (t) => {
  const { BAD_REQUEST, BAD_TOKEN, NO_SUCH_ROOM, UNAVAILABLE } = ErrorCode;
  const { createGroup, join, watch, watchGroup } = ladders;
  const room = await create(t);
  const group = await kept(t, createGroup({ server: server.url }));
  await refused(join(), BAD_REQUEST, /invite link/);
  await refused(join(room.code), BAD_REQUEST, /a code and a server/);
  await refused(join(room.code, { server: "localhost:8080" }), BAD_REQUEST, /"localhost:8080"/);
  await refused(join(room.invite, { colour: "red" }), BAD_REQUEST, /colour/);
  await refused(join(`${server.url}/r/AAAAAA`), NO_SUCH_ROOM);
  await refused(create(t, { seats: "two" }), BAD_REQUEST, /seats/);
  await refused(create(t, { preset: "chess" }), ErrorCode.BAD_BOARD, /preset/);
  await refused(createGroup({ server: server.url, seats: 9 }), BAD_REQUEST, /seats/);
  await refused(watch(group.invite), BAD_REQUEST, /Use watchGroup/);
  await refused(watchGroup(room.invite), BAD_REQUEST, /Use watch\./);
  await refused(watchGroup(group.invite, { token: "0".repeat(32) }), BAD_TOKEN);

  const site = await startSite(t, server.url);
  for (const enter of [join, watch, watchGroup]) {
    await refused(enter(`${site}/r/${room.code}`), UNAVAILABLE, /Cannot reach .* 404/);
  }
  await refused(createGroup({ server: site }), UNAVAILABLE, /Cannot reach .* 404/);
  const guest = await kept(t, join(`${site}/ladders/r/${room.code}?lang=es`));
  assert.equal(guest.seat, 2);
});

test("its types pass strict tsc, as Node and as a bundler resolve them", BOUNDED, async () => {
  const tsc = [`${tools}/.bin/tsc`, "--strict", "--noEmit", "--target", "es2022", "consumer.ts"];
  for (const module of ["nodenext", "preserve"]) {
    assert.equal(await run(project, ...tsc, "--module", module), "");
  }
});

test("bundled, it plays in a browser, under a path prefix", BOUNDED, async (t) => {
  const { outputFiles } = await build({
    entryPoints: [`${project}/consumer.ts`],
    bundle: true,
    globalName: "consumer",
    write: false,
  });
  const browser = await openBrowser();
  t.after(() => browser.close());
  const site = await startSite(t, server.url);
  const page = await (await browser.newContext({})).newPage();
  await page.goto(site);
  await page.addScriptTag({ content: outputFiles[0].text });
  const verdict = await page.evaluate((at) => consumer.play(at), `${site}/ladders/`);
  assert.deepEqual(verdict, { kind: "verified" });
});
