// The time that is left of a group's round, if it has a limit.

import { roundDeadline } from "@ladders/client/countdown";
import { Phase, type Round } from "@ladders/client/proto";
import type { JSX } from "preact";
import { Icon } from "../../art/icons";
import { tableText as words } from "../../text/rest";
import { useSecondsLeft } from "../../ui/countdown";
import { adoptStyles } from "../../ui/on-demand";
import styles from "./round-clock.css" with { type: "text" };

adoptStyles(styles);

const HURRY_SECONDS = 30;

/** `offset` is the client's `clockOffset`. */
export function RoundClock(props: { round?: Round; offset: number }): JSX.Element | null {
  const { round, offset } = props;
  const running = useSecondsLeft(round && roundDeadline(round, offset));
  if (!round || round.phase === Phase.FINISHED || !(round.endsAtMs || round.leftMs)) return null;
  const seconds = running ?? Math.ceil(round.leftMs / 1000);
  const hurry = running !== undefined && running <= HURRY_SECONDS;
  return (
    <p
      role="timer"
      class={hurry ? "pill round-clock ending" : "pill round-clock"}
      translate={false}
      aria-label={words.timeLeft(seconds)}
    >
      <Icon name="clock" />
      {words.clock(seconds)}
    </p>
  );
}
