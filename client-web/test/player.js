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

/** Presses a button, and then the one that agrees in the question that it asks. */
export async function pressAndAgree(page, name, verb = name) {
  await press(page, name);
  await button(page.getByRole("dialog", { name: /\?$/ }), verb).click();
}

export const seated = (page) => page.locator(".seats .name").allTextContents();
export const logLines = (page) => page.getByRole("log").locator("p").allTextContents();
export const rollLines = async (page) =>
  (await logLines(page)).filter((line) => line.includes(" rolls "));
export const roomCode = (page) => /\/[rw]\/([^/?#]+)/.exec(page.url())?.[1];
export const gameOver = (page) => page.getByRole("log").getByText("wins the game!").waitFor();
export const myTurn = (page) => page.locator("button.roll:enabled").waitFor();

/** Unlike `:focus`, it holds after Tab has left the page, which in Firefox blurs the window for good. */
export const isFocused = (page, selector) =>
  page.evaluate((wanted) => document.activeElement.matches(wanted), selector);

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
  page.evaluate(() =>
    Array.from(document.querySelectorAll(".player:has(.square)"), (card) => [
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

/** Opens a lobby, and gives its path. */
export async function openRoom(page, { name = "Ada", seats = 2 } = {}) {
  await press(page, "Multiplayer");
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await choose(page, "Classic");
  await press(page, "Play");
  await choose(page, String(seats));
  await page.locator(`.seats > li:nth-child(${seats}):last-child`).waitFor();
  return `/r/${roomCode(page)}`;
}

/** Opens a lobby whose host takes no seat, and gives its path. */
export async function openTvRoom(page, ...switches) {
  await press(page, "Multiplayer");
  await choose(page, "Classic");
  for (const name of ["This screen is just the TV", ...switches]) await toggle(page, name);
  await press(page, "Play");
  await see(page, "Room code");
  return `/r/${roomCode(page)}`;
}

/** Opens a group, and gives its code. */
export async function openClass(page, ...choices) {
  await press(page, "Multiplayer");
  for (const name of ["Whole class", ...choices]) await choose(page, name);
  await press(page, "Play");
  await see(page, "Names will appear here");
  return roomCode(page);
}

/** Gives what a button puts on the clipboard. */
export async function copied(page, name) {
  const selection = page.evaluate(
    () =>
      new Promise((resolve) =>
        document.addEventListener("copy", () => resolve(document.activeElement.value)),
      ),
  );
  await press(page, name);
  return selection;
}

/** Gives the name that this device goes by from its next page on. */
export const callMe = (page, name) =>
  page.addInitScript(
    (looks) => {
      // Firefox runs this in the blank first page too, which has no storage.
      if (location.protocol !== "http:") return;
      localStorage["ladders.looks"] ??= JSON.stringify(looks);
    },
    { name, piece: 1, colour: 1 },
  );

/** Notes each passing sentence, which a slow test could miss. Gives a function that waits for one. */
export async function listen(page) {
  const heard = new Set();
  await page.exposeFunction("heard", (words) => void heard.add(words));
  await page.addInitScript(() => {
    new MutationObserver(() => {
      for (const pill of document.querySelectorAll(".toasts p")) window.heard(pill.textContent);
    }).observe(document, { childList: true, subtree: true });
  });
  return (sentence) => eventually(() => (heard.has(sentence) ? sentence : [...heard]), sentence);
}

/** Follows an invite link as far as the lobby. */
export async function arrive(page, path) {
  await page.goto(path);
  await see(page, "Waiting for the host");
}

/** Rolls, and waits until the log has told of it. */
export async function rollOnce(page) {
  await myTurn(page);
  const told = (await rollLines(page)).length;
  await press(page, "Roll");
  await page.getByRole("log").locator("p", { hasText: " rolls " }).nth(told).waitFor();
}

/** Waits until this device may choose, and gives the distances. */
export async function optionsOffered(page) {
  await page.locator(".option:enabled").first().waitFor();
  return (await page.locator(".option b").allTextContents()).map(Number);
}

/** Presses Roll, or the shortest option, from inside the page, which is quicker than from outside. */
const keepRolling = (page) =>
  page.evaluate(() => {
    const timer = setInterval(() => {
      if (document.querySelector(".result")) clearInterval(timer);
      document.querySelector("button.roll:enabled, button.option:enabled")?.click();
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
