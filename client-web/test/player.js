// What a person does at the page, and what they can read off it.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

const PATIENCE_MS = 60_000;

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).click();
export const toggle = (page, name) => page.getByRole("checkbox", { name }).click();
export const see = (page, words) =>
  page.getByText(words).filter({ visible: true }).first().waitFor();

export const logLines = (page) => page.getByRole("log").locator("p").allTextContents();
export const rollLines = async (page) =>
  (await logLines(page)).filter((line) => line.includes(" rolls "));
export const roomCode = (page) => new URL(page.url()).pathname.split("/")[2];
export const gameOver = (page) => page.getByRole("log").getByText("wins the game!").waitFor();
export const myTurn = (page) => page.locator("button.roll:enabled").waitFor();

/** Waits until `read` gives `expected`, and fails with the difference if it never does. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    if (isDeepStrictEqual(await read(), expected)) return;
    await sleep(50);
  }
  assert.deepEqual(await read(), expected);
}

/** Each taken seat's name and square. A restart empties the bots' seats for a moment. */
export const standings = (page) =>
  page.$$eval(".player:has(.square)", (cards) =>
    cards.map((card) => [
      card.querySelector(".name").textContent,
      Number(card.querySelector(".square").lastChild.textContent),
    ]),
  );

export async function startSolo(page, preset = "Classic") {
  await press(page, "Solo");
  await choose(page, preset);
  await press(page, "Play");
  await myTurn(page);
}

/** Opens a lobby with no limit on a turn, so that a slow machine loses none. Gives its path. */
export async function openRoom(page, { name = "Ada", seats = 2 } = {}) {
  await press(page, "Multiplayer");
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await choose(page, "Classic");
  await press(page, "Play");
  await choose(page, String(seats));
  await choose(page, "No limit");
  await page.locator(`.seats > li:nth-child(${seats}):last-child`).waitFor();
  return `/r/${roomCode(page)}`;
}

/** Follows an invite link as far as the lobby. */
export async function arrive(page, path) {
  await page.goto(path);
  await see(page, "Waiting for the host");
}

/** Rolls, and waits until the log has told of it. */
export async function rollOnce(page) {
  await myTurn(page);
  const told = (await logLines(page)).length;
  await press(page, "Roll");
  await page.getByRole("log").locator("p").nth(told).waitFor();
}

/** Presses Roll whenever it is enabled, from inside the page, which is quicker than from outside. */
const keepRolling = (page) =>
  page.evaluate(() => {
    const timer = setInterval(() => {
      if (document.querySelector(".result")) clearInterval(timer);
      document.querySelector("button.roll:enabled")?.click();
    }, 10);
  });

export async function playToTheEnd(...pages) {
  await Promise.all(pages.map(keepRolling));
  await Promise.all(pages.map(gameOver));
}

export async function fetchRecord(page, server) {
  const link = await page.getByRole("link", { name: "Watch again" }).getAttribute("href");
  const response = await fetch(`${server}/api/games/${link.split("/")[2]}`);
  return { link, record: await response.json() };
}
