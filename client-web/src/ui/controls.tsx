// The small controls that every screen shares.
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "../art/icons";
import { navigate } from "../route";
import { text } from "../text/page";
import "./controls.css";

type ButtonProps = Omit<JSX.IntrinsicElements["button"], "class" | "icon"> & {
  icon?: IconName;
  class?: string;
};

export function Button({ icon, class: look = "", children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string }): JSX.Element {
  return <Button {...rest} class={`round ${rest.class ?? ""}`} aria-label={label} title={label} />;
}

/** A link to another screen, followed without loading the page again. */
export function RouteLink(props: {
  to: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(props.to);
  };
  return (
    <a href={props.to} class={props.class} onClick={follow}>
      {props.children}
    </a>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: [value: T, content: ComponentChildren, disabled?: boolean][];
  /** Also called when the present value is pressed, which makes a default a choice. */
  onChange(value: T): void;
  /** "tiles" stacks a picture over each caption; "bare" leaves the label to screen readers. */
  class?: string;
}

export function Choice<T>({
  label,
  value,
  options,
  onChange,
  ...rest
}: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class={`choice ${rest.class ?? ""}`}>
      <legend class={rest.class?.includes("bare") ? "sr-only" : "label"}>{label}</legend>
      <div>
        {options.map(([option, content, disabled]) => (
          <label>
            <input
              type="radio"
              name={name}
              checked={option === value}
              disabled={disabled}
              onClick={() => onChange(option)}
            />
            <span>{content}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch(props: {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}): JSX.Element {
  return (
    <label class="switch">
      {props.label}
      <input
        type="checkbox"
        checked={props.on}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
    </label>
  );
}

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
