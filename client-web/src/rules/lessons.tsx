// How a board is played, as a picture and a sentence for each thing to know.
import { type Board, Overshoot, type Rules } from "@ladders/client/proto";
import { boardOf, lastSquare, rulesOf, type Variant } from "@ladders/client/state";
import type { JSX } from "preact";
import { lessonText as words } from "../text/rest";
import { adoptStyles } from "../ui/on-demand";
import styles from "./lessons.css" with { type: "text" };
import { Sketch } from "./pictures";
import { type Lesson, RULES, ruleValue } from "./rules";

adoptStyles(styles);

export function lessons(board: Board, rules: Rules, medium: "screen" | "paper"): Lesson[] {
  const ofRules = (wanted: boolean): (Lesson | false)[] =>
    RULES.filter(([, { betweenPlayers = false }]) => betweenPlayers === wanted)
      .filter(([, { screenOnly }]) => medium === "screen" || !screenOnly)
      .map(([name, { lesson }]) => lesson?.(ruleValue(rules, name), rules) ?? false);
  const all: (Lesson | false)[] = [
    rules.choice
      ? [<Sketch hops={[1]} options={[2, 3, 5]} />, words.choose]
      : [<Sketch hops={[1, 2, 3, 4]} ghost={1} sign={3} />, words.move(rules.dice)],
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

export function Lessons({ variant }: { variant?: Variant }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ol class="lessons" tabIndex={0}>
      {variant &&
        lessons(boardOf(variant), rulesOf(variant), "screen").map(([picture, sentence]) => (
          <li>
            <div class="picture">{picture}</div>
            <p>{sentence}</p>
          </li>
        ))}
    </ol>
  );
}
