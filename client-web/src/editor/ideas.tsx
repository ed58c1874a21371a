// Boards to start from: generated, preset, empty, or left in another tab.
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { BoardArt } from "../art/board";
import { PRESETS } from "../setup/board-choice";
import { pack, unpack } from "../setup/packed-board";
import { boardName } from "../text/board-name";
import { isolate } from "../text/isolate";
import { boardsText, editorText as text } from "../text/rest";
import { Button } from "../ui/controls";
import { ActionButton } from "./action-button";
import { BLANK, fitted, trimmed } from "./draft";
import { generate } from "./generate";
import { changeBoard, packed, replaceDraft } from "./history";
import { MAX_MINUTES } from "./length";
import { announce } from "./notice";
import { recent } from "./recent";
import { startAnother } from "./shelving";
import { loadPreset } from "./sources";

function Generator(): JSX.Element {
  const minutes = useRef<HTMLInputElement>(null);
  // Enter in the field presses the button too, and the browser says what is wrong with a number.
  const work = async (): Promise<string> =>
    minutes.current?.checkValidity() ? generate(Number(minutes.current.value)) : "";
  return (
    <form class="editor-generate" onSubmit={(event) => event.preventDefault()}>
      <label>
        <span class="label">{text.aim}</span>
        <input
          ref={minutes}
          class="field"
          type="number"
          min="1"
          max={MAX_MINUTES}
          placeholder={text.anyLength}
        />
      </label>
      <ActionButton type="submit" icon="wand" class="brand" work={work}>
        {text.generate}
      </ActionButton>
    </form>
  );
}

function RecentBoard({ stored }: { stored: string }): JSX.Element {
  const left = useMemo(() => unpack(stored) ?? BLANK, [stored]);
  const board = useMemo(() => fitted(left.board), [left]);
  const restore = (): void => {
    startAnother();
    replaceDraft(left);
    announce(text.replaced);
  };
  return (
    <Button
      class="small editor-tile"
      aria-label={text.openRecent({ ...board, name: isolate(boardName(board)) })}
      onClick={restore}
    >
      <BoardArt board={board} plain />
      <span class="name" translate={false}>
        {boardName(board)}
      </span>
    </Button>
  );
}

function RecentBoards(): JSX.Element | null {
  const others = recent.value.filter((stored) => ![packed.value, pack(BLANK)].includes(stored));
  if (others.length === 0) return null;
  return (
    <fieldset>
      <legend class="label">{text.recent}</legend>
      <div class="editor-buttons editor-recent">
        {others.map((stored) => (
          <RecentBoard key={stored} stored={stored} />
        ))}
      </div>
    </fieldset>
  );
}

export function Ideas(): JSX.Element {
  const clear = (): void => {
    startAnother();
    changeBoard((board) => trimmed(board, 0));
    announce(text.replaced);
  };
  return (
    <section class="card stack">
      <h2>{text.ideas}</h2>
      <Generator />
      <div class="editor-buttons editor-presets">
        {PRESETS.map((name) => (
          <ActionButton class="small" work={() => loadPreset(name)}>
            {boardsText.presets[name].name}
          </ActionButton>
        ))}
        <Button class="small" onClick={clear}>
          {text.clear}
        </Button>
      </div>
      <RecentBoards />
    </section>
  );
}
