// The rules of the game at hand, one picture for each.
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import {
  type Board,
  BoardSchema,
  FirstPlayer,
  Overshoot,
  type Rules,
  Trigger,
} from "@ladders/client/proto";
import { boardOf, lastSquare, rulesOf } from "@ladders/client/state";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { BoardArt } from "../art/board";
import { Die } from "../art/die";
import { CELL, centre } from "../art/geometry";
import { Icon } from "../art/icons";
import { PieceArt } from "../art/pieces";
import { Wheel } from "../art/wheel";
import type { Cue } from "../play/beats";
import { Sign } from "../play/sign";
import { OUTFITS } from "../room/looks";
import { fill, order } from "../room/order";
import { session } from "../room/visit";
import { text } from "../text/page";
import { Dialog } from "../ui/dialog";
import { useAnswer } from "../ui/use-answer";
import "./tutorial.css";

interface Variant {
  board?: Board;
  rules?: Rules;
}

type Lesson = [picture: JSX.Element, sentence: string];

/** Set by a screen that shows a game without being in its room. */
export const replayed = signal<Variant | undefined>(undefined);

const words = text.tutorial;

interface SketchProps {
  features?: MessageInitShape<typeof BoardSchema>;
  /** The squares that the piece hops through; it is drawn on the last. */
  hops: number[];
  /** Where a faint copy of it is drawn. */
  ghost?: number;
  sign?: Cue["sign"];
}

function Sketch({ features, hops, ghost, sign }: SketchProps): JSX.Element {
  const board = { ...create(BoardSchema, features), columns: 4, rows: 2 };
  const piece = (square: number, outfit: number, opacity = 1): JSX.Element => {
    const { x, y } = centre(board, square);
    const looks = OUTFITS[outfit];
    return (
      <g transform={`translate(${x} ${y}) scale(.9)`} opacity={opacity}>
        {looks && <PieceArt {...looks} />}
      </g>
    );
  };
  const trail = hops.map((square, i) => {
    const previous = hops[i - 1] ?? square;
    const [from, to] = [centre(board, previous), centre(board, square)];
    const bend = square < previous ? CELL * 0.6 : -CELL * 0.6;
    return `M${from.x} ${from.y}Q${(from.x + to.x) / 2} ${to.y + (i && bend)} ${to.x} ${to.y}`;
  });
  const end = hops.at(-1) ?? 0;
  return (
    <BoardArt board={board} plain>
      <path class="trail" d={trail.join("")} />
      {ghost && piece(ghost, 0, 0.4)}
      {sign === "bump" && piece(0, 1)}
      {piece(end, 0)}
      {sign && <Sign sign={sign} at={centre(board, end)} />}
    </BoardArt>
  );
}

function throwLesson({ dice, sides }: Rules, rule: Trigger, sign: "extra" | "double"): Lesson {
  const top = rule === Trigger.TOP;
  return [
    <div class="throw">
      {Array.from({ length: dice }, () => (
        <Die face={top ? sides : 2} sides={sides} />
      ))}
      <Icon name="next" />
      <svg class="art" viewBox="-45 -45 90 90" aria-hidden="true">
        <Sign sign={sign} />
      </svg>
    </div>,
    words[sign](top ? words.top(dice, sides) : words.doubles),
  ];
}

export function lessons(board: Board, rules: Rules): Lesson[] {
  const { dice, overshoot, extraTurn, doubleMove } = rules;
  const all: (Lesson | false)[] = [
    [<Sketch hops={[1, 2, 3, 4]} ghost={1} sign={3} />, words.move(dice)],
    board.ladders.length > 0 && [
      <Sketch features={{ ladders: [{ from: 1, to: 6 }] }} hops={[6]} ghost={1} />,
      words.ladder,
    ],
    board.snakes.length > 0 && [
      <Sketch features={{ snakes: [{ from: 5, to: 1 }] }} hops={[1]} />,
      words.snake,
    ],
    [
      <Sketch hops={[5, 6, 7, 8]} ghost={5} />,
      words.win(lastSquare(board), overshoot === Overshoot.WIN),
    ],
    overshoot === Overshoot.BOUNCE && [<Sketch hops={[7, 8, 7, 6]} sign="bounce" />, words.bounce],
    overshoot === Overshoot.STAY && [<Sketch hops={[7]} sign="stay" />, words.stay(dice)],
    extraTurn > Trigger.NEVER && throwLesson(rules, extraTurn, "extra"),
    doubleMove > Trigger.NEVER && throwLesson(rules, doubleMove, "double"),
    board.extraTurnSquares.length > 0 && [
      <Sketch features={{ extraTurnSquares: [3] }} hops={[1, 2, 3]} sign="extra" />,
      words.extraSquare,
    ],
    board.missedTurnSquares.length > 0 && [
      <Sketch features={{ missedTurnSquares: [3] }} hops={[1, 2, 3]} sign="missed" />,
      words.missedSquare,
    ],
    rules.collisions && [<Sketch hops={[2, 3, 4]} sign="bump" />, words.collisions],
    rules.firstPlayer === FirstPlayer.ROULETTE && [
      <Wheel seats={OUTFITS.slice(0, 4)} turn={0} />,
      words.roulette,
    ],
  ];
  return all.filter((lesson) => lesson !== false);
}

export function Tutorial({ onClose }: { onClose(): void }): JSX.Element {
  const { value: variant, error } = useAnswer<Variant>(
    async () => session.value?.state.value ?? replayed.value ?? fill(order.value),
    [],
  );
  return (
    <Dialog title={words.title} onClose={onClose} class="wide">
      {error && <p class="problem">{error.message}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol class="lessons" tabIndex={0}>
        {variant &&
          lessons(boardOf(variant), rulesOf(variant)).map(([picture, sentence]) => (
            <li>
              <div class="picture">{picture}</div>
              <p>{sentence}</p>
            </li>
          ))}
      </ol>
    </Dialog>
  );
}
