// Getting questions in: arithmetic, pasting, files, mending, keeping and printing.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { assertAccessible, CHROMIUM_ONLY, openSite, PHONE } from "./harness.js";
import {
  button,
  choose,
  eventually,
  isFocused,
  listen,
  press,
  pressAndAgree,
  see,
} from "./player.js";
import { importSource } from "./source.js";
import { deckDialog, deckRows, downloaded, pasteDeck } from "./teacher.js";

const { sumsWithin, timesTables } = await importSource("./questions/arithmetic");

const sample = (name) =>
  readFileSync(new URL(`../../tests/cases/questions/${name}`, import.meta.url));

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

async function openDecks(page) {
  await press(page, "Solo");
  await choose(page, "Your own");
}

const openFile = (page, name, bytes) =>
  deckDialog(page)
    .locator("[type=file]")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });

test("arithmetic has every fact once, with its right answer and three near misses", () => {
  const work = { "×": (a, b) => a * b, "+": (a, b) => a + b, "−": (a, b) => a - b };
  const decks = [
    [timesTables([2, 7]), 24, Infinity],
    [sumsWithin(10), 90, 10],
    [sumsWithin(20), 380, 20],
    [sumsWithin(100), 400, 100],
  ];
  for (const [items, size, bound] of decks) {
    assert.equal(new Set(items.map(({ text }) => text)).size, size);
    for (const { text, right, wrong } of items) {
      const [a, sign, b] = text.split(" ");
      assert.deepEqual(right, [`${work[sign](+a, +b)}`]);
      assert.equal(new Set([...right, ...wrong]).size, 4, text);
      assert.ok(
        [a, b, ...right, ...wrong].every((n) => n >= 0 && n <= bound),
        text,
      );
    }
  }
});

test("a row that cannot be read is named, stops the game, and can be mended", async (t) => {
  const page = await site.device(t, { viewport: PHONE });
  const heard = await listen(page);
  await page.goto("/");
  await press(page, "Solo");
  await pasteDeck(page, "perro\tdog\n\ngato\tcat\tcat\n¿Qué es «niño»?\tboy\tgirl");
  await see(page, /^Line 3: .cat. is given as both right and wrong\./);
  await assertAccessible(page);
  await press(page, "Done");
  await press(page, "Play");
  await heard("1 question could not be read. Mend or remove it before you play.");

  await press(page, /^My questions/);
  await press(page, "Change question 2");
  await press(page, "Keep");
  await see(page, /^.cat. is given as both/);
  await page.getByRole("textbox", { name: "Answer 2" }).fill('-5, or "so"');
  await assertAccessible(page);
  await press(page, "Keep");
  await press(page, "Add a question");
  await page.getByRole("textbox", { name: "Question", exact: true }).fill("Count to ten, slowly");
  await page.keyboard.press("Enter");
  const mended = [
    ["perro", ["dog"], []],
    ["gato", ["cat"], ['-5, or "so"']],
    ["¿Qué es «niño»?", ["boy"], ["girl"]],
    ["Count to ten, slowly", [], []],
  ];
  await eventually(() => deckRows(page), mended);

  await page.getByRole("textbox", { name: "Name of this deck" }).fill("Español");
  const saved = await downloaded(page, "Save as a file");
  assert.equal(saved.name, "Español.csv");
  await page.reload();
  await openDecks(page);
  await eventually(() => deckRows(page), mended);
  await press(page, "Remove question 1");
  await openFile(page, "Copy.csv", saved.text);
  await eventually(() => deckRows(page), mended);
  await pressAndAgree(page, "Delete the deck");
  await eventually(() => deckRows(page), mended.slice(1));
});

test("each layout opens as a deck of its own, and a workbook as its CSV does", async (t) => {
  const page = await site.visit(t, "/");
  await openDecks(page);
  const files = ["own.csv", "gimkit.csv", "blooket.csv", "aiken.txt", "kahoot.csv", "kahoot.xlsx"];
  for (const name of files) {
    await openFile(page, `${name}.${name.split(".")[1]}`, sample(name));
    await eventually(() => page.getByLabel("Name of this deck").inputValue(), name);
    const body = sample(name.replace("xlsx", "csv"));
    const { items } = await (
      await fetch(`${site.url}/api/questions`, { method: "POST", body })
    ).json();
    const rows = items.map(({ text, right = [], wrong = [] }) => [text, right, wrong]);
    assert.deepEqual(await deckRows(page), rows);
  }
  assert.equal(await page.locator(".deck-shelf button").count(), files.length - 1);
});

test("what is too large or unreadable is refused with its cause, and nothing is lost", async (t) => {
  const page = await site.visit(t, "/");
  const list = (length) => Array.from({ length }, (_, i) => `Word ${i}\tA`).join("\n");
  await press(page, "Solo");
  await pasteDeck(page, list(499));
  await see(page, "499 questions");
  const refusals = [
    ["latin.csv", Buffer.from("uno,one\nniño,boy\n", "latin1"), /^Line 2: .*CSV UTF-8/],
    ["huge.csv", "a,b\n".repeat(70_000), /at most 500 questions, in 256 KiB/],
    ["broken.xlsx", "PK\x03\x04", /^This workbook cannot be read/],
    ["many.csv", list(501), /at most 500 questions/],
    ["empty.csv", "", /no question/],
  ];
  for (const [name, bytes, reason] of refusals) {
    await openFile(page, name, bytes);
    await see(deckDialog(page).locator("[role=alert]"), reason);
  }
  await deckDialog(page).locator("textarea").fill(list(2));
  await press(page, "Done");
  await see(page, "First add what is in the box, or clear it.");
  await press(page, "Add to this deck");
  await see(page, /at most 500 questions/);
  assert.equal(await deckDialog(page).locator("textarea").inputValue(), list(2));
  assert.equal(await page.locator(".deck-rows > li").count(), 499);
  await press(page, "Make a new deck of these");
  await see(page, /^2 questions$/);
  await button(page, "My questions 499").waitFor();
});

test(
  "a deck prints as cards that give nothing away, and an answer sheet",
  CHROMIUM_ONLY,
  async (t) => {
    const page = await site.visit(t, "/");
    await press(page, "Solo");
    await pasteDeck(page, "Which is a mammal?,Whale,Trout,Shark\n7 × 8,56");
    await press(page, "Print cards");
    await page.emulateMedia({ media: "print" });
    assert.deepEqual((await page.locator("body").innerText()).split(/\n+/), [
      ...["1", "Which is a mammal?", "Shark", "Trout", "Whale", "2", "7 × 8"],
      ...["Answer sheet", "My questions", "Which is a mammal?Whale", "7 × 856"],
    ]);
  },
);

test("a workbook's times stay times, and its empty first sheet is passed over", async (t) => {
  const page = await site.visit(t, "/");
  await openDecks(page);
  await openFile(page, "times.xlsx", sample("times.xlsx"));
  await see(page, "50% is read as 0.5");
  assert.deepEqual(await deckRows(page), [
    ["Half past three", ["3:30"], ["12:06"]],
    ["New Year", ["2027-01-01"], []],
  ]);
});

test("what is being typed outlasts a change in another tab", async (t) => {
  const page = await site.visit(t, "/");
  await press(page, "Solo");
  await pasteDeck(page, "perro,dog\ngato,cat");
  await press(page, "Change question 2");
  await page.getByRole("textbox", { name: "Answer 1" }).fill("the cat");
  const other = await page.context().newPage();
  await other.goto("/");
  await openDecks(other);
  await openFile(other, "Other.csv", "a,b");
  await button(page, "Other 1").waitFor();
  await press(page, "Keep");
  await eventually(async () => (await deckRows(page))[1], ["gato", ["the cat"], []]);
  await eventually(() => isFocused(page, "[aria-label='Change question 2']"), true);
});

test("answers after a comma that parts nothing are not taken for prompts in silence", async (t) => {
  const page = await site.visit(t, "/");
  await press(page, "Solo");
  await pasteDeck(page, "ما عاصمة مصر؟،القاهرة\n7 × 8،56");
  await see(page, /^No answers were found/);
});
