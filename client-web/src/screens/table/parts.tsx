// What a room's screens have only at a group's table.

import { Phase } from "@ladders/client/proto";
import { givesNames, seatAt } from "@ladders/client/state";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Session } from "../../room/session";
import { text } from "../../text/first";
import { tableText as words } from "../../text/rest";
import { Button } from "../../ui/controls";
import { adoptStyles } from "../../ui/on-demand";
import { Sentence } from "../../ui/sentence";
import type { RoomProps } from "../seats";
import { addingCompanion, CompanionDialog } from "./companion";
import { NamePrompt } from "./name-prompt";
import { RoundClock } from "./round-clock";
import styles from "./table.css" with { type: "text" };

export { Ranking } from "./ranking";

adoptStyles(styles);

function mayChooseName({ session, state }: RoomProps): boolean {
  const [seat] = session.mySeats;
  return seat !== undefined && !givesNames(state) && !seatAt(state, seat).renamed;
}

/** The clock is the room's own, and does not wait for the animation. */
function Clock({ session }: { session: Session }): JSX.Element {
  return (
    <RoundClock round={session.state.value?.table?.round} offset={session.clockOffset.value} />
  );
}

/** In a game's top bar. */
export function TableBadge({ session, state }: RoomProps): JSX.Element {
  return (
    <>
      <p class="pill">{words.table(state.table?.number ?? 0)}</p>
      <Clock session={session} />
    </>
  );
}

/** `onDone` puts away whatever holds the buttons. */
export function TableActions(props: RoomProps & { onDone?(): void }): JSX.Element {
  const { session, state, onDone } = props;
  const mine = session.mySeats.length;
  const rename = (): void => {
    onDone?.();
    session.named.value = false;
  };
  const addCompanion = (): void => {
    onDone?.();
    addingCompanion.value = true;
  };
  return (
    <>
      {state.phase !== Phase.LOBBY && mayChooseName(props) && (
        <Button icon="pencil" class="small" onClick={rename}>
          {words.name.change}
        </Button>
      )}
      {mine > 0 && mine < state.seats.length && (
        <Button icon="plus" class="small" onClick={addCompanion}>
          {text.seats.addPerson}
        </Button>
      )}
    </>
  );
}

/** In a lobby, in place of the invitation. */
export function TableCard(props: RoomProps): JSX.Element {
  const { session, state } = props;
  const { number = 0, round, standings = [] } = state.table ?? {};
  const mine = standings.filter(({ seat, games }) => games && session.mySeats.includes(seat));
  return (
    <section class="card stack lobby-invite table-card">
      <div class="row">
        <h2 class="code">{words.table(number)}</h2>
        <p class="pill">{words.round(round?.number ?? 1)}</p>
        <Clock session={session} />
      </div>
      {mine.map(({ name, placings }) => {
        const places = placings.map(({ place }) => place);
        return (
          <p class="hint">
            <Sentence words={words.placesSoFar(name, places)} names={[name]} />
          </p>
        );
      })}
      <TableActions {...props} />
    </section>
  );
}

/** When the host starts a round, the last one's result must not hide the new game. */
function useFreshRound({ session }: RoomProps): void {
  const round = session.state.value?.table?.round;
  const begun = round && (round.phase === Phase.LOBBY ? round.number - 1 : round.number);
  const seen = useRef(begun);
  useEffect(() => {
    if (begun !== seen.current && round?.phase === Phase.PLAYING) session.results.dismiss();
    seen.current = begun;
  }, [begun]);
}

/** What lasts from a lobby into its game. */
export function AtTable(props: RoomProps): JSX.Element {
  useFreshRound(props);
  return (
    <>
      {!props.session.named.value && mayChooseName(props) && <NamePrompt {...props} />}
      {addingCompanion.value && <CompanionDialog {...props} />}
    </>
  );
}
