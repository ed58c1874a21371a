// The rooms that are listed for anyone to join.
import { type Listing, Phase } from "@ladders/client/proto";
import { rulesOf } from "@ladders/client/state";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchRooms } from "../api";
import { Icon } from "../art/icons";
import { summarise } from "../rules/summary";
import { liveText, roomListText as words } from "../text/rest";
import { RouteLink } from "../ui/controls";
import { useAnswer } from "../ui/use-answer";
import { Entries } from "./join";

const REFRESH_MS = 5000;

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

export function LiveLink(): JSX.Element {
  return (
    <RouteLink to="/w/" class="button small">
      <Icon name="eye" />
      {liveText.watch}
    </RouteLink>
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
