// Who sits where, with the controls that this user has over the seats.

import { Access, ErrorCode, Phase, type Seat, type State } from "@ladders/client/proto";
import {
  givesNames,
  hasFreeSeat,
  heldBy,
  isEmpty,
  isServerBot,
  namesOf,
  seatAt,
} from "@ladders/client/state";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/icons";
import { PieceIcon } from "../art/pieces";
import { Tags } from "../play/players";
import { createRoom, joinElsewhere } from "../room/navigation";
import type { Session } from "../room/session";
import { type Looks, myLooks, withFittedName } from "../setup/looks";
import { text } from "../text/first";
import { Button, IconButton, Switch } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { onDemand } from "../ui/on-demand";
import { Sentence } from "../ui/sentence";
import { remove } from "./confirm";

export interface RoomProps {
  session: Session;
  state: State;
}

const words = text.seats;

const LooksPicker = onDemand(async () => (await import("../setup/looks-picker")).LooksPicker);

function LooksDialog(props: RoomProps & { seat: number; onClose(): void }): JSX.Element {
  const { session, state, seat, onClose } = props;
  const { name, piece, colour, renamed } = seatAt(state, seat);
  const [worn] = useState<Looks>({ name, piece, colour });
  const [looks, setLooks] = useState(worn);
  const save = async (): Promise<void> => {
    if (!(await session.request({ case: "dress", value: { seat, ...withFittedName(looks) } })))
      return;
    // What the server chose for this room, such as "Ada 2", is not the person's own.
    if (seat === session.mySeats[0]) {
      myLooks.value = {
        ...(looks.piece === worn.piece ? myLooks.value : looks),
        name: looks.name === worn.name ? myLooks.value.name : looks.name,
      };
    }
    onClose();
  };
  return (
    <Dialog title={words.dress} onClose={onClose}>
      <LooksPicker
        label={text.looks.yours}
        looks={looks}
        onChange={setLooks}
        others={state.seats.filter((_, i) => i + 1 !== seat)}
        nameless={givesNames(state) || renamed}
        onEnter={save}
        expanded
      />
      <Button class="primary" onClick={save}>
        {text.done}
      </Button>
    </Dialog>
  );
}

function Taken(props: RoomProps & { seat: Seat; number: number }): JSX.Element {
  const { session, state, seat, number } = props;
  const [editing, setEditing] = useState(false);
  const inLobby = state.phase === Phase.LOBBY;
  const mine = heldBy(seat, session.member.value);
  const removable = mine
    ? session.mySeats.length > 1
    : session.isHost && (inLobby || !isServerBot(seat));
  const resettable = session.isHost && !mine && seat.member > 0 && !givesNames(state);
  const sharers = mine ? [] : namesOf(state, seat.member).filter((name) => name !== seat.name);
  return (
    <li>
      <PieceIcon piece={seat.piece} colour={seat.colour} />
      <div>
        <bdi class="name" translate={false}>
          {seat.name}
        </bdi>
        <Tags seat={seat} host={state.host} mine={mine} withLevel={state.rules?.choice} />
        {sharers.length > 0 && (
          <p class="hint">
            <Sentence words={words.shares(sharers)} names={sharers} />
          </p>
        )}
      </div>
      {resettable && (
        <IconButton
          icon="eraser"
          class="small"
          label={words.resetName(number)}
          onClick={() => session.request({ case: "resetName", value: { seat: number } })}
        />
      )}
      {mine && inLobby && (
        <IconButton
          icon="pencil"
          class="small"
          label={words.dress}
          onClick={() => setEditing(true)}
        />
      )}
      {removable && (
        <IconButton
          icon="close"
          class="small"
          label={words.remove(number)}
          onClick={() => remove(session, state, number)}
        />
      )}
      {editing && inLobby && mine && (
        <LooksDialog
          session={session}
          state={state}
          seat={number}
          onClose={() => setEditing(false)}
        />
      )}
    </li>
  );
}

function Vacant({ session, state, first }: RoomProps & { first: boolean }): JSX.Element {
  const sit = (): unknown =>
    session.mySeats.length ? session.request({ case: "sit", value: {} }) : session.takeSeat();
  const admitted = session.isHost || (session.member.value > 0 && !state.closed);
  return (
    <li class="vacant">
      <Icon name="person" />
      <div class="hint">{words.empty}</div>
      {first && session.isHost && (
        <IconButton
          icon="bot"
          class="small"
          label={words.addBot}
          onClick={() => session.request({ case: "addBot", value: {} })}
        />
      )}
      {first && admitted && state.access !== Access.QUICK && !state.table && (
        <IconButton icon="plus" class="small" label={words.addPerson} onClick={sit} />
      )}
    </li>
  );
}

export function Removed({
  session,
  state,
}: {
  session: Pick<Session, "request">;
  state: State;
}): JSX.Element {
  return (
    <div>
      <h2 class="label">{words.removed}</h2>
      <ul class="rows">
        {state.removed.map(({ member, name }) => (
          <li key={member}>
            <div>
              <bdi class="name" translate={false}>
                {name}
              </bdi>
            </div>
            <Button
              class="small"
              onClick={() => session.request({ case: "readmit", value: { member } })}
            >
              {words.readmit}
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function SeatList({ session, state }: RoomProps): JSX.Element {
  const firstEmpty = state.seats.findIndex(isEmpty);
  const seatlessHost = state.host > 0 && namesOf(state, state.host).length === 0;
  return (
    <>
      {seatlessHost && (
        <p class="hint tag">
          <Icon name="crown" />
          {words.seatlessHost(session.isHost, state.hostAway)}
        </p>
      )}
      <ol class="rows seats" aria-label={words.list}>
        {state.seats.map((seat, i) =>
          isEmpty(seat) ? (
            <Vacant session={session} state={state} first={i === firstEmpty} />
          ) : (
            <Taken session={session} state={state} seat={seat} number={i + 1} />
          ),
        )}
      </ol>
      {session.isHost && (
        <Switch
          label={words.admit}
          on={!state.closed}
          onChange={(on) => session.request({ case: "admit", value: { closed: !on } })}
        />
      )}
      {session.isHost && state.removed.length > 0 && <Removed session={session} state={state} />}
    </>
  );
}

/** What a spectator can do in place of rolling: take a free seat, or go on to another room. */
export function SpectatorActions({ session, state }: RoomProps): JSX.Element | null {
  // A member with no seat is the TV, unless they sat out a quick match's rematch.
  const isTv = session.member.value > 0 && state.access !== Access.QUICK;
  if (isTv || session.onlyWatches || session.mySeats.length > 0) return null;
  const { board, rules, seats, closed } = state;
  const seatRefusal = session.seatRefusal.value;
  const removed = seatRefusal === ErrorCode.REMOVED;
  // The reason may have changed since it was given.
  const reason = removed ? seatRefusal : closed ? ErrorCode.ROOM_CLOSED : ErrorCode.ROOM_FULL;
  // Someone who was removed is not sent to where the others go.
  const moveOn = (): void =>
    removed
      ? createRoom({ board, rules, seats: seats.length })
      : joinElsewhere({ code: session.code.value, overflow: true });
  return (
    <div class="spectator-actions">
      {hasFreeSeat(state) && !closed && !removed ? (
        <Button icon="person" class="brand small" onClick={() => session.takeSeat()}>
          {words.takeSeat}
        </Button>
      ) : (
        <>
          {seatRefusal && <p role={removed ? "alert" : undefined}>{text.refusals[reason]}</p>}
          <Button class="brand small" onClick={moveOn}>
            {words.newRoom}
          </Button>
        </>
      )}
    </div>
  );
}
