// One person's browser, and the things that they may do with it at any moment.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { button, choose, press } from "../player.js";
import { tap } from "../tap.js";

const PATIENCE_MS = 60_000;

/** Repeats `attempt` until it gives something, and gives that. */
export async function until(what, attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const result = await attempt();
    if (result) return result;
    assert.ok(Date.now() < deadline, `It never came about that ${what}.`);
    await sleep(50);
  }
}

/**
 * Taps a control if it is on offer, and gives whether it did. Others act too, so it may go before
 * the tap lands. A busy page can also take a tap and answer too late, so the page is asked.
 */
export async function tapIfOffered(control, taps = 1) {
  const page = control.page();
  const offered = control.and(page.locator(":enabled:not([inert] *)")).first();
  if ((await offered.count()) === 0) return false;
  await page.evaluate(() => {
    window.tapped = false;
    addEventListener("click", () => (window.tapped = true), { capture: true, once: true });
  });
  for (let timeout = 500; ; timeout *= 2) {
    try {
      await offered.click({ clickCount: taps, timeout });
      return true;
    } catch (error) {
      if (error.name !== "TimeoutError" || timeout > PATIENCE_MS / 2) throw error;
    }
    // In this order, a control that the tap itself took away counts as tapped.
    const gone = (await offered.count()) === 0;
    if (await page.evaluate(() => window.tapped)) return true;
    if (gone) return false;
  }
}

export class Device {
  /** "new", "in" the room, "offline" in it, gone "back" from it, or has "left" it. */
  place = "new";
  /** Its contributions to the dice, as they went over the wire. */
  #stirs = new Set();
  #line;

  constructor(name, page) {
    this.name = name;
    this.page = page;
  }

  async #open(amend) {
    this.#line = await tap(this.page, {
      up: ({ create, stir }) => {
        if (create) amend(create);
        if (stir) this.#stirs.add(stir.entropy);
      },
    });
    await this.page.goto("/");
    await press(this.page, "Multiplayer");
    await this.page.getByRole("textbox", { name: "Your name" }).fill(this.name);
  }

  async #entered() {
    await until(`${this.name} is in the room`, async () => {
      const seats = this.page.getByRole("list", { name: "Seats" });
      return this.page.url().includes("/r/") && (await seats.count()) > 0;
    });
    this.path = new URL(this.page.url()).pathname;
    this.place = "in";
  }

  /** The page offers no board small enough for quick games, so `terms` go in on the way. */
  async host(terms, { seated }) {
    await this.#open((create) => Object.assign(create, terms, { preset: "" }));
    if (!seated) await this.page.getByRole("checkbox", { name: "just the TV" }).click();
    await press(this.page, "Play");
    await this.#entered();
  }

  async arrive(code, { seated }) {
    await this.#open();
    await choose(this.page, "Join a room");
    await this.page.getByRole("textbox", { name: "Room code" }).fill(code);
    await press(this.page, seated ? "Join" : "Watch");
    await this.#entered();
  }

  tap(name, taps) {
    return tapIfOffered(button(this.page, name), taps);
  }

  /** `nth` counts from 0, and -1 is the last. */
  takeOption(nth, taps) {
    return tapIfOffered(this.page.getByRole("button", { name: /^Move \d/ }).nth(nth), taps);
  }

  putResultAway() {
    return this.tap("See the board");
  }

  async reload() {
    await this.page.reload();
    await this.#entered();
  }

  async goBack() {
    await this.page.evaluate(() => history.back());
    await button(this.page, "Solo").waitFor();
    this.place = "back";
  }

  async goOffline() {
    this.#line.blocked = true;
    await this.page.context().setOffline(true);
    await this.#line.cut();
    this.place = "offline";
  }

  async leave() {
    const inDialog = (page) => button(page.getByRole("dialog").last(), "Leave");
    if (!(await this.tap("Leave"))) await press(this.page, "Settings");
    // The gear has a Leave, and so has the question that may follow.
    await until(`${this.name} has left`, async () => {
      await tapIfOffered(inDialog(this.page));
      return button(this.page, "Solo").isVisible();
    });
    this.place = "left";
  }

  async takeSeat(taps) {
    await this.putResultAway();
    await this.tap("Take a seat", taps);
  }

  /** From wherever it is. After Back it may go forward or take up the page's offer. */
  async comeBack({ byLink }) {
    this.#line.blocked = false;
    await this.page.context().setOffline(false);
    if (this.place === "left" || (this.place === "back" && byLink)) await this.page.goto(this.path);
    else if (this.place === "back") {
      const offer = this.page.getByRole("button", { name: /^Continue/ });
      if (!(await tapIfOffered(offer))) await this.page.evaluate(() => history.forward());
    }
    await this.#entered();
  }

  /** It heard the game start, and needed no snapshot from then to the end. */
  sawAllOf(record) {
    const { heard } = this.#line;
    const start = heard.findLastIndex(({ delta }) => delta?.started);
    const since = heard.slice(start);
    const ended = since.some(({ delta }) => delta?.finished?.secret === record.secret);
    return start >= 0 && ended && !since.some(({ welcome }) => welcome);
  }

  verdictOn({ stirs = [] }) {
    const stirred = stirs.some(({ entropy }) => this.#stirs.has(entropy));
    return stirred ? "Dice verified" : "Dice consistent";
  }
}
