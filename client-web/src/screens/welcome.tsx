// The first screen: a picture, three buttons, and the choices that they open.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "../art/icons";
import { Logo } from "../art/logo";
import { type Looks, myLooks, offerLooks } from "../room/looks";
import { orderedVariant } from "../room/order";
import { MAX_SEATS } from "../room/state";
import { codeIn, createRoom, enterRoom, quickMatch } from "../room/visit";
import { text } from "../text/page";
import { BoardPicker } from "../ui/board-picker";
import { Button, Choice, Switch } from "../ui/controls";
import { LooksPicker } from "../ui/looks-picker";
import { toast } from "../ui/toast";
import { CodeField, RoomList } from "./join";
import "./welcome.css";

const words = text.welcome;
const WAYS = { device: "people", room: "plus", join: "link", quick: "bolt" } as const;
const JUST_WATCH = 0;

interface Plan {
  mode?: "solo" | "multiplayer";
  bots: number;
  way: keyof typeof WAYS;
  /** The others who share this device. */
  guests: Looks[];
  listed: boolean;
  tv: boolean;
  code: string;
}

const FIRST_PLAN: Plan = { bots: 1, way: "room", guests: [], listed: false, tv: false, code: "" };

type Change = (part: Partial<Plan>) => void;

async function carryOut({ mode, bots, way, guests, listed, tv, code }: Plan): Promise<void> {
  const me = myLooks.value;
  if (mode !== "multiplayer") {
    const spectate = bots === JUST_WATCH;
    const seats = spectate ? MAX_SEATS : 1 + bots;
    createRoom({ ...(await orderedVariant()), seats, spectate }, spectate ? [] : [me]);
  } else if (way === "device") {
    createRoom({ ...(await orderedVariant()), seats: 1 + guests.length }, [me, ...guests]);
  } else if (way === "room") createRoom({ ...(await orderedVariant()), listed, spectate: tv });
  else if (way === "quick") quickMatch();
  else if (codeIn(code)) enterRoom(codeIn(code), { watching: false });
  else toast(text.join.needCode);
}

function tile(icon: IconName, count: number, caption: string): JSX.Element {
  return (
    <>
      <span class="icons">
        {Array.from({ length: count }, () => (
          <Icon name={icon} />
        ))}
      </span>
      {caption}
    </>
  );
}

function Me(props: { nameless?: boolean; others?: Looks[] }): JSX.Element {
  const onChange = (looks: Looks): void => {
    myLooks.value = looks;
  };
  return (
    <LooksPicker label={text.looks.yours} looks={myLooks.value} onChange={onChange} {...props} />
  );
}

function Solo({ plan, change }: { plan: Plan; change: Change }): JSX.Element {
  return (
    <>
      <Choice
        label={words.against}
        class="bare tiles"
        value={plan.bots}
        options={[
          ...[1, 2, 3].map((n): [number, JSX.Element] => [n, tile("bot", n, words.bots(n))]),
          [JUST_WATCH, tile("eye", 1, words.justWatch)],
        ]}
        onChange={(bots) => change({ bots })}
      />
      {plan.bots !== JUST_WATCH && <Me />}
      <BoardPicker />
    </>
  );
}

function Party({ guests, change }: { guests: Looks[]; change: Change }): JSX.Element {
  const resize = (people: number): void => {
    const next = guests.slice(0, people - 1);
    while (next.length < people - 1) next.push(offerLooks([myLooks.value, ...next]));
    change({ guests: next });
  };
  return (
    <>
      <Choice
        label={words.howMany}
        class="bare"
        value={1 + guests.length}
        options={[2, 3, 4].map((n) => [n, words.people(n)])}
        onChange={resize}
      />
      <div class="party">
        <Me others={guests} />
        {guests.map((guest, i) => (
          <LooksPicker
            label={text.looks.ofSeat(i + 2)}
            looks={guest}
            others={[myLooks.value, ...guests.filter((other) => other !== guest)]}
            onChange={(looks) => change({ guests: guests.map((g) => (g === guest ? looks : g)) })}
          />
        ))}
      </div>
    </>
  );
}

function Multiplayer(props: { plan: Plan; change: Change; go(): void }): JSX.Element {
  const { plan, change } = props;
  const { way, listed, tv, code } = plan;
  const ways = Object.keys(WAYS) as Plan["way"][];
  return (
    <>
      <Choice
        label={words.how}
        class="bare tiles"
        value={way}
        options={ways.map((name) => [name, tile(WAYS[name], 1, words.ways[name])])}
        onChange={(chosen) => change({ way: chosen, guests: [offerLooks([myLooks.value])] })}
      />
      {way === "device" && <Party guests={plan.guests} change={change} />}
      {way === "join" && (
        <CodeField code={code} onInput={(code) => change({ code })} onEnter={props.go} />
      )}
      {way === "quick" && <p class="note">{words.quick}</p>}
      {way !== "device" && !(way === "room" && tv) && (
        <Me nameless={way === "quick" || (way === "room" && listed)} />
      )}
      {way === "join" && <RoomList />}
      {(way === "device" || way === "room") && <BoardPicker />}
      {way === "room" && (
        <>
          <Switch label={words.listed} on={listed} onChange={(listed) => change({ listed })} />
          <Switch label={words.tv} on={tv} onChange={(tv) => change({ tv })} />
        </>
      )}
    </>
  );
}

export function Welcome(): JSX.Element {
  const [plan, setPlan] = useState(FIRST_PLAN);
  const change: Change = (part) => setPlan((earlier) => ({ ...earlier, ...part }));
  const go = (): void => void carryOut(plan).catch((error: Error) => toast(error.message));
  const { mode } = plan;
  const modeButton = (name: NonNullable<Plan["mode"]>, icon: IconName): JSX.Element => (
    <Button icon={icon} aria-pressed={mode === name} onClick={() => change({ mode: name })}>
      {words[name]}
    </Button>
  );
  return (
    <main class={mode ? "welcome choosing" : "welcome"}>
      <h1>
        <Logo label={text.title} />
      </h1>
      <div class="modes">
        {modeButton("solo", "person")}
        {modeButton("multiplayer", "people")}
      </div>
      {mode && (
        <section class="setup card stack" aria-label={words.choices} key={mode}>
          {mode === "solo" ? (
            <Solo plan={plan} change={change} />
          ) : (
            <Multiplayer plan={plan} change={change} go={go} />
          )}
        </section>
      )}
      <Button icon="play" class="primary big go" onClick={go}>
        {text.play}
      </Button>
    </main>
  );
}
