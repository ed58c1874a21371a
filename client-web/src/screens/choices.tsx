// The choices that Solo and Multiplayer open.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Icon, type IconName } from "../art/icons";
import { QuizPicker } from "../questions/picker";
import { boardChoice } from "../setup/board-choice";
import { BoardPicker } from "../setup/board-picker";
import { LevelPicker } from "../setup/level-picker";
import { type Looks, myLooks } from "../setup/looks";
import { LooksPicker } from "../setup/looks-picker";
import { text } from "../text/first";
import { looksText, choicesText as words } from "../text/rest";
import { Choice, Switch } from "../ui/controls";
import { adoptStyles } from "../ui/on-demand";
import styles from "./choices.css" with { type: "text" };
import { CodeField } from "./join";
import { keepPlan } from "./last-setup";
import { type Change, guestsOf, JUST_WATCH, named, type Plan } from "./plan";
import { RecentGames } from "./recent-games";
import { LiveLink, RoomList } from "./room-list";

adoptStyles(styles);

const WAYS = {
  device: "people",
  room: "plus",
  class: "tables",
  join: "link",
  quick: "bolt",
} as const;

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
      {plan.bots === JUST_WATCH ? <LiveLink /> : <Me />}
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
      <QuizPicker choice={plan.quiz} onChange={(quiz) => change({ quiz })} />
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
            label={looksText.ofSeat(i + 2)}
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
  const { way, seats, listed, tv, givenNames, code } = plan;
  const ways = Object.keys(WAYS) as Plan["way"][];
  return (
    <>
      <Choice
        label={words.how}
        class="bare tiles ways"
        value={way}
        options={ways.map((name) => [name, tile(WAYS[name], 1, words.ways[name])])}
        onChange={(chosen) => change({ way: chosen })}
      />
      {way === "device" && <Party plan={plan} change={change} />}
      {way === "join" && (
        <CodeField code={code} onInput={(code) => change({ code })} onEnter={props.go} />
      )}
      {way === "quick" && <p class="note">{words.quick}</p>}
      {way === "class" && (
        <>
          <p class="note">{words.class}</p>
          <Choice
            label={words.tableSize}
            value={seats}
            options={[2, 3, 4].map((n) => [n, n])}
            onChange={(seats) => change({ seats })}
          />
        </>
      )}
      {way !== "device" && way !== "class" && !(way === "room" && tv) && (
        <Me nameless={way === "quick" || (way === "room" && (listed || givenNames))} />
      )}
      {way === "join" && <RoomList />}
      {way === "join" && <LiveLink />}
      {way !== "join" && way !== "quick" && <BoardPicker boardChoice={boardChoice} />}
      {(way === "device" || way === "class" || (way === "room" && !listed)) && (
        <QuizPicker choice={plan.quiz} onChange={(quiz) => change({ quiz })} />
      )}
      {way === "room" && (
        <>
          <Switch label={words.listed} on={listed} onChange={(listed) => change({ listed })} />
          <Switch label={words.tv} on={tv} onChange={(tv) => change({ tv })} />
        </>
      )}
      {(way === "class" || (way === "room" && !listed)) && (
        <Switch
          label={text.lobby.givenNames}
          on={givenNames}
          onChange={(givenNames) => change({ givenNames })}
        />
      )}
    </>
  );
}

interface ChoicesProps {
  plan: Plan;
  change: Change;
  go(): void;
  /** Shown above the rest. */
  children: ComponentChildren;
}

export function Choices({ children, ...props }: ChoicesProps): JSX.Element {
  const { bots, botLevel, way, people } = props.plan;
  useLayoutEffect(() => keepPlan({ bots, botLevel, way, people }), [bots, botLevel, way, people]);
  return (
    <section class="setup card stack" aria-label={words.choices}>
      {children}
      {props.plan.mode === "solo" ? <Solo {...props} /> : <Multiplayer {...props} />}
      <RecentGames />
    </section>
  );
}
