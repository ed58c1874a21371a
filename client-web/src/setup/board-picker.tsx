// The presets, and under "more" the size, the dice and each rule.

import type { BoardReport } from "@ladders/client/proto";
import { boardOf, lastSquare, rulesOf, type Variant } from "@ladders/client/state";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { BoardArt } from "../art/board";
import { Icon } from "../art/icons";
import { RuleControls } from "../rules/controls";
import { text } from "../text/page";
import { Button, Choice, RouteLink } from "../ui/controls";
import { useAnswer } from "../ui/use-answer";
import { type BoardChoice, isUnchanged, PRESETS, resolveBoard } from "./board-choice";
import { editorLink } from "./packed-board";

const SIZES = [30, 42, 56, 72, 90, 100, 110, 132, 156];
const words = text.boards;

interface PickerProps {
  boardChoice: Signal<BoardChoice>;
  /** A room's board and rules that are no preset's, to offer beside the presets. */
  own?: Variant;
  /** The editor then opens on the chosen board, and not on the device's draft. */
  inRoom?: boolean;
}

function Thumbnail({ base }: BoardChoice): JSX.Element {
  const board = useAnswer(() => resolveBoard({ base }), [base]).value?.board;
  return <span class="thumbnail">{board && <BoardArt board={board} plain />}</span>;
}

function More({ boardChoice, inRoom, report }: PickerProps & { report: BoardReport }): JSX.Element {
  const rules = boardChoice.value.rules ?? rulesOf(report);
  const size = boardChoice.value.recipe?.size ?? lastSquare(boardOf(report));
  const sizes = [...new Set([...SIZES, size])].sort((a, b) => a - b);
  const generate = (size: number): void => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    boardChoice.value = { ...boardChoice.value, recipe: { size, seed } };
  };
  return (
    <div class="stack">
      <div class="pair">
        <BoardArt board={boardOf(report)} label={words.preview} plain />
        <div class="stack">
          <label>
            <span class="label">{words.size}</span>
            <select
              class="field"
              value={size}
              onChange={({ currentTarget }) => generate(Number(currentTarget.value))}
            >
              {sizes.map((squares) => (
                <option value={squares}>{squares}</option>
              ))}
            </select>
          </label>
          <Button icon="wand" class="small" onClick={() => generate(size)}>
            {words.shuffle}
          </Button>
          {report.length && <p class="hint">{words.length(Math.round(report.length.meanRolls))}</p>}
        </div>
      </div>
      <RuleControls
        rules={rules}
        onChange={(changed) => {
          boardChoice.value = { ...boardChoice.value, rules: changed };
        }}
      />
      <RouteLink to={inRoom ? editorLink(report) : "/editor"} class="button small">
        <Icon name="pencil" />
        {inRoom ? words.editThis : words.editor}
      </RouteLink>
    </div>
  );
}

export function BoardPicker({ boardChoice, own, inRoom }: PickerProps): JSX.Element {
  const { base } = boardChoice.value;
  const plain = isUnchanged(boardChoice.value);
  const about = (it: BoardChoice["base"]) =>
    typeof it === "string" ? words.presets[it] : words.own;
  const { value: report, error } = useAnswer(
    () => resolveBoard(boardChoice.value),
    [boardChoice.value],
  );
  return (
    <>
      <Choice
        label={words.board}
        class="bare tiles presets"
        value={plain ? base : undefined}
        options={[...(own ? [own] : []), ...PRESETS].map((option) => [
          option,
          <>
            <Thumbnail base={option} />
            {about(option).name}
          </>,
        ])}
        onChange={(chosen) => {
          boardChoice.value = { base: chosen ?? base };
        }}
      />
      <details class="more">
        <summary>
          <span class="hint">{plain ? about(base).blurb : words.custom}</span>
          <span class="more-word">
            {words.more}
            <Icon name="next" />
          </span>
        </summary>
        {report && <More boardChoice={boardChoice} inRoom={inRoom} report={report} />}
      </details>
      {error && (
        <p class="problem sticky" role="alert">
          {error.message}
        </p>
      )}
    </>
  );
}
