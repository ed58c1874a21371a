// On a game's result: the answers that this device may see, and practice at those that it missed.
import { heldBy } from "@ladders/client/state";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withWrongAnswers } from "../../questions/practice";
import { DownloadAnswers, MissedList, Scores } from "../../questions/report";
import { missedIn, papersOf } from "../../questions/tally";
import { createRoom } from "../../room/navigation";
import { reportText as words } from "../../text/rest";
import { Button } from "../../ui/controls";
import type { RoomProps } from "../seats";

/** So few would come round too often on a large board. */
const FEW = 8;

export function AnswerSummary({ session, state }: RoomProps): JSX.Element | null {
  const [revealed, setRevealed] = useState(false);
  const me = session.member.value;
  const people = state.seats.map((seat, i) => ({ ...seat, seat: i + 1 }));
  const { notes = [], dropped = 0 } = session.answers.value ?? {};
  const papers = papersOf(notes, people);
  if (papers.length === 0) return null;
  const missed = missedIn(papers).map(({ question }) => question);
  const practise = (): void => {
    const { board, rules, botLevel, seats } = state;
    const party = seats
      .filter((seat) => heldBy(seat, me))
      .map(({ name, piece, colour }) => ({ name, piece, colour }));
    const items = withWrongAnswers(missed);
    const variant = items.length <= FEW ? { preset: "little" } : { board, rules };
    const game = { ...variant, botLevel, seats: seats.length, questions: { items } };
    createRoom({ ...game, ...party[0] }, party);
  };
  // A TV is read by the whole room.
  if (session.mySeats.length === 0 && !revealed) {
    return <Button onClick={() => setRevealed(true)}>{words.answers}</Button>;
  }
  return (
    <div class="stack">
      <Scores papers={papers} />
      <MissedList papers={papers} title={papers.length > 1 ? words.mostMissed : words.toPractise} />
      {session.isLocal && missed.length > 0 && (
        <Button icon="restart" class="brand" onClick={practise}>
          {words.practise}
        </Button>
      )}
      {dropped > 0 && <p class="note">{words.dropped(dropped)}</p>}
      {(papers.length > 1 || papers[0]?.member !== me) && (
        <DownloadAnswers papers={papers} code={session.code.value} />
      )}
    </div>
  );
}
