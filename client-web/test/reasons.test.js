// The page's sentences for the server's reasons, held to the documented list.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGES } from "./languages.js";

const reasonsOf = ({ words }) => ({ ...words.refusalText, ...words.problemText });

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
  for (const language of LANGUAGES) {
    assert.deepEqual(Object.keys(reasonsOf(language)).sort(), [...documented.keys()].sort());
  }
});

const NAMES = [...documented.values()].flatMap((names) => [...names]);

/** A number of its own for each name, since a sentence may count by it. */
const standIn = (name) => `${7000 + NAMES.indexOf(name)}`;

test("a sentence shows each of its reason's values, and asks for no other", () => {
  for (const [reason, sentence] of LANGUAGES.map(reasonsOf).flatMap(Object.entries)) {
    const asked = new Set();
    const get = (_, name) => {
      asked.add(name);
      return standIn(name);
    };
    const said = typeof sentence === "string" ? sentence : sentence(new Proxy({}, { get }));
    assert.deepEqual({ [reason]: asked }, { [reason]: documented.get(reason) });
    for (const name of asked) assert.ok(said.includes(standIn(name)), `${reason} ignores ${name}`);
  }
});
