// A game as it is played or watched.

import { Gesture } from "@ladders/client/proto";
import {
  boardOf,
  finalSeats,
  heldBy,
  isUnderWay,
  lastSquare,
  namesOf,
} from "@ladders/client/state";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EmoteArt } from "../art/emotes";
import { Icon } from "../art/icons";
import { Logo } from "../art/logo";
import type { Picker } from "../art/spots";
import { VerdictButton } from "../dice/verdict-button";
import type { Animator } from "../play/animator";
import { BoardView } from "../play/board-view";
import { oddsAt } from "../play/chances";
import { Dice, GameLayout, Log } from "../play/layout";
import { Audience, Players } from "../play/players";
import { countAlong, readAloud, speed } from "../play-settings";
import { idOf } from "../room/results";
import type { Session } from "../room/session";
import { text } from "../text/first";
import { Button, IconButton } from "../ui/controls";
import { Invite } from "../ui/invite";
import { Sentence } from "../ui/sentence";
import { useWakeLock } from "../ui/wake-lock";
import { AidButtons, Aids } from "./aids/on-demand";
import { ConnectionStatus } from "./connection-status";
import { Options, OptionsAloud, usePicker } from "./options";
import { QuestionLayer } from "./quiz/on-demand";
import { RollButton } from "./roll-button";
import { type RoomProps, SpectatorActions } from "./seats";
import { SpeedButton } from "./speed-button";
import { TableBadge } from "./table/on-demand";
import { TurnBanner } from "./turn-banner";

const GESTURES = [
  Gesture.WAVE,
  Gesture.CLAP,
  Gesture.LAUGH,
  Gesture.WOW,
  Gesture.CRY,
  Gesture.LUCK,
];
/** On a board this small, counting along and reading aloud are offered in the game itself. */
const LITTLE_SQUARES = 30;
const words = text.game;

function Emotes({ session }: { session: Session }): JSX.Element {
  const [expanded, setExpanded] = useState(false);
  const send = (gesture: Gesture, button: HTMLElement): void => {
    const seat = session.mySeats.find((mine) => mine === session.state.value?.next);
    button.closest(".emotes")?.querySelector("button")?.focus();
    setExpanded(false);
    void session.request({ case: "emote", value: { seat, gesture } });
  };
  return (
    <div class="emotes">
      <IconButton
        icon="smile"
        label={words.emotes}
        aria-expanded={expanded}
        onClick={() => setExpanded(!expanded)}
      />
      {expanded && (
        <div class="card">
          {GESTURES.map((gesture) => (
            <IconButton
              label={words.gestures[gesture] ?? ""}
              onClick={({ currentTarget }) => send(gesture, currentTarget)}
            >
              <EmoteArt gesture={gesture} />
            </IconButton>
          ))}
        </div>
      )}
    </div>
  );
}

function Paused({ session }: { session: Session }): JSX.Element {
  return (
    <div class="over">
      <div class="card stack paused">
        <Icon name="pause" />
        <p>{words.isPaused}</p>
        {session.mayStartOrResume && (
          <Button class="primary" onClick={() => session.request({ case: "pause", value: {} })}>
            {text.goOn}
          </Button>
        )}
      </div>
    </div>
  );
}

/** A TV has no card to wear the crown on, and nor has a host who sat down after the game's end. */
function HostWithoutCard({ session, state }: RoomProps): JSX.Element | null {
  if (!state.host || finalSeats(state).some((seat) => heldBy(seat, state.host))) return null;
  const [name] = namesOf(state, state.host);
  return (
    <p class="hint tag host-line">
      <Icon name="crown" />
      <span>
        {name ? (
          <Sentence words={words.hostIs(name)} names={[name]} />
        ) : (
          text.seats.seatlessHost(session.isHost, state.hostAway)
        )}
      </span>
    </p>
  );
}

function Action(props: RoomProps & { onPick?: Picker }): JSX.Element {
  const { rolled, turn } = props.state;
  const { mySeats } = props.session;
  if (mySeats.length === 0) return <SpectatorActions {...props} />;
  if (rolled && mySeats.includes(rolled.seat))
    return <Options key={turn} {...props} rolled={rolled} />;
  return <RollButton {...props} />;
}

export function Game({ animator, ...props }: RoomProps & { animator: Animator }): JSX.Element {
  const { session, state } = props;
  const { results, isLocal, mySeats } = session;
  useWakeLock(isUnderWay(state) && !state.paused && !state.asleep);
  const onPick = usePicker(props);
  const resultShown = results.shownOver(state) !== undefined;
  const over = state.finished && results.latest.value?.check.id === idOf(state);
  const seated = mySeats.length > 0;
  const isLittle = lastSquare(boardOf(state)) <= LITTLE_SQUARES;
  const aided = countAlong.value || readAloud.value || speed.value > 1;
  const check = results.check.value;
  // A restart can go straight on to the next game, and must not hide that the last was forged.
  const warn =
    check?.verdict.value?.kind === "forged" && !session.state.value?.finished && !resultShown;
  return (
    <GameLayout state={state} class={seated ? "" : "watching"}>
      <div class="top">
        <ConnectionStatus session={session} />
        {isLocal && !warn && (
          <>
            <SpeedButton />
            {isLittle ? <AidButtons /> : <Logo label={text.title} />}
          </>
        )}
        {state.table && <TableBadge {...props} />}
        {!isLocal && !state.table && (
          <p class="pill room-code">
            <span class="sr-only">{text.invite.code}</span>
            <span translate={false}>{session.code.value}</span>
          </p>
        )}
        <Audience count={session.spectators.value} />
        {warn && <VerdictButton check={check} />}
      </div>
      <Players
        state={state}
        odds={oddsAt(state, session.odds.of(idOf(state)))}
        mine={mySeats.length === state.seats.length ? [] : mySeats}
        host={isLocal ? 0 : state.host}
        emotes={session.emotes.value}
      />
      <BoardView animator={animator} state={state} onPick={onPick} skippable={isLocal}>
        {aided && <Aids session={session} animator={animator} />}
        {state.quiz && <QuestionLayer {...props} animator={animator} />}
        {state.paused && <Paused session={session} />}
      </BoardView>
      <div class="console card">
        <Log animator={animator} />
        {!isLocal && <HostWithoutCard {...props} />}
        <TurnBanner {...props} />
        <OptionsAloud state={state} />
        {!seated && !isLocal && (
          <Invite code={session.code.value} link={session.invite.value} poster />
        )}
        <div class="dock">
          <Dice animator={animator} state={state} />
          <Action {...props} onPick={onPick} />
          {over && !resultShown ? (
            <IconButton
              icon="crown"
              class="brand"
              label={text.result.title}
              onClick={() => results.showAgain()}
            />
          ) : (
            seated && <Emotes session={session} />
          )}
        </div>
      </div>
    </GameLayout>
  );
}
