import type { JSX } from "preact";
import { Die } from "../art/die";
import { times } from "../art/drawing";
import { lessons } from "../rules/lessons";
import { boardName } from "../text/board-name";
import { editorText as text } from "../text/rest";
import { draft } from "./history";
import { isMisdescribed, wordsOf } from "./presets";

/** What is printed above and below the board. It never shows on a screen. */
export function Sheet(): JSX.Element {
  const { board, rules } = draft.value;
  return (
    <>
      <div class="editor-sheet editor-title">
        <h2 translate={!board.name} dir="auto">
          {boardName(board) || text.untitled}
        </h2>
        <p translate={false} dir="auto">
          {isMisdescribed(draft.value) ? "" : wordsOf(board).description}
        </p>
      </div>
      <ol class="editor-sheet editor-rules">
        <li>
          <div class="picture">
            <div class="editor-dice">
              {times(rules.dice, () => (
                <Die face={rules.sides} sides={rules.sides} />
              ))}
            </div>
          </div>
          {text.dice(rules.dice, rules.sides)}
        </li>
        {lessons(board, rules, "paper").map(([picture, sentence]) => (
          <li>
            <div class="picture">{picture}</div>
            {sentence}
          </li>
        ))}
      </ol>
    </>
  );
}
