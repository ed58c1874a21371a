import type { JSX } from "preact";
import { FirstPlayer } from "../proto";
import { lessons } from "../screens/tutorial";
import { editorText as text } from "../text/editor";
import { draft } from "./history";

/** What is printed above and below the board. It never shows on a screen. */
export function Sheet(): JSX.Element {
  const { board, rules } = draft.value;
  // Paper has no wheel to spin.
  const wheelless = { ...rules, firstPlayer: FirstPlayer.FIRST_SEAT };
  return (
    <>
      <div class="editor-sheet editor-title">
        <h2>{board.name || text.untitled}</h2>
        <p>{board.description}</p>
      </div>
      <ol class="editor-sheet editor-rules">
        {lessons(board, wheelless).map(([picture, sentence]) => (
          <li>
            <div class="picture">{picture}</div>
            {sentence}
          </li>
        ))}
      </ol>
    </>
  );
}
