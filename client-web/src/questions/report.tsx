// How many each person got right, and which questions were missed.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reportText as words } from "../text/rest";
import { Button } from "../ui/controls";
import { csvOf } from "../ui/csv";
import { download } from "../ui/download";
import { adoptStyles } from "../ui/on-demand";
import styles from "./report.css" with { type: "text" };
import { isRight, type Missed, missedIn, type Paper } from "./tally";
import { Chip, Wording } from "./wording";

adoptStyles(styles);

const FIRST_MISSED = 5;

export function Scores({ papers }: { papers: Paper[] }): JSX.Element {
  return (
    <ul class="answer-scores" aria-label={words.scores}>
      {papers.map(({ name, notes }) => (
        <li>
          <bdi class="name" translate={false}>
            {name}
          </bdi>
          <b>{words.score(notes.filter(isRight).length, notes.length)}</b>
        </li>
      ))}
    </ul>
  );
}

function MissedQuestion({ question, asked, missed, given }: Missed): JSX.Element {
  return (
    <li>
      <b>
        <Wording>{question.text}</Wording>
      </b>
      <span class="hint">{words.missed(missed, asked)}</span>
      <p>
        {question.right.map((answer) => (
          <Chip answer={answer} right />
        ))}
        {given.map(([answer, times]) => (
          <Chip answer={answer}>{times > 1 && <span class="hint">{words.times(times)}</span>}</Chip>
        ))}
      </p>
    </li>
  );
}

export function MissedList({ papers, title }: { papers: Paper[]; title: string }): JSX.Element {
  const [all, setAll] = useState(false);
  const missed = missedIn(papers);
  if (missed.length === 0) return <p class="hint">{words.noneMissed}</p>;
  return (
    <section class="missed" aria-label={title}>
      <h3 class="label">{title}</h3>
      <ol>
        {missed.slice(0, all ? undefined : FIRST_MISSED).map((it) => (
          <MissedQuestion {...it} />
        ))}
      </ol>
      {!all && missed.length > FIRST_MISSED && (
        <Button class="small" onClick={() => setAll(true)}>
          {words.showAll(missed.length)}
        </Button>
      )}
    </section>
  );
}

/** The headings, and then a row for each answer. */
function cellsOf(papers: Paper[]): (string | number)[][] {
  const { name, table, round, question, given, result, rightAnswer } = words.columns;
  const inGroup = <Cell,>(...cells: Cell[]): Cell[] => (papers[0]?.table ? cells : []);
  const rows = papers.flatMap((paper) =>
    paper.notes.map((note) => [
      paper.name,
      ...inGroup(paper.table ?? 0, note.round),
      note.question?.text ?? "",
      note.given,
      words.results[isRight(note) ? "right" : note.outOfTime ? "late" : "wrong"],
      note.question?.right.join(" | ") ?? "",
    ]),
  );
  return [[name, ...inGroup(table, round), question, given, result, rightAnswer], ...rows];
}

export function DownloadAnswers({ papers, code }: { papers: Paper[]; code: string }): JSX.Element {
  const save = (): void => download(words.file(code), csvOf(cellsOf(papers)), "text/csv");
  return (
    <Button icon="save" class="small" onClick={save}>
      {words.download}
    </Button>
  );
}
