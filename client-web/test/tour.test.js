// Every main screen on the narrowest phone, in the languages that are hardest to fit.
// LADDERS_TOUR=es,fr picks others, and LADDERS_PICTURES=FOLDER saves a picture of each screen.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertAccessible, openSite } from "./harness.js";
import { foreignSentences, LANGUAGES, noteAllThatIsSaid } from "./languages.js";
import { button, choose, myTurn, press, roomCode, see } from "./player.js";
import { pupil } from "./pupils.js";

const NARROWEST = { width: 320, height: 568 };
const codes = (process.env.LADDERS_TOUR ?? "de,ar").split(",");

let site;
before(async () => {
  site = await openSite();
});
after(() => site.close());

/** The words that run out of their control or off the screen. A name may be cut short. */
function overflowing() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    const excused = ".sr-only, svg, [inert], .name, .most-missed bdi";
    if (node.parentElement.closest(excused) || !node.parentElement.checkVisibility()) continue;
    const range = document.createRange();
    range.selectNode(node);
    const words = range.getBoundingClientRect();
    const box = node.parentElement
      .closest(".button, .choice label, .pill, .turn p, .player, .card, body")
      .getBoundingClientRect();
    const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
    if (words.width && (words.left < left - 1 || words.right > right + 1)) found.push(node.data);
  }
  return found;
}

/** A device, and a function that checks the screen that it shows once `ready` is there. */
async function tourist(t, language) {
  const page = await site.device(t, { locale: language.code, viewport: NARROWEST });
  const names = [];
  await page.addInitScript(noteAllThatIsSaid);
  async function look(screen, ready) {
    await page.locator(ready).first().waitFor();
    await page.evaluate(() => document.fonts.ready);
    const folder = process.env.LADDERS_PICTURES;
    const path = `${folder}/${language.code}-${screen}.png`;
    if (folder) await page.screenshot({ path, fullPage: true });
    const given = ":is(.player, .seats, .sitters) .name, .code, .room-code, .join-badge";
    names.push(...(await page.locator(given).allTextContents()));
    await t.test(screen, async () => {
      assert.deepEqual(await page.evaluate(overflowing), []);
      assert.deepEqual(await foreignSentences(page, language, names), []);
      await assertAccessible(page);
    });
  }
  return { page, look, back: () => page.keyboard.press("Escape") };
}

function wrongAnswer({ text, answers }) {
  const [a, sign, b] = text.split(" ");
  return answers.find((it) => Number(it) !== Number(a) + (sign === "+" ? 1 : -1) * b);
}

for (const language of LANGUAGES.filter(({ code }) => codes.includes(code))) {
  const { text, boardsText, choicesText, pickerText, decksText, wallText, tableText } =
    language.words;

  test(`a game with questions fits in ${language.code}`, async (t) => {
    const { page, look, back } = await tourist(t, language);
    await page.goto("/");
    await look("welcome", ".go");
    await press(page, text.welcome.solo);
    await choose(page, boardsText.presets.little.name);
    await look("solo", ".thumbnail svg");
    await page.getByText(boardsText.more, { exact: true }).click();
    await page.locator(".more .switch").last().scrollIntoViewIfNeeded();
    await look("rules", ".more select");
    await choose(page, pickerText.sources.times);
    await look("times-tables", ".times-tables");
    await choose(page, pickerText.sources.own);
    await page.locator(".deck textarea").fill("1 + 1,2,3\n2 + 2,4,4");
    await press(page, decksText.addPasted);
    await look("deck", ".unread");
    await press(page, decksText.remove(2));
    await back();
    await press(page, text.play);
    await myTurn(page);
    await look("game", ".aid-buttons");
    await press(page, text.settings.title);
    await look("settings", ".settings .switch");
    await press(page, text.settings.tutorial);
    await look("tutorial", ".lessons li");
    await back();
    await press(page, text.game.roll);
    await look("question", ".offered button:enabled");
    const direction = await page
      .locator(".asking")
      .evaluate((it) => getComputedStyle(it).direction);
    assert.equal(direction, language.dir);
    await press(page, "3");
    await page.evaluate(() => {
      const buttons = () => [...document.querySelectorAll(".roll:enabled, .offered :enabled")];
      setInterval(
        () =>
          buttons()
            .find((it) => it.textContent !== "3")
            ?.click(),
        10,
      );
    });
    await button(page, text.check.verdicts.verified).waitFor();
    await look("result", ".missed");
    await page.goto(await page.locator(".result a.button").getAttribute("href"));
    await press(page, text.pause);
    await look("replay", "[type=range]");
    await page.goto("/editor");
    await look("editor", ".editor-analysis strong");
  });

  test(`a room and a class fit in ${language.code}`, async (t) => {
    const { page, look, back } = await tourist(t, language);
    await page.goto("/");
    await press(page, text.welcome.multiplayer);
    await look("multiplayer", ".thumbnail svg");
    await press(page, text.play);
    await look("lobby", ".lobby .invite");
    await page.goto("/");
    await press(page, text.welcome.multiplayer);
    await choose(page, choicesText.ways.class);
    await choose(page, boardsText.presets.classic.name);
    await choose(page, pickerText.sources.sums);
    await press(page, text.play);
    await see(page, wallText.nobodyYet);
    const code = roomCode(page);
    await pupil(t, site.url, code, "Ada", 0, wrongAnswer);
    const guest = await tourist(t, language);
    await guest.page.goto(`/r/${code}`);
    await guest.look("table", ".name-form");
    await press(guest.page, tableText.name.accept);
    await look("wall-lobby", ".tile");
    await press(page, wallText.controls.options);
    await look("wall-options", ".lobby-board");
    await back();
    await press(page, wallText.controls.start);
    await look("wall", ".most-missed p");
    await press(page, wallText.controls.results);
    await look("wall-results", ".missed");
    await back();
    await press(page, wallText.controls.people);
    await look("wall-people", ".dialog .name");
  });
}
