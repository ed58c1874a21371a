// What a person does with questions at the page, and what they can read of them.
import { readFileSync } from "node:fs";
import { button, choose, press, see } from "./player.js";

export const deckDialog = (page) => page.getByRole("dialog", { name: "Your questions" });

/** Chooses `Your own`, and pastes `list` as the clipboard would. */
export async function pasteDeck(page, list) {
  await choose(page, "Your own");
  await deckDialog(page)
    .locator("textarea")
    .evaluate((area, value) => {
      area.value = value;
      area.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
    }, list);
}

export async function useDeck(page, list) {
  await pasteDeck(page, list);
  await page.locator(".deck-rows > li").first().waitFor();
  await press(deckDialog(page), "Done");
}

/** Each row of the open deck: its question, its right answers and its wrong ones. */
export const deckRows = (page) =>
  page.locator(".deck-rows > li").evaluateAll((rows) => {
    const texts = (row, selector) =>
      Array.from(row.querySelectorAll(selector), (it) => it.textContent);
    return rows.map((row) => [
      texts(row, "b").join(),
      texts(row, ".chip.is-right bdi"),
      texts(row, ".chip:not(.is-right) bdi"),
    ]);
  });

/** Rolls, and gives the question that this device is then asked. */
export async function rollForQuestion(page) {
  await press(page, "Roll");
  await page.locator(".asking :is(.offered button:enabled, input)").first().waitFor();
  return page.locator("#question").textContent();
}

export async function typeAnswer(page, text) {
  await page.getByRole("textbox", { name: "Your answer" }).fill(text);
  await page.keyboard.press("Enter");
}

export const pickAnswer = (page, text) => button(page.locator(".asking"), text).click();

export const toldInLog = (page, words) => see(page.getByRole("log"), words);

/** Presses a button, and gives the name and the text of the file that it saves. */
export async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}
