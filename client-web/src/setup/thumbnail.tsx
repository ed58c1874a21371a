import type { JSX } from "preact";
import { BoardArt } from "../art/board";
import { useAnswer } from "../ui/use-answer";
import { type BoardChoice, resolveBoard } from "./board-choice";

/** A small picture of a board. A stored one may be damaged, so the server is asked about it first. */
export function Thumbnail({ base }: BoardChoice): JSX.Element {
  const board = useAnswer(() => resolveBoard({ base }), [base]).value?.board;
  return <span class="thumbnail">{board && <BoardArt board={board} plain />}</span>;
}
