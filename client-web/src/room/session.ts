// This tab's stay in one room. It puts the client's view into signals, and adds what only the page
// has: toasts, emotes, odds, results, and a game on one device that skips its lobby.
import { RoomClient, type RoomView, type StateChange } from "@ladders/client/client";
import type { Request } from "@ladders/client/connection";
import type { WelcomeRequest } from "@ladders/client/joiner";
import {
  type Delta,
  type Emote,
  type LiveOdds,
  type PastMove,
  Phase,
  type State,
} from "@ladders/client/proto";
import { seatsOf } from "@ladders/client/state";
import { sleep } from "@ladders/client/time";
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { chancesShown } from "../chances-shown";
import { myLooks, withFittedName } from "../setup/looks";
import { play } from "../sound";
import { text } from "../text/first";
import { toast } from "../ui/toast";
import { browser, forgetful, keepAwake } from "./browser";
import { newsOf, newsOfCover } from "./news";
import { PushedOdds } from "./pushed-odds";
import { explain, wasDone } from "./refusals";
import { idOf, Results } from "./results";
import type { SavedRoom } from "./saved-rooms";

/** Whatever shows the room's game. */
export interface GameDisplay {
  /** The state was replaced. `recent` are the game's latest moves. */
  snapTo(state: State, recent?: PastMove[]): void;
  /** One event led to `after`. */
  push(delta: Delta, after: State): void;
  /** A sentence about the latest `snapTo` or `push`, for the log. */
  logNews(sentence: string): void;
}

const EMOTE_MS = 2600;

export class Session {
  // Each of these follows the field of `RoomView` that has its name.
  readonly code = this.follow("code");
  readonly invite = this.follow("invite");
  readonly member = this.follow("member");
  readonly state = this.follow("state");
  readonly deadline = this.follow("deadline");
  readonly clockOffset = this.follow("clockOffset");
  readonly spectators = this.follow("spectators");
  readonly answers = this.follow("answers");
  readonly interruption = this.follow("interruption");
  readonly seatRefusal = this.follow("seatRefusal");
  readonly ended = this.follow("ended");
  readonly outdated = this.follow("outdated");
  readonly outsideGroup = this.follow("outsideGroup");

  /** The emotes on show, at most one for each seat. */
  readonly emotes = signal<Emote[]>([]);
  readonly odds = new PushedOdds();
  readonly results: Results;
  /** At a table, the user has accepted or changed the seat's name, and is not asked for one. */
  readonly named: Signal<boolean>;

  private readonly client: RoomClient;
  /** The client's latest view. */
  private readonly view: Signal<RoomView>;
  /** Set while the room's screen is mounted. */
  private display?: GameDisplay;
  /** Aborting it removes the listeners on the window, the document and the settings. */
  private readonly listeners = new AbortController();
  /** A request of `skipLobby` awaits its reply. */
  private skippingLobby = false;
  /** The server refused one of those, so the lobby is shown after all. */
  private readonly needsLobby = signal(false);

  /** `room` is a code, or the request that makes or finds the room. */
  constructor(
    room: string | WelcomeRequest,
    /** Shared with the client and the results, which change it in place. */
    private readonly saved: SavedRoom,
    /** It offers no seat, and neither uses nor changes what the device has saved. */
    readonly onlyWatches = false,
  ) {
    const player = () => withFittedName(myLooks.value);
    const options = { room, membership: saved, player, withOdds: chancesShown.peek() };
    this.client = new RoomClient(onlyWatches ? forgetful : browser, options, {
      onView: (view) => {
        this.view.value = view;
      },
      onSnapshot: (change, recent) => this.showSnapshot(change, recent),
      onDelta: (change, delta) => this.showDelta(change, delta),
      onEmote: (emote) => this.showEmote(emote),
      onOdds: (odds, rolls) => this.keepOdds(odds, rolls),
    });
    this.view = signal(this.client.view);
    this.results = new Results(saved, () => this.client.save());
    this.named = signal(saved.named ?? false);
    keepAwake(this.client, this.listeners.signal);
    const unsubscribe = chancesShown.subscribe((shown) => this.client.setWithOdds(shown));
    this.listeners.signal.addEventListener("abort", unsubscribe);
  }

  get isHost(): boolean {
    return this.member.value > 0 && this.state.value?.host === this.member.value;
  }

  get mySeats(): number[] {
    return this.state.value ? seatsOf(this.state.value, this.member.value) : [];
  }

  /** The host may start the game and end a pause, and so may any player while a TV host is away. */
  get mayStartOrResume(): boolean {
    return this.isHost || Boolean(this.state.value?.hostAway && this.mySeats.length > 0);
  }

  /** The game is this device's alone, so it has no lobby and nobody to invite. */
  get isLocal(): boolean {
    return this.isLocalIn(this.state.value);
  }

  /** The client has closed, and nothing more can be done in the room. */
  get isOver(): boolean {
    return Boolean(this.ended.value ?? this.outdated.value ?? this.outsideGroup.value);
  }

  /** Sends the room's states to `display`, until the function that it returns is called. */
  attach(display: GameDisplay): () => void {
    this.display = display;
    if (this.client.view.state) display.snapTo(this.client.view.state);
    return () => {
      this.display = undefined;
    };
  }

  /** Resolves with whether the request was done. A refusal is shown. */
  async request(request: Request): Promise<boolean> {
    if (this.interruption.value === "offline") toast(text.unreachable);
    return wasDone(await this.client.request(request));
  }

  /** Ends that state's game if it is still the room's, or asks for its rematch. */
  async restart({ commitment }: State): Promise<void> {
    this.results.wantsNextGame = true;
    const done = await this.request({ case: "restart", value: { commitment } });
    if (!done) this.results.wantsNextGame = false;
  }

  async takeSeat(): Promise<unknown> {
    if (this.member.value)
      return this.request({ case: "sit", value: withFittedName(myLooks.value) });
    const refusal = await this.client.join();
    return refusal && toast(explain(refusal));
  }

  acceptName(): void {
    this.named.value = true;
    this.saved.named = true;
    this.client.save();
  }

  /** Gives up every seat, now or when the server can next be reached. */
  leave(): Promise<void> {
    this.listeners.abort();
    Object.assign(this.saved, { party: undefined, playing: undefined, result: undefined });
    return this.client.leave();
  }

  /** Disconnects, and keeps the seats for a return. */
  close(): void {
    this.listeners.abort();
    this.client.close();
  }

  private follow<Key extends keyof RoomView>(key: Key): ReadonlySignal<RoomView[Key]> {
    return computed(() => this.view.value[key]);
  }

  private isLocalIn(state?: State): boolean {
    const me = this.member.value;
    if (!this.saved.party || this.needsLobby.value || !me || state?.host !== me) return false;
    return state.seats.every(({ member }) => !member || member === me);
  }

  private showSnapshot(change: StateChange, recent: PastMove[]): void {
    const moved = change.before.seq !== this.client.view.seq;
    if (moved) this.display?.snapTo(change.state, recent);
    this.results.observe(change.state, change.notes, this.member.value);
    this.announce(change);
    // The log says it too, but on a phone that line is already out of sight.
    const cover = moved && !change.state.finished && newsOfCover(recent, this.mySeats);
    if (cover) toast(cover);
    void this.skipLobby();
  }

  private showDelta(change: StateChange, delta: Delta): void {
    const { event } = delta;
    this.display?.push(delta, change.state);
    this.results.observe(change.state, change.notes, this.member.value);
    this.announce(change, event.case === "opened" ? event.value.by : 0);
    if (event.case === "seated") void this.skipLobby();
  }

  /** `by` is the member who reopened the lobby, if that is what has happened. */
  private announce({ before: { state: before }, state }: StateChange, by = 0): void {
    if (!before || (this.isLocalIn(before) && this.isLocal)) return;
    const names = [...before.seats, ...state.seats, ...before.removed].map(({ name }) => name);
    for (const sentence of newsOf(before, state, this.member.value, by)) {
      toast(sentence, names);
      if (state.phase !== Phase.LOBBY) this.display?.logNews(sentence);
    }
  }

  /** Seats the people of a local game one by one, and then starts it. */
  private async skipLobby(): Promise<void> {
    if (this.skippingLobby || !this.isLocal || this.state.value?.phase !== Phase.LOBBY) return;
    this.skippingLobby = true;
    // Let the board be drawn first. After the start, a slow phone would miss the wait for its stir.
    await sleep(0);
    const looks = this.saved.party?.[this.mySeats.length];
    const done = await this.request(
      looks ? { case: "sit", value: withFittedName(looks) } : { case: "start", value: {} },
    );
    this.skippingLobby = false;
    if (done) await this.skipLobby();
    else if (!this.interruption.value) this.needsLobby.value = true;
  }

  private keepOdds(odds: LiveOdds, rolls: number): void {
    const { state } = this.client.view;
    if (state) this.odds.add(idOf(state), rolls, odds);
  }

  private showEmote(emote: Emote): void {
    this.emotes.value = [...this.emotes.value.filter(({ seat }) => seat !== emote.seat), emote];
    play("emote");
    setTimeout(() => {
      this.emotes.value = this.emotes.value.filter((shown) => shown !== emote);
    }, EMOTE_MS);
  }
}
