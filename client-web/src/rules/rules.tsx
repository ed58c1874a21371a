// The table of rules. The controls, the tutorial, the summaries and the printed sheet follow it.
import { create } from "@bufbuild/protobuf";
import { FirstPlayer, Overshoot, type Rules, RulesSchema, Trigger } from "@ladders/client/proto";
import type { JSX } from "preact";
import { OUTFITS } from "../art/pieces";
import type { SignKind } from "../art/sign";
import { Wheel } from "../art/wheel";
import { text } from "../text/page";
import { ruleText, triggerText } from "../text/rules";
import { Sketch, Throw } from "./pictures";

export type RuleName = Exclude<keyof Rules, `$${string}`>;

export type Lesson = [picture: JSX.Element, sentence: string];

type Control<Value> =
  | { kind: "stepper"; min: number; max: number }
  | { kind: "choice"; options(rules: Rules): [value: Value, label: string, disabled?: boolean][] }
  /** Off is the rule's default. */
  | { kind: "switch"; on: Value };

export interface Rule<Value = Rules[RuleName]> {
  /** The schema's default. */
  byDefault: Value;
  control: Control<Value>;
  /** Its part of the line that sums up a game in the lobby and the room list. */
  summary?(value: Value): string;
  /** What the tutorial and the printed sheet say, if this value needs explaining. */
  lesson?(value: Value, rules: Rules): Lesson | false;
  /** Its lesson is about other players, and comes after all those about one's own move. */
  betweenPlayers?: boolean;
  /** It cannot be played on paper. */
  screenOnly?: boolean;
}

/** A rule that certain throws set off. */
const triggered = (sign: SignKind, sentence: (what: string) => string): Rule<Trigger> => ({
  byDefault: Trigger.NEVER,
  control: {
    kind: "choice",
    options: ({ dice, sides }) => [
      [Trigger.NEVER, triggerText.never],
      [Trigger.TOP, triggerText.top(dice, sides)],
      [Trigger.DOUBLES, triggerText.doubles, dice < 2],
    ],
  },
  lesson: (trigger, { dice, sides }) => {
    const top = trigger === Trigger.TOP;
    return (
      trigger !== Trigger.NEVER && [
        <Throw dice={dice} sides={sides} face={top ? sides : 2} sign={sign} />,
        sentence(top ? triggerText.topInLesson(dice, sides) : triggerText.doublesInLesson),
      ]
    );
  },
});

/** In the order shown. A field of the schema's `Rules` without a row here is a type error. */
const TABLE: { [Name in RuleName]: Rule<Rules[Name]> } = {
  dice: {
    byDefault: 1,
    control: { kind: "stepper", min: 1, max: 6 },
    summary: ruleText.dice.summary,
  },
  sides: {
    byDefault: 6,
    control: { kind: "stepper", min: 2, max: 20 },
    summary: ruleText.sides.summary,
  },
  overshoot: {
    byDefault: Overshoot.STAY,
    control: {
      kind: "choice",
      options: () => [
        [Overshoot.STAY, ruleText.overshoot.stay],
        [Overshoot.BOUNCE, ruleText.overshoot.bounce],
        [Overshoot.WIN, ruleText.overshoot.win],
      ],
    },
    lesson: (overshoot, { dice }) => {
      const { bounceLesson, stayLesson } = ruleText.overshoot;
      if (overshoot === Overshoot.WIN) return false;
      return overshoot === Overshoot.BOUNCE
        ? [<Sketch hops={[7, 8, 7, 6]} sign="bounce" />, bounceLesson]
        : [<Sketch hops={[7]} sign="stay" />, stayLesson(dice)];
    },
  },
  extraTurn: triggered("extra", ruleText.extraTurn.lesson),
  doubleMove: triggered("double", ruleText.doubleMove.lesson),
  collisions: {
    byDefault: false,
    control: { kind: "switch", on: true },
    lesson: (on) => on && [<Sketch hops={[2, 3, 4]} sign="bump" />, ruleText.collisions.lesson],
    betweenPlayers: true,
  },
  firstPlayer: {
    byDefault: FirstPlayer.FIRST_SEAT,
    control: { kind: "switch", on: FirstPlayer.ROULETTE },
    lesson: (first) =>
      first === FirstPlayer.ROULETTE && [
        <Wheel seats={OUTFITS.slice(0, 4)} angle={0} />,
        ruleText.firstPlayer.lesson,
      ],
    betweenPlayers: true,
    screenOnly: true,
  },
};

export const RULES = Object.entries(TABLE) as [RuleName, Rule][];

export const DEFAULT_RULES: Rules = create(
  RulesSchema,
  Object.fromEntries(RULES.map(([name, { byDefault }]) => [name, byDefault])),
);

/** In the schema, a zero means the default. */
export const ruleValue = (rules: Rules, name: RuleName): Rules[RuleName] =>
  rules[name] || TABLE[name].byDefault;

/** Such as "100 squares, 2 dice of 8 sides". */
export const summarise = (squares: number, rules: Rules): string =>
  text.boards.squares(squares) +
  RULES.map(([name, { summary }]) => summary?.(ruleValue(rules, name)) ?? "").join("");
