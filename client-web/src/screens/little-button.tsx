// The welcome's picture of a small board, which starts a game for the youngest.
import { create } from "@bufbuild/protobuf";
import { BoardSchema } from "@ladders/client/proto";
import type { JSX } from "preact";
import { BoardArt } from "../art/board";
import { createRoom } from "../room/navigation";
import { myLooks } from "../setup/looks";
import { youngestText as words } from "../text/youngest";
import { IconButton } from "../ui/controls";

const PICTURE = create(BoardSchema, { columns: 2, rows: 2, snakes: [{ from: 3, to: 1 }] });

export function LittleButton(): JSX.Element {
  return (
    <IconButton
      class="little"
      label={words.little}
      onClick={() => createRoom({ preset: "little", seats: 2 }, [myLooks.value])}
    >
      <BoardArt board={PICTURE} />
    </IconButton>
  );
}
