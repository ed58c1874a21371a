// Several devices act at random through two games, and every screen must agree with the records.
//
//   LADDERS_PAGE_SEEDS=50 node --test test/random.test.js   runs more seeds
//   LADDERS_PAGE_SEED=17 node --test test/random.test.js    runs one, or starts from it
//
// A seed fixes the devices, the rules and what each person tries. The dice are the server's own and
// the timing is real, so a failure prints what was done, and may take a few runs to repeat.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { DESKTOP, openSite, PHONE } from "./harness.js";
import { roomCode } from "./player.js";
import { Chance } from "./random/chance.js";
import { Device, tapIfOffered, until } from "./random/device.js";
import { Referee } from "./random/referee.js";
import { watchReplay } from "./random/replay.js";
import { disagreements, factsOfMoves, readScreen } from "./random/screen.js";

const { LADDERS_PAGE_SEED, LADDERS_PAGE_SEEDS } = process.env;
const FIRST_SEED = Number(LADDERS_PAGE_SEED ?? 1);
const SEEDS = Number(LADDERS_PAGE_SEEDS ?? (LADDERS_PAGE_SEED ? 1 : 2));
assert.ok(Number.isInteger(FIRST_SEED) && SEEDS >= 1, "The seed and the count must be numbers.");

const STEPS_IN_GAME = 6;
const STEPS_AFTER_GAME = 6;
// A replay's races are a frame wide and need motion, so the device with motion gets most tries.
const FIDGETS = 40;
const FEW_FIDGETS = 4;
const BOARD = {
  columns: 5,
  rows: 4,
  ladders: [{ from: 3, to: 12 }],
  snakes: [{ from: 14, to: 7 }],
  extraTurnSquares: [5],
  missedTurnSquares: [9],
};

/** Those that are listed twice are twice as likely. */
const ACTIONS = ["reload", "goBack", "goOffline", "leave", "leave", "takeSeat"];

let site;
before(async () => {
  site = await openSite(["--grace", "1"]);
});
after(() => site.close());

const randomTerms = (chance) => ({
  board: BOARD,
  seats: 3 + chance.below(2),
  turnSeconds: 0,
  rules: {
    ...chance.pick([{ sides: 6 }, { dice: 2, sides: 3 }]),
    overshoot: chance.pick(["OVERSHOOT_STAY", "OVERSHOOT_BOUNCE", "OVERSHOOT_WIN"]),
    extraTurn: chance.pick(["TRIGGER_NEVER", "TRIGGER_TOP"]),
    firstPlayer: chance.pick(["FIRST_PLAYER_FIRST_SEAT", "FIRST_PLAYER_ROULETTE"]),
    collisions: chance.oneIn(3),
  },
});

/** Every other seed has some of the rules of revision 2, as far as they fit with the rest. */
function withLaterRules(terms, chance) {
  const [choice, places] = [!chance.oneIn(4), chance.oneIn(2)];
  const thirds = ["COUNTS", "LOSE_TURN", "BACK_TO_START"];
  const third = terms.rules.extraTurn === "TRIGGER_TOP" ? chance.pick(thirds) : "COUNTS";
  const later = {
    ...(choice && { dice: 2, sides: 4, choice }),
    enter: chance.pick(["ENTER_ANY", "ENTER_TOP"]),
    thirdInARow: `THIRD_IN_A_ROW_${third}`,
    places,
    // These rules make a game longer, so it has a smaller board, and an easier end for places.
    ...(places && { overshoot: "OVERSHOOT_WIN", collisions: false }),
  };
  return { ...terms, board: { ...BOARD, columns: 4 }, rules: { ...terms.rules, ...later } };
}

/** Two people are there from the start, and one comes late. The TV hosts, or comes late to watch. */
async function gather(t, chance, hasLaterRules) {
  const screens = { Ada: PHONE, Bruno: DESKTOP, Cleo: PHONE, Telly: DESKTOP };
  const animated = chance.pick(Object.keys(screens));
  const devices = [];
  for (const [name, viewport] of Object.entries(screens)) {
    const reducedMotion = name === animated ? "no-preference" : "reduce";
    devices.push(new Device(name, await site.device(t, { viewport, reducedMotion })));
  }
  const [ada, bruno, , tv] = devices;
  const host = chance.pick([ada, bruno, tv]);
  const terms = randomTerms(chance);
  await host.host(hasLaterRules ? withLaterRules(terms, chance.fork("later rules")) : terms, {
    seated: host !== tv,
  });
  const code = roomCode(host.page);
  const referee = await Referee.watch(t, site.url, code);
  for (const guest of [ada, bruno]) if (guest !== host) await guest.arrive(code, { seated: true });
  return {
    code,
    referee,
    devices,
    tv,
    animated: devices.find(({ name }) => name === animated),
    /** This one never leaves, or the room could end. */
    keeper: chance.pick([ada, bruno]),
    story: [`${host.name} hosts, and ${animated} has motion`],
    faults: new Set(),
  };
}

const present = ({ devices }) => devices.filter(({ place }) => place === "in");

async function fetchRecord({ id }) {
  const response = await fetch(`${site.url}/api/games/${id}`);
  assert.equal(response.status, 200);
  return response.json();
}

async function bringIn(room, device, byLink = false) {
  if (device.place === "in") return;
  room.story.push(`${device.name}: ${device.place === "new" ? "arrive" : "comeBack"}`);
  if (device.place === "new") await device.arrive(room.code, { seated: device !== room.tv });
  else await device.comeBack({ byLink });
}

/** Someone who is away returns, or someone who is there does something. */
async function step(room, chance) {
  const device = chance.pick(room.devices);
  const [action, taps, byLink] = [chance.pick(ACTIONS), 1 + chance.below(2), chance.oneIn(2)];
  if (action === "leave" && device === room.keeper) return;
  const leavesOffline = action === "leave" && device.place === "offline";
  if (device.place !== "in" && !leavesOffline) return bringIn(room, device, byLink);
  room.story.push(`${device.name}: ${action}`);
  await device[action](taps);
}

async function rollWhoeverIsDue(room, chance) {
  for (const device of present(room)) {
    await device.tap("Roll", 1 + chance.below(2));
    await device.takeOption(chance.pick([0, 1, -1, -1]), 1 + chance.below(2));
  }
}

async function start(room, game, chance) {
  await until("the game starts", async () => {
    for (const device of present(room)) {
      await device.putResultAway();
      await device.tap("Play", 1 + chance.below(2));
    }
    return game.phase !== "lobby";
  });
}

async function finish(room, game, chance) {
  // A bot covers for the others, but only while someone with a seat is there.
  await bringIn(room, room.keeper);
  while (game.phase !== "finished") {
    const rolls = game.movers.length;
    await until("someone rolls", async () => {
      await rollWhoeverIsDue(room, chance);
      return game.movers.length > rolls || game.phase === "finished";
    });
  }
  room.story.push(`game ${game.id} ends`);
}

/** Once a screen shows the result and a verdict, all that it says must be right. */
async function checkScreens(room, game) {
  const record = await fetchRecord(game);
  const moves = factsOfMoves(record, game.movers);
  for (const device of present(room)) {
    const screen = await until(`${device.name} shows the result`, async () => {
      const now = await readScreen(device.page);
      if (now.game === game.id && now.verdict) return now;
      await device.tap("Result");
      await device.tap("Dice unchecked: try again");
    });
    const [verdict, sawAll] = [device.verdictOn(record), device.sawAllOf(record)];
    for (const fault of disagreements(screen, { record, moves, verdict, sawAll, hasCard: true })) {
      room.faults.add(`${device.name}'s screen, ${fault}`);
    }
  }
}

/** The server tells a second seat of one name apart by a number after it. */
function checkSeats(room, record) {
  for (const { name } of room.devices) {
    const held = record.seats.filter((seat) => seat.member && seat.name.startsWith(name));
    if (held.length > 1) room.faults.add(`${name} has ${held.length} seats`);
  }
}

async function playGame(room, game, chance) {
  const [steps, taps] = [chance.fork("steps"), chance.fork("taps")];
  await start(room, game, taps);
  for (let i = 0; i < STEPS_IN_GAME; i++) {
    await rollWhoeverIsDue(room, taps);
    await step(room, steps);
  }
  await finish(room, game, taps);
  await checkScreens(room, game);
  for (let i = 0; i < STEPS_AFTER_GAME; i++) {
    await step(room, steps);
    await checkScreens(room, game);
  }
  for (const device of room.devices) await bringIn(room, device);
  await checkScreens(room, game);
  checkSeats(room, await fetchRecord(game));
}

/** Whoever did not ask for it keeps the result. */
async function rematch(room, game, chance) {
  const asked = new Set();
  await until("a new lobby opens", async () => {
    const device = chance.pick(room.devices);
    if (await device.tap("Rematch", 1 + chance.below(2))) asked.add(device);
    return room.referee.games.at(-1) !== game;
  });
  room.story.push(...[...asked].map(({ name }) => `${name}: rematch`));
  const { seats, winner } = await fetchRecord(game);
  for (const { name, page } of room.devices.filter((device) => !asked.has(device))) {
    const { card } = await readScreen(page);
    if (card === `${seats[winner - 1].name} wins!`) continue;
    room.faults.add(`${name}'s screen after the rematch: ${card ?? "no result"}`);
  }
}

async function checkReplay(room, device, game, chance, fidgets) {
  const record = await fetchRecord(game);
  const page = await device.page.context().newPage();
  const due = { id: game.id, record, verdict: device.verdictOn(record) };
  for (const fault of await watchReplay(page, due, chance, fidgets)) {
    room.faults.add(`${device.name}'s replay of ${game.id}, ${fault}`);
  }
}

test("a tap that a busy page is slow to answer counts as made", async (t) => {
  const page = await site.device(t);
  await page.setContent("<button>Rematch</button>");
  const control = page.getByRole("button");
  await control.evaluate((element) =>
    element.addEventListener("click", () => {
      const end = Date.now() + 600;
      while (Date.now() < end);
      element.remove();
    }),
  );
  assert.equal(await tapIfOffered(control), true);
});

for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
  test(`every screen agrees with the record, with LADDERS_PAGE_SEED=${seed}`, async (t) => {
    const chance = new Chance(seed);
    const room = await gather(t, chance.fork("room"), seed % 2 === 0);
    const { games } = room.referee;
    try {
      await playGame(room, games[0], chance.fork("first game"));
      await rematch(room, games[0], chance.fork("rematch"));
      await playGame(room, games[1], chance.fork("second game"));
      await Promise.all([
        checkReplay(room, room.animated, games[0], chance.fork("first replay"), FIDGETS),
        checkReplay(
          room,
          chance.pick(room.devices),
          games[1],
          chance.fork("second replay"),
          FEW_FIDGETS,
        ),
      ]);
      assert.ok(room.faults.size === 0, "Some screen disagrees with the record.");
    } catch (error) {
      for (const line of [...room.story, ...room.faults]) t.diagnostic(line);
      throw error;
    }
  });
}
