// A player's name and piece. Each piece comes in a colour of its own.
import { Colour, Piece } from "../proto";
import { remembered } from "../storage";
import { text } from "../text/page";

export interface Looks {
  name: string;
  piece: Piece;
  colour: Colour;
}

const PAWN = { piece: Piece.PAWN, colour: Colour.RED };

export const OUTFITS = [
  PAWN,
  { piece: Piece.KNIGHT, colour: Colour.BLUE },
  { piece: Piece.ROOK, colour: Colour.YELLOW },
  { piece: Piece.BISHOP, colour: Colour.GREEN },
  { piece: Piece.QUEEN, colour: Colour.PURPLE },
  { piece: Piece.KING, colour: Colour.ORANGE },
];

/** A name and a piece that none of `others` has. */
export function offerLooks(others: Looks[]): Looks {
  const names = text.offeredNames.filter((name) => others.every((other) => other.name !== name));
  const outfit = OUTFITS.find(({ piece }) => others.every((other) => other.piece !== piece));
  return { name: names[Math.floor(Math.random() * names.length)] ?? "", ...(outfit ?? PAWN) };
}

export const myLooks = remembered("ladders.looks", offerLooks([]));
