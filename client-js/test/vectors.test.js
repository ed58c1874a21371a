// The vectors that hold this client to the server and the terminal client. See tests/vectors.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { source } from "./source.js";

const { apply, checkRecord, checkSecret, fromJson, takeNotes, toJson } = source;
const { DeltaSchema, RecordSchema, StateSchema } = source;

function readVectors(name) {
  const lines = readFileSync(new URL(`../../tests/vectors/${name}`, import.meta.url), "utf8");
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("apply gives the server's state, and leaves the earlier one as it was", () => {
  for (const { kind, before, delta, after } of readVectors("apply.jsonl")) {
    const state = fromJson(StateSchema, before);
    assert.deepEqual(toJson(StateSchema, apply(state, fromJson(DeltaSchema, delta))), after, kind);
    assert.deepEqual(toJson(StateSchema, state), before, kind);
  }
});

function verdictOn({ id, record, seen = [], contribution }) {
  const noted = seen.map((state) => fromJson(StateSchema, state)).reduce(takeNotes, undefined);
  const notes = noted && { ...noted, entropy: contribution };
  return (notes && checkSecret(notes)) ?? checkRecord(id, fromJson(RecordSchema, record), notes);
}

test("the dice check gives the terminal client's verdicts, where no rules are needed", () => {
  const vectors = readVectors("forgeries.jsonl").filter(({ needsRules }) => !needsRules);
  assert.deepEqual(
    vectors.map((vector) => `${vector.name}: ${verdictOn(vector).kind}`),
    vectors.map(({ name, verdict }) => `${name}: ${verdict}`),
  );
});
