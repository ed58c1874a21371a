// The group's board as one bitmap, for every table to show. As SVG it has about a thousand
// elements, which fifty tables would each lay out and paint.

import type { Board } from "@ladders/client/proto";
import { signal } from "@preact/signals";
import { render } from "preact";
import { BoardArt } from "../art/board";
import { frame } from "../art/geometry";
import { useAnswer } from "../ui/use-answer";

/** A square of fewer pixels than this gets no number. */
const NUMBERED_PIXELS = 20;
/** A bitmap's longer side is a multiple of this, so that a window can be resized without many new ones. */
const STEP_PIXELS = 128;

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const dark = signal(darkScheme.matches);
darkScheme.addEventListener("change", ({ matches }) => {
  dark.value = matches;
});

/** An image cannot see the page's styles, so it is given its colours and its round corners. */
function standaloneSvg(board: Board, plain: boolean, width: number, height: number): string {
  const holder = document.createElement("div");
  render(<BoardArt board={board} plain={plain} />, holder);
  const svg = holder.firstElementChild as SVGElement;
  const attributes = { width, height, "stroke-linecap": "round", "stroke-linejoin": "round" };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, `${value}`);
  const palette = getComputedStyle(document.documentElement);
  const markup = new XMLSerializer().serializeToString(svg);
  render(null, holder);
  return markup.replace(/var\((--[\w-]+)\)/g, (_, name) => palette.getPropertyValue(name));
}

async function draw(board: Board, plain: boolean, side: number): Promise<string> {
  const box = frame(board);
  const scale = side / Math.max(box.width, box.height);
  const [width, height] = [Math.round(box.width * scale), Math.round(box.height * scale)];
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(standaloneSvg(board, plain, width, height))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.toDataURL();
}

/** The address of a picture that is sharp at up to `size` CSS pixels, once it has been drawn. */
export function useBoardPicture(board: Board, size: number): string | undefined {
  const side = Math.ceil((size * devicePixelRatio) / STEP_PIXELS) * STEP_PIXELS;
  const plain = size / Math.max(board.columns, board.rows + 1) < NUMBERED_PIXELS;
  // Each change to the group brings a new copy of the same board.
  const inputs = [JSON.stringify(board), plain, side, dark.value];
  return useAnswer(async () => (side ? draw(board, plain, side) : undefined), inputs).value;
}
