// The wall: every table of a group on one screen, for its host or for a watcher.

import { ErrorCode, type GroupState, Phase } from "@ladders/client/proto";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Icon } from "../art/icons";
import { hostToken } from "../room/hosted-groups";
import { leaveRoom, watchRoom } from "../room/navigation";
import { explain } from "../room/refusals";
import { ConnectionStatus } from "../screens/connection-status";
import { Connecting, Notice } from "../screens/notice";
import { RoundClock } from "../screens/table/round-clock";
import { useTutorialFor } from "../screens/tutorial";
import { text } from "../text/first";
import { tableText, wallText as words } from "../text/rest";
import { IconButton } from "../ui/controls";
import { adoptStyles } from "../ui/on-demand";
import { useWakeLock } from "../ui/wake-lock";
import { MostMissed } from "./answers";
import { Controls, type Visitor } from "./controls";
import { Enlarged } from "./enlarged";
import { Tables } from "./grid";
import { JoinBadge, Poster } from "./poster";
import { WallSession } from "./session";
import styles from "./wall.css" with { type: "text" };

adoptStyles(styles);

interface WallProps {
  code: string;
  /** Set for someone who came by the players' link, which never hosts. */
  visitor?: Visitor;
}

export function RoundStatus({
  session,
  state,
}: {
  session: WallSession;
  state: GroupState;
}): JSX.Element {
  const { number = 1, phase, paused } = state.round ?? {};
  return (
    <>
      <p class="pill" role="status">
        {phase === Phase.FINISHED ? words.roundOver(number) : tableText.round(number)}
        {paused && (
          <b class="tag wall-paused">
            <Icon name="pause" />
            {text.game.paused}
          </b>
        )}
      </p>
      <RoundClock round={state.round} offset={session.clockOffset.value} />
    </>
  );
}

function Overview(props: {
  session: WallSession;
  state: GroupState;
  visitor?: Visitor;
}): JSX.Element {
  const { session, state } = props;
  const [enlarged, setEnlarged] = useState("");
  const [lastEnlarged, setLastEnlarged] = useState("");
  useWakeLock(true);
  useTutorialFor(state);
  if (state.rooms.includes(enlarged)) {
    const close = (): void => {
      setLastEnlarged(enlarged);
      setEnlarged("");
    };
    return <Enlarged session={session} code={enlarged} onClose={close} />;
  }
  const inLobby = state.round?.phase === Phase.LOBBY;
  return (
    <main class={inLobby ? "wall gathering" : "wall"}>
      <h1 class="sr-only">{words.title}</h1>
      <div class="top">
        <IconButton icon="back" label={text.home} onClick={leaveRoom} />
        <ConnectionStatus session={session} />
        <RoundStatus session={session} state={state} />
        {inLobby && <p class="pill">{words.here(session.people.value)}</p>}
      </div>
      {inLobby ? <Poster session={session} /> : <JoinBadge session={session} />}
      <Tables session={session} state={state} focused={lastEnlarged} onEnlarge={setEnlarged} />
      <Controls {...props} />
      {state.quiz && session.isHost && !inLobby && <MostMissed session={session} />}
    </main>
  );
}

export function useWallSession(code: string, token?: string): WallSession {
  const session = useMemo(() => new WallSession(code, token), [code]);
  useLayoutEffect(() => () => session.close(), [session]);
  return session;
}

/** In place of a wall that has ended, or is yet to come. */
export function NoWall({ session }: { session: WallSession }): JSX.Element {
  const ended = session.ended.value;
  if (!ended) return <Connecting session={session} />;
  return <Notice sentence={ended.code === ErrorCode.ROOM_ENDED ? words.ended : explain(ended)} />;
}

export function Wall({ code, visitor }: WallProps): JSX.Element {
  const session = useWallSession(code, visitor ? undefined : hostToken(code));
  const isRoom = session.isRoom.value;
  useLayoutEffect(() => void (isRoom && watchRoom(code)), [isRoom]);
  const state = session.state.value;
  if (!state || session.ended.value) return <NoWall session={session} />;
  return <Overview session={session} state={state} visitor={visitor} />;
}
