// The board that is to be played, which the host can change.

import { wereIgnored } from "@ladders/client/revision";
import { boardOf, lastSquare, rulesOf, type Variant } from "@ladders/client/state";
import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BoardArt } from "../art/board";
import type { Session } from "../room/session";
import { summarise } from "../rules/summary";
import { type BoardChoice, baseOf, isUnchanged, variantFor } from "../setup/board-choice";
import { boardName } from "../text/board-name";
import { text } from "../text/first";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { onDemand } from "../ui/on-demand";
import { toast } from "../ui/toast";

/** The session of a room or of a group. */
type Owner = Pick<Session, "isHost" | "request"> & {
  state: ReadonlySignal<{ revision: number } | undefined>;
};

const words = text.lobby;

const BoardPicker = onDemand(async () => (await import("../setup/board-picker")).BoardPicker);

function BoardDialog(props: {
  session: Owner;
  base: BoardChoice["base"];
  onClose(): void;
}): JSX.Element {
  const { session, base, onClose } = props;
  const boardChoice = useSignal<BoardChoice>({ base });
  const configure = async (): Promise<void> => {
    const unchanged = boardChoice.value.base === base && isUnchanged(boardChoice.value);
    if (unchanged) return onClose();
    const value = await variantFor(boardChoice.value);
    if (!(await session.request({ case: "configure", value }))) return;
    if (wereIgnored(value.rules, session.state.value?.revision ?? 0)) toast(text.outdated.server);
    onClose();
  };
  return (
    <Dialog title={words.changeBoard} onClose={onClose}>
      <BoardPicker
        boardChoice={boardChoice}
        own={typeof base === "string" ? undefined : base}
        inRoom
      />
      <Button
        class="primary"
        onClick={() => configure().catch((error: Error) => toast(error.message))}
      >
        {text.done}
      </Button>
    </Dialog>
  );
}

export function BoardCard({ session, state }: { session: Owner; state: Variant }): JSX.Element {
  const [base, setBase] = useState<BoardChoice["base"]>();
  const board = boardOf(state);
  return (
    <div class="lobby-board">
      <BoardArt board={board} plain />
      <div class="stack">
        <div>
          <h2 class="name" translate={!board.name}>
            {boardName(board) || text.boards.board}
          </h2>
          <p class="hint">{summarise(lastSquare(board), rulesOf(state))}</p>
        </div>
        {session.isHost && (
          <Button class="small" onClick={() => baseOf(state).then(setBase)}>
            {words.changeBoard}
          </Button>
        )}
      </div>
      {base && session.isHost && (
        <BoardDialog session={session} base={base} onClose={() => setBase(undefined)} />
      )}
    </div>
  );
}
