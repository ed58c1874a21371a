// A room's code, however it is typed or pasted.
import assert from "node:assert/strict";
import { test } from "node:test";
import { source } from "./source.js";

const { codeIn } = source;

test("a code is found among spaces, dashes and other words", () => {
  const ways = [
    " bcd fg7 ",
    "BCD-FG7",
    "b c d – f g 7",
    "ＢＣＤＦＧ７",
    "The code is BCDFG7, come and play",
    "Join me at https://ladders.example/r/BCDFG7 right now!",
    "(https://ladders.example/r/bcdfg7?from=chat)",
    "/r/BCDFG7%20come%20play",
    "/r/BCD%20FG7%E2%80%A6",
    "/r/BCDFG7.",
    "/r/BCDFG7/",
  ];
  for (const typed of ways) assert.equal(codeIn(typed), "BCDFG7", typed);
});

test("a mistyped code is not made into another room's", () => {
  assert.equal(codeIn("BCDFG7H"), "BCDFG7H");
  assert.equal(codeIn("/r/no-such"), "NOSUCH");
  assert.equal(codeIn(" - "), "");
});
