// The ways into somebody else's room: its code, or the list.

import { codeIn } from "@ladders/client/code";
import { type Listing, Phase } from "@ladders/client/proto";
import { rulesOf } from "@ladders/client/state";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchRooms } from "../api";
import { enterRoom } from "../room/navigation";
import { summarise } from "../rules/summary";
import { text } from "../text/page";
import { Button } from "../ui/controls";
import { useAnswer } from "../ui/use-answer";

const REFRESH_MS = 5000;
const words = text.join;

interface CodeProps {
  code: string;
  onInput(code: string): void;
  onEnter(): void;
}

function Entries({ code, full }: { code: string; full?: boolean }): JSX.Element {
  return (
    <>
      <Button
        class="small brand"
        disabled={!code || full}
        onClick={() => enterRoom(code, { watching: false })}
      >
        {words.join}
      </Button>
      <Button class="small" disabled={!code} onClick={() => enterRoom(code, { watching: true })}>
        {words.watch}
      </Button>
    </>
  );
}

export function CodeField({ code, onInput, onEnter }: CodeProps): JSX.Element {
  return (
    <div class="code-field">
      <input
        class="field"
        aria-label={text.invite.code}
        placeholder={words.placeholder}
        value={code}
        translate={false}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && onEnter()}
      />
      <Entries code={codeIn(code)} />
    </div>
  );
}

function ListedRoom({ room }: { room: Listing }): JSX.Element {
  return (
    <li>
      <div>
        <b>{words.free(room.free, room.closed, room.phase !== Phase.LOBBY)}</b>
        <p class="hint">{summarise(room.squares, rulesOf(room))}</p>
      </div>
      <Entries code={room.code} full={room.free === 0} />
    </li>
  );
}

export function RoomList(): JSX.Element {
  const [round, setRound] = useState(0);
  const { value, error } = useAnswer(fetchRooms, [round]);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setRound((n) => n + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div>
      <h2 class="label">{words.listed}</h2>
      {error && <p class="problem">{error.message}</p>}
      {value?.rooms.length === 0 && <p class="note">{words.none}</p>}
      <ul class="rows">
        {value?.rooms.map((room) => (
          <ListedRoom key={room.code} room={room} />
        ))}
      </ul>
    </div>
  );
}
