// The tables, as large as they can all be in the space that there is.

import { type GroupState, Phase } from "@ladders/client/proto";
import { boardOf } from "@ladders/client/state";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { frame } from "../art/geometry";
import { wallText as words } from "../text/rest";
import { useBitmaps } from "./bitmaps";
import type { WallSession } from "./session";
import { Tile } from "./tile";

interface Size {
  width: number;
  height: number;
}

/** In pixels. Where tiles would be narrower, the list scrolls. */
const NARROWEST = 140;
/** Tiles are brief if they are smaller than this, or too many for a slow computer to animate. */
const DETAILED = { leastPixels: 260, mostTables: 16 };
/** How much lower than its shape the narrowest tile may be, to save scrolling. */
const SQUEEZE = 0.85;
/** A tile's width over its height: with names alone, with a board over them, and with one beside. */
const SHAPES = { names: 1.2, upright: 0.86, wide: 1.6 };
/** So that the first few names do not fill the screen. */
const FEWEST_PLACES_FOR_NAMES = 6;

/** The columns that make `count` tiles of about that shape the largest, and each tile's size. */
function fit(count: number, space: Size, shapes: number[]): Size & { columns: number } {
  const most = Math.max(Math.min(Math.floor(space.width / NARROWEST), count), 1);
  const layouts = Array.from({ length: most }, (_, i) => ({
    columns: i + 1,
    width: space.width / (i + 1),
    height: space.height / Math.ceil(count / (i + 1)),
  }));
  // The height of the largest tile that fits, counted for more where the board has all of it.
  const worth = ({ width, height }: Size): number =>
    Math.max(...shapes.map((shape) => Math.min(height, width / shape) * Math.min(shape, 1.05)));
  const best = layouts.reduce((a, b) => (worth(b) > worth(a) ? b : a));
  const [shape = 1] = shapes;
  return best.height < (NARROWEST / shape) * SQUEEZE
    ? { ...best, height: best.width / shape }
    : best;
}

function useSize(element: RefObject<HTMLElement>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return size;
}

interface TablesProps {
  session: WallSession;
  state: GroupState;
  /** The code of the table that takes the focus when it is first shown. */
  focused?: string;
  /** Without it, a table cannot be pressed. */
  onEnlarge?(code: string): void;
}

export function Tables({ session, state, focused, onEnlarge }: TablesProps): JSX.Element {
  const space = useRef<HTMLDivElement>(null);
  const size = useSize(space);
  const { rooms } = state;
  const withBoards = state.round?.phase !== Phase.LOBBY;
  const { columns, width, height } = withBoards
    ? fit(rooms.length, size, [SHAPES.upright, SHAPES.wide])
    : fit(Math.max(rooms.length, FEWEST_PLACES_FOR_NAMES), size, [SHAPES.names]);
  const board = boardOf(state);
  const beside = width / height > 1.2;
  const boardSize = Math.min(width, height) * (beside ? 0.95 : 0.7);
  const drawn = useBitmaps(board, withBoards ? boardSize : 0);
  const bitmaps = withBoards ? drawn : undefined;
  const brief =
    Math.max(width, height) < DETAILED.leastPixels || rooms.length > DETAILED.mostTables;
  const box = frame(board);
  const style = {
    "--columns": columns,
    "--row": `${Math.floor(height)}px`,
    "--shape": box.width / box.height,
  };
  const look = withBoards ? (beside ? "beside" : "upright") : "names";
  return (
    // With no button in the list, the keyboard could not otherwise scroll it.
    <div class="tables" ref={space} tabIndex={onEnlarge ? undefined : 0}>
      {rooms.length === 0 && <p class="pill">{words.nobodyYet}</p>}
      <ol class={look} style={style} aria-label={words.tables}>
        {size.width > 0 &&
          rooms.map((code) => (
            <Tile
              key={code}
              {...{ session, code, bitmaps, brief, onEnlarge }}
              focused={code === focused}
            />
          ))}
      </ol>
    </div>
  );
}
