// The text of a question or an answer, wherever it is shown.
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../art/icons";
import { askingText as words } from "../text/rest";
import { adoptStyles } from "../ui/on-demand";
import styles from "./wording.css" with { type: "text" };

adoptStyles(styles);

/** It keeps its own direction. To translate it could give the answer away. */
export function Wording({ children }: { children: string }): JSX.Element {
  return <bdi translate={false}>{children}</bdi>;
}

/** An answer, marked as right or wrong by more than its colour. */
export function Chip(props: {
  answer: string;
  right?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <span class={props.right ? "chip is-right" : "chip"}>
      <Icon name={props.right ? "check" : "close"} />
      <span class="sr-only">{props.right ? words.rightAnswer : words.wrongAnswer}</span>
      <Wording>{props.answer}</Wording>
      {props.children}
    </span>
  );
}
