// How a board is played, as a picture and a sentence for each thing to know.
import { type Board, Overshoot, type Rules } from "@ladders/client/proto";
import { lastSquare } from "@ladders/client/state";
import { text } from "../text/page";
import { Sketch } from "./pictures";
import { type Lesson, RULES, ruleValue } from "./rules";
import "./lessons.css";

const words = text.tutorial;

export function lessons(board: Board, rules: Rules, medium: "screen" | "paper"): Lesson[] {
  const ofRules = (wanted: boolean): (Lesson | false)[] =>
    RULES.filter(([, { betweenPlayers = false }]) => betweenPlayers === wanted)
      .filter(([, { screenOnly }]) => medium === "screen" || !screenOnly)
      .map(([name, { lesson }]) => lesson?.(ruleValue(rules, name), rules) ?? false);
  const all: (Lesson | false)[] = [
    [<Sketch hops={[1, 2, 3, 4]} ghost={1} sign={3} />, words.move(rules.dice)],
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
      words.win(lastSquare(board), rules.overshoot === Overshoot.WIN),
    ],
    ...ofRules(false),
    board.extraTurnSquares.length > 0 && [
      <Sketch features={{ extraTurnSquares: [3] }} hops={[1, 2, 3]} sign="extra" />,
      words.extraSquare,
    ],
    board.missedTurnSquares.length > 0 && [
      <Sketch features={{ missedTurnSquares: [3] }} hops={[1, 2, 3]} sign="missed" />,
      words.missedSquare,
    ],
    ...ofRules(true),
  ];
  return all.filter((lesson) => lesson !== false);
}
