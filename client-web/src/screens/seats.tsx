// Who sits where, with the controls that this visitor has over the table.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/icons";
import { PieceIcon } from "../art/pieces";
import { Tags } from "../play/players";
import { Access, Phase, type Seat, type State } from "../proto";
import { type Looks, myLooks } from "../room/looks";
import { explain, type Session } from "../room/session";
import { hasRoom, heldBy, isEmpty, isServerBot, seatAt } from "../room/state";
import { createRoom } from "../room/visit";
import { text } from "../text/page";
import { Button, IconButton, Switch } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { LooksPicker } from "../ui/looks-picker";

export interface RoomProps {
  session: Session;
  state: State;
}

const words = text.seats;

function Dressing(props: RoomProps & { seat: number; onClose(): void }): JSX.Element {
  const { session, state, seat, onClose } = props;
  const { name, piece, colour } = seatAt(state, seat);
  const [looks, setLooks] = useState<Looks>({ name, piece, colour });
  const nameless = state.access !== Access.PRIVATE;
  const save = async (): Promise<void> => {
    if (!(await session.ask({ case: "dress", value: { seat, ...looks } }))) return;
    if (seat === session.mySeats[0] && !nameless) myLooks.value = looks;
    onClose();
  };
  return (
    <Dialog title={words.dress} onClose={onClose}>
      <LooksPicker
        label={text.looks.yours}
        looks={looks}
        onChange={setLooks}
        others={state.seats.filter((_, i) => i + 1 !== seat)}
        nameless={nameless}
        open
      />
      <Button class="primary" onClick={save}>
        {text.done}
      </Button>
    </Dialog>
  );
}

function Taken(props: RoomProps & { seat: Seat; number: number }): JSX.Element {
  const { session, state, seat, number } = props;
  const [dressing, setDressing] = useState(false);
  const inLobby = state.phase === Phase.LOBBY;
  const mine = heldBy(seat, session.member.value);
  const removable = mine
    ? session.mySeats.length > 1
    : session.isHost && (inLobby || !isServerBot(seat));
  return (
    <li>
      <PieceIcon piece={seat.piece} colour={seat.colour} />
      <div>
        <bdi class="name">{seat.name}</bdi>
        <Tags seat={seat} host={state.host} mine={mine} />
      </div>
      {mine && inLobby && (
        <IconButton
          icon="pencil"
          class="small"
          label={words.dress}
          onClick={() => setDressing(true)}
        />
      )}
      {removable && (
        <IconButton
          icon="close"
          class="small"
          label={words.remove(number)}
          onClick={() => session.ask({ case: mine ? "leave" : "remove", value: { seat: number } })}
        />
      )}
      {dressing && inLobby && mine && (
        <Dressing
          session={session}
          state={state}
          seat={number}
          onClose={() => setDressing(false)}
        />
      )}
    </li>
  );
}

function Vacant({ session, state, first }: RoomProps & { first: boolean }): JSX.Element {
  const sit = (): unknown =>
    session.ask({ case: "sit", value: session.mySeats.length ? {} : myLooks.value });
  return (
    <li class="vacant">
      <Icon name="person" />
      <div class="hint">{words.empty}</div>
      {first && session.isHost && (
        <IconButton
          icon="bot"
          class="small"
          label={words.addBot}
          onClick={() => session.ask({ case: "addBot", value: {} })}
        />
      )}
      {first && session.member.value > 0 && state.access !== Access.QUICK && (
        <IconButton icon="plus" class="small" label={words.addPerson} onClick={sit} />
      )}
    </li>
  );
}

export function SeatList({ session, state }: RoomProps): JSX.Element {
  const firstEmpty = state.seats.findIndex(isEmpty);
  return (
    <>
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
          onChange={(open) => session.ask({ case: "admit", value: { closed: !open } })}
        />
      )}
    </>
  );
}

/** What a spectator can do in place of rolling: take a free seat, or open a table of their own. */
export function Onlooker({ session, state }: RoomProps): JSX.Element | null {
  if (session.member.value) return null;
  const { board, rules, seats, closed } = state;
  const refusal = session.turnedAway.value;
  return (
    <div class="onlooker">
      {hasRoom(state) && !closed ? (
        <Button icon="person" class="brand small" onClick={() => session.takeSeat()}>
          {words.takeSeat}
        </Button>
      ) : (
        <>
          {refusal && <p>{explain(refusal)}</p>}
          <Button
            class="brand small"
            onClick={() => createRoom({ board, rules, seats: seats.length })}
          >
            {words.newTable}
          </Button>
        </>
      )}
    </div>
  );
}
