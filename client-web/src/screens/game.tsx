// A game as it is played or watched.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { paint } from "../art/colours";
import { EmoteArt } from "../art/emotes";
import { Icon } from "../art/icons";
import { Logo } from "../art/logo";
import { PieceIcon } from "../art/pieces";
import { VerdictButton } from "../dice/verdict-button";
import { BoardView } from "../play/board-view";
import { Audience, Players } from "../play/players";
import { Dice, Log, Table } from "../play/table";
import { Ending, Gesture } from "../proto";
import type { Session } from "../room/session";
import { isServerBot, seatAt } from "../room/state";
import { play } from "../sound";
import { text } from "../text/page";
import { Button, IconButton } from "../ui/controls";
import { useSecondsLeft } from "../ui/countdown";
import { Invite } from "../ui/invite";
import { Result } from "./result";
import { Onlooker, type RoomProps } from "./seats";

const GESTURES = [
  Gesture.WAVE,
  Gesture.CLAP,
  Gesture.LAUGH,
  Gesture.WOW,
  Gesture.CRY,
  Gesture.LUCK,
];
const HURRY_SECONDS = 5;
const words = text.game;

function headline({ session, state }: RoomProps): string {
  if (state.paused) return words.paused;
  if (!state.next) return state.rolls || state.finished ? words.over : words.ready;
  if (state.asleep) return words.asleep;
  const seats = session.mySeats;
  const alone = seats.length === 1 && seats[0] === state.next;
  return alone ? words.yourTurn : words.turnOf(seatAt(state, state.next).name);
}

function Turn({ session, state }: RoomProps): JSX.Element {
  const seat = state.seats[state.next - 1];
  const still = state.paused || state.asleep || session.trouble.value;
  const timed = seat && !still && !isServerBot(seat) && !seat.covered;
  const current = session.state.value?.turn === state.turn;
  const seconds = useSecondsLeft(timed && current ? session.deadline.value : undefined);
  return (
    <div class="turn" style={{ "--seat": seat ? paint(seat.colour) : "var(--line)" }}>
      {seat && <PieceIcon piece={seat.piece} colour={seat.colour} />}
      <p role="status">{headline({ session, state })}</p>
      {seconds !== undefined && (
        <span
          role="timer"
          class={seconds <= HURRY_SECONDS ? "timer hurry" : "timer"}
          aria-label={words.secondsLeft(seconds)}
          style={{ "--left": seconds / state.turnSeconds }}
        >
          {seconds}
        </span>
      )}
    </div>
  );
}

function RollButton({ session, state }: RoomProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const [sent, setSent] = useState(0);
  const { turn, next, paused } = state;
  const due = session.mySeats.includes(next) && session.state.value?.turn === turn && !paused;
  const enabled = due && sent !== turn && !session.trouble.value;
  const roll = async (): Promise<void> => {
    setSent(turn);
    if (!(await session.ask({ case: "roll", value: { turn } }))) setSent(0);
  };
  // A disabled button loses the focus, so it is handed back when each turn comes round.
  useEffect(() => {
    if (!enabled) return;
    if (document.activeElement === document.body) button.current?.focus();
    if (!session.isLocal) play("turn");
    document.title = words.titleOnTurn;
    const onKey = ({ key, target, repeat, ctrlKey, metaKey }: KeyboardEvent): void => {
      const wanted = key.toLowerCase() === "r" || (key === " " && target === document.body);
      const covered = button.current?.closest("[inert]");
      if (wanted && !covered && !repeat && !ctrlKey && !metaKey) button.current?.click();
    };
    addEventListener("keydown", onKey);
    return () => {
      document.title = text.title;
      removeEventListener("keydown", onKey);
    };
  }, [enabled, session]);
  return (
    <button
      type="button"
      class="button primary big roll"
      disabled={!enabled}
      onClick={roll}
      ref={button}
    >
      {words.roll}
    </button>
  );
}

function Emotes({ session }: { session: Session }): JSX.Element {
  const [open, setOpen] = useState(false);
  const send = (gesture: Gesture, button: HTMLElement): void => {
    const seat = session.mySeats.find((mine) => mine === session.state.value?.next);
    button.closest(".emotes")?.querySelector("button")?.focus();
    setOpen(false);
    void session.ask({ case: "emote", value: { seat, gesture } });
  };
  return (
    <div class="emotes">
      <IconButton
        icon="smile"
        label={words.emotes}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
      {open && (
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
        <p>{words.pausedByHost}</p>
        {session.isHost && (
          <Button class="primary" onClick={() => session.ask({ case: "pause", value: {} })}>
            {text.goOn}
          </Button>
        )}
      </div>
    </div>
  );
}

export function Game(props: RoomProps): JSX.Element {
  const { session, state } = props;
  const { stage, isLocal, mySeats } = session;
  const [dismissed, setDismissed] = useState("");
  const game = state.commitment.join();
  const over = state.finished && state.finished.ending !== Ending.RESTARTED;
  const seated = mySeats.length > 0;
  const check = session.check.value;
  // A restart can go straight on to the next game, and must not hide that the last was forged.
  const warn = check?.verdict.value?.kind === "forged" && !session.state.value?.finished;
  return (
    <Table state={state} class={seated ? "" : "watching"}>
      <div class="top">
        {isLocal ? (
          !warn && <Logo label={text.title} />
        ) : (
          <p class="pill room-code">
            <span class="sr-only">{text.invite.code}</span>
            {session.code.value}
          </p>
        )}
        <Audience count={session.watching.value} />
        {warn && <VerdictButton check={check} />}
      </div>
      <Players
        stage={stage}
        state={state}
        mine={mySeats.length === state.seats.length ? [] : mySeats}
        host={isLocal ? 0 : state.host}
        emotes={session.emotes.value}
      />
      <BoardView stage={stage} state={state}>
        {state.paused && <Paused session={session} />}
      </BoardView>
      <div class="console card">
        <Log stage={stage} state={state} />
        <Turn {...props} />
        {!seated && !isLocal && (
          <Invite code={session.code.value} link={session.invite.value} poster />
        )}
        <div class="dock">
          <Dice stage={stage} state={state} />
          {seated ? <RollButton {...props} /> : <Onlooker {...props} />}
          {over && dismissed === game ? (
            <IconButton
              icon="crown"
              class="brand"
              label={text.result.title}
              onClick={() => setDismissed("")}
            />
          ) : (
            seated && <Emotes session={session} />
          )}
        </div>
      </div>
      {over && dismissed !== game && <Result {...props} onClose={() => setDismissed(game)} />}
    </Table>
  );
}
