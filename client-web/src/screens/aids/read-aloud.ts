// Reads a game aloud as it is shown. Speech is slower than play, so what has gone stale is left out.
import type { State } from "@ladders/client/proto";
import { seatAt } from "@ladders/client/state";
import { computed } from "@preact/signals";
import type { Animator } from "../../play/animator";
import type { Session } from "../../room/session";
import { text } from "../../text/first";
import { hush, say } from "./voice";

/** Enough for a round of four. */
const LINES_WAITING = 4;

/** It changes with each thing that the room waits for. */
const stageOf = (state?: State): string =>
  `${[state?.turn, state?.next, !state?.rolled, !state?.asked, state?.paused]}`;

/** What is awaited: a roll, a choice, or the answer to a question. */
function promptOf(state: State, mySeats: number[]): string[] {
  const { next, paused, asked, rolled } = state;
  if (!next) return [];
  if (paused) return [text.game.isPaused];
  if (asked) return [asked.text, ...asked.answers];
  const { name } = seatAt(state, next);
  const alone = mySeats.length === 1 && mySeats[0] === next;
  if (rolled) return [alone ? text.game.yourChoice : text.game.choiceOf(name)];
  return [alone ? text.game.yourTurn : text.game.turnOf(name)];
}

/** Reads until the function that it returns is called. */
export function startReading(session: Session, animator: Animator): () => void {
  let lines: string[] = [];
  let prompt: string[] = [];
  let speaking = false;
  let lastRead = animator.log.peek().at(-1)?.id ?? 0;
  let wasMyTurn = false;

  async function speak(): Promise<void> {
    if (speaking) return;
    speaking = true;
    // A move's lines and the prompt that follows it arrive together, in either order.
    await Promise.resolve();
    while (lines.length + prompt.length > 0) await say(lines.shift() ?? prompt.shift() ?? "");
    speaking = false;
  }
  function cutShort(): void {
    lines = [];
    prompt = [];
    hush();
  }

  const stops = [
    // Whoever has rolled or answered has heard enough.
    computed(() => stageOf(session.state.value)).subscribe(() => {
      if (wasMyTurn) cutShort();
      wasMyTurn = session.mySeats.includes(session.state.value?.next ?? 0);
    }),
    animator.log.subscribe((log) => {
      const fresh = log.filter(({ id, quiet }) => id > lastRead && !quiet);
      lastRead = log.at(-1)?.id ?? lastRead;
      lines = [...lines, ...fresh.map(({ words }) => words)].slice(-LINES_WAITING);
      void speak();
    }),
    computed(() => !animator.clip.value && stageOf(animator.settled.value)).subscribe((atRest) => {
      const state = animator.settled.value;
      prompt = atRest && state ? promptOf(state, session.mySeats) : [];
      void speak();
    }),
    cutShort,
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
