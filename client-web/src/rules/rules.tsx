// The table of rules. The controls, the tutorial and the printed sheet follow it.
import { create } from "@bufbuild/protobuf";
import {
  Enter,
  FirstPlayer,
  Overshoot,
  type Rules,
  RulesSchema,
  ThirdInARow,
  Trigger,
} from "@ladders/client/proto";
import type { JSX } from "preact";
import { OUTFITS } from "../art/pieces";
import { Podium } from "../art/podium";
import type { SignKind } from "../art/sign";
import { Wheel } from "../art/wheel";
import { ruleText, triggerText } from "../text/rest";
import { Sketch, Throw } from "./pictures";

export type RuleName = Exclude<keyof Rules, `$${string}`>;

export type Lesson = [picture: JSX.Element, sentence: string];

type Control<Value> =
  | { kind: "stepper"; min: number; max: number }
  | { kind: "choice"; options(rules: Rules): [value: Value, label: string, disabled?: boolean][] }
  /** Off is the rule's default. */
  | { kind: "switch"; on: Value };

export interface Rule<Value = Rules[RuleName]> {
  /** The schema's default, as the server sends it. */
  byDefault: Value;
  control: Control<Value>;
  /** What the other rules must be while it is on. Switching it on makes them so. */
  needs?: Partial<Rules>;
  /** What the tutorial and the printed sheet say, if this value needs explaining. */
  lesson?(value: Value, rules: Rules): Lesson | false;
  /** Its lesson is about other players, and comes after all those about one's own move. */
  betweenPlayers?: boolean;
  /** It cannot be played on paper. */
  screenOnly?: boolean;
}

const faceOf = (trigger: Trigger, { sides }: Rules): number =>
  trigger === Trigger.TOP ? sides : 2;

const throwOf = (trigger: Trigger, { dice, sides }: Rules) => ({
  doubles: trigger !== Trigger.TOP,
  dice,
  sides,
});

/** A rule that certain throws set off. */
const triggered = (sign: SignKind, sentence: typeof ruleText.extraTurn.lesson): Rule<Trigger> => ({
  byDefault: Trigger.NEVER,
  control: {
    kind: "choice",
    options: ({ dice, sides }) => [
      [Trigger.NEVER, triggerText.never],
      [Trigger.TOP, triggerText.top(dice, sides)],
      [Trigger.DOUBLES, triggerText.doubles, dice < 2],
    ],
  },
  lesson: (trigger, rules) =>
    trigger !== Trigger.NEVER && [
      <Throw dice={rules.dice} sides={rules.sides} face={faceOf(trigger, rules)} sign={sign} />,
      sentence(throwOf(trigger, rules)),
    ],
});

/** In the order shown. A field of the schema's `Rules` without a row here is a type error. */
const TABLE: { [Name in RuleName]: Rule<Rules[Name]> } = {
  dice: {
    byDefault: 1,
    control: { kind: "stepper", min: 1, max: 6 },
  },
  sides: {
    byDefault: 6,
    control: { kind: "stepper", min: 2, max: 20 },
  },
  // Its lesson takes the place of the one on moving.
  choice: { byDefault: false, control: { kind: "switch", on: true }, needs: { dice: 2 } },
  enter: {
    byDefault: Enter.UNSPECIFIED,
    control: { kind: "switch", on: Enter.TOP },
    lesson: (enter, { dice, sides }) =>
      enter === Enter.TOP && [
        <Throw dice={1} sides={sides} face={sides} />,
        ruleText.enter.lesson(dice, sides),
      ],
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
    lesson: (overshoot, { dice, choice }) => {
      const { bounceLesson, stayLesson } = ruleText.overshoot;
      if (overshoot === Overshoot.WIN) return false;
      return overshoot === Overshoot.BOUNCE
        ? [<Sketch hops={[7, 8, 7, 6]} sign="bounce" />, bounceLesson]
        : [<Sketch hops={[7]} sign="stay" />, stayLesson(dice > 1 && !choice)];
    },
  },
  extraTurn: triggered("extra", ruleText.extraTurn.lesson),
  thirdInARow: {
    byDefault: ThirdInARow.UNSPECIFIED,
    control: {
      kind: "choice",
      options: (rules) => {
        const noRuns = ruleValue(rules, "extraTurn") === Trigger.NEVER;
        return [
          [ThirdInARow.UNSPECIFIED, ruleText.thirdInARow.counts],
          [ThirdInARow.LOSE_TURN, ruleText.thirdInARow.loseTurn, noRuns],
          [ThirdInARow.BACK_TO_START, ruleText.thirdInARow.backToStart, noRuns],
        ];
      },
    },
    lesson: (third, rules) => {
      const back = third === ThirdInARow.BACK_TO_START;
      const face = faceOf(rules.extraTurn, rules);
      return (
        (back || third === ThirdInARow.LOSE_TURN) && [
          <Throw dice={3} sides={rules.sides} face={face} sign={back ? "bump" : "stay"} />,
          ruleText.thirdInARow.lesson(throwOf(rules.extraTurn, rules), back),
        ]
      );
    },
  },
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
  places: {
    byDefault: false,
    control: { kind: "switch", on: true },
    lesson: (on) => on && [<Podium placed={OUTFITS.slice(0, 3)} />, ruleText.places.lesson],
    betweenPlayers: true,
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
