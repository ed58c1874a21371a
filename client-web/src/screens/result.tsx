// The end of a game: the winner, the score, the chart, the review, the dice check and the rematch.

import { Phase, type Seat, type State } from "@ladders/client/proto";
import { heldBy, mayPlayAgain, namesOf, seatAt } from "@ladders/client/state";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { paint } from "../art/colours";
import { Icon } from "../art/icons";
import { OUTFITS, PieceIcon } from "../art/pieces";
import { Podium } from "../art/podium";
import { VerdictButton } from "../dice/verdict-button";
import { ChanceChart } from "../play/chance-chart";
import { idOf, type Result } from "../room/results";
import { hrefOf } from "../route";
import { text } from "../text/first";
import { Button, IconButton } from "../ui/controls";
import { useSecondsLeft } from "../ui/countdown";
import { isDialogShown, useEscape } from "../ui/dialog";
import { onDemand } from "../ui/on-demand";
import { Sentence } from "../ui/sentence";
import { leave } from "./confirm";
import { AnswerSummary } from "./quiz/on-demand";
import type { RoomProps } from "./seats";
import { Ranking } from "./table/on-demand";
import { TurnBanner } from "./turn-banner";
import "./result.css";

const SCRAPS = 60;
const words = text.result;

const ReviewList = onDemand(async () => (await import("../review/list")).ReviewList);

function Confetti(): JSX.Element {
  // Steps of an irrational size scatter evenly, and give the same picture at every render.
  const scatter = (i: number, step: number): number => (i * step) % 1;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: SCRAPS }, (_, i) => (
        <i
          style={{
            left: `${scatter(i, Math.SQRT2) * 100}%`,
            background: paint(OUTFITS[i % OUTFITS.length]?.colour ?? 0),
            "--when": scatter(i, Math.E),
            "--drift": scatter(i, Math.LN2) - 0.5,
          }}
        />
      ))}
    </div>
  );
}

function Score({ seats }: { seats: Seat[] }): JSX.Element {
  return (
    <div class="score">
      <span class="hint" aria-hidden="true">
        {words.score}
      </span>
      <ul aria-label={words.score}>
        {seats.map(({ name, piece, colour, wins }) => (
          <li>
            <PieceIcon piece={piece} colour={colour} />
            <bdi class="sr-only" translate={false}>
              {name}
            </bdi>
            {wins}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What has happened to the room since: a request for a rematch, the lobby, or the next game. */
function RoomStatus({
  session,
  state,
  movedOn,
}: RoomProps & { movedOn: boolean }): JSX.Element | null {
  const seconds = useSecondsLeft(session.deadline.value);
  if (movedOn && state.phase === Phase.LOBBY) return <p class="note">{words.lobbyOpen}</p>;
  if (movedOn) {
    return (
      <>
        <p class="note">{words.nextBegun}</p>
        <TurnBanner session={session} state={state} />
      </>
    );
  }
  if (!mayPlayAgain(state)) return <p class="note">{words.roundOver}</p>;
  const agreed = state.rematch.flatMap((member) => namesOf(state, member));
  if (agreed.length === 0) return null;
  const asked = session.mySeats.length > 0 && !state.rematch.includes(session.member.value);
  return (
    <div class="note">
      <p>
        <Sentence words={words.agreed(agreed, asked)} names={agreed} />
      </p>
      <p aria-live="off">{text.lobby.startsIn(seconds ?? 0)}</p>
    </div>
  );
}

function NextButton({
  session,
  state,
  movedOn,
}: RoomProps & { movedOn: boolean }): JSX.Element | null {
  const plays = session.isHost || session.mySeats.length > 0;
  const agreed = !movedOn && state.rematch.includes(session.member.value);
  const isOffer =
    plays && (movedOn ? state.phase === Phase.LOBBY && !state.table : mayPlayAgain(state));
  const offer = state.table ? words.playAgain : words.rematch;
  if (!isOffer && !movedOn) return null;
  return (
    <Button
      icon={isOffer ? "restart" : "next"}
      class="primary"
      disabled={agreed}
      onClick={() => (movedOn ? session.results.dismiss() : session.restart(state))}
    >
      {isOffer ? offer : words.toNext}
    </Button>
  );
}

/** A group's record names nobody, and its host may since have changed a name. */
const withPresentNames = (seats: Seat[], state: State): Seat[] =>
  seats.map((seat, i) => {
    const now = seatAt(state, i + 1);
    return heldBy(now, seat.member) ? { ...seat, name: now.name } : seat;
  });

export function Champion({ result, session, state }: RoomProps & { result: Result }): JSX.Element {
  const { places, ranks, timeUp, rolls } = result;
  const seats = state.table ? withPresentNames(result.seats, state) : result.seats;
  const winner = seats[result.winner - 1];
  const placed = places.flatMap((seat) => seats[seat - 1] ?? []);
  return (
    <div class="champion">
      {placed.length > 1 ? (
        <Podium placed={placed} label={words.places} />
      ) : (
        winner && (
          <span class="medal" style={{ "--seat": paint(winner.colour) }}>
            <PieceIcon piece={winner.piece} colour={winner.colour} />
          </span>
        )
      )}
      <h2>
        {winner ? (
          <Sentence words={words.winner(winner.name)} names={[winner.name]} />
        ) : timeUp ? (
          words.timeUp
        ) : (
          words.noWinner
        )}
      </h2>
      <p class="hint">{words.rolls(rolls)}</p>
      {state.table && ranks.length > 0 && placed.length < 2 && (
        <Ranking seats={seats} ranks={ranks} me={session.member.value} />
      )}
      {!state.table && seats.some(({ wins }) => wins > 0) && <Score seats={seats} />}
    </div>
  );
}

export function ResultCard({ result, ...room }: RoomProps & { result: Result }): JSX.Element {
  const { session, state } = room;
  const { check } = result;
  const record = check.record.value;
  const movedOn = check.id !== idOf(state);
  const card = useRef<HTMLElement>(null);
  const close = (): void => session.results.dismiss();
  useEffect(() => card.current?.focus(), []);
  useEscape(() => !isDialogShown(), close);
  return (
    <div class="result-layer">
      {result.winner > 0 && <Confetti />}
      <section class="result card" aria-label={words.title} tabIndex={-1} ref={card}>
        <IconButton icon="close" class="small" label={words.seeBoard} onClick={close} />
        <Champion {...room} result={result} />
        {session.answers.value && <AnswerSummary {...room} />}
        {record && <ChanceChart record={record} pushed={session.odds.of(check.id)} />}
        <div class="row">
          <VerdictButton check={check} />
          <a class="button small" href={hrefOf(`/g/${check.id}`)} target="_blank" rel="noreferrer">
            <Icon name="play" />
            {words.replay}
          </a>
        </div>
        {record?.rules?.choice && !record.asked && <ReviewList id={check.id} record={record} />}
        <div class="onward stack">
          <div class="stack" aria-live="polite">
            <RoomStatus {...room} movedOn={movedOn} />
          </div>
          <div class="row">
            {state.table ? (
              !movedOn && <Button onClick={close}>{text.done}</Button>
            ) : (
              <Button onClick={() => leave(session)}>{text.leave}</Button>
            )}
            <NextButton {...room} movedOn={movedOn} />
          </div>
        </div>
      </section>
    </div>
  );
}
