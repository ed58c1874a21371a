// What the table shows. It trails the room by the moves still being animated, hurries when it falls
// behind, and skips to the present when it is far behind or nobody can see it.

import {
  Colour,
  type Delta,
  FirstPlayer,
  type Move,
  type PastMove,
  Phase,
  type State,
} from "@ladders/client/proto";
import { rulesOf, seatAt } from "@ladders/client/state";
import { batch, signal } from "@preact/signals";
import { play } from "../sound";
import { type Beat, type Cue, type Motion, moveBeats, rouletteBeats } from "./beats";
import { type Line, narrateEvent, narrateMissed } from "./narration";

interface Act {
  event: Delta["event"];
  before: State;
  after: State;
  beats: Beat[];
  /** What the log gains once the beats have been played. */
  lines: Line[];
}

const LOG_LINES = 200;
const LONGEST_BACKLOG = 5;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const namesIn = ({ seats, removed }: State): string[] =>
  [...seats, ...removed].map(({ name }) => name);

function beatsOf(event: Delta["event"], before: State): Beat[] {
  if (event.case === "move") return moveBeats(before, event.value);
  const spun = rulesOf(before).firstPlayer === FirstPlayer.ROULETTE;
  return event.case === "started" && spun ? rouletteBeats(before, event.value.first) : [];
}

export class Stage {
  /** The state that the animation has last caught up with. */
  readonly settled = signal<State | undefined>(undefined);
  /** The beat being played, if any. Its state has the pieces part of the way. */
  readonly beat = signal<Beat | undefined>(undefined);
  readonly motion = signal<Motion>({});
  /** The move being shown, or else the last one. */
  readonly move = signal<Move | undefined>(undefined);
  /** The square that the last move began on. */
  readonly origin = signal(0);
  /** With reduced motion, the last move's sign stays up in place of its animation. */
  readonly lastCue = signal<Cue | undefined>(undefined);
  readonly log = signal<(Line & { id: number })[]>([]);
  readonly speed = signal(1);

  private queue: Act[] = [];
  private frame = 0;
  private lastLine = 0;
  /** Those on both sides of the latest change, since a sentence may name someone who has gone. */
  private names: string[] = [];
  private readonly skipIfHidden = (): void => {
    if (document.hidden) this.skip();
  };

  constructor() {
    document.addEventListener("visibilitychange", this.skipIfHidden);
  }

  /** Shows `state` at once, and logs those of the `recent` moves that the log lacks. */
  jump(state: State, recent: PastMove[] = []): void {
    batch(() => {
      this.skip();
      const shown = this.settled.value;
      const sameGame = shown?.commitment.join() === state.commitment.join();
      const told = sameGame && shown.rolls <= state.rolls ? shown : undefined;
      if (!told) this.log.value = [];
      this.say(narrateMissed(told, state, recent));
      this.names = [shown ?? state, state].flatMap(namesIn);
      this.reset(state);
    });
  }

  /** Shows `state` at once with a fresh log, and drops whatever was still to be played. */
  startAt(state: State): void {
    batch(() => {
      this.queue = [];
      this.settled.value = undefined;
      this.jump(state);
    });
  }

  /** Plays the event that led to `after`, once those before it have been played. */
  push({ event }: Pick<Delta, "event">, after: State): void {
    const before = this.queue.at(-1)?.after ?? this.settled.value;
    if (!before) return;
    const lines = narrateEvent(event, before);
    this.queue.push({ event, before, after, beats: beatsOf(event, before), lines });
    this.names = [before, after].flatMap(namesIn);
    const unseen = document.hidden || reducedMotion.matches;
    if (unseen || after.phase === Phase.LOBBY) this.skip();
    else if (!this.frame) this.advance(performance.now());
    else if (this.backlog() > LONGEST_BACKLOG) this.skip();
  }

  /** Logs what a toast has said of the latest push or jump, once that has been played. */
  logNews(sentence: string): void {
    const line = { words: sentence, names: this.names, colour: Colour.UNSPECIFIED, quiet: true };
    const act = this.queue.at(-1);
    if (act) act.lines.push(line);
    else this.say([line]);
  }

  stop(): void {
    document.removeEventListener("visibilitychange", this.skipIfHidden);
    cancelAnimationFrame(this.frame);
    this.queue = [];
  }

  private backlog(): number {
    return this.queue.filter(({ event }, i) => i > 0 && event.case === "move").length;
  }

  private skip(): void {
    batch(() => {
      cancelAnimationFrame(this.frame);
      const beats = this.queue.at(-1)?.beats ?? [];
      for (const act of this.queue.splice(0)) this.conclude(act);
      this.rest();
      if (!reducedMotion.matches || beats.length === 0) return;
      const told = beats.filter(({ sound }) => sound && sound !== "hop").at(-1);
      this.lastCue.value = told?.cue;
      if (told?.sound && !document.hidden) play(told.sound);
    });
  }

  // Spends the time since the last frame on as many beats as it covers.
  private advance(then: number, progress = 0): void {
    const now = performance.now();
    let spent = progress + (now - then) * this.speed.value * (1 + this.backlog());
    batch(() => {
      for (let act = this.queue[0]; act; act = this.queue[0]) {
        const beat = act.beats[0];
        if (beat && spent < beat.ms) {
          this.show(act, beat, spent / beat.ms);
          this.frame = requestAnimationFrame(() => this.advance(now, spent));
          return;
        }
        spent -= beat?.ms ?? 0;
        if (beat) act.beats.shift();
        else this.conclude(this.queue.shift() ?? act);
      }
      this.rest();
    });
  }

  private show({ event }: Act, beat: Beat, t: number): void {
    if (this.beat.value !== beat && beat.sound) play(beat.sound);
    if (event.case === "move") this.move.value = event.value;
    this.beat.value = beat;
    this.motion.value = beat.motion?.(t) ?? {};
  }

  private rest(): void {
    this.frame = 0;
    this.beat.value = undefined;
    this.motion.value = {};
  }

  private conclude({ event, before, after, lines }: Act): void {
    this.settled.value = after;
    this.move.value = after.lastMove;
    if (event.case === "move") this.origin.value = seatAt(before, event.value.seat).square;
    if (event.case === "opened") {
      this.log.value = [];
      this.reset(after);
    }
    if (event.case === "finished" && event.value.winner) play("win");
    this.say(lines);
  }

  private reset(state: State): void {
    this.settled.value = state;
    this.move.value = state.lastMove;
    this.origin.value = 0;
    this.lastCue.value = undefined;
  }

  private say(lines: Line[]): void {
    const added = lines.map((line) => ({ ...line, id: ++this.lastLine }));
    if (added.length > 0) this.log.value = [...this.log.value, ...added].slice(-LOG_LINES);
  }
}
