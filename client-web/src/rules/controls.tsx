// A control for each rule. The server checks whether they fit together.
import type { Rules } from "@ladders/client/proto";
import type { JSX } from "preact";
import { ruleText } from "../text/rest";
import { Choice, Switch } from "../ui/controls";
import { Stepper } from "../ui/stepper";
import { RULES, type Rule, type RuleName, ruleValue } from "./rules";

function fits(rules: Rules, [name, { control, needs = {} }]: [RuleName, Rule]): boolean {
  if (!rules[name]) return true;
  const options = control.kind === "choice" ? control.options(rules) : [];
  return (
    options.every(([value, , disabled]) => !disabled || value !== rules[name]) &&
    Object.entries(needs).every(([other, value]) => rules[other as RuleName] === value)
  );
}

/** A rule that no longer fits, as doubles do not with one die, returns to its default. */
function withoutMisfits(rules: Rules): Rules {
  const misfit = RULES.find((row) => !fits(rules, row));
  if (!misfit) return rules;
  const [name, { byDefault }] = misfit;
  return withoutMisfits({ ...rules, [name]: byDefault });
}

export function RuleControls(props: { rules: Rules; onChange(rules: Rules): void }): JSX.Element {
  const { rules } = props;
  const controlFor = ([name, { control, byDefault, needs }]: [RuleName, Rule]): JSX.Element => {
    const { label } = ruleText[name];
    const value = ruleValue(rules, name);
    const set = (to: typeof value): void =>
      props.onChange(withoutMisfits({ ...rules, ...(to ? needs : {}), [name]: to }));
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
