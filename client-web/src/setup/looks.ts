// A player's name and piece.

import type { Colour, Piece } from "@ladders/client/proto";
import { OUTFITS } from "../art/pieces";
import { storedSignal } from "../storage";
import { text } from "../text/first";

export interface Looks {
  name: string;
  piece: Piece;
  colour: Colour;
}

const NAME_CHARACTERS = 32;
const NAME_BYTES = 256;

// Firefox has no segmenter before 125, and code points are never fewer than what it would count.
const characters = (name: string): string[] =>
  Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(name), (s) => s.segment) : [...name];

/** As much of a name as the server takes. It counts characters as a reader does. */
export function fitName(name: string): string {
  const kept = characters(name.trim()).slice(0, NAME_CHARACTERS);
  while (new TextEncoder().encode(kept.join("")).length > NAME_BYTES) kept.pop();
  return kept.join("");
}

export const withFittedName = (looks: Looks): Looks => ({ ...looks, name: fitName(looks.name) });

/** A name and a piece that none of `others` has. */
export function offerLooks(others: Looks[]): Looks {
  const taken = others.map(({ name }) => name.trim().toLowerCase());
  const names = text.offeredNames.filter((name) => !taken.includes(name.toLowerCase()));
  const outfit = OUTFITS.find(({ piece }) => others.every((other) => other.piece !== piece));
  return { name: names[Math.floor(Math.random() * names.length)] ?? "", ...(outfit ?? OUTFITS[0]) };
}

export const isLooks = (stored?: Looks): boolean =>
  typeof stored?.name === "string" &&
  OUTFITS.some(({ piece }) => piece === stored.piece) &&
  OUTFITS.some(({ colour }) => colour === stored.colour);

export const myLooks = storedSignal("ladders.looks", offerLooks([]), isLooks);
