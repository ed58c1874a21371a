import type { JSX } from "preact";
import { lessons } from "../screens/tutorial";
import { editorText as text } from "../text/editor";
import type { Draft } from "./draft";
import "./sheet.css";

/** What is printed above and below the board. It never shows on a screen. */
export function Sheet({ board, rules }: Draft): JSX.Element {
  return (
    <>
      <div class="editor-sheet editor-title">
        <h2>{board.name || text.untitled}</h2>
        <p>{board.description}</p>
      </div>
      <ol class="editor-sheet editor-rules">
        {lessons(board, rules).map(([picture, sentence]) => (
          <li>
            <div class="picture">{picture}</div>
            {sentence}
          </li>
        ))}
      </ol>
    </>
  );
}
