// What was last chosen on the welcome screen. Importing this restores it, and keeps it from then on.
import { BotLevel } from "@ladders/client/proto";
import { effect } from "@preact/signals";
import { ApiError } from "../api";
import { boardChoice, isUnchanged, resolveBoard } from "../setup/board-choice";
import { isLooks, type Looks } from "../setup/looks";
import { fromStored, type StoredChoice, toStored } from "../setup/stored-choice";
import { readStored, writeStored } from "../storage";
import { named, offerNames, type Plan, SETUP_KEY, usualPlan } from "./plan";

interface Setup {
  plan?: Partial<Plan>;
  guests?: Looks[];
  board?: StoredChoice;
}

/** The parts of a plan that are kept, and the values that are kept of each. */
const KEPT: { [Part in keyof Plan]?: Plan[Part][] } = {
  bots: [1, 2, 3],
  botLevel: [BotLevel.EASY, BotLevel.NORMAL, BotLevel.HARD],
  way: ["device", "room"],
  people: [2, 3, 4],
};

export function keepPlan(plan: Partial<Plan>): void {
  const kept = Object.entries(plan).filter(([part, value]) =>
    (KEPT[part as keyof Plan] as unknown[] | undefined)?.includes?.(value),
  );
  usualPlan.value = { ...usualPlan.value, ...Object.fromEntries(kept) };
}

function restoreBoard(stored: StoredChoice): void {
  const [first, last] = [boardChoice.value, fromStored(stored)];
  if (!last) return;
  boardChoice.value = last;
  if (typeof last.base === "string" && isUnchanged(last)) return;
  resolveBoard(last).catch((error) => {
    const isUnplayable = !(error instanceof ApiError) || error.status === 400;
    if (isUnplayable && boardChoice.value === last) boardChoice.value = first;
  });
}

const { plan, guests, board } = readStored<Setup>("device", SETUP_KEY) ?? {};
if (plan) keepPlan(plan);
if (Array.isArray(guests)) named.value = guests.filter(isLooks);
offerNames(usualPlan.value.people);
if (board) restoreBoard(board);

effect(() => {
  const setup = { plan: usualPlan.value, guests: named.value, board: toStored(boardChoice.value) };
  writeStored("device", SETUP_KEY, setup satisfies Setup);
});
