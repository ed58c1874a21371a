// The host's list of who sits where, with the means to rename and remove them.

import type { Request } from "@ladders/client/connection";
import type { Seat, Standing, State } from "@ladders/client/proto";
import { isUnderWay, namesOf } from "@ladders/client/state";
import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/icons";
import { PieceIcon } from "../art/pieces";
import { Tags } from "../play/players";
import { Removed } from "../screens/seats";
import { fitName } from "../setup/looks";
import { text } from "../text/first";
import { isolate } from "../text/isolate";
import { tableText, wallText } from "../text/rest";
import { Button, IconButton } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { NameForm } from "../ui/name-form";
import { Question } from "../ui/question";
import type { WallSession } from "./session";

const words = wallText.people;

interface TableProps {
  state: State;
  /** Sends a request about this table. */
  request(request: Request): Promise<boolean>;
}

function Name({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <bdi class="name" translate={false}>
        {name}
      </bdi>
      {children}
    </div>
  );
}

function Seated({
  state,
  request,
  seat,
  number,
}: TableProps & { seat: Seat; number: number }): JSX.Element {
  const [shown, setShown] = useState<"rename" | "remove">();
  const close = (): void => setShown(undefined);
  const { name, member } = seat;
  const names = namesOf(state, member);
  const closeAfter = async (change: Request): Promise<unknown> =>
    (await request(change)) && close();
  const rename = (typed: string) =>
    closeAfter({ case: "rename", value: { seat: number, member, name: fitName(typed) } });
  return (
    <li>
      <PieceIcon piece={seat.piece} colour={seat.colour} />
      <Name name={name}>
        <Tags seat={seat} host={0} mine={false} />
      </Name>
      <IconButton
        icon="pencil"
        class="small"
        label={words.rename(isolate(name))}
        onClick={() => setShown("rename")}
      />
      <IconButton
        icon="close"
        class="small"
        label={words.remove(isolate(name))}
        onClick={() => setShown("remove")}
      />
      {shown === "rename" && (
        <Dialog title={words.save} onClose={close}>
          <NameForm label={words.newName} name={name} verb={words.save} onSubmit={rename} />
          <Button
            icon="eraser"
            class="small"
            onClick={() => closeAfter({ case: "resetName", value: { seat: number } })}
          >
            {words.reset}
          </Button>
        </Dialog>
      )}
      {shown === "remove" && (
        <Question
          {...text.confirm.remove(names, isUnderWay(state), false)}
          names={names}
          act={() => request({ case: "remove", value: { seat: number, member } })}
          onClose={close}
        />
      )}
    </li>
  );
}

function Gone({
  request,
  standing: { name, member },
}: TableProps & { standing: Standing }): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <li>
      <Icon name="leave" />
      <Name name={name}>
        <span class="tag">{text.players.left}</span>
      </Name>
      <IconButton
        icon="eraser"
        class="small"
        label={words.forget(isolate(name))}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Question
          title={words.forgetTitle}
          sentence={words.forgetSentence(name)}
          names={[name]}
          verb={words.forgetVerb}
          act={() => request({ case: "remove", value: { member } })}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}

function TablePeople({
  session,
  code,
}: {
  session: WallSession;
  code: string;
}): JSX.Element | null {
  const table = useComputed(() => session.table(code)).value;
  if (!table) return null;
  const { state } = table;
  const props = { state, request: (request: Request) => session.request(request, code) };
  const gone = state.table?.standings.filter(({ seat }) => !seat) ?? [];
  return (
    <section class="stack" aria-label={tableText.table(table.number)}>
      <h3>{tableText.table(table.number)}</h3>
      <ul class="rows">
        {state.seats.map(
          (seat, i) =>
            seat.member > 0 && (
              <Seated key={`${i} ${seat.member}`} {...props} seat={seat} number={i + 1} />
            ),
        )}
        {gone.map((standing) => (
          <Gone key={`${standing.name} ${standing.member}`} {...props} standing={standing} />
        ))}
      </ul>
      {state.removed.length > 0 && <Removed session={props} state={state} />}
    </section>
  );
}

interface PeopleProps {
  session: WallSession;
  /** Of the tables to list. */
  codes: string[];
  onClose(): void;
}

export function People({ session, codes, onClose }: PeopleProps): JSX.Element {
  return (
    <Dialog
      title={wallText.controls.people}
      class={codes.length > 1 ? "wide" : ""}
      onClose={onClose}
    >
      {codes.length === 0 && <p>{words.none}</p>}
      <div class="people">
        {codes.map((code) => (
          <TablePeople key={code} session={session} code={code} />
        ))}
      </div>
    </Dialog>
  );
}
