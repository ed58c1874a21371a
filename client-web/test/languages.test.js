// The page in each of its languages, and how one is chosen.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertAccessible, CHROMIUM_ONLY, openSite, PHONE } from "./harness.js";
import {
  ENGLISH,
  entriesOf,
  foreignSentences,
  LANGUAGES,
  latinWords,
  noteAllThatIsSaid,
  wordsInStrings,
} from "./languages.js";
import { button, choose, eventually, myTurn, press } from "./player.js";
import { importSource } from "./source.js";

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

const OTHERS = LANGUAGES.filter((language) => language !== ENGLISH);
const [first, last] = [OTHERS[0], OTHERS.at(-1)];

async function assertSpeaks(page, { code, dir, words }) {
  await page.locator(`html[lang=${code}][dir=${dir}]`).waitFor();
  await button(page, words.text.settings.title).waitFor();
  assert.ok([words.text.title, words.text.game.titleOnTurn].includes(await page.title()));
}

async function pick(page, from, to) {
  await press(page, from.words.text.settings.title);
  await press(page, from.words.text.settings.language);
  await Promise.all([page.waitForEvent("load"), press(page, to.name)]);
  await assertSpeaks(page, to);
}

/** How many values a function takes and uses. The lint demands that an unused one begin with "_". */
const valuesUsed = (sentence) =>
  /\((.*?)\)/s
    .exec(sentence)[1]
    .replace(/\w+:/g, "")
    .match(/\b[a-z]\w*/gi)?.length ?? 0;

for (const { code, words } of OTHERS) {
  test(`${code} has every sentence, uses every value, and is not English`, () => {
    assert.equal(words.text.language, code);
    const own = new Map(entriesOf(words));
    for (const [path, english] of entriesOf(ENGLISH.words)) {
      const [it, where] = [own.get(path), `${path} in ${code}`];
      assert.equal(typeof it, typeof english, where);
      if (typeof it === "function") assert.ok(valuesUsed(it) >= valuesUsed(english), where);
      if (Array.isArray(it)) assert.equal(it.length, english.length, where);
      const said = (typeof it === "function" ? wordsInStrings : latinWords)(`${english}`);
      if (said.length > 2) assert.notEqual(`${it}`, `${english}`, where);
    }
  });
}

test("the address outranks the picker, which outranks the browser", async (t) => {
  const page = await site.device(t);
  await page.addInitScript(
    (value) => Object.defineProperty(navigator, "languages", { value }),
    ["tlh", `${first.code.toUpperCase()}-Latn-BR`, "en"],
  );
  await page.goto("/?lang=nonsense");
  await assertSpeaks(page, first);
  await pick(page, first, ENGLISH);

  const tab = await page.context().newPage();
  await tab.goto(`/?lang=${last.code}`);
  await assertSpeaks(tab, last);
  await tab.goto("/");
  await assertSpeaks(tab, last);
  await page.reload();
  await assertSpeaks(page, ENGLISH);

  await tab.goto(`/?lang=${last.code}`);
  await pick(tab, last, ENGLISH);
  assert.equal(tab.url(), `${site.url}/`);
});

test("a game goes on in the language that is picked", async (t) => {
  const to = last;
  const page = await site.visit(t, "/", { locale: "fi" });
  await press(page, "Play");
  await myTurn(page);
  const room = page.url();
  await pick(page, ENGLISH, to);
  await myTurn(page);
  await button(page, to.words.text.game.roll).waitFor();
  assert.equal(page.url(), room);
});

test("a language that cannot be fetched gives way to English, or to a notice", async (t) => {
  const page = await site.device(t);
  await page.route(`**/assets/${last.code}-*`, (route) => route.abort());
  await page.goto(`/?lang=${last.code}`);
  await assertSpeaks(page, ENGLISH);
  await page.route("**/assets/en-*", (route) => route.abort());
  await page.goto("/");
  await page.getByRole("heading", { name: ENGLISH.words.text.unreachable }).waitFor();
  await page.unroute("**/assets/en-*");
  await press(page, "Try again");
  await assertSpeaks(page, ENGLISH);
});

/** Plays a small board that has a choice of moves, from the welcome to the result. */
async function playShortGame(page, { text, boardsText }) {
  await press(page, text.welcome.solo);
  await choose(page, boardsText.presets.tactics.name);
  await page.getByText(boardsText.more, { exact: true }).click();
  await page.locator(".more select").selectOption("30");
  await press(page, text.play);
  await myTurn(page);
  await press(page, text.settings.title);
  await press(page, text.settings.tutorial);
  await page.locator(".lessons li").first().waitFor();
  await page.keyboard.press("Escape");
  await page.evaluate(() => {
    const next = "button.roll:enabled, button.option:enabled:last-child";
    setInterval(() => document.querySelector(next)?.click(), 10);
  });
  await button(page, text.check.verdicts.verified).waitFor();
  await page.locator(".review :is(a, .note)").first().waitFor();
}

for (const language of LANGUAGES) {
  const { code, words } = language;
  test(`a game in ${code} has no word of another language`, async (t) => {
    const page = await site.device(t, { locale: code, viewport: PHONE });
    await page.addInitScript(noteAllThatIsSaid);
    await page.goto("/");
    await assertSpeaks(page, language);
    await playShortGame(page, words);
    await assertAccessible(page);

    assert.ok((await page.evaluate(() => [...window.said])).includes(words.text.game.yourTurn));
    const names = await page.locator(".player .name").allTextContents();
    assert.deepEqual(await foreignSentences(page, language, names), []);
    const directionOf = (selector) =>
      page.locator(selector).evaluate((element) => getComputedStyle(element).direction);
    assert.equal(await directionOf(".log"), language.dir);
    assert.equal(await directionOf(".board-view"), "ltr");
  });
}

test("only the language in use is fetched, and its rest on demand", CHROMIUM_ONLY, async (t) => {
  const { code, words } = last;
  const page = await site.device(t, { locale: code });
  const fetched = [];
  page.on("request", (request) => {
    fetched.push(...(/\/assets\/(\w\w(?:-rest)?)-\w+\.js/.exec(request.url())?.slice(1) ?? []));
  });
  await page.goto("/");
  await button(page, words.text.play).waitFor();
  assert.deepEqual(fetched, [code]);
  await press(page, words.text.welcome.solo);
  await eventually(() => fetched, [code, `${code}-rest`]);
});

test("a name is set apart from a sentence in any script", async () => {
  const { Sentence } = await importSource("./ui/sentence");
  const namesIn = (words, names) =>
    Sentence({ words, names }).props.children.flatMap((part) => part.props?.children ?? []);
  assert.deepEqual(namesIn("Also علي bumps Al.", ["Al", "علي"]), ["علي", "Al"]);
  assert.deepEqual(namesIn("轮到Ada了", ["Ada"]), ["Ada"]);
  assert.deepEqual(namesIn("علي وAda عليهما", ["Ada", "علي"]), ["علي", "Ada"]);
});
