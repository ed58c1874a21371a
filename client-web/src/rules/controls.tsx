// A control for each rule. The server checks whether they fit together.
import type { Rules } from "@ladders/client/proto";
import type { JSX } from "preact";
import { ruleText } from "../text/rules";
import { Choice, Stepper, Switch } from "../ui/controls";
import { RULES, type Rule, type RuleName, ruleValue } from "./rules";

/** A rule whose option is now disabled, as doubles are with one die, returns to its default. */
function withoutDisabled(rules: Rules): Rules {
  const resets = RULES.filter(
    ([name, { control }]) =>
      control.kind === "choice" &&
      control.options(rules).some(([value, , disabled]) => disabled && value === rules[name]),
  ).map(([name, { byDefault }]) => [name, byDefault]);
  return { ...rules, ...Object.fromEntries(resets) };
}

export function RuleControls(props: { rules: Rules; onChange(rules: Rules): void }): JSX.Element {
  const { rules } = props;
  const controlFor = ([name, { control, byDefault }]: [RuleName, Rule]): JSX.Element => {
    const { label } = ruleText[name];
    const value = ruleValue(rules, name);
    const set = (to: typeof value): void =>
      props.onChange(withoutDisabled({ ...rules, [name]: to }));
    switch (control.kind) {
      case "stepper":
        return <Stepper label={label} value={Number(value)} {...control} onChange={set} />;
      case "choice":
        return (
          <Choice label={label} value={value} options={control.options(rules)} onChange={set} />
        );
      case "switch":
        return (
          <Switch
            label={label}
            on={value === control.on}
            onChange={(on) => set(on ? control.on : byDefault)}
          />
        );
    }
  };
  const steppers = RULES.filter(([, { control }]) => control.kind === "stepper");
  return (
    <div class="stack">
      <div class="pair">{steppers.map(controlFor)}</div>
      {RULES.filter((rule) => !steppers.includes(rule)).map(controlFor)}
    </div>
  );
}
