// The wall as `?embed` shows it: the round and the tables. It never hosts, and has no way in.
import type { JSX } from "preact";
import { ConnectionStatus } from "../screens/connection-status";
import { wallText as words } from "../text/rest";
import { Tables } from "./grid";
import { NoWall, RoundStatus, useWallSession } from "./wall";

export function BareWall({ code }: { code: string }): JSX.Element {
  const session = useWallSession(code);
  const state = session.state.value;
  if (!state || session.ended.value) return <NoWall session={session} />;
  return (
    <main class="wall">
      <h1 class="sr-only">{words.title}</h1>
      <div class="top">
        <ConnectionStatus session={session} />
        <RoundStatus session={session} state={state} />
      </div>
      <Tables session={session} state={state} />
    </main>
  );
}
