// The group's board and the pieces as bitmaps, drawn once for every table to copy. As SVG a board
// has about a thousand elements, which fifty tables would each lay out and paint.

import type { Board } from "@ladders/client/proto";
import { signal } from "@preact/signals";
import { type JSX, render } from "preact";
import { BoardArt } from "../art/board";
import { At } from "../art/drawing";
import { CELL, frame } from "../art/geometry";
import { OUTFITS, PieceArt } from "../art/pieces";
import { useAnswer } from "../ui/use-answer";

export interface Bitmaps {
  board: HTMLCanvasElement;
  /** A square for each piece, in the column and row of its `piece` and `colour`, counted from 1. */
  pieces: HTMLCanvasElement;
  /** The side of such a square, in pixels. */
  pieceSide: number;
}

/** A square of fewer CSS pixels than this gets no number. */
const NUMBERED_PIXELS = 20;
/** A piece is larger than its square, to be seen from across a room, and never under a least size. */
const PIECE = { squares: 1.4, leastPixels: 26, units: 108 };
/** Sizes are rounded up to this, so that a window can be resized without many new bitmaps. */
const STEP_PIXELS = 32;

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const dark = signal(darkScheme.matches);
darkScheme.addEventListener("change", ({ matches }) => {
  dark.value = matches;
});

/** An image cannot see the page's styles, so it is given its colours and its round corners. */
function standalone(drawing: JSX.Element, width: number, height: number): string {
  const holder = document.createElement("div");
  render(drawing, holder);
  const svg = holder.firstElementChild as SVGElement;
  const attributes = { width, height, "stroke-linecap": "round", "stroke-linejoin": "round" };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, `${value}`);
  const palette = getComputedStyle(document.documentElement);
  const markup = new XMLSerializer().serializeToString(svg);
  render(null, holder);
  return markup.replace(/var\((--[\w-]+)\)/g, (_, name) => palette.getPropertyValue(name));
}

async function rasterise(
  drawing: JSX.Element,
  width: number,
  height: number,
): Promise<HTMLCanvasElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(standalone(drawing, width, height))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas;
}

function PieceSheet(): JSX.Element {
  const { units } = PIECE;
  const side = OUTFITS.length * units;
  return (
    <svg viewBox={[units / 2, units / 2, side, side].join(" ")} aria-hidden="true">
      {OUTFITS.flatMap(({ piece }) =>
        OUTFITS.map(({ colour }) => (
          <At x={piece * units} y={colour * units}>
            <PieceArt piece={piece} colour={colour} />
          </At>
        )),
      )}
    </svg>
  );
}

async function draw(grid: Board, size: number): Promise<Bitmaps> {
  const { width, height } = frame(grid);
  const square = (size * CELL) / Math.max(width, height);
  const pixels = (units: number): number => Math.ceil((units / CELL) * square * devicePixelRatio);
  const pieceSide = pixels(CELL * Math.max(PIECE.squares, PIECE.leastPixels / square));
  const sheetSide = OUTFITS.length * pieceSide;
  const [board, pieces] = await Promise.all([
    rasterise(
      <BoardArt board={grid} plain={square < NUMBERED_PIXELS} />,
      pixels(width),
      pixels(height),
    ),
    rasterise(<PieceSheet />, sheetSide, sheetSide),
  ]);
  return { board, pieces, pieceSide };
}

/** For a board whose longer side is about `size` CSS pixels. Nothing until they have been drawn. */
export function useBitmaps(board: Board, size: number): Bitmaps | undefined {
  const rounded = Math.ceil(size / STEP_PIXELS) * STEP_PIXELS;
  // Each change to the group brings a new copy of the same board.
  const inputs = [JSON.stringify(board), rounded, dark.value];
  return useAnswer(async () => (rounded ? draw(board, rounded) : undefined), inputs).value;
}
