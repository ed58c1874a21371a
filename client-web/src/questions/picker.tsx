// The choice of questions before a game: none, arithmetic, or a deck of the user's own.
import { Asked } from "@ladders/client/proto";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../art/icons";
import { decksText, pickerText as words } from "../text/rest";
import { Button, Choice, Switch } from "../ui/controls";
import { adoptStyles, onDemand } from "../ui/on-demand";
import { BOUNDS, TABLES } from "./arithmetic";
import { currentDeck } from "./decks";
import styles from "./picker.css" with { type: "text" };
import { PrintButton } from "./print";
import { FIRST_CHOICE, itemsOf, type QuizChoice } from "./quiz-choice";

adoptStyles(styles);

const DeckDialog = onDemand(async () => (await import("./deck-dialog")).DeckDialog);

interface PickerProps {
  /** Absent for no questions. */
  choice?: QuizChoice;
  /** Nothing is marked as chosen, not even none. */
  unpicked?: boolean;
  onChange(choice?: QuizChoice): void;
}

interface PartProps {
  choice: QuizChoice;
  change(part: Partial<QuizChoice>): void;
}

function Tables({ choice: { tables }, change }: PartProps): JSX.Element {
  const toggle = (table: number): number[] =>
    TABLES.filter((it) => tables.includes(it) !== (it === table));
  return (
    <fieldset class="times-tables" aria-label={words.whichTables}>
      <Button class="small" aria-pressed={!tables.length} onClick={() => change({ tables: [] })}>
        {words.allTables}
      </Button>
      {TABLES.map((table) => (
        <Button
          class="small"
          aria-pressed={tables.includes(table)}
          onClick={() => change({ tables: toggle(table) })}
        >
          {table}
        </Button>
      ))}
    </fieldset>
  );
}

function Arithmetic({ choice, change }: PartProps): JSX.Element {
  return (
    <>
      {choice.source === "times" ? (
        <Tables choice={choice} change={change} />
      ) : (
        <Choice
          label={words.howFar}
          class="bare"
          value={choice.within}
          options={BOUNDS.map((bound) => [bound, words.within(bound)])}
          onChange={(within) => change({ within })}
        />
      )}
      <Switch label={words.typed} on={choice.typed} onChange={(typed) => change({ typed })} />
    </>
  );
}

/** A deck is shown whole before it is played, so choosing one opens it. */
function OwnDeck(): JSX.Element {
  const [shown, setShown] = useState(true);
  const { name, rows } = currentDeck.value;
  return (
    <>
      <Button icon="pencil" class="own-deck" onClick={() => setShown(true)}>
        <bdi class="name">{name || decksText.unnamed}</bdi>
        <span class="hint">{decksText.count(rows.length)}</span>
      </Button>
      {shown && <DeckDialog onClose={() => setShown(false)} />}
    </>
  );
}

function Details({ choice, change }: PartProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [choice.source]);
  const isOwn = choice.source === "own";
  return (
    <div class="stack" ref={box}>
      {isOwn ? <OwnDeck /> : <Arithmetic choice={choice} change={change} />}
      <Choice
        label={words.when}
        class="bare"
        value={choice.asked}
        options={[
          [Asked.EVERY_ROLL, words.everyRoll],
          [Asked.AT_JUMPS, words.atJumps],
        ]}
        onChange={(asked) => change({ asked })}
      />
      <p class="hint">
        {choice.asked === Asked.AT_JUMPS ? words.atJumpsMeans : words.everyRollMeans}
      </p>
      {!isOwn && <PrintButton title={words.sources[choice.source]} items={() => itemsOf(choice)} />}
    </div>
  );
}

const SYMBOLS = { times: "×", sums: "+ −", own: <Icon name="pencil" /> };

export function QuizPicker({ choice, unpicked, onChange }: PickerProps): JSX.Element {
  const change = (part: Partial<QuizChoice>): void =>
    onChange({ ...FIRST_CHOICE, ...choice, ...part });
  const tile = (symbol: JSX.Element | string, caption: string): JSX.Element => (
    <>
      <b aria-hidden="true">{symbol}</b>
      {caption}
    </>
  );
  const sources = Object.keys(SYMBOLS) as QuizChoice["source"][];
  return (
    <>
      <Choice<QuizChoice["source"] | "none" | undefined>
        label={words.questions}
        class="bare tiles sources"
        value={unpicked ? undefined : (choice?.source ?? "none")}
        options={[
          ["none", tile(<Icon name="help" />, words.sources.none)],
          ...sources.map((it): [typeof it, JSX.Element] => [
            it,
            tile(SYMBOLS[it], words.sources[it]),
          ]),
        ]}
        onChange={(source) => (source === "none" ? onChange() : change({ source }))}
      />
      {choice && <Details choice={choice} change={change} />}
    </>
  );
}
