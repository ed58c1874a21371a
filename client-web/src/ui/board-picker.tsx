// The presets, and under "more" the size, the dice and each rule.
import type { JSX } from "preact";
import { BoardArt } from "../art/board";
import { Icon } from "../art/icons";
import type { BoardReport } from "../proto";
import { fill, order, PRESETS, type Preset } from "../room/order";
import { boardOf, lastSquare, rulesOf } from "../room/state";
import { text } from "../text/page";
import { Button, Choice, RouteLink } from "./controls";
import { RuleControls } from "./rule-controls";
import { useAnswer } from "./use-answer";

const SIZES = [30, 42, 56, 72, 90, 100, 110, 132, 156];
const words = text.boards;

function Thumbnail({ preset }: { preset: Preset }): JSX.Element {
  const board = useAnswer(() => fill({ preset }), [preset]).value?.board;
  return <span class="thumbnail">{board && <BoardArt board={board} plain />}</span>;
}

function More({ report }: { report: BoardReport }): JSX.Element {
  const rules = order.value.rules ?? rulesOf(report);
  const size = order.value.recipe?.size ?? lastSquare(boardOf(report));
  const generate = (size: number): void => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    order.value = { ...order.value, rules, recipe: { size, seed } };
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
              {SIZES.map((squares) => (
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
          order.value = { ...order.value, rules: changed };
        }}
      />
      <RouteLink to="/editor" class="button small">
        <Icon name="pencil" />
        {words.editor}
      </RouteLink>
    </div>
  );
}

export function BoardPicker(): JSX.Element {
  const { preset, rules } = order.value;
  const { value: report, error } = useAnswer(() => fill(order.value), [order.value]);
  return (
    <>
      <Choice
        label={words.board}
        class="bare tiles presets"
        value={rules ? undefined : preset}
        options={PRESETS.map((name) => [
          name,
          <>
            <Thumbnail preset={name} />
            {words.presets[name].name}
          </>,
        ])}
        onChange={(name) => {
          order.value = { preset: name ?? preset };
        }}
      />
      <details class="more">
        <summary>
          <span class="hint">{rules ? words.custom : words.presets[preset].blurb}</span>
          <span class="more-word">
            {words.more}
            <Icon name="next" />
          </span>
        </summary>
        {report && <More report={report} />}
      </details>
      {error && (
        <p class="problem sticky" role="alert">
          {error.message}
        </p>
      )}
    </>
  );
}
