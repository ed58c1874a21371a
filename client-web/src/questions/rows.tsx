// The open deck's questions, each with its right answers marked, to be mended or removed.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { decksText as words } from "../text/rest";
import { Button, IconButton } from "../ui/controls";
import { changeDeck, currentDeck, type Item, type Row } from "./decks";
import { kindOf, RowForm } from "./row-form";
import { Chip, Wording } from "./wording";

const BLANK: Row = { item: { text: "", right: [], wrong: [] } };

/** The row whose form is open. */
export const editing = signal<Row | undefined>(undefined);

export const edit = (row?: Row): void => {
  editing.value = row;
};

function replace(row: Row, ...others: Row[]): void {
  const { rows } = currentDeck.value;
  const isNew = !rows.includes(row);
  changeDeck({
    rows: isNew ? [...rows, ...others] : rows.flatMap((it) => (it === row ? others : it)),
  });
}

/** Once the list is drawn again, puts the focus at that question, or else after the last. */
function refocus(number: number): void {
  const button = (selector: string) => document.querySelector<HTMLElement>(selector);
  setTimeout(() =>
    (button(`.deck-rows [value="${number}"] button`) ?? button(".add-question"))?.focus(),
  );
}

function Form({ row }: { row: Row }): JSX.Element {
  const number = currentDeck.value.rows.indexOf(row) + 1;
  const close = (): void => {
    edit();
    refocus(number);
  };
  const save = (item: Item): void => {
    replace(row, { item });
    close();
  };
  return <RowForm row={row} onSave={save} onCancel={close} />;
}

function Shown({ row, number }: { row: Row; number: number }): JSX.Element {
  const { item, problem } = row;
  return (
    <>
      <span class="hint">{number}</span>
      <div>
        <b>
          <Wording>{item.text}</Wording>
        </b>
        <p>
          {item.right.map((answer) => (
            <Chip answer={answer} right />
          ))}
          {item.wrong.map((answer) => (
            <Chip answer={answer} />
          ))}
          {!problem && item.wrong.length === 0 && <span class="hint">{kindOf(item)}</span>}
        </p>
        {problem && <p class="problem">{problem}</p>}
      </div>
      <IconButton
        icon="pencil"
        class="small"
        label={words.mend(number)}
        disabled={!!editing.value}
        onClick={() => edit(row)}
      />
      <IconButton
        icon="eraser"
        class="small"
        label={words.remove(number)}
        onClick={() => {
          replace(row);
          refocus(number);
        }}
      />
    </>
  );
}

/** Those that could not be read come first. */
export function Rows(): JSX.Element {
  const { rows } = currentDeck.value;
  // A new row, or one that was being mended when another tab changed the deck.
  const added = editing.value && !rows.includes(editing.value) ? editing.value : undefined;
  const numbered = rows
    .map((row, i) => ({ row, number: i + 1 }))
    .sort((a, b) => Number(!a.row.problem) - Number(!b.row.problem));
  return (
    <>
      <ol class="rows deck-rows" aria-label={words.title}>
        {numbered.map(({ row, number }) => (
          <li key={row} value={number} class={row.problem ? "unread" : undefined}>
            {editing.value === row ? <Form row={row} /> : <Shown row={row} number={number} />}
          </li>
        ))}
        {added && (
          <li key={added}>
            <Form row={added} />
          </li>
        )}
      </ol>
      <Button
        icon="plus"
        class="small add-question"
        disabled={!!editing.value}
        onClick={() => edit(BLANK)}
      >
        {words.addQuestion}
      </Button>
    </>
  );
}
