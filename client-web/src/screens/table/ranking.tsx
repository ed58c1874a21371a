// Everyone's place in a group's game, and the square that earned it.

import type { Seat } from "@ladders/client/proto";
import { heldBy } from "@ladders/client/state";
import type { JSX } from "preact";
import { PieceIcon } from "../../art/pieces";
import { text } from "../../text/first";

interface RankingProps {
  seats: Seat[];
  /** Each seat's place. Seats may share one. */
  ranks: number[];
  /** The reader's member number. */
  me: number;
}

export function Ranking({ seats, ranks, me }: RankingProps): JSX.Element {
  const rows = seats.map((seat, i) => ({ seat, rank: ranks[i] ?? 0 }));
  return (
    <ol class="rows ranking" aria-label={text.result.places}>
      {rows
        .sort((a, b) => a.rank - b.rank)
        .map(({ seat, rank }) => (
          <li aria-current={heldBy(seat, me)}>
            <b>{text.players.place(rank)}</b>
            <PieceIcon piece={seat.piece} colour={seat.colour} />
            <div>
              <bdi class="name" translate={false}>
                {seat.name}
              </bdi>
            </div>
            <span class="sr-only">{text.players.square}</span>
            {seat.square}
          </li>
        ))}
    </ol>
  );
}
