// A room, at whatever point it has reached.

import { Phase } from "@ladders/client/proto";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Animator } from "../play/animator";
import type { Session } from "../room/session";
import { ConfirmDialog } from "./confirm";
import { Game } from "./game";
import { Lobby } from "./lobby";
import { Connecting, Ended, Outdated } from "./notice";
import { ResultCard } from "./result";
import { AtTable } from "./table/on-demand";

/** Feeds the session's states to an animator, so that neither has to import the other. */
export function useAnimator(session: Session): Animator {
  const animator = useMemo(() => new Animator(), [session]);
  useLayoutEffect(() => {
    const detach = session.attach(animator);
    return () => {
      detach();
      animator.stop();
    };
  }, [session, animator]);
  return animator;
}

function LobbyOrGame({ session }: { session: Session }): JSX.Element {
  const animator = useAnimator(session);
  const state = animator.settled.value;
  if (!state) return <Connecting session={session} />;
  const result = session.results.shownOver(state);
  return (
    <>
      <div inert={result !== undefined}>
        {state.phase === Phase.LOBBY && !session.isLocal ? (
          <Lobby session={session} state={state} />
        ) : (
          <Game session={session} state={state} animator={animator} />
        )}
        {state.table && <AtTable session={session} state={state} />}
      </div>
      {result && <ResultCard key={result.check} session={session} state={state} result={result} />}
      <ConfirmDialog state={session.state.value ?? state} />
    </>
  );
}

export function Room({ session }: { session: Session }): JSX.Element {
  const refusal = session.ended.value;
  if (refusal) return <Ended refusal={refusal} code={session.code.value} />;
  if (session.outdated.value) return <Outdated side={session.outdated.value} />;
  return <LobbyOrGame session={session} />;
}
