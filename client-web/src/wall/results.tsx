// Everyone's games, wins and places over the rounds.
import type { JSX } from "preact";
import { text } from "../text/page";
import { wallText } from "../text/wall";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { download } from "../ui/download";
import { csvOf } from "./csv";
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

export function Results({
  session,
  onClose,
}: {
  session: WallSession;
  onClose(): void;
}): JSX.Element {
  const rows = rowsOf(session.rosters.value);
  const save = (): void => download(words.file(session.code), csvOf(rows), "text/csv");
  return (
    <Dialog title={wallText.controls.results} class="wide" onClose={onClose}>
      {rows.some(({ games }) => games > 0) ? (
        <>
          <Standings rows={rows} />
          <Button icon="save" class="brand" onClick={save}>
            {words.download}
          </Button>
        </>
      ) : (
        <p>{words.none}</p>
      )}
    </Dialog>
  );
}
