// Seats one more person of this device: at this table, or else with the others at one that has room.

import { Phase } from "@ladders/client/proto";
import { givesNames, hasFreeSeat, hasPlayedAtTable, namesOf } from "@ladders/client/state";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { currentSession, joinElsewhere } from "../../room/navigation";
import { loadTabRoom } from "../../room/saved-rooms";
import { fitName } from "../../setup/looks";
import { text } from "../../text/first";
import { tableText } from "../../text/rest";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { NameForm } from "../../ui/name-form";
import type { RoomProps } from "../seats";

const words = tableText.companion;

export const addingCompanion = signal(false);

const close = (): void => {
  addingCompanion.value = false;
};

/** Why nobody can be added, if that is so. */
function obstacle({ session, state }: RoomProps): string | undefined {
  if (state.closed) return words.closed;
  if (session.interruption.value) return text.unreachable;
  const mayMove = state.phase === Phase.LOBBY && !hasPlayedAtTable(state, session.member.value);
  return hasFreeSeat(state) || mayMove ? undefined : words.notNow;
}

async function moveWith({ session, state }: RoomProps, newcomer: string): Promise<void> {
  const code = session.code.value;
  const { token, named } = loadTabRoom(code);
  const [name, ...companions] = [...namesOf(state, session.member.value), newcomer];
  await session.leave();
  if (currentSession.value === session) joinElsewhere({ code, name, companions }, { token, named });
}

export function CompanionDialog(props: RoomProps): JSX.Element {
  const { session, state } = props;
  const why = obstacle(props);
  useEffect(() => close, []);
  const add = async (typed = ""): Promise<void> => {
    const name = fitName(typed);
    if (!hasFreeSeat(state)) await moveWith(props, name);
    else if (await session.request({ case: "sit", value: { name } })) close();
  };
  const form = givesNames(state) ? (
    <Button class="brand" onClick={() => add()}>
      {words.add}
    </Button>
  ) : (
    <NameForm label={words.name} verb={words.add} onSubmit={add} />
  );
  return (
    <Dialog title={text.seats.addPerson} onClose={close}>
      {(why || !hasFreeSeat(state)) && <p>{why ?? words.willMove}</p>}
      {!why && form}
    </Dialog>
  );
}
