// Restart, Leave and Remove ask first where a game in progress or a pupil's results would be lost.

import type { State } from "@ladders/client/proto";
import { hasPlayedAtTable, heldBy, isUnderWay, namesOf, seatAt } from "@ladders/client/state";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { leaveRoom } from "../room/navigation";
import type { Session } from "../room/session";
import { text } from "../text/first";
import { type Asked, Question } from "../ui/question";

interface Confirmation extends Asked {
  /** Whether its words are still true of the room. If not, the dialog closes. */
  stillApplies(now: State): boolean;
}

const words = text.confirm;
const pending = signal<Confirmation | undefined>(undefined);

function confirmIf(needed: boolean, confirmation: Confirmation): unknown {
  if (!needed) return confirmation.act();
  pending.value = confirmation;
  return undefined;
}

const dismiss = (): void => {
  pending.value = undefined;
};

export const restart = (session: Session, state: State): unknown =>
  confirmIf(isUnderWay(state), {
    ...words.restart,
    act: () => session.restart(state),
    stillApplies: isUnderWay,
  });

export function leave(session: Session): unknown {
  const state = session.state.value;
  const hasPart = session.isHost || session.mySeats.length > 0;
  const hasResults = state !== undefined && hasPlayedAtTable(state, session.member.value);
  return confirmIf(hasResults || (hasPart && state !== undefined && isUnderWay(state)), {
    ...words.leave(session.isLocal, session.mySeats.length),
    ...(hasResults && words.leaveClass),
    act: leaveRoom,
    stillApplies: () => true,
  });
}

/** One's own seat goes alone, and anyone else's takes the rest of their device with it. */
export function remove(session: Session, state: State, number: number): unknown {
  const seat = seatAt(state, number);
  const mine = heldBy(seat, session.member.value);
  const who = (at: State): string[] => (mine ? [seat.name] : namesOf(at, seat.member));
  const names = who(state);
  return confirmIf(isUnderWay(state) || names.length > 1, {
    ...words.remove(names, isUnderWay(state), mine),
    act: () =>
      session.request(
        mine
          ? { case: "leave", value: { seat: number } }
          : { case: "remove", value: { seat: number, member: seat.member } },
      ),
    stillApplies: (now) =>
      heldBy(seatAt(now, number), seat.member) && who(now).length === names.length,
  });
}

export function ConfirmDialog({ state }: { state: State }): JSX.Element | null {
  const confirmation = pending.value;
  const stillApplies = confirmation?.stillApplies(state);
  useEffect(() => dismiss, []);
  useEffect(() => void (stillApplies === false && dismiss()), [stillApplies]);
  if (!confirmation || !stillApplies) return null;
  return (
    <Question {...confirmation} names={state.seats.map(({ name }) => name)} onClose={dismiss} />
  );
}
