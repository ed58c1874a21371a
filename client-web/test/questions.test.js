// Questions in play: solo, in a room and in a class.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { assertAccessible, CHROMIUM_ONLY, openSite, PHONE } from "./harness.js";
import {
  arrive,
  button,
  callMe,
  choose,
  eventually,
  myTurn,
  openRoom,
  press,
  pressAndAgree,
  roomCode,
  see,
  standings,
  toggle,
} from "./player.js";
import { pupil } from "./pupils.js";
import {
  downloaded,
  pickAnswer,
  rollForQuestion,
  toldInLog,
  typeAnswer,
  useDeck,
} from "./teacher.js";

const PROJECTOR = { width: 1920, height: 1080 };

let site;
before(async () => {
  site = await openSite(["--grace", "600"]);
});
after(() => site.close());

const product = (text) => text.split(" × ").reduce((a, b) => a * b);
const chips = (page) => page.locator(".missed .chip bdi").allTextContents();

/** Answers from inside the page until the result, by `answers` from question to text. */
async function answerToTheEnd(page, answers) {
  await page.evaluate((known) => {
    const timer = setInterval(() => {
      if (document.querySelector(".result")) clearInterval(timer);
      const wanted = known[document.querySelector("#question")?.textContent];
      const buttons = [
        ...document.querySelectorAll("button.roll:enabled, .offered button:enabled"),
      ];
      buttons.find((it) => it.matches(".roll") || it.textContent === wanted)?.click();
    }, 10);
  }, answers);
  await page.locator(".result").waitFor();
}

test("five presses start a class of 28 on times tables, and its host sees every answer", async (t) => {
  const projector = await site.visit(t, "/", { viewport: PROJECTOR });
  await projector.evaluate(() => {
    window.presses = 0;
    addEventListener("pointerdown", () => window.presses++, true);
  });
  await press(projector, "Multiplayer");
  await choose(projector, "Whole class");
  await choose(projector, "Times tables");
  await assertAccessible(projector);
  await press(projector, "Play");
  await see(projector, "Names will appear here");
  const code = roomCode(projector);

  const phone = await site.device(t, { viewport: PHONE });
  await callMe(phone, "Ada");
  await arrive(phone, `/r/${code}`);
  await press(phone, "That’s me");
  await see(phone, "132 questions, one on every roll");
  // Each gets one right and one wrong, and then keeps the table waiting.
  const twoAnswers = () => {
    let given = 0;
    return ({ text, answers }) => {
      const right = `${product(text)}`;
      return [right, answers.find((it) => it !== right)][given++];
    };
  };
  await Promise.all(
    Array.from({ length: 27 }, (_, i) => pupil(t, site.url, code, `Pupil ${i}`, 0, twoAnswers())),
  );
  await see(projector, "28 players");
  await press(projector, "Start");
  assert.equal(await projector.evaluate(() => window.presses), 5);

  const asked = await rollForQuestion(phone);
  await assertAccessible(phone);
  const offered = await phone.locator(".offered button").allTextContents();
  const slip = offered.find((it) => it !== `${product(asked)}`);
  await pickAnswer(phone, slip);
  await toldInLog(phone, `The answer was ${product(asked)}.`);
  await projector.getByRole("img", { name: "0 of 1 right" }).waitFor();
  await projector.getByRole("img", { name: "1 of 2 right" }).first().waitFor();
  await eventually(() => projector.locator(".most-missed p").count(), 3);
  await assertAccessible(projector);

  await pressAndAgree(projector, "End round");
  await eventually(() => phone.locator(".answer-scores li").allTextContents(), ["Ada0 of 1 right"]);
  assert.deepEqual(await chips(phone), [`${product(asked)}`, slip]);
  await assertAccessible(phone);

  await press(projector, "Results");
  const live = await downloaded(projector, "Download the answers");
  assert.equal(live.name, `ladders-answers-${code}.csv`);
  const [head, first, ...rest] = live.text.trimEnd().split("\r\n");
  assert.equal(
    head,
    '\ufeff"Name","Table","Round","Question","Answer given","Result","Right answer"',
  );
  assert.equal(first, `"Ada",1,1,"${asked}","${slip}","Wrong","${product(asked)}"`);
  const scores = await projector.locator(".answer-scores b").allTextContents();
  const given = scores.reduce((sum, score) => sum + Number(score.split(" ")[2]), 0);
  assert.equal(rest.length + 1, given);
  await assertAccessible(projector);

  await projector.reload();
  await press(projector, "Results");
  await eventually(() => projector.locator(".answer-scores b").allTextContents(), scores);
  const watcher = await site.visit(t, `/w/${code}`);
  await press(watcher, "Results");
  await see(watcher, "Round 1");
  assert.equal(await watcher.locator(".answer-scores, .most-missed, .right-count").count(), 0);
});

test("a class types a pasted list in Arabic, and a removed pupil's answers go with their results", async (t) => {
  const words = { "كتاب (book)": "كتاب", "<b>ماء</b>؟": "ماء" };
  const projector = await site.visit(t, "/");
  await press(projector, "Multiplayer");
  await choose(projector, "Whole class");
  await useDeck(
    projector,
    Object.entries(words)
      .map((pair) => pair.join("\t"))
      .join("\n"),
  );
  await press(projector, "Play");
  await see(projector, "Names will appear here");
  const phone = await site.device(t, { viewport: PHONE });
  await callMe(phone, "ليلى");
  await arrive(phone, `/r/${roomCode(projector)}`);
  await press(phone, "That’s me");
  await press(projector, "Options");
  await projector.getByRole("group", { name: "Time for an answer" }).getByLabel("No limit").click();
  await press(projector, "Close");
  await press(projector, "Start");

  const first = await rollForQuestion(phone);
  assert.equal(await phone.locator(".asking [role=timer], #question b").count(), 0);
  await press(projector, "Table 1");
  await eventually(() => projector.locator("#question").textContent(), first);
  await press(projector, "All tables");
  await typeAnswer(phone, ` ${words[first]} `);
  await toldInLog(phone, "Right!");
  const second = await rollForQuestion(phone);
  assert.deepEqual([first, second].sort(), Object.keys(words).sort());
  await typeAnswer(phone, "=1+1");
  await projector.getByRole("img", { name: "1 of 2 right" }).waitFor();
  assert.doesNotMatch(await projector.locator("main").textContent(), /=1\+1/);

  await pressAndAgree(projector, "End round");
  await press(projector, "Results");
  assert.deepEqual(await chips(projector), [words[second], "=1+1"]);
  assert.match((await downloaded(projector, "Download the answers")).text, /,"'=1\+1","Wrong",/);
  await press(projector, "Close");
  await press(projector, "Next round");
  await press(projector, "Start");
  await projector.locator(".most-missed:not(:has(p))").waitFor();
  await press(projector, "People");
  await pressAndAgree(projector, /^Remove/, "Remove");
  await pressAndAgree(projector, /^Delete/, "Delete");
  await projector.getByRole("dialog", { name: /\?$/ }).waitFor({ state: "detached" });
  await press(projector, "Close");
  await press(projector, "Results");
  await see(projector, "There are no results");
  assert.deepEqual(await chips(projector), []);
});

test("solo, a wrong answer shows the right one, and what was missed can be practised", async (t) => {
  const answers = { perro: "dog", "¿gato?": "cat", niño: "boy" };
  const page = await site.visit(t, "/", { viewport: PHONE });
  await press(page, "Solo");
  await useDeck(
    page,
    Object.entries(answers)
      .map((pair) => `${pair},fish`)
      .join("\n"),
  );
  await press(page, "Play");
  const missed = await rollForQuestion(page);
  await page.reload();
  await eventually(() => page.locator("#question").textContent(), missed);
  assert.equal(await button(page, "Roll").isEnabled(), false);

  // The mark is shown only for a while, which a slow test could miss.
  await page.evaluate(() => {
    new MutationObserver(() => {
      window.shown ??= document.querySelector(".asking:has(.mark)")?.textContent;
    }).observe(document.body, { childList: true, subtree: true });
  });
  await pickAnswer(page, "fish");
  await toldInLog(page, "Not quite. Staying on 0.");
  assert.ok(
    (await page.evaluate(() => window.shown)).endsWith(`${missed}Not quite.${answers[missed]}`),
  );
  assert.equal((await standings(page))[0][1], 0);

  await answerToTheEnd(page, answers);
  await see(page, "Dice verified");
  await eventually(() => chips(page), [answers[missed], "fish"]);
  assert.equal(await page.locator(".chance-chart").count(), 0);
  await assertAccessible(page);
  const played = roomCode(page);
  await press(page, "Practise these");
  await eventually(() => roomCode(page) === played, false);
  for (const _ of ["first", "second"]) {
    assert.equal(await rollForQuestion(page), missed);
    await pickAnswer(page, answers[missed]);
  }
});

test("in a room, a spoken prompt is judged by the other person, and a pause hides it", async (t) => {
  const host = await site.visit(t, "/");
  const guest = await site.device(t, { viewport: PHONE });
  await callMe(guest, "Bo");
  await arrive(guest, await openRoom(host));
  await press(host, "Add questions");
  await useDeck(host, "Name a river\nName a river.");
  await press(host, "Done");
  await see(guest, "2 questions, one on every roll");
  await press(host, "Play");
  await press(host, "Roll");
  await see(host, "Someone else at the table will mark it.");
  await button(guest, "Right").waitFor();
  await assertAccessible(guest);
  await press(host, "Settings");
  await press(host, "Pause");
  await guest.locator(".asking").waitFor({ state: "hidden" });
  await press(host, "Go on");
  await press(guest, "Right");
  await toldInLog(host, /^Ada rolls a \d\. Right! Moving/);
  await press(guest, "Roll");
  await press(host, "Not quite");
  await toldInLog(guest, /^Bo rolls a \d\. Not quite\. Staying on 0\.$/);
  await myTurn(host);
});

test("a listed room is offered no questions, and gets none that were picked before", async (t) => {
  const page = await site.visit(t, "/");
  await press(page, "Multiplayer");
  await choose(page, "Times tables");
  await toggle(page, "List it for anyone to join");
  await page.getByRole("radio", { name: "Times tables" }).waitFor({ state: "detached" });
  await press(page, "Play");
  await see(page, "Room code");
  assert.equal(await page.getByText(/questions/).count(), 0);
});

test("a sum is typed on a keypad, which leaves the question in view", CHROMIUM_ONLY, async (t) => {
  const page = await site.visit(t, "/", { viewport: PHONE, hasTouch: true, isMobile: true });
  await press(page, "Solo");
  await choose(page, "Add and subtract");
  await choose(page, "Within 10");
  await toggle(page, "Type the answers");
  await press(page, "Play");
  const [a, sign, b] = (await rollForQuestion(page)).split(" ");
  const field = page.getByRole("textbox", { name: "Your answer" });
  assert.equal(await field.getAttribute("inputmode"), "decimal");
  // No headless browser has a keyboard. One shrinks the visual viewport, which may then scroll.
  await page.evaluate(() => {
    Object.defineProperties(visualViewport, { height: { value: 230 }, offsetTop: { value: 40 } });
    visualViewport.dispatchEvent(new Event("resize"));
  });
  const isInView = async (locator) => {
    const { y, height } = await locator.boundingBox();
    return y >= 40 && y + height <= 270;
  };
  await eventually(
    () => Promise.all([page.locator("#question"), field].map(isInView)),
    [true, true],
  );
  await press(page, "Minus sign");
  assert.equal(await field.inputValue(), "-");
  await typeAnswer(page, `${sign === "+" ? +a + +b : a - b}`);
  await toldInLog(page, "Right!");
});
