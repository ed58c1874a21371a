// Counting along: the child moves the piece by tapping each next square.
import type { Board, State } from "@ladders/client/proto";
import { boardOf, mayAnswer, seatAt } from "@ladders/client/state";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CELL, centre, frame } from "../../art/geometry";
import type { Animator } from "../../play/animator";
import { counting, readAloud } from "../../play-settings";
import type { Session } from "../../room/session";
import { aidsText as words } from "../../text/first";
import { adoptStyles } from "../../ui/on-demand";
import styles from "./count-along.css" with { type: "text" };
import { countedClips, type Walk, withWaits } from "./counting";
import { hush, say } from "./voice";

adoptStyles(styles);

/** A child who has not tapped by then is shown the square too. */
const HINT_MS = 4000;

function isInside({ clientX, clientY }: PointerEvent, element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/** Where a square is on the board's picture, as shares of it. */
function placeOf(board: Board, square: number): JSX.CSSProperties {
  const box = frame(board);
  const { x, y } = centre(board, square);
  return {
    "--x": (x - box.x) / box.width,
    "--y": (y - box.y) / box.height,
    "--cell": CELL / box.width,
  };
}

function Steps({ walk, board }: { walk: Walk; board: Board }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const [hintedAt, setHintedAt] = useState<number>();
  const counted = walk.counted.value;
  const [reached, next] = [walk.steps[counted - 1], walk.steps[counted]];
  const square = (next ?? reached)?.square ?? 0;

  const step = (): void => {
    const goal = walk.steps[walk.counted.value];
    if (!goal) return;
    walk.step();
    hush();
    void say(`${goal.square}`);
  };
  // A small child's tap slides and lingers, and often makes no click. Nor is the button itself
  // tapped, or the guard against double taps would cover the next square when it moves on.
  const onPointerDown = (event: PointerEvent): void => {
    if (!button.current || event.target === button.current) return;
    if (isInside(event, button.current)) step();
    else setHintedAt(counted);
  };
  useLayoutEffect(() => {
    if (!document.activeElement?.closest("form")) button.current?.focus();
    if (readAloud.value) void say(words.tapNext);
    counting.value = true;
    return () => {
      counting.value = false;
    };
  }, [walk]);
  useEffect(() => {
    const timer = setTimeout(() => setHintedAt(counted), HINT_MS);
    return () => clearTimeout(timer);
  }, [counted]);

  const isLow = centre(board, walk.steps[0]?.square ?? 0).y > (board.rows * CELL) / 2;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button does the same
    <div
      class="count-board"
      onPointerDown={onPointerDown}
      onMouseDown={(event) => event.preventDefault()}
    >
      <div class="count-place" style={placeOf(board, square)}>
        <button
          type="button"
          class={next && hintedAt === counted ? "count-step hinted" : "count-step"}
          aria-label={words.stepTo(square)}
          aria-disabled={!next}
          onClick={step}
          onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
          ref={button}
        />
      </div>
      <p class={isLow ? "pill count-tally" : "pill count-tally below"} aria-hidden="true">
        <span>
          {walk.steps.map((_, i) => (
            <i class={i < counted ? "counted" : undefined} />
          ))}
        </span>
      </p>
      <p class="sr-only" role="status">
        {reached && words.counted(reached.square, counted, walk.steps.length)}
      </p>
    </div>
  );
}

/** Whether the room's clock, if it has one, is running for this device. */
const awaits = (live: State, session: Session): boolean =>
  !live.paused &&
  (session.mySeats.includes(live.next) ||
    mayAnswer(live, session.member.value) ||
    Boolean(live.finished));

/** Gives up the count, and shows the present, while half of a clock's time is still left. */
function useGivingWay(session: Session, animator: Animator): void {
  const live = session.state.value;
  const behind = live !== undefined && animator.settled.value !== live;
  const deadline = behind && awaits(live, session) ? session.deadline.value : undefined;
  useLayoutEffect(() => {
    if (deadline === undefined) return;
    const timer = setTimeout(() => animator.skip(), (deadline - performance.now()) / 2);
    return () => clearTimeout(timer);
  }, [deadline, animator]);
}

export function CountAlong(props: { session: Session; animator: Animator }): JSX.Element | null {
  const { session, animator } = props;
  useGivingWay(session, animator);
  useLayoutEffect(() => {
    animator.adapt = (clips, before) => {
      const isMine = session.mySeats.includes(before.next) && !seatAt(before, before.next).covered;
      return isMine && clips.some(({ hopsTo }) => hopsTo) ? withWaits(clips, before.next) : clips;
    };
    return () => {
      animator.adapt = undefined;
      if (animator.isHeld) animator.skip();
    };
  }, [session, animator]);
  const clip = animator.clip.value;
  if (!clip || !countedClips.has(clip)) return null;
  const walk = countedClips.get(clip);
  // It stays for the whole move, so that one tap too many does not skip the ladder.
  return (
    <div class="count-along">
      {walk && <Steps key={walk} walk={walk} board={boardOf(clip.state)} />}
    </div>
  );
}
