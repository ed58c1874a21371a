// Everything about a draft that is not drawn by hand.

import { type Board, FirstRow } from "@ladders/client/proto";
import type { JSX } from "preact";
import { RuleControls } from "../rules/controls";
import { editorText as text } from "../text/rest";
import { Choice } from "../ui/controls";
import { Stepper } from "../ui/stepper";
import { type Draft, SIDES } from "./draft";
import { changeBoard, changeRules, changeWords, overflow } from "./history";
import { isMisdescribed, presetDescribedBy, wordsOf } from "./presets";

/** A name is a heading, and a description must leave a link short enough to send. */
const MAX_LENGTH = { name: 60, description: 2000 };

const set = (part: Partial<Board>): void => changeBoard((board) => ({ ...board, ...part }));

function Words({ board, field }: { board: Board; field: "name" | "description" }): JSX.Element {
  const props = {
    id: `editor-${field}`,
    class: "field",
    value: wordsOf(board)[field],
    maxLength: MAX_LENGTH[field],
    autocomplete: "off",
    translate: false,
    onInput: (event: JSX.TargetedEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      changeWords(field, event.currentTarget.value),
  };
  return (
    <label for={props.id}>
      <span class="label">{text[field]}</span>
      {field === "name" ? <input {...props} /> : <textarea {...props} />}
    </label>
  );
}

function Shape({ board, rules }: Draft): JSX.Element {
  return (
    <section class="card stack">
      <h2>{text.board(board.columns * board.rows)}</h2>
      <Words board={board} field="name" />
      <Words board={board} field="description" />
      {presetDescribedBy(board) && (
        <p class="hint">
          {isMisdescribed({ board, rules }) ? text.misdescribed : text.presetDescription}
        </p>
      )}
      <div class="pair">
        <Stepper
          label={text.columns}
          value={board.columns}
          {...SIDES}
          onChange={(columns) => set({ columns })}
        />
        <Stepper
          label={text.rows}
          value={board.rows}
          {...SIDES}
          onChange={(rows) => set({ rows })}
        />
      </div>
      <p class="hint editor-overflow" role="status">
        {overflow.value > 0 && text.overflow(overflow.value)}
      </p>
      <Choice
        label={text.firstSquare}
        class="sides"
        value={board.firstRow}
        options={[
          [FirstRow.LEFT_TO_RIGHT, text.left],
          [FirstRow.RIGHT_TO_LEFT, text.right],
        ]}
        onChange={(firstRow) => set({ firstRow })}
      />
    </section>
  );
}

export function Settings({ board, rules }: Draft): JSX.Element {
  return (
    <>
      <Shape board={board} rules={rules} />
      <section class="card stack">
        <h2>{text.rules}</h2>
        <RuleControls rules={rules} onChange={changeRules} />
      </section>
    </>
  );
}
