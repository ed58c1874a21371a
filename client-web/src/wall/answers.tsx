// The class's answers, for its host: live on the wall, and in the results.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../art/icons";
import { DownloadAnswers, MissedList, Scores } from "../questions/report";
import { isRight, missedIn } from "../questions/tally";
import { Wording } from "../questions/wording";
import { storedSignal } from "../storage";
import { reportText as words } from "../text/rest";
import { adoptStyles } from "../ui/on-demand";
import styles from "./answers.css" with { type: "text" };
import type { WallSession } from "./session";

adoptStyles(styles);

/** A wall is often on a projector, where a host may not want them. */
export const answersShown = storedSignal("ladders.answersShown", true);

const ON_THE_WALL = 3;

/** How many the person in a seat has got right in this round. */
export function RightCount(props: {
  session: WallSession;
  table?: number;
  seat: number;
  member: number;
}): JSX.Element | null {
  const { session, table, seat, member } = props;
  const notes = session.roundPapers.value.find(
    (paper) => paper.table === table && paper.member === member && paper.seat === seat,
  )?.notes;
  if (!notes?.length || !answersShown.value) return null;
  const right = notes.filter(isRight).length;
  return (
    <span class="right-count" role="img" aria-label={words.score(right, notes.length)}>
      <Icon name="check" />
      {right}
    </span>
  );
}

/** The class can read it, so it has neither the right answers nor what anybody typed. */
export function MostMissed({ session }: { session: WallSession }): JSX.Element | null {
  const missed = useComputed(() => missedIn(session.roundPapers.value).slice(0, ON_THE_WALL)).value;
  if (!answersShown.value) return null;
  return (
    <section class="most-missed" aria-label={words.mostMissed}>
      <h2>{words.mostMissed}</h2>
      {missed.map(({ question, missed }) => (
        <p>
          <Wording>{question.text}</Wording>
          <b>{words.misses(missed)}</b>
        </p>
      ))}
    </section>
  );
}

export function ClassAnswers({ session }: { session: WallSession }): JSX.Element {
  const papers = session.papers.value;
  const dropped = Object.values(session.answers.value).reduce((sum, it) => sum + it.dropped, 0);
  return (
    <>
      <MissedList papers={papers} title={words.mostMissed} />
      <div>
        <h3 class="label">{words.scores}</h3>
        <Scores papers={papers} />
      </div>
      {dropped > 0 && <p class="note">{words.dropped(dropped)}</p>}
      <DownloadAnswers papers={papers} code={session.code} />
    </>
  );
}
