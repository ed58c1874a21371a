// The settings that the host can change at any time, in the lobby or from the gear.

import { Access, type State } from "@ladders/client/proto";
import type { JSX } from "preact";
import type { Session } from "../room/session";
import { quizText, text } from "../text/first";
import { Choice, Switch } from "../ui/controls";

const NO_LIMIT = 0;
const TURN_SECONDS = [10, 30, 60];
const ANSWER_SECONDS = [30, 60, 120, 300, NO_LIMIT];
const words = text.lobby;

interface HostSettingsProps {
  session: Pick<Session, "isHost" | "request">;
  state: Pick<State, "turnSeconds" | "access" | "givenNames" | "quiz" | "answerSeconds">;
}

/** A room made by another client can have any limit, so the `present` one is offered too. */
const limits = (usual: number[], present: number): [number, string][] =>
  [...new Set([...usual, present])]
    .sort((a, b) => (a || Infinity) - (b || Infinity))
    .map((seconds) => [seconds, words.limit(seconds)]);

export function HostSettings({ session, state }: HostSettingsProps): JSX.Element {
  const { turnSeconds, access, givenNames, quiz, answerSeconds } = state;
  if (!session.isHost) {
    return <p class="hint">{words.limitIs(turnSeconds)}</p>;
  }
  const isPrivate = access === Access.PRIVATE;
  return (
    <>
      <Choice
        label={words.turnTime}
        value={turnSeconds}
        options={limits(isPrivate ? [...TURN_SECONDS, NO_LIMIT] : TURN_SECONDS, turnSeconds)}
        onChange={(turnSeconds) => session.request({ case: "configure", value: { turnSeconds } })}
      />
      {quiz && (
        <Choice
          label={quizText.answerTime}
          value={answerSeconds}
          options={limits(ANSWER_SECONDS, answerSeconds)}
          onChange={(answerSeconds) =>
            session.request({ case: "configure", value: { answerSeconds } })
          }
        />
      )}
      {isPrivate && (
        <Switch
          label={words.givenNames}
          on={givenNames}
          onChange={(givenNames) => session.request({ case: "configure", value: { givenNames } })}
        />
      )}
    </>
  );
}
