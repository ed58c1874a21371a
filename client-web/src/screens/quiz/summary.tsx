// On a game's result: the answers that this device may see, and practice at those that it missed.
import { heldBy } from "@ladders/client/state";
import type { JSX } from "preact";
import { withWrongAnswers } from "../../questions/practice";
import { DownloadAnswers, MissedList, Scores } from "../../questions/report";
import { missedIn, papersOf } from "../../questions/tally";
import { createRoom } from "../../room/navigation";
import { reportText as words } from "../../text/rest";
import { Button } from "../../ui/controls";
import type { RoomProps } from "../seats";

export function AnswerSummary({ session, state }: RoomProps): JSX.Element | null {
  const me = session.member.value;
  const people = state.seats.map((seat, i) => ({ ...seat, seat: i + 1 }));
  const papers = papersOf(session.answers.value?.notes ?? [], people);
  if (papers.length === 0) return null;
  const missed = missedIn(papers).map(({ question }) => question);
  const practise = (): void => {
    const { board, rules, botLevel, seats } = state;
    const party = seats
      .filter((seat) => heldBy(seat, me))
      .map(({ name, piece, colour }) => ({ name, piece, colour }));
    const items = withWrongAnswers(missed);
    const game = { board, rules, botLevel, seats: seats.length, questions: { items } };
    createRoom({ ...game, ...party[0] }, party);
  };
  const ofOthers = papers.some(({ member }) => member !== me);
  return (
    <div class="stack">
      <Scores papers={papers} />
      <MissedList papers={papers} title={papers.length > 1 ? words.mostMissed : words.toPractise} />
      {session.isLocal && missed.length > 0 && (
        <Button icon="restart" class="brand" onClick={practise}>
          {words.practise}
        </Button>
      )}
      {(ofOthers || papers.length > 1) && session.isHost && (
        <DownloadAnswers papers={papers} code={session.code.value} />
      )}
    </div>
  );
}
