// The decks that this device keeps, and the one that is open.
import { computed, signal } from "@preact/signals";
import { readStored, removeStored, storedKeys, storedSignal, writeStored } from "../storage";
import { decksText as words } from "../text/rest";
import { DECK_KIB, MOST_QUESTIONS } from "./limits";
import { forgetPractice } from "./practice";

/** A question, as the schema has it. */
export interface Item {
  text: string;
  right: string[];
  wrong: string[];
}

export interface Row {
  item: Item;
  /** Why it could not be read. The item is then as much as could be made out. */
  problem?: string;
}

export interface Deck {
  name: string;
  rows: Row[];
}

/** Each deck is stored by itself, so that a tab can overwrite only the one that it changes. */
const PREFIX = "ladders.deck.";
const OPEN_KEY = "ladders.openDeck";
const EMPTY: Deck = { name: "", rows: [] };

const newId = (): string => `${Date.now()}`;

function load(): Record<string, Deck> {
  const ids = storedKeys("device").flatMap((key) => key.split(PREFIX).slice(1));
  const stored = ids.sort().map((id) => [id, readStored<Deck>("device", PREFIX + id)] as const);
  return Object.fromEntries(stored.flatMap(([id, deck]) => (deck?.rows ? [[id, deck]] : [])));
}

/** By id, the oldest first. */
export const decks = signal(load());
export const openId = storedSignal(OPEN_KEY, newId());
export const currentDeck = computed(() => decks.value[openId.value] ?? EMPTY);
/** The browser would not store the latest change. */
export const unsaved = signal(false);

addEventListener("storage", ({ key }) => {
  if (!key?.startsWith(PREFIX)) return;
  const { [key.slice(PREFIX.length)]: _, ...unchanged } = decks.value;
  decks.value = { ...load(), ...unchanged };
});

export const tooLarge = (): Error => new Error(words.tooLarge(MOST_QUESTIONS, DECK_KIB));

function checkSize(rows: Row[]): void {
  const texts = rows.flatMap(({ item }) => [item.text, ...item.right, ...item.wrong]);
  if (rows.length > MOST_QUESTIONS || new Blob(texts).size > DECK_KIB * 1024) throw tooLarge();
}

/** Throws, and changes nothing, if the deck would be too large. */
export function changeDeck(change: Partial<Deck>): void {
  const deck = { ...currentDeck.value, ...change };
  checkSize(deck.rows);
  const key = PREFIX + openId.value;
  decks.value = { ...decks.value, [openId.value]: deck };
  writeStored("device", key, deck);
  unsaved.value = JSON.stringify(readStored("device", key)) !== JSON.stringify(deck);
}

/** An empty deck, which is kept from its first change on. */
export function openNewDeck(): void {
  if (currentDeck.value.rows.length > 0) openId.value = newId();
}

export function deleteDeck(): void {
  const { [openId.value]: _, ...others } = decks.value;
  removeStored("device", PREFIX + openId.value);
  forgetPractice();
  decks.value = others;
  openId.value = Object.keys(others).at(-1) ?? newId();
}
