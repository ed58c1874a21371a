// What a person does in the board editor, and what they can read off it.
import { readFile } from "node:fs/promises";
import { press } from "./player.js";

export const DESKTOP = { viewport: { width: 900, height: 600 } };

export const descriptionField = (page) => page.getByRole("textbox", { name: "Description" });
export const notice = (page) => page.locator(".editor-notice");
export const square = (page, number) => page.locator(".editor-squares button").nth(number - 1);
export const nameField = (page) => page.getByRole("textbox", { name: "Name" });

/** What a screen reader is told of each square that has something on it. */
export const contents = (page) =>
  page.$$eval(".editor-squares button", (all) =>
    all.map((one) => one.ariaLabel.split(", ").slice(1).join(", ")).filter(Boolean),
  );

export async function verdict(page) {
  return page.locator('.editor-analysis[aria-busy="false"]').innerText();
}

/** Keeps back the server's answers about boards. Gives a function that lets them through. */
export async function holdAnswers(page) {
  let answer;
  const answered = new Promise((resolve) => {
    answer = resolve;
  });
  await page.route("**/api/board", (route) => answered.then(() => route.continue()));
  return answer;
}

export async function middle(page, number) {
  const { x, y, width, height } = await square(page, number).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page, from, to) {
  const [start, end] = [await middle(page, from), to ? await middle(page, to) : { x: 2, y: 2 }];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

export async function open(page, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open")]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export async function save(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  return readFile(await download.path(), "utf8");
}

export async function share(page) {
  await press(page, "Share");
  const link = await page.getByLabel("Link to this board").inputValue();
  await press(page, "Close");
  return link;
}
