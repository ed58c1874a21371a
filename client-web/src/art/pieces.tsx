// The six chess pieces. Each has an outline of its own, for those who cannot tell the colours apart.

import { Colour, Piece } from "@ladders/client/proto";
import type { JSX } from "preact";
import { OUTLINE, paint } from "./colours";
import { Art, disc, Line } from "./drawing";

/** A silhouette, the lines engraved on it, and its gleam. */
type Shape = [body: string, detail: string, gleam: string];

const PAWN: Shape = [
  "M-18 26C-11 18-8 10-8 2c-10 0-10-9-2-9a18 18 0 1 1 20 0c8 0 8 9-2 9 0 8 3 16 10 24z",
  "M-8 2H8",
  "M-10-23q1-8 8-9",
];

const SHAPES: Partial<Record<Piece, Shape>> = {
  [Piece.KNIGHT]: [
    "M-18 26C-18 12-4 8-3-5c-5 4-10 3-14 7-6 6-18-1-15-9l13-22q3-5 9-6l2-11 10 10C26-32 29-2 20 26z",
    "M-12-21v1M-26-5h0M9-25q11 14 6 36",
    "M-10 20q2-6 6-10",
  ],
  [Piece.ROOK]: [
    "M-19 26l4-36-9-7v-23h12v9h6v-9H6v9h6v-9h12v23l-9 7 4 36z",
    "M-15-10h30M0 4v8",
    "M-9-2l-2 20M-18-33v10",
  ],
  [Piece.BISHOP]: [
    "M-16 26q8-7 9-15c-10 0-10-8-3-8C-27-8-17-25-3-37a6 6 0 1 1 6 0C17-25 27-8 10 3c7 0 7 8-3 8q1 8 9 15z",
    "M-7 11H7M10-27 1-13",
    "M-12-11q0-8 6-14",
  ],
  [Piece.QUEEN]: [
    `M-18 26q6-8 5-17L-28-24-12-12 0-36l12 24 16-12L13 9q-1 9 5 17z${disc(-28, -27, 5.5)}${disc(0, -40, 5.5)}${disc(28, -27, 5.5)}`,
    "M-13 9h26",
    "M-15-6l4 8",
  ],
  [Piece.KING]: [
    "M-18 26q6-7 5-15C-34-8-22-24-5-17v-11h-9v-10h9v-9H5v9h9v10H5v11C22-24 34-8 13 11q-1 8 5 15z",
    "M-13 11h26M0-10V3",
    "M-17-9q-2 5 3 11",
  ],
};

const BASE = "M-26 39v-4q0-10 10-10h32q10 0 10 10v4q-26 6-52 0z";

interface PieceProps {
  piece: Piece;
  colour: Colour;
}

/** The page offers each piece in a colour of its own. */
export const OUTFITS: [PieceProps, ...PieceProps[]] = [
  { piece: Piece.PAWN, colour: Colour.RED },
  { piece: Piece.KNIGHT, colour: Colour.BLUE },
  { piece: Piece.ROOK, colour: Colour.YELLOW },
  { piece: Piece.BISHOP, colour: Colour.GREEN },
  { piece: Piece.QUEEN, colour: Colour.PURPLE },
  { piece: Piece.KING, colour: Colour.ORANGE },
];

/** A piece that fills one square, with the origin in its middle. Its white rim lifts it off a snake. */
export function PieceArt({ piece, colour }: PieceProps): JSX.Element {
  const [body, detail, gleam] = SHAPES[piece] ?? PAWN;
  return (
    <g>
      <ellipse cy="42" rx="35" ry="9" fill={OUTLINE} opacity=".28" />
      <Line d={body + BASE} colour="#fff" width={11} />
      <g fill={paint(colour)} stroke={OUTLINE} stroke-width="3.6">
        <path d={body} />
        <path d={BASE} />
      </g>
      <path d="M-24 34q24 5 48 0v4q-24 5-48 0z" fill={OUTLINE} opacity=".22" />
      <Line d={detail} colour={OUTLINE} width={3.6} />
      <Line d={gleam} colour="#fff" width={4} opacity={0.65} />
    </g>
  );
}

export function PieceIcon(props: PieceProps): JSX.Element {
  return (
    <Art size={104}>
      <PieceArt {...props} />
    </Art>
  );
}
