// The pieces on their steps, with the first in the middle.
import type { Seat } from "@ladders/client/proto";
import type { JSX } from "preact";
import { paint } from "./colours";
import { PieceIcon } from "./pieces";
import "./podium.css";

interface PodiumProps {
  /** In the order in which they finished. */
  placed: (Pick<Seat, "piece" | "colour"> & { name?: string })[];
  /** What a screen reader says. Without it the podium is hidden from one. */
  label?: string;
}

export function Podium({ placed, label }: PodiumProps): JSX.Element {
  return (
    <ol class="podium" aria-label={label} aria-hidden={!label}>
      {placed.map(({ piece, colour, name }, i) => (
        <li style={{ "--seat": paint(colour), "--place": i }}>
          <PieceIcon piece={piece} colour={colour} />
          <b>{i + 1}</b>
          {name && <bdi translate={false}>{name}</bdi>}
        </li>
      ))}
    </ol>
  );
}
