// The first screen: a picture, three buttons, and the choices that they open.

import { codeIn } from "@ladders/client/code";
import { BotLevel } from "@ladders/client/proto";
import { MAX_SEATS } from "@ladders/client/state";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "../art/icons";
import { Logo } from "../art/logo";
import { createRoom, enterRoom, quickMatch } from "../room/navigation";
import { unfinishedRoom } from "../room/saved-rooms";
import { boardChoice, variantFor } from "../setup/board-choice";
import { BoardPicker } from "../setup/board-picker";
import { LevelPicker } from "../setup/level-picker";
import { type Looks, myLooks, offerLooks } from "../setup/looks";
import { LooksPicker } from "../setup/looks-picker";
import { text } from "../text/page";
import { Button, Choice, Switch } from "../ui/controls";
import { toast } from "../ui/toast";
import { CodeField, RoomList } from "./join";
import "./welcome.css";

const words = text.welcome;
const WAYS = { device: "people", room: "plus", join: "link", quick: "bolt" } as const;
const JUST_WATCH = 0;

interface Plan {
  mode?: "solo" | "multiplayer";
  bots: number;
  botLevel: BotLevel;
  way: keyof typeof WAYS;
  /** How many share this device. */
  people: number;
  listed: boolean;
  tv: boolean;
  givenNames: boolean;
  code: string;
}

const FIRST_PLAN: Plan = {
  bots: 1,
  botLevel: BotLevel.UNSPECIFIED,
  way: "room",
  people: 2,
  listed: false,
  tv: false,
  givenNames: false,
  code: "",
};

type Change = (part: Partial<Plan>) => void;

/** Everyone else who has been named on this device, whether or not they play this time. */
const named = signal<Looks[]>([]);

const guestsOf = ({ people }: Plan): Looks[] => named.value.slice(0, people - 1);

function offerNames(people: number): void {
  while (named.value.length < people - 1) {
    named.value = [...named.value, offerLooks([myLooks.value, ...named.value])];
  }
}

async function startPlan(plan: Plan): Promise<void> {
  const { mode, bots, botLevel, way, people, listed, tv, givenNames, code } = plan;
  const me = myLooks.value;
  if (mode !== "multiplayer") {
    const spectate = bots === JUST_WATCH;
    const seats = spectate ? MAX_SEATS : 1 + bots;
    createRoom(
      { ...(await variantFor(boardChoice.value)), seats, spectate, botLevel },
      spectate ? [] : [me],
    );
  } else if (way === "device") {
    createRoom({ ...(await variantFor(boardChoice.value)), seats: people }, [
      me,
      ...guestsOf(plan),
    ]);
  } else if (way === "room") {
    createRoom({ ...(await variantFor(boardChoice.value)), listed, spectate: tv, givenNames });
  } else if (way === "quick") quickMatch();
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
      <BoardPicker
        boardChoice={boardChoice}
        withChoice={
          <LevelPicker
            label={text.levels.label}
            level={plan.botLevel}
            onChange={(botLevel) => change({ botLevel })}
          />
        }
      />
    </>
  );
}

function Party({ plan, change }: { plan: Plan; change: Change }): JSX.Element {
  const guests = guestsOf(plan);
  return (
    <>
      <Choice
        label={words.howMany}
        class="bare"
        value={plan.people}
        options={[2, 3, 4].map((n) => [n, words.people(n)])}
        onChange={(people) => change({ people })}
      />
      <div class="party">
        <Me others={guests} />
        {guests.map((guest, i) => (
          <LooksPicker
            label={text.looks.ofSeat(i + 2)}
            looks={guest}
            others={[myLooks.value, ...guests.filter((other) => other !== guest)]}
            onChange={(looks) => {
              named.value = named.value.map((other) => (other === guest ? looks : other));
            }}
          />
        ))}
      </div>
    </>
  );
}

function Multiplayer(props: { plan: Plan; change: Change; go(): void }): JSX.Element {
  const { plan, change } = props;
  const { way, listed, tv, givenNames, code } = plan;
  const ways = Object.keys(WAYS) as Plan["way"][];
  return (
    <>
      <Choice
        label={words.how}
        class="bare tiles"
        value={way}
        options={ways.map((name) => [name, tile(WAYS[name], 1, words.ways[name])])}
        onChange={(chosen) => change({ way: chosen })}
      />
      {way === "device" && <Party plan={plan} change={change} />}
      {way === "join" && (
        <CodeField code={code} onInput={(code) => change({ code })} onEnter={props.go} />
      )}
      {way === "quick" && <p class="note">{words.quick}</p>}
      {way !== "device" && !(way === "room" && tv) && (
        <Me nameless={way === "quick" || (way === "room" && (listed || givenNames))} />
      )}
      {way === "join" && <RoomList />}
      {(way === "device" || way === "room") && <BoardPicker boardChoice={boardChoice} />}
      {way === "room" && (
        <>
          <Switch label={words.listed} on={listed} onChange={(listed) => change({ listed })} />
          <Switch label={words.tv} on={tv} onChange={(tv) => change({ tv })} />
          {!listed && (
            <Switch
              label={text.lobby.givenNames}
              on={givenNames}
              onChange={(givenNames) => change({ givenNames })}
            />
          )}
        </>
      )}
    </>
  );
}

export function Welcome(): JSX.Element {
  const [plan, setPlan] = useState(FIRST_PLAN);
  const [unfinished] = useState(unfinishedRoom);
  const change: Change = (part) => {
    if (part.way === "device" || part.people) offerNames(part.people ?? plan.people);
    setPlan((earlier) => ({ ...earlier, ...part }));
  };
  const go = (): Promise<void> => startPlan(plan).catch((error: Error) => toast(error.message));
  const { mode } = plan;
  const modeButton = (name: NonNullable<Plan["mode"]>, icon: IconName): JSX.Element => (
    <Button icon={icon} aria-pressed={mode === name} onClick={() => change({ mode: name })}>
      {words[name]}
    </Button>
  );
  const continueButton = unfinished && (
    <Button icon="next" class="brand continue" onClick={() => enterRoom(unfinished)}>
      {words.continue}
    </Button>
  );
  return (
    <main class={mode ? "welcome choosing" : "welcome"}>
      <h1>
        <Logo label={text.title} />
      </h1>
      {!mode && continueButton}
      <div class="modes">
        {modeButton("solo", "person")}
        {modeButton("multiplayer", "people")}
      </div>
      {mode && (
        <section class="setup card stack" aria-label={words.choices} key={mode}>
          {continueButton}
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
