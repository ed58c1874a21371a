// A client of one room. It enters, applies deltas, resyncs after a gap, contributes to the dice,
// and resumes after a lost connection.
import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils";
import { askForAnswers, withAnswers } from "./answers.js";
import { apply } from "./apply.js";
import { Connection, isTransient, type Request, refusalIn } from "./connection.js";
import { clockOffsetAt, freshSeconds } from "./countdown.js";
import { type GameNotes, STIR_BYTES, takeNotes } from "./dice/notes.js";
import { Joiner, type Player, type WelcomeRequest } from "./joiner.js";
import { confirmLeave, deliverLeave } from "./pending-leave.js";
import type { Membership, Platform } from "./platform.js";
import {
  Access,
  type Answers,
  type Delta,
  type Emote,
  ErrorCode,
  type LiveOdds,
  type PastMove,
  Phase,
  type Error as Refusal,
  type ServerMessage,
  type State,
  type Welcome,
} from "./proto.js";
import { REVISION, wereIgnored } from "./revision.js";
import { seatsOf } from "./state.js";
import { now } from "./time.js";

/** All that a client knows at one moment. It is replaced, and never changed in place. */
export interface RoomView {
  /** Empty until the server has made or found the room. With a seat at a table, it is the group's. */
  code: string;
  /** The link to share. */
  invite: string;
  /** This client's number in the room, or 0 for a spectator. */
  member: number;
  /** Absent until the first welcome. */
  state?: State;
  /** The last event that `state` includes. */
  seq: number;
  /** When the turn or the wait ends, by performance.now(), which a wrong date cannot skew. */
  deadline?: number;
  /** At a table, for `roundDeadline`. */
  clockOffset: number;
  spectators: number;
  /** To the room's questions, over all its games: this member's, and for its creator everyone's. */
  answers?: Answers;
  /** Why requests fail just now: there is no connection, or the server has lost its journal. */
  interruption?: "offline" | "outage";
  /** Why a client that wanted a seat is watching. */
  seatRefusal?: ErrorCode;
  /** Why the server ended this client's stay. It has then closed. */
  ended?: Refusal;
  /** Which side is too old for the room's rules. The client has then closed, and plays no more. */
  outdated?: "client" | "server";
  /** The code is a group's, and this client has no seat in it. It has closed: use a `GroupClient`. */
  outsideGroup?: boolean;
}

export interface StateChange {
  before: RoomView;
  state: State;
  /** What has been seen of this game so far, for the dice check. */
  notes: GameNotes;
}

export interface RoomListener {
  /** Called for any change, and before `onSnapshot` or `onDelta`. */
  onView?(view: RoomView): void;
  /** A welcome replaced the state. `recent` are the game's latest moves. */
  onSnapshot?(change: StateChange, recent: PastMove[]): void;
  onDelta?(change: StateChange, delta: Delta): void;
  onEmote?(emote: Emote): void;
  /** The odds of the view's game as it stood after `rolls` rolls. They may be late, or never come. */
  onOdds?(odds: LiveOdds, rolls: number): void;
}

export interface RoomOptions {
  /** The room's code, or else the `create`, `quick` or `join` that makes or finds one. */
  room: string | WelcomeRequest;
  /** Changed in place, and saved whole after each `onSnapshot` and `onDelta`. */
  membership: Membership;
  /** Asked each time that the client joins. */
  player(): Player;
  /** Whether to ask for the odds, until `setWithOdds` says otherwise. */
  withOdds?: boolean;
}

const SYNC: WelcomeRequest = { case: "sync", value: { withRecent: true } };
const ROOM_GONE = [ErrorCode.NO_SUCH_ROOM, ErrorCode.BAD_TOKEN, ErrorCode.ROOM_ENDED];

/** After one of these the client does not reconnect. */
export const FATAL = [ErrorCode.REPLACED, ErrorCode.ROOM_ENDED];

const deadlineIn = (ms: number): number | undefined => (ms ? now() + ms : undefined);

/** `watch` and `sync` have no revision, and it is not encoded for them. */
const stamped = <Kind extends WelcomeRequest>(request: Kind, withOdds: boolean): Kind => ({
  ...request,
  value: { ...request.value, withOdds, revision: REVISION },
});

export class RoomClient {
  /** Replaced only by `update`, which tells the listener. */
  view: RoomView;

  private readonly connection: Connection;
  private readonly joiner: Joiner;
  private readonly membership: Membership;
  /** The listener wants the odds. Each request for a welcome tells the server. */
  private withOdds: boolean;
  /** A `sync` awaits its reply, so no other is sent. */
  private syncing = false;
  /** The latest entry was answered by a group and not a welcome, as a `watch` with its code is. */
  private watchingGroup = false;
  /** The client has left or closed, and ignores the server. */
  private stopped = false;

  constructor(
    private readonly platform: Platform,
    private readonly options: RoomOptions,
    private readonly listener: RoomListener,
  ) {
    const { room, membership, player, withOdds = false } = options;
    const code = typeof room === "string" ? room : "";
    this.view = { code, invite: "", member: 0, seq: 0, clockOffset: 0, spectators: 0 };
    this.membership = membership;
    this.withOdds = withOdds;
    this.connection = new Connection(platform.connect, {
      onConnected: () => void this.enter(),
      onMessage: (message) => this.receive(message),
      onDisconnected: () => this.update({ interruption: "offline" }),
    });
    this.joiner = new Joiner(
      (request) => this.askForWelcome(request),
      platform.store,
      membership,
      player,
      (seatRefusal) => this.update({ seatRefusal }),
    );
    if (membership.token) this.save();
  }

  /** Resolves with the reply, or with nothing if the connection is lost. It waits out an outage. */
  request(request: Request): Promise<ServerMessage | undefined> {
    return this.connection.insist(request);
  }

  /** Makes a spectator a member with a seat. Resolves with the refusal, if there is one. */
  join(): Promise<Refusal | undefined> {
    return this.joiner.join(this.view.code);
  }

  /** Starts or stops the odds, on this connection and on later ones. */
  setWithOdds(wanted: boolean): void {
    if (wanted === this.withOdds) return;
    this.withOdds = wanted;
    this.refresh();
  }

  /** Catches up at once. Call it when the device wakes, since timers and sockets may have slept. */
  refresh(): void {
    this.connection.skipBackoff();
    if (this.view.state && this.view.interruption !== "offline") void this.sync();
  }

  /** Call it when the network is known to have gone, which a socket can be slow to notice. */
  reconnect(): void {
    this.connection.reconnect();
  }

  save(): void {
    this.platform.store.save(this.view.code, this.membership);
  }

  /** Gives up every seat, now or when the server can next be reached. */
  async leave(): Promise<void> {
    const { code } = this.view;
    const { token } = this.membership;
    this.stopped = true;
    Object.assign(this.membership, { watching: false, unfinished: false, leaving: true });
    this.save();
    const reply = await this.connection.request({ case: "leave", value: {} });
    this.connection.close();
    if (reply?.kind.case === "ok") confirmLeave(this.platform.store, code, token);
    else if (token) deliverLeave(this.platform, code, token);
  }

  /** Disconnects, and keeps the seats for a return. */
  close(): void {
    this.stopped = true;
    this.connection.close();
  }

  private update(change: Partial<RoomView>): void {
    this.view = { ...this.view, ...change };
    this.listener.onView?.(this.view);
  }

  private async enter(): Promise<void> {
    if (this.stopped) return;
    const { room } = this.options;
    const { code, state, member } = this.view;
    const returning = state !== undefined;
    // Someone who missed a quick match's rematch has not agreed to play in it.
    const matchOver = state?.access === Access.QUICK && state.finished;
    const wantsSeat = returning ? member > 0 && !matchOver : !this.membership.watching;
    const refusal =
      code || typeof room === "string"
        ? await this.joiner.enter(code, wantsSeat)
        : await this.askForWelcome(room);
    if (this.watchingGroup && !this.stopped) return this.stopOutsideGroup();
    if (!refusal || this.view.ended) return;
    const worthRetrying = returning ? isTransient(refusal) : refusal.code === ErrorCode.UNAVAILABLE;
    if (worthRetrying) return this.connection.reconnect();
    // The code has worked before, so it is not mistyped. BAD_TOKEN tells the listener of an expiry.
    const expired = returning && refusal.code === ErrorCode.NO_SUCH_ROOM;
    this.end(expired ? { ...refusal, code: ErrorCode.BAD_TOKEN } : refusal);
  }

  private end(refusal: Refusal): void {
    if (this.membership.unfinished && ROOM_GONE.includes(refusal.code)) {
      this.membership.unfinished = false;
      this.save();
    }
    this.close();
    this.update({ ended: refusal });
  }

  private stopOutsideGroup(): void {
    this.membership.unfinished = false;
    this.save();
    this.close();
    this.update({ outsideGroup: true });
  }

  /** Stops the client if `state` is of a room that cannot be played as it should be. */
  private stopIfOutdated(state: State): boolean {
    const { room } = this.options;
    const creating = !this.view.code && typeof room !== "string" && room.case === "create";
    const ignored =
      creating &&
      (wereIgnored(room.value.rules, state.revision) ||
        (room.value.questions?.items?.length && !state.quiz));
    if (!ignored && state.revision <= REVISION) return false;
    if (ignored) void this.connection.request({ case: "leave", value: {} });
    this.close();
    this.update({ outdated: ignored ? "server" : "client" });
    return true;
  }

  private async sync(): Promise<void> {
    if (this.syncing) return;
    this.syncing = true;
    await this.askForWelcome(SYNC);
    this.syncing = false;
  }

  private async askForWelcome(request: WelcomeRequest): Promise<Refusal | undefined> {
    const { withOdds } = this;
    const reply = await this.connection.request(stamped(request, withOdds));
    // A change of mind cannot be sent while an entry or a sync is under way, so it follows.
    if (reply?.kind.case === "welcome" && withOdds !== this.withOdds) void this.askForWelcome(SYNC);
    return refusalIn(reply);
  }

  private receive({ id, kind, room }: ServerMessage): void {
    // Only a group's watcher is sent a delta that names its room.
    if (this.stopped || room) return;
    switch (kind.case) {
      case "welcome":
        this.watchingGroup = false;
        this.receiveWelcome(kind.value);
        break;
      case "group":
        this.watchingGroup = true;
        break;
      case "delta":
        this.receiveDelta(kind.value);
        break;
      case "pulse":
        if (this.view.state && kind.value.seq > this.view.seq) void this.sync();
        break;
      case "audience":
        this.update({ spectators: kind.value.watching });
        break;
      case "emote":
        this.listener.onEmote?.(kind.value);
        break;
      case "answers":
        this.update({ answers: withAnswers(this.view.answers, kind.value, id) });
        break;
      case "odds":
        this.receiveOdds(kind.value);
        break;
      case "outage":
        this.update({ interruption: kind.value.ongoing ? "outage" : undefined });
        if (!kind.value.ongoing) void this.sync();
        break;
      case "error":
        this.receiveError(kind.value);
    }
  }

  private receiveError(refusal: Refusal): void {
    if (FATAL.includes(refusal.code)) this.end(refusal);
    if (refusal.code !== ErrorCode.REMOVED) return;
    // The server disconnects a removed member, and the next connection is a spectator's.
    this.update({ member: 0 });
    this.joiner.setSeatRefusal(ErrorCode.REMOVED);
  }

  private receiveWelcome(welcome: Welcome): void {
    const { invite, token, member, seq, state, watching, recent, nowMs } = welcome;
    if (!state || this.stopIfOutdated(state)) return;
    if (token) {
      this.membership.token = token;
      this.membership.members = { ...this.membership.members, [token]: member };
      this.joiner.setSeatRefusal(undefined);
    }
    const interruption = this.view.interruption === "outage" ? "outage" : undefined;
    const deadline = deadlineIn(state.remainingMs);
    // The group's code leads back to the seat, and is the one that people know.
    const code = (member && state.table?.group) || welcome.code;
    const clockOffset = clockOffsetAt(nowMs);
    const rest = { code, invite, member, seq, deadline, clockOffset, spectators: watching };
    const change = this.setState(state, { ...rest, interruption });
    this.listener.onSnapshot?.(change, recent);
    this.save();
    void this.stir();
    if (member && state.quiz) void askForAnswers(this.connection);
  }

  private receiveDelta(delta: Delta): void {
    const { state: before, seq } = this.view;
    if (!before || delta.seq <= seq) return;
    const state = delta.seq === seq + 1 ? apply(before, delta) : undefined;
    // A gap, or an event of a later release.
    if (!state) return void this.sync();
    if (this.stopIfOutdated(state)) return;
    const seconds = freshSeconds(delta.event, state);
    const deadline = seconds === undefined ? this.view.deadline : deadlineIn(seconds * 1000);
    const change = this.setState(state, { seq: delta.seq, deadline });
    this.listener.onDelta?.(change, delta);
    this.save();
    if (delta.event.case === "locked") void this.stir();
  }

  private receiveOdds(odds: LiveOdds): void {
    const { state } = this.view;
    if (state?.phase !== Phase.PLAYING && state?.phase !== Phase.FINISHED) return;
    // `turn` counts on through a room's games, and `rolls` starts again with each.
    const rolls = state.rolls - (state.turn - odds.turn);
    // Odds that are ahead of the state follow a lost delta, and come again after the sync.
    if (rolls >= 0 && rolls <= state.rolls) this.listener.onOdds?.(odds, rolls);
  }

  private setState(state: State, rest: Partial<RoomView>): StateChange {
    const before = this.view;
    const earlier = this.membership.witness;
    const notes = takeNotes(earlier, state);
    if (earlier?.terms && earlier !== notes) this.platform.store.archive(earlier);
    if (notes.end && !before.state?.finished) this.platform.store.archive(notes);
    this.membership.witness = notes;
    this.update({ ...rest, state });
    this.membership.unfinished = this.view.member > 0 && !state.finished;
    this.joiner.trackRemoval(this.view.code, state);
    return { before, state, notes };
  }

  // The contribution is saved before it is sent, so that a game never gets two different ones.
  private async stir(): Promise<void> {
    const { witness: notes } = this.membership;
    const { state, member } = this.view;
    if (!notes || state?.phase !== Phase.STARTING) return;
    const seats = seatsOf(state, member);
    if (seats.length === 0 || state.stirs.some(({ seat }) => seats.includes(seat))) return;
    notes.entropy ??= bytesToHex(randomBytes(STIR_BYTES));
    this.save();
    await this.request({ case: "stir", value: { entropy: hexToBytes(notes.entropy) } });
  }
}
