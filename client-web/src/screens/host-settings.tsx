// The settings that the host can change at any time, in the lobby or from the gear.

import { Access, type State } from "@ladders/client/proto";
import type { JSX } from "preact";
import type { Session } from "../room/session";
import { text } from "../text/page";
import { Choice, Switch } from "../ui/controls";

const TURN_SECONDS = [10, 30, 60];
const NO_LIMIT = 0;
const words = text.lobby;

interface HostSettingsProps {
  session: Pick<Session, "isHost" | "request">;
  state: Pick<State, "turnSeconds" | "access" | "givenNames">;
}

export function HostSettings({ session, state }: HostSettingsProps): JSX.Element {
  const { turnSeconds, access, givenNames } = state;
  if (!session.isHost) {
    return <p class="hint">{words.limitIs(turnSeconds)}</p>;
  }
  const isPrivate = access === Access.PRIVATE;
  // A room made by another client can have any limit.
  const limits = new Set([...TURN_SECONDS, turnSeconds, ...(isPrivate ? [NO_LIMIT] : [])]);
  const choices = [...limits].sort((a, b) => (a || Infinity) - (b || Infinity));
  return (
    <>
      <Choice
        label={words.turnTime}
        value={turnSeconds}
        options={choices.map((seconds) => [seconds, words.limit(seconds)])}
        onChange={(turnSeconds) => session.request({ case: "configure", value: { turnSeconds } })}
      />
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
