// Everyone's games, wins and places over the rounds, and for the host their answers.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../text/first";
import { reportText, wallText } from "../text/rest";
import { Button, Choice } from "../ui/controls";
import { csvOf } from "../ui/csv";
import { Dialog } from "../ui/dialog";
import { download } from "../ui/download";
import { ClassAnswers } from "./answers";
import type { WallSession } from "./session";
import { cellsOf, type Row, rowsOf } from "./standings";

const words = wallText.results;

function Standings({ rows }: { rows: Row[] }): JSX.Element {
  const [head = [], ...lines] = cellsOf(rows);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="standings" aria-label={wallText.controls.results} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(([name, ...cells], i) => (
            <tr>
              <th scope="row">
                <bdi translate={false}>{name}</bdi>
                {!rows[i]?.seat && <span class="hint"> {text.players.left}</span>}
              </th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Places({ session }: { session: WallSession }): JSX.Element {
  const rows = rowsOf(session.rosters.value);
  const save = (): void => download(words.file(session.code), csvOf(cellsOf(rows)), "text/csv");
  if (rows.every(({ games }) => games === 0)) return <p>{words.none}</p>;
  return (
    <>
      <Standings rows={rows} />
      <Button icon="save" class="brand" onClick={save}>
        {words.download}
      </Button>
    </>
  );
}

export function Results(props: { session: WallSession; onClose(): void }): JSX.Element {
  const { session, onClose } = props;
  const hasAnswers = session.papers.value.length > 0;
  const [ofAnswers, setOfAnswers] = useState(true);
  return (
    <Dialog title={wallText.controls.results} class="wide" onClose={onClose}>
      {hasAnswers && (
        <Choice
          label={wallText.controls.results}
          class="bare"
          value={ofAnswers}
          options={[
            [true, reportText.answers],
            [false, text.result.places],
          ]}
          onChange={setOfAnswers}
        />
      )}
      {hasAnswers && ofAnswers ? <ClassAnswers session={session} /> : <Places session={session} />}
    </Dialog>
  );
}
