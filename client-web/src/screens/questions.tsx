// Restart, Leave and Remove ask first where a game in progress would be lost, and only there.

import type { State } from "@ladders/client/proto";
import { heldBy, isUnderWay, namesOf, seatAt } from "@ladders/client/state";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Session } from "../room/session";
import { leaveRoom } from "../room/visit";
import { text } from "../text/page";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Sentence } from "../ui/sentence";

interface Question {
  title: string;
  sentence: string;
  /** What the button that agrees says. */
  verb: string;
  act(): unknown;
  /** Whether it still means what it says, now that the room may have changed. */
  stands(now: State): boolean;
}

const words = text.questions;
const asked = signal<Question | undefined>(undefined);

function askIf(needed: boolean, question: Question): unknown {
  if (!needed) return question.act();
  asked.value = question;
  return undefined;
}

const dismiss = (): void => {
  asked.value = undefined;
};

export const restart = (session: Session, state: State): unknown =>
  askIf(isUnderWay(state), {
    ...words.restart,
    act: () => session.restart(state),
    stands: isUnderWay,
  });

export function leave(session: Session): unknown {
  const state = session.state.value;
  const hasPart = session.isHost || session.mySeats.length > 0;
  return askIf(hasPart && state !== undefined && isUnderWay(state), {
    ...words.leave(session.isLocal, session.mySeats.length),
    act: leaveRoom,
    stands: () => true,
  });
}

/** One's own seat goes alone, and anyone else's takes the rest of their device with it. */
export function remove(session: Session, state: State, number: number): unknown {
  const seat = seatAt(state, number);
  const mine = heldBy(seat, session.member.value);
  const who = (at: State): string[] => (mine ? [seat.name] : namesOf(at, seat.member));
  const names = who(state);
  return askIf(isUnderWay(state) || names.length > 1, {
    ...words.remove(names, isUnderWay(state), mine),
    act: () => session.request({ case: mine ? "leave" : "remove", value: { seat: number } }),
    stands: (now) => heldBy(seatAt(now, number), seat.member) && who(now).length === names.length,
  });
}

export function OpenQuestion({ state }: { state: State }): JSX.Element | null {
  const question = asked.value;
  const stands = question?.stands(state);
  useEffect(() => dismiss, []);
  useEffect(() => void (stands === false && dismiss()), [stands]);
  if (!question || !stands) return null;
  const agree = async (): Promise<void> => {
    await question.act();
    dismiss();
  };
  return (
    <Dialog title={question.title} onClose={dismiss}>
      <p>
        <Sentence words={question.sentence} names={state.seats.map(({ name }) => name)} />
      </p>
      <div class="pair">
        <Button onClick={dismiss}>{words.cancel}</Button>
        <Button class="danger" onClick={agree}>
          {question.verb}
        </Button>
      </div>
    </Dialog>
  );
}
