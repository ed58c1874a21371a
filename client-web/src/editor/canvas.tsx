// The board being edited. Each square is a real button, so that a tap, a key and a screen reader
// all do the same thing; a drag is a short way to press two of them.

import type { Board } from "@ladders/client/proto";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BoardArt, Highlight, Jumps } from "../art/board";
import { times } from "../art/drawing";
import { CELL, centre, frame, type Point, squareAt } from "../art/geometry";
import type { MarkKind } from "../art/marks";
import { text as pageText } from "../text/first";
import { editorText as text } from "../text/rest";
import { jumpAt, jumpsOf, markOn, withJump, withMark, withoutJump, withoutMark } from "./draft";
import { useDrag } from "./drag";
import { changeBoard } from "./history";

export type Tool = "jump" | MarkKind | "erase";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -CELL, y: 0 },
  ArrowRight: { x: CELL, y: 0 },
  ArrowUp: { x: 0, y: -CELL },
  ArrowDown: { x: 0, y: CELL },
};

const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;

function describe(board: Board, square: number, faulty: boolean): string {
  const jump = jumpsOf(board).find(({ from }) => from === square);
  const mark = markOn(board, square);
  const parts = [
    text.square(square),
    jump && text.jump(jump),
    mark && text.marks[mark],
    faulty && text.atFault,
  ];
  return pageText.phrases(parts.flatMap((part) => part || []));
}

/** Takes away one thing, the topmost, and says what it was. */
function erase(board: Board, square: number): string {
  const mark = markOn(board, square);
  if (mark) {
    changeBoard((whole) => withoutMark(whole, square));
    return text.erasedMark(mark, square);
  }
  const jump = jumpAt(board, square);
  if (!jump) return text.nothingToErase(square);
  changeBoard((whole) => withoutJump(whole, jump.from));
  return text.erasedJump(jump);
}

function Pointer({ board, square }: { board: Board; square: number }): JSX.Element {
  const { x, y } = centre(board, square);
  return (
    <g class="editor-fault" data-square={square}>
      <Highlight board={board} square={square} colour="var(--red)" />
      <g transform={`translate(${x + 42} ${y - 42})`} stroke="#fff">
        <circle r="22" fill="#bd2539" stroke-width="4" />
        <path d="M0-11V2M0 11h0" stroke-width="6" />
      </g>
    </g>
  );
}

interface CanvasProps {
  board: Board;
  tool: Tool;
  /** The square that makes the board unplayable, or 0. */
  fault: number;
  /** Told what each action did. */
  onSay: (sentence: string) => void;
}

export function Canvas({ board, tool, fault, onSay }: CanvasProps): JSX.Element {
  const size = board.columns * board.rows;
  const squares = useRef<HTMLFieldSetElement>(null);
  /** The first end of a jump that has no second yet. */
  const [start, setStart] = useState(0);
  const [aim, setAim] = useState(0);
  const [cursor, setCursor] = useState(1);
  useLayoutEffect(() => setStart(0), [board, tool]);

  const squareUnder = ({ clientX, clientY }: PointerEvent): number => {
    const box = squares.current?.getBoundingClientRect() ?? new DOMRect();
    const scale = (board.columns * CELL) / box.width;
    return squareAt(board, { x: (clientX - box.x) * scale, y: (clientY - box.y) * scale });
  };

  const join = (from: number, to: number): void => {
    setStart(0);
    changeBoard((whole) => withJump(whole, { from, to }));
    onSay(text.addedJump({ from, to }));
  };

  const cancel = (): void => {
    if (start) onSay(text.cancelled);
    setStart(0);
  };

  const press = (square: number): void => {
    if (tool === "erase" || tool === markOn(board, square)) {
      onSay(erase(board, square));
    } else if (tool !== "jump") {
      changeBoard((whole) => withMark(whole, square, tool));
      onSay(text.addedMark(tool, square));
    } else if (!start) {
      setStart(square);
      setAim(square);
      onSay(text.started(square));
    } else if (start === square) {
      cancel();
    } else {
      join(start, square);
    }
  };

  const drag = useDrag({
    enabled: tool === "jump",
    picked: start,
    squareUnder,
    onDrag: (from, to) => {
      setStart(from);
      setAim(to);
    },
    onDrop: join,
    onCancel: cancel,
    onPress: press,
  });

  const onKey = (event: KeyboardEvent, square: number): void => {
    const step = ARROWS[event.key];
    const { x, y } = centre(board, square);
    const target = step
      ? squareAt(board, { x: x + step.x, y: y + step.y }) || square
      : { Home: 1, End: size }[event.key];
    if (target) squares.current?.querySelectorAll("button")[target - 1]?.focus();
    else if (event.key === "Escape") drag.cancel();
    else if (event.key === "Delete" || event.key === "Backspace") onSay(erase(board, square));
    else return;
    event.preventDefault();
  };

  const box = frame(board);
  const sketch = start && aim && start !== aim ? [{ from: start, to: aim }] : [];
  return (
    <div class="editor-canvas" style={{ "--ratio": box.width / box.height }}>
      <BoardArt board={board}>
        {fault > 0 && fault <= size && <Pointer board={board} square={fault} />}
        {[drag.held, start, ...sketch.map(({ to }) => to)].map((square) => (
          <Highlight board={board} square={square} colour="var(--focus)" />
        ))}
        <Jumps
          grid={board}
          snakes={aim < start ? sketch : []}
          ladders={aim > start ? sketch : []}
          firstStyle={board.snakes.length}
        />
      </BoardArt>
      <fieldset
        ref={squares}
        class={`editor-squares editor-${tool}`}
        aria-label={text.squares}
        aria-describedby="editor-keys"
        style={{
          left: percent(-box.x, box.width),
          top: percent(-box.y, box.height),
          width: percent(board.columns * CELL, box.width),
          height: percent(board.rows * CELL, box.height),
        }}
        {...drag.handlers}
      >
        {times(size, (index) => {
          const square = index + 1;
          const { x, y } = centre(board, square);
          return (
            <button
              type="button"
              aria-label={describe(board, square, square === fault)}
              tabIndex={square === Math.min(cursor, size) ? 0 : -1}
              style={{ gridArea: `${y / CELL + 0.5} / ${x / CELL + 0.5}` }}
              onFocus={() => {
                setCursor(square);
                setAim(square);
              }}
              onKeyDown={(event) => onKey(event, square)}
              onPointerEnter={({ pointerType }) =>
                start && pointerType !== "touch" && setAim(square)
              }
              onClick={() => press(square)}
            />
          );
        })}
      </fieldset>
    </div>
  );
}
