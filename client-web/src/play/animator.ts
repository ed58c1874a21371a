// Plays a game's events one after another, and writes the log. What it shows lags behind the room.
// It speeds up when it falls behind, and skips to the end when far behind or when the tab is hidden.

import {
  type Asking,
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
import {
  type Clip,
  type Motion,
  moveClips,
  openingClips,
  type PieceSign,
  rouletteClips,
  throwClips,
} from "./clips";
import { type Line, narrateEvent, narrateMissed } from "./narration";

interface QueuedEvent {
  event: Delta["event"];
  before: State;
  after: State;
  /** Those that have not finished playing. */
  clips: Clip[];
  /** What the log gains once the clips have been played. */
  lines: Line[];
  /** It came while the animation was held, so it is no sign of having fallen behind. */
  waited: boolean;
}

export type Throw = Pick<Move, "seat" | "dice">;

/** A question, and the move that says how it was answered. */
export interface Marked {
  asked: Asking;
  move: Move;
}

const LOG_LINES = 200;
const LONGEST_BACKLOG = 5;
const STILL: Motion = {};

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const namesIn = ({ seats, removed }: State): string[] =>
  [...seats, ...removed].map(({ name }) => name);

function clipsOf(event: Delta["event"], before: State): Clip[] {
  if (event.case === "move") return moveClips(before, event.value);
  if (event.case === "rolled") return throwClips(before);
  if (event.case === "asked") return openingClips(before, event.value);
  const spun = rulesOf(before).firstPlayer === FirstPlayer.ROULETTE;
  return event.case === "started" && spun ? rouletteClips(before, event.value.first) : [];
}

export class Animator {
  /** The state that the animation has last caught up with. */
  readonly settled = signal<State | undefined>(undefined);
  /** The clip being played, if any. Its state has the pieces part of the way. */
  readonly clip = signal<Clip | undefined>(undefined);
  /** Where the present clip has got to. */
  readonly motion = signal<Motion>({});
  /** The throw being shown, or else the last one. */
  readonly thrown = signal<Throw | undefined>(undefined);
  /** The latest answer, from the moment that its move begins. */
  readonly marked = signal<Marked | undefined>(undefined);
  /** The square that the last move began on. */
  readonly origin = signal(0);
  /** With reduced motion, the last move's sign stays up in place of its animation. */
  readonly lastSign = signal<PieceSign | undefined>(undefined);
  /** The latest lines, each with a key for rendering. */
  readonly log = signal<(Line & { id: number })[]>([]);
  /** 1 is normal. */
  readonly speed = signal(1);
  /** Gives the clips to play in place of an event's own. */
  adapt?: (clips: Clip[], before: State) => Clip[];

  /** The events still to be shown. The first is playing. */
  private queue: QueuedEvent[] = [];
  /** The pending animation frame, or 0 when nothing is playing. */
  private frame = 0;
  /** The id of the log's latest line. */
  private lastLine = 0;
  /** The names before and after the latest change, since news may name someone who has left. */
  private names: string[] = [];
  private readonly skipIfHidden = (): void => {
    if (document.hidden) this.skip();
  };

  constructor() {
    document.addEventListener("visibilitychange", this.skipIfHidden);
  }

  /** Whether a clip that is `kept` has yet to end. */
  get isHeld(): boolean {
    return this.queue.some(({ clips }) => clips.some(({ kept }) => kept));
  }

  /** Shows `state` at once, and logs those of the `recent` moves that the log lacks. */
  snapTo(state: State, recent: PastMove[] = []): void {
    batch(() => {
      this.skip();
      const shown = this.settled.value;
      const sameGame = shown?.commitment.join() === state.commitment.join();
      const logged = sameGame && shown.rolls <= state.rolls ? shown : undefined;
      if (!logged) this.log.value = [];
      this.addToLog(narrateMissed(logged, state, recent));
      this.names = [shown ?? state, state].flatMap(namesIn);
      this.reset(state);
    });
  }

  /** Shows `state` at once with a fresh log, and drops whatever was still to be played. */
  startAt(state: State): void {
    batch(() => {
      this.queue = [];
      this.settled.value = undefined;
      this.snapTo(state);
    });
  }

  /** Plays the event that led to `after`, once those before it have been played. */
  push({ event }: Pick<Delta, "event">, after: State): void {
    const before = this.queue.at(-1)?.after ?? this.settled.value;
    if (!before) return;
    const lines = narrateEvent(event, before);
    const own = clipsOf(event, before);
    const clips = this.adapt?.(own, before) ?? own;
    this.queue.push({ event, before, after, clips, lines, waited: this.isHeld });
    this.names = [before, after].flatMap(namesIn);
    const unseen = document.hidden || (reducedMotion.matches && !this.isHeld);
    if (unseen || after.phase === Phase.LOBBY) this.skip();
    else if (!this.frame) this.advance(performance.now());
    else if (this.backlog() > LONGEST_BACKLOG) this.skip();
  }

  /** Logs a sentence about the latest `push` or `snapTo`, once that has been played. */
  logNews(sentence: string): void {
    const line = { words: sentence, names: this.names, colour: Colour.UNSPECIFIED, quiet: true };
    const queued = this.queue.at(-1);
    if (queued) queued.lines.push(line);
    else this.addToLog([line]);
  }

  stop(): void {
    document.removeEventListener("visibilitychange", this.skipIfHidden);
    cancelAnimationFrame(this.frame);
    this.queue = [];
  }

  /** Goes to the end of all that is still to be played. */
  skip(): void {
    batch(() => {
      cancelAnimationFrame(this.frame);
      const clips = this.queue.at(-1)?.clips ?? [];
      for (const queued of this.queue.splice(0)) this.finish(queued);
      this.stopMoving();
      if (!reducedMotion.matches || clips.length === 0) return;
      const notable = clips.filter(({ sound }) => sound && sound !== "hop").at(-1);
      this.lastSign.value = notable?.pieceSign;
      if (notable?.sound && !document.hidden) play(notable.sound);
    });
  }

  private backlog(): number {
    return this.queue.filter(({ event, waited }, i) => i > 0 && event.case === "move" && !waited)
      .length;
  }

  // Spends the time since the last frame on as many clips as it covers.
  private advance(then: number, progress = 0): void {
    const now = performance.now();
    let spent = progress + (now - then) * this.speed.value * (1 + this.backlog());
    batch(() => {
      for (let queued = this.queue[0]; queued; queued = this.queue[0]) {
        const clip = queued.clips[0];
        if (reducedMotion.matches && !this.isHeld) return this.skip();
        if (clip && spent < clip.ms) {
          if (clip.ms === Infinity) spent = 0;
          this.show(queued, clip, spent / clip.ms);
          this.frame = requestAnimationFrame(() => this.advance(now, spent));
          return;
        }
        spent -= clip?.ms ?? 0;
        if (clip) queued.clips.shift();
        else this.finish(this.queue.shift() ?? queued);
      }
      this.stopMoving();
    });
  }

  private mark({ event, before: { asked } }: QueuedEvent): void {
    if (event.case !== "move" || !asked || this.marked.value?.asked === asked) return;
    this.marked.value = { asked, move: event.value };
  }

  private show(queued: QueuedEvent, clip: Clip, t: number): void {
    const { value } = queued.event;
    this.mark(queued);
    if (this.clip.value !== clip && clip.sound) play(clip.sound);
    if (value && "dice" in value) this.thrown.value = value;
    this.clip.value = clip;
    this.motion.value = clip.motion?.(t) ?? STILL;
  }

  private stopMoving(): void {
    this.frame = 0;
    this.clip.value = undefined;
    this.motion.value = {};
  }

  private finish(queued: QueuedEvent): void {
    const { event, before, after, lines } = queued;
    this.mark(queued);
    this.settled.value = after;
    this.thrown.value = after.rolled ?? after.asked ?? after.lastMove;
    if (event.case === "move") this.origin.value = seatAt(before, event.value.seat).square;
    if (event.case === "opened") {
      this.log.value = [];
      this.reset(after);
    }
    if (event.case === "finished" && event.value.winner) play("win");
    this.addToLog(lines);
  }

  private reset(state: State): void {
    this.settled.value = state;
    this.thrown.value = state.rolled ?? state.asked ?? state.lastMove;
    this.marked.value = undefined;
    this.origin.value = 0;
    this.lastSign.value = undefined;
  }

  private addToLog(lines: Line[]): void {
    const added = lines.map((line) => ({ ...line, id: ++this.lastLine }));
    if (added.length > 0) this.log.value = [...this.log.value, ...added].slice(-LOG_LINES);
  }
}
