// Feeds a record's moves to an animator, one at a time.
import { create } from "@bufbuild/protobuf";
import { statesOf } from "@ladders/client/apply";
import {
  FinishedSchema,
  type Record as GameRecord,
  Phase,
  type State,
} from "@ladders/client/proto";
import { ranksOf } from "@ladders/client/state";
import { batch, effect, signal } from "@preact/signals";
import { tabVisible } from "../visible";
import { Animator, reducedMotion } from "./animator";

const GAP_MS = 400;
const STILL_GAP_MS = 1500;
const MARKED_GAP_MS = 4000;

export class Playback {
  /** What the replay's screen draws from. */
  readonly animator = new Animator();
  /** The rolls, counting from 1, before which it lingers. */
  readonly marked = signal<number[]>([]);

  /** The user has paused it. */
  private readonly paused = signal(false);
  /** The state before the first move, and after each. */
  private readonly states: State[];
  /** Ends the effect that schedules each next move. */
  private readonly stopTimer: () => void;

  constructor(private readonly record: GameRecord) {
    this.states = statesOf(record);
    this.seek(0);
    // A component's effects run a frame late, when their timer could already have repeated a move.
    // This one runs as soon as the animator changes.
    this.stopTimer = effect(() => {
      const { clip, settled, speed } = this.animator;
      if (!this.playing || !tabVisible.value || clip.value || !settled.value) return;
      const roll = settled.value.rolls + 1;
      const usual = reducedMotion.matches ? STILL_GAP_MS : GAP_MS;
      const gap = (this.marked.value.includes(roll) ? MARKED_GAP_MS : usual) / speed.value;
      const timer = setTimeout(() => batch(() => this.play(roll)), gap);
      return () => clearTimeout(timer);
    });
  }

  get playing(): boolean {
    return !this.paused.value && !this.animator.settled.value?.finished;
  }

  /** At the end, it starts again. A piece that is moving finishes its move. */
  toggle(): void {
    this.paused.value = this.playing;
    if (this.animator.settled.value?.finished) this.seek(0);
  }

  pauseAt(roll: number): void {
    this.paused.value = true;
    this.seek(roll);
  }

  stop(): void {
    this.stopTimer();
    this.animator.stop();
  }

  private seek(roll: number): void {
    const state = this.states[roll];
    if (state) this.animator.startAt(this.ended(state) ?? state);
  }

  private play(roll: number): void {
    const after = this.states[roll];
    if (!after?.lastMove) return;
    this.animator.push({ event: { case: "move", value: after.lastMove } }, after);
    const end = this.ended(after);
    if (end?.finished)
      this.animator.push({ event: { case: "finished", value: end.finished } }, end);
  }

  /** The finished game, if `state` follows its last move. */
  private ended(state: State): State | undefined {
    const { moves, winner, ending, places, timeUp } = this.record;
    if (state.rolls < moves.length) return undefined;
    const finished = create(FinishedSchema, {
      winner,
      ending,
      places,
      timeUp,
      ranks: ranksOf(this.record),
    });
    return { ...state, phase: Phase.FINISHED, next: 0, finished };
  }
}
