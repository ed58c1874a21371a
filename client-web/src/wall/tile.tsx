// One table on the wall: its number, its board, and who stands where.

import type { TableView } from "@ladders/client/group-client";
import { Phase, type Seat, type State } from "@ladders/client/proto";
import { finalSeats, isEmpty, isServerBot } from "@ladders/client/state";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { paint } from "../art/colours";
import { Icon } from "../art/icons";
import { PieceIcon } from "../art/pieces";
import { text } from "../text/first";
import { tableText } from "../text/rest";
import { adoptStyles } from "../ui/on-demand";
import { RightCount } from "./answers";
import type { Bitmaps } from "./bitmaps";
import { withLiveNames } from "./live-names";
import { MiniBoard } from "./mini-board";
import type { WallSession } from "./session";
import { Status, useHoldUp } from "./status";
import styles from "./tile.css" with { type: "text" };

adoptStyles(styles);

const words = text.players;

interface SitterProps {
  session: WallSession;
  state: State;
  seat: Seat;
  number: number;
  brief: boolean;
  /** It is marked as the seat that the table waits for. */
  due: boolean;
}

function Sitter({ session, state, seat, number, brief, due }: SitterProps): JSX.Element {
  const { piece, colour, away } = seat;
  const art = useMemo(() => <PieceIcon piece={piece} colour={colour} />, [piece, colour]);
  const place = state.finished?.ranks[number - 1] ?? state.places.indexOf(number) + 1;
  const looks = [away && "is-away", isServerBot(seat) && "is-bot", place === 1 && "is-first"];
  return (
    <li
      class={looks.filter(Boolean).join(" ")}
      aria-current={due}
      style={{ "--seat": paint(colour) }}
    >
      {away ? <Icon name="away" /> : art}
      <bdi class="name" translate={false}>
        {seat.name}
      </bdi>
      {away && <span class={brief ? "sr-only" : "away-word"}>{words.away}</span>}
      {state.quiz && session.isHost && (
        <RightCount
          session={session}
          table={state.table?.number}
          seat={number}
          member={seat.member}
        />
      )}
      {place > 0 && <b>{words.place(place)}</b>}
      {!place && !brief && state.phase !== Phase.LOBBY && (
        <b>
          <span class="sr-only">{words.square}</span>
          {seat.square}
        </b>
      )}
    </li>
  );
}

interface TileProps {
  session: WallSession;
  code: string;
  /** Absent in a lobby, which shows no boards. */
  bitmaps?: Bitmaps;
  /** Only its board shows the squares and the turn, so a move changes no element. Nothing glides. */
  brief: boolean;
  focused: boolean;
  onEnlarge?(code: string): void;
}

function TableTile({ table, onEnlarge, ...props }: TileProps & { table: TableView }): JSX.Element {
  const state = withLiveNames(table.state);
  const heldUp = useHoldUp(table);
  const title = tableText.table(table.number);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => void (props.focused && button.current?.focus()), []);
  return (
    <li class={heldUp ? "tile is-held" : "tile"}>
      <div class="tile-card">
        <div class="tile-head">
          <h2>
            {onEnlarge ? (
              <button type="button" onClick={() => onEnlarge(table.code)} ref={button}>
                {title}
              </button>
            ) : (
              title
            )}
          </h2>
          <Status state={state} heldUp={heldUp} />
        </div>
        {props.bitmaps && <MiniBoard state={state} bitmaps={props.bitmaps} glides={!props.brief} />}
        <ol class="sitters">
          {finalSeats(state).map((seat, i) =>
            isEmpty(seat) ? (
              <li key={-i} class="is-empty" aria-hidden="true" />
            ) : (
              <Sitter
                key={i + 1}
                session={props.session}
                state={state}
                seat={seat}
                number={i + 1}
                brief={props.brief}
                due={state.next === i + 1 && (!props.brief || !!heldUp)}
              />
            ),
          )}
        </ol>
      </div>
    </li>
  );
}

/** It is drawn again only when its own table changes. */
export function Tile(props: TileProps): JSX.Element | null {
  const table = useComputed(() => props.session.table(props.code)).value;
  return table ? <TableTile {...props} table={table} /> : null;
}
