// Whose turn it is, and how long is left of it.

import { isServerBot, seatAt } from "@ladders/client/state";
import type { JSX } from "preact";
import { paint } from "../art/colours";
import { PieceIcon } from "../art/pieces";
import { counting } from "../play-settings";
import { aidsText, quizText, text } from "../text/first";
import { useSecondsLeft } from "../ui/countdown";
import { Sentence } from "../ui/sentence";
import type { RoomProps } from "./seats";

const HURRY_SECONDS = 5;
const words = text.game;

function headline({ session, state }: RoomProps): string {
  if (state.paused) return words.paused;
  if (counting.value) return aidsText.tapNext;
  if (!state.next) return state.rolls || state.finished ? words.over : words.ready;
  if (state.asleep) return words.asleep;
  const seats = session.mySeats;
  const alone = seats.length === 1 && seats[0] === state.next;
  const { name } = seatAt(state, state.next);
  if (state.asked) return alone ? quizText.yourQuestion : quizText.questionFor(name);
  if (state.rolled) return alone ? words.yourChoice : words.choiceOf(name);
  return alone ? words.yourTurn : words.turnOf(name);
}

export function TurnTimer({ session, state }: RoomProps): JSX.Element | null {
  const seat = state.seats[state.next - 1];
  const still = state.paused || state.asleep || session.interruption.value;
  const timed = seat && !still && !isServerBot(seat) && !seat.covered;
  const live = session.state.value;
  const current = live?.turn === state.turn && !live.asked === !state.asked;
  const seconds = useSecondsLeft(timed && current ? session.deadline.value : undefined);
  if (seconds === undefined) return null;
  return (
    <span
      role="timer"
      translate={false}
      class={seconds <= HURRY_SECONDS ? "timer hurry" : "timer"}
      aria-label={words.secondsLeft(seconds)}
      style={{ "--left": seconds / (state.asked ? state.answerSeconds : state.turnSeconds) }}
    >
      {seconds}
    </span>
  );
}

export function TurnBanner({ session, state }: RoomProps): JSX.Element {
  const seat = state.seats[state.next - 1];
  return (
    <div class="turn" style={{ "--seat": seat ? paint(seat.colour) : "var(--line)" }}>
      {seat && <PieceIcon piece={seat.piece} colour={seat.colour} />}
      <p role="status">
        <Sentence words={headline({ session, state })} names={seat ? [seat.name] : []} />
      </p>
      {!state.asked && <TurnTimer session={session} state={state} />}
    </div>
  );
}
