// A room's game with nothing to press and no way in. It shows the present, so it follows a rematch.

import { Phase, type State } from "@ladders/client/proto";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BoardView } from "../play/board-view";
import { oddsAt } from "../play/chances";
import { Dice, GameLayout, Log } from "../play/layout";
import { Players } from "../play/players";
import { explain } from "../room/refusals";
import { idOf } from "../room/results";
import type { Session } from "../room/session";
import { ConnectionStatus } from "../screens/connection-status";
import { Connecting, Notice, Outdated } from "../screens/notice";
import { QuestionLayer } from "../screens/quiz/on-demand";
import { Champion } from "../screens/result";
import { useAnimator } from "../screens/room";
import type { RoomProps } from "../screens/seats";
import { TurnBanner } from "../screens/turn-banner";
import { useTutorialFor } from "../screens/tutorial";
import { text } from "../text/first";
import { adoptStyles } from "../ui/on-demand";
import styles from "./game.css" with { type: "text" };

adoptStyles(styles);

/** Over the board, before a game and after it. */
function Interval({ session, state }: RoomProps): JSX.Element | null {
  const result = state.finished && session.results.shownOver(state);
  if (!result && state.phase !== Phase.LOBBY) return null;
  return (
    <div class="over">
      <div class="card interval">
        {result ? <Champion {...{ session, state, result }} /> : <p>{text.lobby.waiting}</p>}
      </div>
    </div>
  );
}

interface WatchedProps {
  session: Session;
  /** Told of each state once its moves have been shown. */
  onShown?(state: State): void;
  /** For the top bar. */
  children?: ComponentChildren;
}

export function WatchedGame({ session, onShown, children }: WatchedProps): JSX.Element {
  const animator = useAnimator(session);
  const state = animator.settled.value;
  useTutorialFor(state ?? {});
  useLayoutEffect(() => state && onShown?.(state), [state]);
  if (session.ended.value) return <Notice sentence={explain(session.ended.value)} />;
  if (session.outdated.value) return <Outdated side={session.outdated.value} />;
  if (!state) return <Connecting session={session} />;
  const room = { session, state };
  return (
    <GameLayout state={state} class="watching">
      <div class="top">
        <ConnectionStatus session={session} />
        {children}
      </div>
      <Players
        state={state}
        odds={oddsAt(state, session.odds.of(idOf(state)))}
        emotes={session.emotes.value}
      />
      <BoardView animator={animator} state={state}>
        {state.quiz && <QuestionLayer {...room} animator={animator} />}
        <Interval {...room} />
      </BoardView>
      <div class="console card">
        <Log animator={animator} />
        <TurnBanner {...room} />
        <div class="dock">
          <Dice animator={animator} state={state} />
        </div>
      </div>
    </GameLayout>
  );
}
