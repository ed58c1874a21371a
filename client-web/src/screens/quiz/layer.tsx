// A room's open question, and this device's answer to it.
import { mayAnswer } from "@ladders/client/state";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Animator } from "../../play/animator";
import type { Reply } from "../../questions/asking";
import { QuestionOverlay } from "../../questions/overlay";
import type { RoomProps } from "../seats";
import { isCurrent } from "../turn";
import { TurnTimer } from "../turn-banner";

export function QuestionLayer(props: RoomProps & { animator: Animator }): JSX.Element {
  const { session, state, animator } = props;
  const { turn } = state;
  const [sent, setSent] = useState(0);
  const reply = async (given: Reply): Promise<void> => {
    setSent(turn);
    if (!(await session.request({ case: "answer", value: { turn, ...given } }))) setSent(0);
  };
  return (
    <QuestionOverlay
      animator={animator}
      state={state}
      timer={<TurnTimer session={session} state={state} />}
      onReply={mayAnswer(state, session.member.value) ? reply : undefined}
      waiting={sent === turn || !isCurrent(props)}
    />
  );
}
