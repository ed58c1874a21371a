// The options of a throw, as buttons in the place of Roll, and the keys that press them.
import type { Prospect, Rolled, State } from "@ladders/client/proto";
import { boardOf, lastSquare, seatAt } from "@ladders/client/state";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon, type IconName } from "../art/icons";
import { MarkIcon } from "../art/marks";
import { PieceIcon } from "../art/pieces";
import type { Picker } from "../art/spots";
import { text } from "../text/first";
import { isolate } from "../text/isolate";
import { shield } from "../ui/double-tap";
import { Sentence } from "../ui/sentence";
import type { RoomProps } from "./seats";
import { isDue, useTurnKeys } from "./turn";
import "./options.css";

const RIGHTWARD = document.dir === "rtl" ? -1 : 1;
const ARROWS: Record<string, number> = { ArrowLeft: -RIGHTWARD, ArrowRight: RIGHTWARD };
const words = text.game;

/** Nothing, unless this device may take an option of the throw on show. */
export function usePicker({ session, state }: RoomProps): Picker | undefined {
  const [sent, setSent] = useState(0);
  const { turn, rolled } = state;
  if (!rolled || !isDue({ session, state }) || sent === turn) return undefined;
  return async (distance, event) => {
    shield(event);
    setSent(turn);
    if (!(await session.request({ case: "choose", value: { turn, distance } }))) setSent(0);
  };
}

function describe(state: State, prospect: Prospect, shown = (name: string) => name): string {
  const bumped = prospect.bumps.map((seat) => shown(seatAt(state, seat).name));
  return words.option(prospect, seatAt(state, state.next).square, bumped);
}

/** Tells a screen reader of anybody's throw and its options. */
export function OptionsAloud({ state }: { state: State }): JSX.Element {
  const { rolled, seats } = state;
  const options = rolled?.prospects.map((prospect) => describe(state, prospect)) ?? [];
  return (
    <p class="sr-only" aria-live="polite" aria-atomic="true">
      {rolled && (
        <Sentence
          words={words.thrown(seatAt(state, rolled.seat).name, rolled.dice, options)}
          names={seats.map(({ name }) => name)}
        />
      )}
    </p>
  );
}

function iconFor(state: State, { lands, ends }: Prospect): IconName {
  const board = boardOf(state);
  if (ends === lastSquare(board)) return "trophy";
  if (board.snakes.some(({ from }) => from === lands)) return "snake";
  return board.ladders.some(({ from }) => from === lands) ? "ladder" : "next";
}

function Option(props: { state: State; prospect: Prospect; onPick?: Picker }): JSX.Element {
  const { state, prospect, onPick } = props;
  const { distance, ends, bumps, rollsAgain, owesTurn } = prospect;
  const sentence = describe(state, prospect);
  return (
    <button
      type="button"
      class="button primary option"
      title={describe(state, prospect, isolate)}
      disabled={!onPick}
      onClick={(event) => onPick?.(distance, event)}
    >
      <span class="sr-only">
        <Sentence words={sentence} names={state.seats.map(({ name }) => name)} />
      </span>
      <b aria-hidden="true" translate={false}>
        {distance}
      </b>
      <span class="outcome" aria-hidden="true" translate={false}>
        <Icon name={iconFor(state, prospect)} />
        {ends}
      </span>
      <span class="effects">
        {bumps.map((seat) => (
          <PieceIcon {...seatAt(state, seat)} />
        ))}
        {(rollsAgain || owesTurn) && <MarkIcon kind={owesTurn ? "missed" : "extra"} />}
      </span>
    </button>
  );
}

/** On AZERTY the digits need Shift, so the key's place counts too. */
const digitOf = ({ key, code }: KeyboardEvent): string | undefined =>
  /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];

export function Options(props: RoomProps & { rolled: Rolled; onPick?: Picker }): JSX.Element {
  const { session, state, rolled, onPick } = props;
  const group = useRef<HTMLFieldSetElement>(null);
  const typed = useRef("");
  const enabled = onPick !== undefined;
  const resultShown = session.results.shownOver(state) !== undefined;
  // The focus goes to no button, or the Space that rolled would choose if it were pressed again.
  useLayoutEffect(() => {
    if (enabled && !document.activeElement?.closest(".emotes .card")) group.current?.focus();
  }, [enabled, resultShown]);
  useTurnKeys(enabled, group, (event) => {
    const buttons = [...(group.current?.querySelectorAll("button") ?? [])];
    const step = ARROWS[event.key];
    if (step) {
      const at = buttons.findIndex((button) => button.matches(":focus"));
      buttons.at(at < 0 ? Math.min(step, 0) : (at + step) % buttons.length)?.focus();
    }
    const digit = digitOf(event);
    if (!digit) return;
    const starting = (digits: string): number[] =>
      rolled.options.filter((option) => `${option}`.startsWith(digits));
    typed.current = starting(typed.current + digit).length > 0 ? typed.current + digit : digit;
    // A 1 that may be the start of 10 only takes the focus, for Enter to press.
    const button = buttons[rolled.options.indexOf(Number(typed.current))];
    if (starting(typed.current).length === 1) button?.click();
    else button?.focus();
  });
  return (
    <fieldset class="options" aria-label={words.options} tabIndex={-1} ref={group}>
      {rolled.prospects.map((prospect) => (
        <Option state={state} prospect={prospect} onPick={onPick} />
      ))}
    </fieldset>
  );
}
