// The first screen: a picture and three buttons.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { IconName } from "../art/icons";
import { Logo } from "../art/logo";
import { unfinishedGroup } from "../room/hosted-groups";
import { enterRoom } from "../room/navigation";
import { unfinishedRoom } from "../room/saved-rooms";
import { navigate } from "../route";
import { text } from "../text/first";
import { Button } from "../ui/controls";
import { onDemand } from "../ui/on-demand";
import { toast } from "../ui/toast";
import { type Change, FIRST_PLAN, offerNames, type Plan, startPlan } from "./plan";
import "./welcome.css";

const words = text.welcome;

const Choices = onDemand(async () => (await import("./choices")).Choices);

export function Welcome(): JSX.Element {
  const [plan, setPlan] = useState(FIRST_PLAN);
  const [unfinished] = useState(unfinishedRoom);
  const [hosted] = useState(unfinishedGroup);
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
    </main>
  );
}
