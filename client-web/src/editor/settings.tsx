// Everything about a draft that is not drawn by hand.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Board, FirstRow } from "../proto";
import { PRESETS } from "../room/order";
import { editorText as text } from "../text/editor";
import { text as pageText } from "../text/page";
import { Button, Choice, Stepper } from "../ui/controls";
import { RuleControls } from "../ui/rule-controls";
import { countOf, type Draft, trimmed } from "./draft";
import { change } from "./history";
import { Notice, useNotice } from "./notice";
import { generate, openPreset } from "./sources";

const SIDES = { min: 4, max: 20 };
/** As much as fits above a printed board. */
const MAX_LENGTH = { name: 60, description: 240 };

function Words({ board, field }: { board: Board; field: "name" | "description" }): JSX.Element {
  return (
    <label>
      <span class="label">{text[field]}</span>
      <input
        class="field"
        value={board[field]}
        maxLength={MAX_LENGTH[field]}
        autocomplete="off"
        onInput={({ currentTarget }) =>
          change({ board: { ...board, [field]: currentTarget.value } }, field)
        }
      />
    </label>
  );
}

function Shape({ board }: { board: Board }): JSX.Element {
  const { notice, say } = useNotice();
  const resize = (columns: number, rows: number): void => {
    const fitted = trimmed({ ...board, columns, rows }, columns * rows);
    const lost = countOf(board) - countOf(fitted);
    change({ board: fitted });
    say(lost ? text.trimmed(lost) : "");
  };
  return (
    <section class="card stack">
      <h2>{text.board(board.columns * board.rows)}</h2>
      <Words board={board} field="name" />
      <Words board={board} field="description" />
      <div class="pair">
        <Stepper
          label={text.columns}
          value={board.columns}
          {...SIDES}
          onChange={(columns) => resize(columns, board.rows)}
        />
        <Stepper
          label={text.rows}
          value={board.rows}
          {...SIDES}
          onChange={(rows) => resize(board.columns, rows)}
        />
      </div>
      <Notice notice={notice} />
      <Choice
        label={text.firstSquare}
        value={board.firstRow}
        options={[
          [FirstRow.LEFT_TO_RIGHT, text.left],
          [FirstRow.RIGHT_TO_LEFT, text.right],
        ]}
        onChange={(firstRow) => change({ board: { ...board, firstRow } })}
      />
    </section>
  );
}

function Ideas({ board }: { board: Board }): JSX.Element {
  const { notice, attempt, say } = useNotice();
  const [rolls, setRolls] = useState("");
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    attempt(generate(Number(rolls)));
  };
  const clear = (): void => {
    change({ board: trimmed(board, 0) });
    say(text.replaced);
  };
  return (
    <section class="card stack">
      <h2>{text.ideas}</h2>
      <form class="editor-generate" onSubmit={onSubmit}>
        <label>
          <span class="label">{text.aim}</span>
          <input
            class="field"
            type="number"
            min="1"
            max="1000"
            placeholder={text.anyLength}
            value={rolls}
            onInput={({ currentTarget }) => setRolls(currentTarget.value)}
          />
        </label>
        <Button type="submit" icon="wand" class="brand">
          {text.generate}
        </Button>
      </form>
      <div class="editor-buttons">
        {PRESETS.map((name) => (
          <Button class="small" onClick={() => attempt(openPreset(name))}>
            {pageText.boards.presets[name].name}
          </Button>
        ))}
        <Button class="small" onClick={clear}>
          {text.clear}
        </Button>
      </div>
      <Notice notice={notice} />
    </section>
  );
}

export function Settings({ board, rules }: Draft): JSX.Element {
  return (
    <>
      <Ideas board={board} />
      <Shape board={board} />
      <section class="card stack">
        <h2>{text.rules}</h2>
        <RuleControls rules={rules} onChange={(changed) => change({ rules: changed })} />
      </section>
    </>
  );
}
