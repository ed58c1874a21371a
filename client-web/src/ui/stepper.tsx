// A number, between buttons that lower and raise it.
import type { JSX } from "preact";
import type { IconName } from "../art/icons";
import { text } from "../text/first";
import { IconButton } from "./controls";
import { adoptStyles } from "./on-demand";
import styles from "./stepper.css" with { type: "text" };

adoptStyles(styles);

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

export function Stepper({ label, value, min, max, onChange }: StepperProps): JSX.Element {
  // aria-disabled keeps the focus on a button that has just reached its limit.
  const step = (icon: IconName, name: string, to: number): JSX.Element => {
    const allowed = to >= min && to <= max;
    const onClick = (): unknown => allowed && onChange(to);
    return <IconButton icon={icon} label={name} aria-disabled={!allowed} onClick={onClick} />;
  };
  return (
    <fieldset class="stepper">
      <legend class="label">{label}</legend>
      <div>
        {step("minus", text.fewer(label), value - 1)}
        <output>{value}</output>
        {step("plus", text.more(label), value + 1)}
      </div>
    </fieldset>
  );
}
