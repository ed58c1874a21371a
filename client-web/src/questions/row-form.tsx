// The form in which one question is typed in or mended.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../text/first";
import { askingText, decksText as words } from "../text/rest";
import { Button, IconButton } from "../ui/controls";
import type { Item, Row } from "./decks";
import { checked } from "./files";
import { MOST_ANSWERS } from "./limits";

interface Entry {
  text: string;
  right: boolean;
}

function entriesOf({ right, wrong }: Item): Entry[] {
  const entries = [...right, ...wrong].map((text, i) => ({ text, right: i < right.length }));
  return entries.length > 0 ? entries : [{ text: "", right: true }];
}

export const kindOf = ({ right, wrong }: Item): string =>
  words.kinds[wrong.length > 0 ? "picked" : right.length > 0 ? "typed" : "spoken"];

interface RowFormProps {
  row: Row;
  /** It may throw an error to be shown. */
  onSave(item: Item): void;
  onCancel(): void;
}

export function RowForm({ row, onSave, onCancel }: RowFormProps): JSX.Element {
  const [question, setQuestion] = useState(row.item.text);
  const [entries, setEntries] = useState(entriesOf(row.item));
  const [problem, setProblem] = useState(row.problem);
  const first = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => first.current?.focus(), []);
  const answers = (right: boolean): string[] =>
    entries.filter((entry) => entry.right === right && entry.text.trim()).map(({ text }) => text);
  const item = { text: question, right: answers(true), wrong: answers(false) };
  const change = (at: number, part: Partial<Entry>): void =>
    setEntries(entries.map((entry, i) => (i === at ? { ...entry, ...part } : entry)));
  const save = (): Promise<void> =>
    checked(item)
      .then(onSave)
      .catch((error: Error) => setProblem(error.message));
  return (
    <form class="stack" onSubmit={(event) => event.preventDefault()}>
      <label>
        <span class="label">{words.question}</span>
        <input
          ref={first}
          class="field"
          dir="auto"
          value={question}
          onInput={({ currentTarget }) => setQuestion(currentTarget.value)}
        />
      </label>
      {entries.map(({ text, right }, i) => (
        <div class="deck-answer">
          <IconButton
            icon={right ? "check" : "close"}
            class="small"
            label={words.isRight(i + 1)}
            aria-pressed={right}
            onClick={() => change(i, { right: !right })}
          />
          <input
            class="field"
            dir="auto"
            aria-label={words.answer(i + 1)}
            placeholder={right ? askingText.rightAnswer : askingText.wrongAnswer}
            value={text}
            onInput={({ currentTarget }) => change(i, { text: currentTarget.value })}
          />
        </div>
      ))}
      <div class="row">
        <Button
          icon="plus"
          class="small"
          disabled={entries.length >= MOST_ANSWERS}
          onClick={() => setEntries([...entries, { text: "", right: false }])}
        >
          {words.addAnswer}
        </Button>
        <span class="hint">{kindOf(item)}</span>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <div class="pair">
        <Button onClick={onCancel}>{text.confirm.cancel}</Button>
        <Button type="submit" class="brand" disabled={!question.trim()} onClick={save}>
          {words.keep}
        </Button>
      </div>
    </form>
  );
}
