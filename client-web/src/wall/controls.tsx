// The wall's buttons: the host's for the round, and what a watcher may do.

import { type ErrorCode, type GroupState, Phase } from "@ladders/client/proto";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { IconName } from "../art/icons";
import { enterRoom } from "../room/navigation";
import { text } from "../text/first";
import { wallText } from "../text/rest";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Question } from "../ui/question";
import { Options } from "./options";
import { People } from "./people";
import { Results } from "./results";
import type { WallSession } from "./session";

const words = wallText.controls;

/** Someone who came by the players' link and has no seat. */
export interface Visitor {
  /** Why they were given none, if they asked for one. */
  refusal?: ErrorCode;
}

interface ControlsProps {
  session: WallSession;
  state: GroupState;
  visitor?: Visitor;
}

type Panel = "people" | "results" | "options";

/** Its requests name `round`, so a second press, or a second device's, cannot skip a round. */
function RoundButtons({ session, state }: ControlsProps): JSX.Element {
  const { number: round = 1, phase, paused } = state.round ?? {};
  const [asking, setAsking] = useState<"end" | "next">();
  const close = (): void => setAsking(undefined);
  const running = session.running.value;
  const end = () => session.request({ case: "endRound", value: { round } });
  const next = () => session.request({ case: "restart", value: { round } });
  if (phase === Phase.LOBBY) {
    return (
      <Button
        icon="play"
        class="primary big"
        disabled={session.people.value === 0}
        onClick={() => session.request({ case: "start", value: {} })}
      >
        {words.start}
      </Button>
    );
  }
  if (phase === Phase.FINISHED) {
    return (
      <Button icon="restart" class="primary" onClick={next}>
        {words.nextRound}
      </Button>
    );
  }
  return (
    <>
      <Button
        icon={paused ? "play" : "pause"}
        class="primary"
        onClick={() => session.request({ case: "pause", value: { paused: !paused } })}
      >
        {paused ? text.goOn : text.pause}
      </Button>
      <Button onClick={() => (running ? setAsking("end") : end())}>{words.endRound}</Button>
      <Button onClick={() => (running ? setAsking("next") : next())}>{words.nextRound}</Button>
      {asking === "end" && (
        <Question
          title={wallText.endRound.title}
          sentence={wallText.endRound.sentence(running)}
          verb={words.endRound}
          act={end}
          onClose={close}
        />
      )}
      {asking === "next" && (
        <Dialog title={wallText.nextRound.title} onClose={close}>
          <p>{wallText.nextRound.sentence(running)}</p>
          <div class="pair">
            <Button class="danger" onClick={next}>
              {wallText.nextRound.drop}
            </Button>
            <Button class="primary" onClick={async () => (await end()) && next()}>
              {wallText.nextRound.rank}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function SeatOffer({ code, refusal }: Visitor & { code: string }): JSX.Element {
  const why = refusal && wallText.noSeat[refusal];
  return (
    <>
      {why && (
        <p class="note" role="alert">
          {why}
        </p>
      )}
      <Button icon="person" class="brand" onClick={() => enterRoom(code, { watching: false })}>
        {why ? text.tryAgain : text.seats.takeSeat}
      </Button>
    </>
  );
}

/** A press changes the buttons, so the second of a double click would land on another. */
function ignoreRepeat(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

export function Controls(props: ControlsProps): JSX.Element {
  const { session, state, visitor } = props;
  const [shown, setShown] = useState<Panel>();
  const close = (): void => setShown(undefined);
  const opener = (panel: Panel, icon: IconName): JSX.Element => (
    <Button icon={icon} class="opener" title={words[panel]} onClick={() => setShown(panel)}>
      <span>{words[panel]}</span>
    </Button>
  );
  return (
    <section class="wall-controls" aria-label={words.label} onClickCapture={ignoreRepeat}>
      {/* A question that is open goes when its round does. */}
      {session.isHost && <RoundButtons key={state.round?.number} {...props} />}
      {visitor && <SeatOffer code={session.code} {...visitor} />}
      {session.isHost && opener("people", "people")}
      {opener("results", "trophy")}
      {session.isHost && opener("options", "wand")}
      {shown === "people" && <People session={session} codes={state.rooms} onClose={close} />}
      {shown === "results" && <Results session={session} onClose={close} />}
      {shown === "options" && <Options session={session} state={state} onClose={close} />}
    </section>
  );
}
