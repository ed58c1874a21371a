// What lies under "More" in the choice of boards: the size, the dice and each rule.
import type { BoardReport } from "@ladders/client/proto";
import { boardOf, lastSquare, rulesOf } from "@ladders/client/state";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { BoardArt } from "../art/board";
import { Icon } from "../art/icons";
import { RuleControls } from "../rules/controls";
import { boardsText as words } from "../text/rest";
import { Button, RouteLink } from "../ui/controls";
import type { BoardChoice } from "./board-choice";
import { editorLink } from "./packed-board";

const SIZES = [30, 42, 56, 72, 90, 100, 110, 132, 156];

interface MoreProps {
  boardChoice: Signal<BoardChoice>;
  report: BoardReport;
  inRoom?: boolean;
}

export function More({ boardChoice, inRoom, report }: MoreProps): JSX.Element {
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
