// The one layout for playing, watching and replaying.

import type { State } from "@ladders/client/proto";
import { boardOf, finalSeats, rulesOf } from "@ladders/client/state";
import type { ComponentChildren, JSX } from "preact";
import { paint } from "../art/colours";
import { Die } from "../art/die";
import { frame } from "../art/geometry";
import { text } from "../text/first";
import { Sentence } from "../ui/sentence";
import type { Animator, Throw } from "./animator";
import "./layout.css";
import "./layout-wide.css";

const TUMBLES = 6;

interface DiceProps {
  animator: Animator;
  state: State;
  /** In place of the animator's. */
  thrown?: Throw;
}

export function Dice({ animator, state, thrown = animator.thrown.value }: DiceProps): JSX.Element {
  const { tumble } = animator.motion.value;
  const mover = thrown && finalSeats(state)[thrown.seat - 1];
  const { dice, sides } = rulesOf(state);
  const faces = thrown?.dice ?? Array.from({ length: dice }, () => 0);
  const die = (face: number, i: number): JSX.Element => {
    if (tumble === undefined) return <Die face={face} sides={sides} />;
    // The faces that flash by owe nothing to the result.
    const passing = 1 + ((Math.floor(tumble * TUMBLES) * 7 + state.turn * 3 + i * 2) % sides);
    const left = 1 - tumble;
    const lift = Math.abs(Math.sin(tumble * 2 * Math.PI)) * left * 70;
    const transform = `translateY(${-lift}%) rotate(${left * left * (i % 2 ? 540 : -540)}deg)`;
    return (
      <span style={{ transform }}>
        <Die face={passing} sides={sides} />
      </span>
    );
  };
  return (
    <div
      class={`dice of-${faces.length}`}
      aria-hidden="true"
      style={{ "--seat": mover ? paint(mover.colour) : "var(--line)" }}
    >
      {faces.map(die)}
    </div>
  );
}

export function Log({ animator }: { animator: Animator }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="log" role="log" aria-label={text.game.log} tabIndex={0}>
      <div>
        {animator.log.value.map(({ id, colour, words, names, quiet }) => (
          <p key={id} aria-live={quiet ? "off" : undefined} style={{ "--seat": paint(colour) }}>
            <Sentence words={words} names={names} />
          </p>
        ))}
      </div>
    </div>
  );
}

export function GameLayout(props: {
  state: State;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  const { width, height } = frame(boardOf(props.state));
  return (
    <main class={`game ${props.class ?? ""}`} style={{ "--shape": width / height }}>
      <h1 class="sr-only">{text.title}</h1>
      {props.children}
    </main>
  );
}
