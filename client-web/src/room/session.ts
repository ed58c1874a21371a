// One visit to one room: it enters, follows the deltas, stirs the dice, and returns after a drop.
import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils";
import { batch, signal } from "@preact/signals";
import { fileNotes } from "../dice/notes";
import { observe, STIR_BYTES } from "../dice/witness";
import { Stage } from "../play/stage";
import {
  Access,
  type Delta,
  type Emote,
  ErrorCode,
  Phase,
  type Error as Refusal,
  type ServerMessage,
  type State,
  type Welcome,
} from "../proto";
import { play } from "../sound";
import { text } from "../text/page";
import { toast } from "../ui/toast";
import { freshSeconds } from "./clock";
import { confirmLeave, deliverLeave } from "./departure";
import { Entry } from "./entry";
import { isPassing, Link, type Request, refusalIn } from "./link";
import { myLooks, wearable } from "./looks";
import { newsOf, newsOfCover } from "./news";
import { Results } from "./results";
import { apply, heldBy } from "./state";
import { saveTicket, type Ticket } from "./ticket";

const RETRY_MS = 1000;
const EMOTE_MS = 2600;

const FINAL = [ErrorCode.REPLACED, ErrorCode.ROOM_ENDED];
const GONE = [ErrorCode.NO_SUCH_ROOM, ErrorCode.BAD_TOKEN, ErrorCode.ROOM_ENDED];
// These only mean that the room moved on first, which its deltas will show.
const OVERTAKEN = [ErrorCode.STALE_TURN, ErrorCode.NOT_YOUR_TURN, ErrorCode.WRONG_PHASE];

export const explain = ({ code, message }: Refusal): string => text.refusals[code] ?? message;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export class Session {
  readonly code = signal("");
  readonly invite = signal("");
  readonly member = signal(0);
  /** The room as it is. The stage shows it a little later. */
  readonly state = signal<State | undefined>(undefined);
  /** When the turn or the wait ends, by performance.now(), which the device's date cannot skew. */
  readonly deadline = signal<number | undefined>(undefined);
  readonly watching = signal(0);
  readonly trouble = signal<"offline" | "outage" | undefined>(undefined);
  /** Why the visit is over. */
  readonly ended = signal<Refusal | undefined>(undefined);
  readonly emotes = signal<Emote[]>([]);
  readonly stage = new Stage();
  readonly entry: Entry;
  readonly results: Results;

  private readonly link: Link;
  private readonly listening = new AbortController();
  private seq = 0;
  private syncing = false;
  private starting = false;
  private readonly stuck = signal(false);

  /** Without a code, `opening` is the request that makes or finds the room. */
  constructor(
    code: string,
    private readonly ticket: Ticket,
    private readonly opening?: Request,
  ) {
    this.code.value = code;
    this.link = new Link({
      opened: () => void this.enter(),
      heard: (message) => batch(() => this.hear(message)),
      dropped: () => {
        this.trouble.value = "offline";
      },
    });
    this.entry = new Entry(this.link, ticket);
    this.results = new Results(ticket, () => this.save());
    if (ticket.token) this.save();
    const { signal } = this.listening;
    document.addEventListener("visibilitychange", () => this.wake(), { signal });
    addEventListener("online", () => this.wake(), { signal });
    addEventListener("offline", () => this.link.reconnect(), { signal });
  }

  get isHost(): boolean {
    return this.member.value > 0 && this.state.value?.host === this.member.value;
  }

  get mySeats(): number[] {
    const seats = this.state.value?.seats ?? [];
    return seats.flatMap((seat, i) => (heldBy(seat, this.member.value) ? [i + 1] : []));
  }

  /** While a host without a seat is away, the players can start the game and end a pause. */
  get mayGoOn(): boolean {
    return this.isHost || Boolean(this.state.value?.hostAway && this.mySeats.length > 0);
  }

  /** The game is this device's alone, so it has no lobby and nobody to invite. */
  get isLocal(): boolean {
    const mine = this.state.value?.seats.every((s) => !s.member || s.member === this.member.value);
    return Boolean(this.ticket.party && this.isHost && mine && !this.stuck.value);
  }

  /** Resolves with whether the request was done. A refusal is shown. */
  async ask(request: Request): Promise<boolean> {
    if (this.trouble.value === "offline") toast(text.unreachable);
    const reply = await this.link.ask(request);
    const refusal = refusalIn(reply);
    if (!refusal) return reply !== undefined;
    if (refusal.code === ErrorCode.UNAVAILABLE) {
      await pause(RETRY_MS);
      return this.ask(request);
    }
    if (![...OVERTAKEN, ...FINAL].includes(refusal.code)) toast(explain(refusal));
    return false;
  }

  /** Ends `game` if it is still the room's, or asks for its rematch. */
  async restart({ commitment }: State): Promise<void> {
    this.results.eager = true;
    if (!(await this.ask({ case: "restart", value: { commitment } }))) this.results.eager = false;
  }

  async takeSeat(): Promise<unknown> {
    if (this.member.value) return this.ask({ case: "sit", value: wearable(myLooks.value) });
    const refusal = await this.entry.join(this.code.value);
    return refusal && toast(explain(refusal));
  }

  /** Gives up every seat, now or when the line is back. */
  async leave(): Promise<void> {
    const code = this.code.value;
    const { token } = this.ticket;
    this.listening.abort();
    this.stage.stop();
    const forgotten = { party: undefined, playing: undefined, result: undefined };
    Object.assign(this.ticket, forgotten, { watching: false, unfinished: false, leaving: true });
    this.save();
    const reply = await this.link.ask({ case: "leave", value: {} });
    this.link.close();
    if (reply?.kind.case === "ok") confirmLeave(code, token);
    else if (token) deliverLeave(code, token);
  }

  /** Hangs up, and keeps the seats for a return. */
  close(): void {
    this.listening.abort();
    this.stage.stop();
    this.link.close();
  }

  private async enter(): Promise<void> {
    if (this.listening.signal.aborted) return;
    const code = this.code.value;
    const state = this.state.value;
    const returning = state !== undefined;
    // Someone who missed a quick match's rematch has not agreed to play in it.
    const matchOver = state?.access === Access.QUICK && state.finished;
    const wantsSeat = returning ? this.member.value > 0 && !matchOver : !this.ticket.watching;
    const refusal =
      !code && this.opening
        ? refusalIn(await this.link.ask(this.opening))
        : await this.entry.enter(code, wantsSeat);
    if (!refusal || this.ended.value) return;
    const worthRetrying = returning ? isPassing(refusal) : refusal.code === ErrorCode.UNAVAILABLE;
    if (worthRetrying) return this.link.reconnect();
    // The code was right, so it is the room that has gone.
    const gone = returning && refusal.code === ErrorCode.NO_SUCH_ROOM;
    this.end(gone ? { ...refusal, code: ErrorCode.BAD_TOKEN } : refusal);
  }

  private end(refusal: Refusal): void {
    if (this.ticket.unfinished && GONE.includes(refusal.code)) {
      this.ticket.unfinished = false;
      this.save();
    }
    this.ended.value = refusal;
    this.close();
  }

  // Timers and sockets may have slept along with the phone.
  private wake(): void {
    if (document.hidden) return;
    this.link.hurry();
    if (this.state.value && this.trouble.value !== "offline") void this.sync();
  }

  private async sync(): Promise<void> {
    if (this.syncing) return;
    this.syncing = true;
    await this.link.ask({ case: "sync", value: { withRecent: true } });
    this.syncing = false;
  }

  private hear({ kind }: ServerMessage): void {
    if (this.listening.signal.aborted) return;
    switch (kind.case) {
      case "welcome":
        this.welcome(kind.value);
        break;
      case "delta":
        this.follow(kind.value);
        break;
      case "pulse":
        if (this.state.value && kind.value.seq > this.seq) void this.sync();
        break;
      case "audience":
        this.watching.value = kind.value.watching;
        break;
      case "emote":
        this.showEmote(kind.value);
        break;
      case "outage":
        this.trouble.value = kind.value.ongoing ? "outage" : undefined;
        if (!kind.value.ongoing) void this.sync();
        break;
      case "error":
        if (FINAL.includes(kind.value.code)) this.end(kind.value);
        else if (kind.value.code === ErrorCode.REMOVED) this.becomeSpectator();
    }
  }

  // The server hangs up on whoever is removed, and the next connection comes back to watch.
  private becomeSpectator(): void {
    this.member.value = 0;
    this.entry.turnedAway.value = ErrorCode.REMOVED;
  }

  private welcome({ code, invite, token, member, seq, state, watching, recent }: Welcome): void {
    if (!state) return;
    if (token) {
      this.ticket.token = token;
      this.ticket.members = { ...this.ticket.members, [token]: member };
      this.entry.turnedAway.value = undefined;
    }
    const moved = seq !== this.seq;
    if (moved) this.stage.jump(state, recent);
    this.seq = seq;
    this.code.value = code;
    this.invite.value = invite;
    this.member.value = member;
    this.watching.value = watching;
    if (this.trouble.value === "offline") this.trouble.value = undefined;
    this.countDown(state.remainingMs);
    this.settle(state);
    // A phone's log has two lines, and they now say where everyone stands.
    const cover = moved && !state.finished && newsOfCover(recent, this.mySeats);
    if (cover) toast(cover);
    void this.stir();
    void this.skipLobby();
  }

  private follow(delta: Delta): void {
    const before = this.state.value;
    if (!before || delta.seq <= this.seq) return;
    const state = delta.seq === this.seq + 1 ? apply(before, delta) : undefined;
    if (!state) return void this.sync();
    this.seq = delta.seq;
    const { event } = delta;
    const seconds = freshSeconds(event, state);
    if (seconds !== undefined) this.countDown(seconds * 1000);
    this.stage.push(delta, state);
    this.settle(state, event.case === "opened" ? event.value.by : 0);
    if (event.case === "locked") void this.stir();
    if (event.case === "seated") void this.skipLobby();
  }

  private countDown(ms: number): void {
    this.deadline.value = ms ? performance.now() + ms : undefined;
  }

  /** `by` is the member who reopened the lobby, if that is what has happened. */
  private settle(state: State, by = 0): void {
    const before = this.state.value;
    const wasLocal = this.isLocal;
    const member = this.member.value;
    const earlier = this.ticket.witness;
    const witness = observe(earlier, state);
    if (earlier?.terms && earlier !== witness) fileNotes(earlier);
    if (witness.end && !before?.finished) fileNotes(witness);
    this.ticket.witness = witness;
    this.ticket.unfinished = member > 0 && !state.finished;
    this.state.value = state;
    this.entry.observe(this.code.value, state);
    this.results.observe(state, witness, member);
    this.save();
    if (before && !(wasLocal && this.isLocal)) this.announce(before, state, by);
  }

  private announce(before: State, after: State, by: number): void {
    const names = [...before.seats, ...after.seats, ...before.removed].map(({ name }) => name);
    for (const sentence of newsOf(before, after, this.member.value, by)) {
      toast(sentence, names);
      if (after.phase !== Phase.LOBBY) this.stage.tell(sentence);
    }
  }

  private save(): void {
    saveTicket(this.code.value, this.ticket);
  }

  // The contribution is saved before it is sent, and a game never gets two different ones.
  private async stir(): Promise<void> {
    const { witness } = this.ticket;
    const state = this.state.value;
    const seats = this.mySeats;
    if (!witness || state?.phase !== Phase.STARTING || seats.length === 0) return;
    if (state.stirs.some(({ seat }) => seats.includes(seat))) return;
    witness.entropy ??= bytesToHex(randomBytes(STIR_BYTES));
    this.save();
    await this.ask({ case: "stir", value: { entropy: hexToBytes(witness.entropy) } });
  }

  private async skipLobby(): Promise<void> {
    if (this.starting || !this.isLocal || this.state.value?.phase !== Phase.LOBBY) return;
    this.starting = true;
    // The board is drawn first, or on a slow phone that could outlast the wait for a stir.
    await pause(0);
    const looks = this.ticket.party?.[this.mySeats.length];
    const done = await this.ask(
      looks ? { case: "sit", value: wearable(looks) } : { case: "start", value: {} },
    );
    this.starting = false;
    // A refusal would leave the game stuck, so the lobby and its controls take over.
    if (!done && !this.trouble.value) this.stuck.value = true;
    else if (done) await this.skipLobby();
  }

  private showEmote(emote: Emote): void {
    this.emotes.value = [...this.emotes.value.filter(({ seat }) => seat !== emote.seat), emote];
    play("emote");
    setTimeout(() => {
      this.emotes.value = this.emotes.value.filter((shown) => shown !== emote);
    }, EMOTE_MS);
  }
}
