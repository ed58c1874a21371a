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
import { fill, isPlain, type Order, PRESETS } from "./board-choice";

const SIZES = [30, 42, 56, 72, 90, 100, 110, 132, 156];
const words = text.boards;

function Thumbnail({ base }: Order): JSX.Element {
  const board = useAnswer(() => fill({ base }), [base]).value?.board;
  return <span class="thumbnail">{board && <BoardArt board={board} plain />}</span>;
}

function More({ order, report }: { order: Signal<Order>; report: BoardReport }): JSX.Element {
  const rules = order.value.rules ?? rulesOf(report);
  const size = order.value.recipe?.size ?? lastSquare(boardOf(report));
  const sizes = [...new Set([...SIZES, size])].sort((a, b) => a - b);
  const generate = (size: number): void => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    order.value = { ...order.value, recipe: { size, seed } };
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

interface PickerProps {
  order: Signal<Order>;
  /** A room's board and rules that are no preset's, to offer beside the presets. */
  own?: Variant;
}

export function BoardPicker({ order, own }: PickerProps): JSX.Element {
  const { base } = order.value;
  const plain = isPlain(order.value);
  const about = (it: Order["base"]) => (typeof it === "string" ? words.presets[it] : words.own);
  const { value: report, error } = useAnswer(() => fill(order.value), [order.value]);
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
          order.value = { base: chosen ?? base };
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
        {report && <More order={order} report={report} />}
      </details>
      {error && (
        <p class="problem sticky" role="alert">
          {error.message}
        </p>
      )}
    </>
  );
}
