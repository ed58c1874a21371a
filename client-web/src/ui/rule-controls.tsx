// A control for the dice and for each rule. The server judges whether they fit together.

import { FirstPlayer, Overshoot, type Rules, Trigger } from "@ladders/client/proto";
import type { JSX } from "preact";
import { text } from "../text/page";
import { Choice, Stepper, Switch } from "./controls";

const words = text.rules;

export function RuleControls(props: { rules: Rules; onChange(rules: Rules): void }): JSX.Element {
  const { rules } = props;
  const change = (part: Partial<Rules>): void => props.onChange({ ...rules, ...part });
  const trigger = (rule: "extraTurn" | "doubleMove"): JSX.Element => (
    <Choice
      label={words[rule]}
      value={rules[rule] || Trigger.NEVER}
      options={[
        [Trigger.NEVER, words.never],
        [Trigger.TOP, words.top(rules.dice, rules.sides)],
        [Trigger.DOUBLES, words.doubles, rules.dice < 2],
      ]}
      onChange={(value) => change({ [rule]: value })}
    />
  );
  // One die has no doubles, and that choice is about to be greyed out.
  const changeDice = (dice: number): void => {
    const fit = (rule: Trigger): Trigger =>
      dice < 2 && rule === Trigger.DOUBLES ? Trigger.NEVER : rule;
    change({ dice, extraTurn: fit(rules.extraTurn), doubleMove: fit(rules.doubleMove) });
  };
  return (
    <div class="stack">
      <div class="pair">
        <Stepper label={words.dice} value={rules.dice} min={1} max={6} onChange={changeDice} />
        <Stepper
          label={words.sides}
          value={rules.sides}
          min={2}
          max={20}
          onChange={(sides) => change({ sides })}
        />
      </div>
      <Choice
        label={words.overshoot}
        value={rules.overshoot || Overshoot.STAY}
        options={[
          [Overshoot.STAY, words.stay],
          [Overshoot.BOUNCE, words.bounce],
          [Overshoot.WIN, words.win],
        ]}
        onChange={(overshoot) => change({ overshoot })}
      />
      {trigger("extraTurn")}
      {trigger("doubleMove")}
      <Switch
        label={words.collisions}
        on={rules.collisions}
        onChange={(collisions) => change({ collisions })}
      />
      <Switch
        label={words.roulette}
        on={rules.firstPlayer === FirstPlayer.ROULETTE}
        onChange={(on) =>
          change({ firstPlayer: on ? FirstPlayer.ROULETTE : FirstPlayer.FIRST_SEAT })
        }
      />
    </div>
  );
}
