// The boards from the editor, in a row under the presets.
import { boardOf, lastSquare, type Variant } from "@ladders/client/state";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { boardName } from "../text/board-name";
import { keptText as words } from "../text/rest";
import { Button, Choice } from "../ui/controls";
import { adoptStyles } from "../ui/on-demand";
import { type BoardChoice, PRESETS } from "./board-choice";
import { pack, unpack } from "./packed-board";
import { shelf, unshelve } from "./shelf";
import styles from "./shelf.css" with { type: "text" };
import { Thumbnail } from "./thumbnail";

adoptStyles(styles);

function Shelved({ packed }: { packed: string }): JSX.Element {
  const base = useMemo((): Variant => unpack(packed) ?? {}, [packed]);
  const board = boardOf(base);
  return (
    <>
      <Thumbnail base={base} />
      <span class="name" translate={!board.name}>
        {boardName(board) || words.unnamed(lastSquare(board))}
      </span>
    </>
  );
}

export function ShelfPicker(props: {
  boardChoice: Signal<BoardChoice>;
  /** A room's own board, which is offered elsewhere. */
  own?: Variant;
}): JSX.Element | null {
  const { boardChoice, own } = props;
  const { base } = boardChoice.value;
  const chosen = typeof base === "string" || base === own ? undefined : pack(base);
  // The choice may be a board that has been edited since.
  const boards = [...new Set([...shelf.value, chosen ?? ""])].filter(unpack);
  if (boards.length === 0) return null;
  const choose = (packed = ""): void => {
    boardChoice.value = { base: unpack(packed) ?? own ?? PRESETS[0] };
  };
  return (
    <>
      <Choice
        label={words.shelf}
        class="tiles shelf"
        value={chosen}
        options={boards.map((packed) => [packed, <Shelved key={packed} packed={packed} />])}
        onChange={choose}
      />
      {chosen && shelf.value.includes(chosen) && (
        <Button
          icon="eraser"
          class="small"
          onClick={() => {
            unshelve(chosen);
            choose();
          }}
        >
          {words.unshelve}
        </Button>
      )}
    </>
  );
}
