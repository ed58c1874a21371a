// The first screen: a picture, three buttons, and one for the youngest.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { IconName } from "../art/icons";
import { Logo } from "../art/logo";
import { unfinishedGroup } from "../room/hosted-groups";
import { enterRoom } from "../room/navigation";
import { unfinishedRoom } from "../room/saved-rooms";
import { navigate } from "../route";
import { readStored } from "../storage";
import { text } from "../text/first";
import { Button } from "../ui/controls";
import { onDemand } from "../ui/on-demand";
import { toast } from "../ui/toast";
import { LittleButton } from "./little-button";
import { type Change, offerNames, type Plan, SETUP_KEY, startPlan, usualPlan } from "./plan";
import "./welcome.css";

const words = text.welcome;

const Choices = onDemand(async () => (await import("./choices")).Choices);

/** A device that has never chosen anything has nothing to fetch. */
const restoreSetup = (): unknown =>
  readStored("device", SETUP_KEY) && import("./last-setup").catch(() => {});

export function Welcome(): JSX.Element {
  const [restored] = useState(restoreSetup);
  const [changes, setChanges] = useState<Partial<Plan>>({});
  const planNow = (): Plan => ({ ...usualPlan.value, ...changes });
  const plan = planNow();
  const [unfinished] = useState(unfinishedRoom);
  const [hosted] = useState(unfinishedGroup);
  const change: Change = (part) => {
    if (part.way === "device" || part.people) offerNames(part.people ?? plan.people);
    setChanges((earlier) => ({ ...earlier, ...part }));
  };
  const go = async (): Promise<void> => {
    await restored;
    await startPlan(planNow()).catch((error: Error) => toast(error.message));
  };
  const { mode } = plan;
  const modeButton = (name: NonNullable<Plan["mode"]>, icon: IconName): JSX.Element => (
    <Button icon={icon} aria-pressed={mode === name} onClick={() => change({ mode: name })}>
      {words[name]}
    </Button>
  );
  const continueButtons = (unfinished || hosted) && (
    <div class="continue">
      {unfinished && (
        <Button icon="next" class="brand" onClick={() => enterRoom(unfinished)}>
          {words.continue}
        </Button>
      )}
      {hosted && (
        <Button icon="tables" class="brand" onClick={() => navigate(`/w/${hosted}`)}>
          {words.continueGroup}
        </Button>
      )}
    </div>
  );
  return (
    <main class={mode ? "welcome choosing" : "welcome"}>
      <h1>
        <Logo label={text.title} />
      </h1>
      {!mode && continueButtons}
      <div class="modes">
        {modeButton("solo", "person")}
        {modeButton("multiplayer", "people")}
      </div>
      {mode && (
        <Choices key={mode} plan={plan} change={change} go={go}>
          {continueButtons}
        </Choices>
      )}
      <Button icon="play" class="primary big go" onClick={go}>
        {text.play}
      </Button>
      {!mode && <LittleButton />}
    </main>
  );
}
