// The small controls that every screen shares.
import type { ComponentChildren, JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Icon, type IconName } from "../art/icons";
import { hrefOf, navigate } from "../route";
import "./controls.css";
import "./double-tap";

type ButtonProps = Omit<JSX.IntrinsicElements["button"], "class" | "icon" | "onClick"> & {
  icon?: IconName;
  class?: string;
  /** If it returns a promise, the button is busy, and ignores presses, until that settles. */
  onClick?(event: JSX.TargetedMouseEvent<HTMLButtonElement>): unknown;
};

export function Button(props: ButtonProps): JSX.Element {
  const { icon, class: look = "", onClick, children, ...rest } = props;
  // A second press can come before the next render, so this is a ref and not state.
  const busy = useRef(false);
  const [, redraw] = useState({});
  const setBusy = (now: boolean): void => {
    busy.current = now;
    redraw({});
  };
  const press: ButtonProps["onClick"] = (event) => {
    const work = busy.current || onClick?.(event);
    if (!(work instanceof Promise)) return;
    setBusy(true);
    void work.finally(() => setBusy(false));
  };
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-busy={busy.current || undefined}
      onClick={press}
      {...rest}
    >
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
    <a href={hrefOf(props.to)} class={props.class} onClick={follow}>
      {props.children}
    </a>
  );
}

/** An input shows a change at once. Drawing it again afterwards undoes one that was refused. */
function useChange<T>(onChange: (value: T) => unknown): (value: T) => Promise<void> {
  const [, redraw] = useState({});
  return async (value) => {
    await onChange(value);
    redraw({});
  };
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: [value: T, content: ComponentChildren, disabled?: boolean][];
  /** Not called when the present value is pressed again. */
  onChange(value: T): unknown;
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
  const change = useChange(onChange);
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
              onChange={() => change(option)}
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
  onChange(on: boolean): unknown;
}): JSX.Element {
  const change = useChange(props.onChange);
  return (
    <label class="switch">
      {props.label}
      <input
        type="checkbox"
        checked={props.on}
        onChange={({ currentTarget }) => change(currentTarget.checked)}
      />
    </label>
  );
}
