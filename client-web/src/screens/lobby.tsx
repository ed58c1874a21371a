// A room before its game: the invitation, the seats and the board.

import { Access, Phase } from "@ladders/client/proto";
import { isEmpty, rulesOf } from "@ladders/client/state";
import type { JSX } from "preact";
import { Icon } from "../art/icons";
import { Logo } from "../art/logo";
import { VerdictButton } from "../dice/verdict-button";
import { Audience } from "../play/players";
import { LevelPicker } from "../setup/level-picker";
import { text } from "../text/first";
import { Button, Choice, IconButton } from "../ui/controls";
import { useSecondsLeft } from "../ui/countdown";
import { Invite } from "../ui/invite";
import { BoardCard } from "./board-card";
import { leave } from "./confirm";
import { ConnectionStatus } from "./connection-status";
import { HostSettings } from "./host-settings";
import { QuizCard } from "./quiz/card";
import { type RoomProps, SeatList, SpectatorActions } from "./seats";
import { TableCard } from "./table/on-demand";
import "./lobby.css";

const words = text.lobby;

function SeatCount({ session, state }: RoomProps): JSX.Element {
  return (
    <Choice
      label={words.seats}
      value={state.seats.length}
      options={[2, 3, 4].map((n) => [n, n, !state.seats.slice(n).every(isEmpty)])}
      onChange={(seats) => session.request({ case: "configure", value: { seats } })}
    />
  );
}

/** Bots have a level only where there is something to choose. */
function NewBots({ session, state }: RoomProps): JSX.Element | null {
  if (!rulesOf(state).choice || !state.seats.some(isEmpty)) return null;
  if (!session.isHost) return <p class="hint">{text.levels.is(state.botLevel)}</p>;
  return (
    <LevelPicker
      label={text.levels.ofNewBots}
      level={state.botLevel}
      onChange={(botLevel) => session.request({ case: "configure", value: { botLevel } })}
    />
  );
}

function StartControl({ session, state }: RoomProps): JSX.Element {
  const seconds = useSecondsLeft(session.deadline.value);
  if (session.mayStartOrResume) {
    return (
      <Button
        icon="play"
        class="primary big"
        onClick={() => session.request({ case: "start", value: {} })}
      >
        {text.play}
      </Button>
    );
  }
  return (
    <div class="card stack waiting">
      <p>
        <Icon name="clock" />
        {state.access === Access.QUICK
          ? words.startsIn(seconds ?? 0)
          : state.table?.round?.phase === Phase.PLAYING
            ? words.startsIn(0)
            : words.waiting}
      </p>
      <SpectatorActions session={session} state={state} />
    </div>
  );
}

export function Lobby(props: RoomProps): JSX.Element {
  const { session, state } = props;
  // The result's card has a Leave and a verdict of its own.
  const resultShown = session.results.shownOver(state) !== undefined;
  const check = session.results.check.value;
  return (
    <main class="lobby">
      <div class="top">
        {!resultShown && (
          <IconButton icon="back" label={text.leave} onClick={() => leave(session)} />
        )}
        <h1 class="sr-only">{words.title}</h1>
        <ConnectionStatus session={session} />
        <Logo label={text.title} />
        <Audience count={session.spectators.value} />
      </div>
      <div class="lobby-cards">
        {state.table && <TableCard {...props} />}
        {!state.table && state.access !== Access.QUICK && (
          <section class="card lobby-invite">
            <Invite code={session.code.value} link={session.invite.value} />
          </section>
        )}
        <section class="card stack lobby-seats">
          <SeatList {...props} />
          {state.seats.some(isEmpty) && <p class="hint">{words.botsFill}</p>}
          <NewBots {...props} />
        </section>
        <section class="card stack">
          <BoardCard {...props} />
          {state.access === Access.PRIVATE && <QuizCard session={session} quiz={state.quiz} />}
          {session.isHost && <SeatCount {...props} />}
          <HostSettings {...props} />
          {check && !resultShown && (
            <div class="row">
              <span class="label">{words.lastGame}</span>
              <VerdictButton check={check} />
            </div>
          )}
        </section>
      </div>
      <div class="lobby-foot">
        <StartControl {...props} />
      </div>
    </main>
  );
}
