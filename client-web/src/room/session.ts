// One visit to one room: it enters, follows the deltas, stirs the dice, and returns after a drop.
import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils";
import { batch, signal } from "@preact/signals";
import { Check } from "../dice/check";
import { gameId, observe, STIR_BYTES } from "../dice/witness";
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
import { Link, type Request } from "./link";
import { myLooks } from "./looks";
import { apply, heldBy } from "./state";
import { saveTicket, type Ticket } from "./ticket";

const RETRY_MS = 1000;
const EMOTE_MS = 2600;
const QUICK_WAIT_SECONDS = 10;
const TOKEN_BYTES = 16;

const FINAL = [ErrorCode.REPLACED, ErrorCode.REMOVED, ErrorCode.ROOM_ENDED];
const NO_SEAT = [ErrorCode.ROOM_FULL, ErrorCode.ROOM_CLOSED];
const PASSING = [ErrorCode.UNAVAILABLE, ErrorCode.RATE_LIMITED, ErrorCode.BUSY];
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
  /** Why this visitor, who wanted a seat, is watching. */
  readonly turnedAway = signal<Refusal | undefined>(undefined);
  /** Why the visit is over. */
  readonly ended = signal<Refusal | undefined>(undefined);
  readonly emotes = signal<Emote[]>([]);
  /** The check of the latest game to finish. */
  readonly check = signal<Check | undefined>(undefined);
  readonly stage = new Stage();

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

  /** The game is this device's alone, so it has no lobby and nobody to invite. */
  get isLocal(): boolean {
    const mine = this.state.value?.seats.every((s) => !s.member || s.member === this.member.value);
    return Boolean(this.ticket.party && this.isHost && mine && !this.stuck.value);
  }

  /** Resolves with whether the request was done. A refusal is shown. */
  async ask(request: Request): Promise<boolean> {
    const reply = (await this.link.ask(request))?.kind;
    if (reply?.case !== "error") return reply !== undefined;
    if (reply.value.code === ErrorCode.UNAVAILABLE) {
      await pause(RETRY_MS);
      return this.ask(request);
    }
    if (![...OVERTAKEN, ...FINAL].includes(reply.value.code)) toast(explain(reply.value));
    return false;
  }

  restart(): void {
    void this.ask({ case: "restart", value: { commitment: this.state.value?.commitment } });
  }

  takeSeat(): void {
    void this.ask(this.member.value ? { case: "sit", value: myLooks.value } : this.joining());
  }

  /** Gives up every seat. */
  async leave(): Promise<void> {
    this.listening.abort();
    this.stage.stop();
    saveTicket(this.code.value, { witness: this.ticket.witness });
    await this.link.ask({ case: "leave", value: {} });
    this.link.close();
  }

  /** Hangs up, and keeps the seats for a return. */
  close(): void {
    this.listening.abort();
    this.stage.stop();
    this.link.close();
  }

  // The token is saved before it is sent, so a lost reply cannot cost a second seat.
  private joining(): Request {
    this.ticket.token ??= bytesToHex(randomBytes(TOKEN_BYTES));
    saveTicket(this.code.value, this.ticket);
    const { token } = this.ticket;
    return {
      case: "join",
      value: { ...myLooks.value, code: this.code.value, token, willStir: true },
    };
  }

  private entry(): Request {
    const code = this.code.value;
    const { token, watching } = this.ticket;
    if (!code && this.opening) return this.opening;
    if (token) return { case: "resume", value: { code, token } };
    const spectator = watching || this.turnedAway.value || this.state.value;
    return spectator ? { case: "watch", value: { code } } : this.joining();
  }

  private async enter(): Promise<void> {
    const reply = (await this.link.ask(this.entry()))?.kind;
    if (reply?.case !== "error" || this.ended.value) return;
    const { code } = reply.value;
    const returning = this.state.value !== undefined;
    if (code === ErrorCode.UNAVAILABLE || (returning && PASSING.includes(code))) {
      return this.link.reconnect();
    }
    const tokenIsStale = code === ErrorCode.BAD_TOKEN && this.ticket.token && !this.member.value;
    if (NO_SEAT.includes(code)) this.turnedAway.value = reply.value;
    else if (!tokenIsStale) return this.end(reply.value);
    this.ticket.token = undefined;
    await this.enter();
  }

  private end(refusal: Refusal): void {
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
    await this.link.ask({ case: "sync", value: {} });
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
    }
  }

  private welcome({ code, invite, token, member, seq, state, watching }: Welcome): void {
    if (!state) return;
    const missedSomething = seq !== this.seq;
    this.ticket.token = token || undefined;
    this.seq = seq;
    this.code.value = code;
    this.invite.value = invite;
    this.member.value = member;
    this.watching.value = watching;
    if (this.trouble.value === "offline") this.trouble.value = undefined;
    if (member) this.turnedAway.value = undefined;
    this.countDown(state.remainingMs);
    if (missedSomething) this.stage.jump(state);
    this.settle(state);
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
    if (event.case === "opened") {
      this.countDown(state.access === Access.QUICK ? QUICK_WAIT_SECONDS * 1000 : 0);
    } else if (event.case === "seated" ? event.value.freshClock : event.case !== "configured") {
      if (state.phase === Phase.PLAYING) this.countDown(state.turnSeconds * 1000);
    }
    this.stage.push(delta, state);
    this.settle(state);
    if (event.case === "locked") void this.stir();
    if (event.case === "seated") void this.skipLobby();
  }

  private countDown(ms: number): void {
    this.deadline.value = ms ? performance.now() + ms : undefined;
  }

  private settle(state: State): void {
    const witness = observe(this.ticket.witness, state);
    this.ticket.witness = witness;
    this.state.value = state;
    saveTicket(this.code.value, this.ticket);
    if (witness.end && this.check.value?.witness !== witness) {
      this.check.value = new Check(gameId(witness.commitment), witness);
    }
  }

  // The contribution is saved before it is sent, and a game never gets two different ones.
  private async stir(): Promise<void> {
    const { witness } = this.ticket;
    const state = this.state.value;
    const seats = this.mySeats;
    if (!witness || state?.phase !== Phase.STARTING || seats.length === 0) return;
    if (state.stirs.some(({ seat }) => seats.includes(seat))) return;
    witness.entropy ??= bytesToHex(randomBytes(STIR_BYTES));
    saveTicket(this.code.value, this.ticket);
    await this.ask({ case: "stir", value: { entropy: hexToBytes(witness.entropy) } });
  }

  private async skipLobby(): Promise<void> {
    if (this.starting || !this.isLocal || this.state.value?.phase !== Phase.LOBBY) return;
    this.starting = true;
    // The board is drawn first, or on a slow phone that could outlast the wait for a stir.
    await pause(0);
    const looks = this.ticket.party?.[this.mySeats.length];
    const done = await this.ask(
      looks ? { case: "sit", value: looks } : { case: "start", value: {} },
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
