// Goes from one public game to another, as each ends.
import type { Listing, State } from "@ladders/client/proto";
import { isUnderWay } from "@ladders/client/state";
import { computed, effect, signal } from "@preact/signals";
import { fetchPlaying } from "../api";
import { watching } from "../room/navigation";
import type { Session } from "../room/session";

/** How long a result stays, and how often the server is asked while there is nothing to watch. */
const LINGER_MS = 5000;
const REMEMBERED = 200;

export class Channel {
  readonly session = signal<Session | undefined>(undefined);
  /** The session's state on show, which lags behind the room's. */
  readonly shown = signal<State | undefined>(undefined);
  /** Whether the server has yet said what is being played, or why it could not. */
  readonly answer = signal<{ error?: Error } | undefined>(undefined);

  /** The codes that have been watched, the latest last. */
  private seen: string[] = [];
  private closed = false;
  private readonly stopLooking: () => void;

  private readonly idle = computed(() => {
    const session = this.session.value;
    const state = this.shown.value;
    if (!session || session.isOver) return true;
    return state !== undefined && (!isUnderWay(state) || state.paused || state.asleep);
  });

  constructor() {
    void this.moveOn();
    this.stopLooking = effect(() => {
      if (!this.idle.value) return undefined;
      const timer = setInterval(() => document.hidden || this.moveOn(), LINGER_MS);
      return () => clearInterval(timer);
    });
  }

  /** Resolves with whether there was another game to go to. */
  async moveOn(): Promise<boolean> {
    const from = this.session.peek();
    try {
      const playing = await fetchPlaying();
      // Another call may have moved on meanwhile.
      if (!this.closed && from === this.session.peek()) this.tuneTo(this.pick(playing));
      this.answer.value = {};
    } catch (error) {
      this.answer.value = { error: error as Error };
    }
    return from !== this.session.peek();
  }

  close(): void {
    this.closed = true;
    this.stopLooking();
    this.session.peek()?.close();
  }

  /** The game that was seen longest ago, and of those never seen, the one with the most people. */
  private pick(playing: Listing[]): string | undefined {
    const lastSeen = ({ code }: Listing): number => this.seen.lastIndexOf(code);
    return playing.sort((a, b) => lastSeen(a) - lastSeen(b) || b.people - a.people)[0]?.code;
  }

  private tuneTo(code?: string): void {
    const current = this.session.peek();
    // The list runs ahead of the animation, so a game that it has dropped may still be on show.
    const stays = code ? code === current?.code.peek() && !current.isOver : !this.idle.peek();
    if (stays) return;
    current?.close();
    if (code) this.seen = [...this.seen, code].slice(-REMEMBERED);
    this.shown.value = undefined;
    this.session.value = code ? watching(code) : undefined;
  }
}
