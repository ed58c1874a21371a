// The page's sentences for the server's reasons, held to the documented list.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importSource } from "./source.js";

const { reasons } = await importSource("./text/reasons");

const page = readFileSync(new URL("../../docs/reasons.md", import.meta.url), "utf8");
const [forPeople] = page.split("\n## Only for programs\n");

/** The names of each reason's values. */
const documented = new Map(
  [...forPeople.matchAll(/^\| `(\w+)` \| (.*) \|$/gm)].map(([, reason, message]) => [
    reason,
    new Set(message.match(/(?<=\{)[a-z_]+(?=\})/g)),
  ]),
);

test("each reason that a person can meet has a sentence, and no other has", () => {
  assert.deepEqual(Object.keys(reasons).sort(), [...documented.keys()].sort());
});

test("a sentence shows each of its reason's values, and asks for no other", () => {
  for (const [reason, sentence] of Object.entries(reasons)) {
    const asked = new Set();
    const get = (_, name) => {
      asked.add(name);
      return `<${name}>`;
    };
    const said = typeof sentence === "string" ? sentence : sentence(new Proxy({}, { get }));
    assert.deepEqual({ [reason]: asked }, { [reason]: documented.get(reason) });
    for (const name of asked) assert.ok(said.includes(`<${name}>`), `${reason} ignores ${name}`);
  }
});
