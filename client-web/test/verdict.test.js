// The dice check, on games whose dice come from an independent model of the rules.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importSource } from "./source.js";

const source = await importSource(
  "./dice/reason",
  "@ladders/client/apply",
  "@ladders/client/dice/notes",
  "@ladders/client/dice/verdict",
  "@ladders/client/proto",
  "@bufbuild/protobuf",
);
const { checkRecord, create, FirstPlayer, gameId, Phase, reasonFor, RecordSchema } = source;
const { statesOf, takeNotes } = source;

const cases = JSON.parse(readFileSync(new URL("../../tests/cases/dice.json", import.meta.url)));
const bytes = (hex) => Uint8Array.from(Buffer.from(hex, "hex"));

function recordOf({ secret, commitment, entropy, seats, sides, roulette, faces }) {
  return create(RecordSchema, {
    version: 1,
    secret: bytes(secret),
    commitment: bytes(commitment),
    stirs: entropy.map((hex, i) => ({ seat: i + 1, entropy: bytes(hex) })),
    seats: Array.from({ length: seats }, (_, i) => ({ member: i + 1 })),
    board: { columns: 20, rows: 20 },
    rules: { dice: 1, sides, firstPlayer: FirstPlayer.ROULETTE },
    first: roulette,
    moves: faces.map((face, i) => ({ seat: ((roulette - 1 + i) % seats) + 1, dice: [face] })),
  });
}

/** What a device notes that follows the whole game. */
function notesOf(record, entropy) {
  const states = statesOf(record).map((state) => ({ ...state, stirs: record.stirs }));
  const locked = { ...states[0], phase: Phase.STARTING, first: 0, stirs: [] };
  const finished = { ...states.at(-1), finished: record };
  return { ...[locked, ...states, finished].reduce(takeNotes, undefined), entropy };
}

test("an honest record is verified for whoever stirred, and consistent for anyone else", () => {
  for (const known of cases) {
    const record = recordOf(known);
    const verdict = (notes) => checkRecord(gameId(known.commitment), record, notes);
    for (const entropy of known.entropy) {
      assert.equal(verdict(notesOf(record, entropy)).kind, "verified");
    }
    assert.equal(verdict(undefined).kind, "consistent");
    const leftOut = verdict(notesOf(record, "ab".repeat(16)));
    assert.equal(leftOut.kind, "consistent");
    assert.match(reasonFor(leftOut), /left out/);
  }
});

const known = cases.find(({ entropy }) => entropy.length > 2);
const [mine] = known.entropy;

const FORGERIES = [
  ["another commitment", /seal this device saw/, (record) => record.commitment.reverse()],
  ["another secret", /not the one that it sealed/, (record) => record.secret.reverse()],
  ["the roulette", /went first/, (record) => Object.assign(record, { first: 1 })],
  ["a die", /Roll 4 showed 1 where the secret gives 11/, (record) => record.moves[3].dice.fill(1)],
  ["the order of the stirs", /out of order/, (record) => record.stirs.reverse()],
  ["the board", /board/, (record) => record.board.snakes.push({ from: 9, to: 2 })],
  ["who rolled", /Roll 2 in the record/, (record) => Object.assign(record.moves[1], { seat: 1 })],
  ["a move cut off", /Roll 12 in the record/, (record) => record.moves.pop()],
  ["the winner", /does not end/, (record) => Object.assign(record, { winner: 1 })],
];

for (const [what, reason, forge] of FORGERIES) {
  test(`a record is forged by ${what}`, () => {
    const record = recordOf(known);
    const notes = notesOf(record, mine);
    forge(record);
    const verdict = checkRecord(gameId(known.commitment), record, notes);
    assert.equal(verdict.kind, "forged");
    assert.match(reasonFor(verdict), reason);
  });
}

test("a contribution under a server's bot is forged, though every die follows from it", () => {
  const record = recordOf(known);
  Object.assign(record.seats[2], { member: 0, bot: true });
  const verdict = checkRecord(gameId(known.commitment), record, notesOf(record, mine));
  assert.equal(verdict.kind, "forged");
  assert.match(reasonFor(verdict), /nobody with a seat/);
});

/** The known game's dice, thrown in pairs under `choice`, with each move taking the sum. */
function recordWithChoice() {
  const record = Object.assign(recordOf(known), { version: 2 });
  Object.assign(record.rules, { dice: 2, choice: true });
  record.moves = record.moves.slice(0, 3).map((move, i) => {
    const dice = known.faces.slice(2 * i, 2 * i + 2);
    return { ...move, dice, distance: dice[0] + dice[1] };
  });
  return record;
}

const CHOICES = [
  ["nothing", "verified", /Every roll checks out/, () => {}],
  [
    "a later version",
    "unsupported",
    /cannot judge/,
    (record) => Object.assign(record, { version: 3, moves: [] }),
  ],
  [
    "too early a version",
    "forged",
    /incomplete/,
    (record) => Object.assign(record, { version: 1 }),
  ],
  ["no version", "forged", /incomplete/, (record) => Object.assign(record, { version: 0 })],
  [
    "a distance of neither die",
    "forged",
    /Roll 2 was not played by/,
    ({ moves }) => moves[1].distance++,
  ],
  [
    "another option",
    "forged",
    /Roll 2 in the record/,
    ({ moves }) => Object.assign(moves[1], { distance: moves[1].dice[0] }),
  ],
];

for (const [what, kind, reason, change] of CHOICES) {
  test(`a record of choices, changed by ${what}, is ${kind}`, () => {
    const record = recordWithChoice();
    const notes = notesOf(record, mine);
    change(record);
    const verdict = checkRecord(gameId(known.commitment), record, notes);
    assert.equal(verdict.kind, kind);
    assert.match(reasonFor(verdict), reason);
  });
}

test("a throw that was shown must be its move's, unless the game ended before it was played", () => {
  const record = recordWithChoice();
  const verdictAfter = (rolls, dice) => {
    const state = { ...statesOf(record)[rolls], stirs: record.stirs, rolled: { dice } };
    return checkRecord(gameId(known.commitment), record, takeNotes(undefined, state)).kind;
  };
  assert.equal(verdictAfter(1, record.moves[1].dice), "consistent");
  assert.equal(verdictAfter(1, [99, 99]), "forged");
  assert.equal(verdictAfter(3, [99, 99]), "consistent");
});

test("a wrong secret is forged, whatever the record's version", () => {
  const record = recordWithChoice();
  record.secret.reverse();
  const notes = notesOf(record, mine);
  const verdict = checkRecord(gameId(known.commitment), { ...record, version: 3 }, notes);
  assert.equal(verdict.kind, "forged");
});
