// A room as the package offers it: a `RoomClient` behind promises.
import { RoomClient, type RoomOptions, type RoomView } from "../client.js";
import { isTransient, type Request, refusalIn } from "../connection.js";
import { type GameNotes, gameId } from "../dice/notes.js";
import { checkRecord, checkSecret, type Verdict } from "../dice/verdict.js";
import type { Player } from "../joiner.js";
import type { Membership, Store } from "../platform.js";
import { Answer, ErrorCode, type Record as GameRecord, Phase, type State } from "../proto.js";
import { mayAnswer, seatsOf } from "../state.js";
import { sleep } from "../time.js";
import { locate, serverAt } from "./address.js";
import { Endpoint } from "./endpoint.js";
import { LaddersError } from "./error.js";
import { Follower, RETRY_MS } from "./follower.js";
import { checked, requestNamed, throwIfRefused } from "./requests.js";
import type { CreateOptions, JoinOptions, Room, Sendable, WatchOptions } from "./types.js";

/** Takes a seat in a room, or at one of a group's tables. */
export async function join(linkOrCode: string, options: JoinOptions = {}): Promise<Room> {
  const { server, code } = locate(linkOrCode, options.server);
  if (/\/w\/[^/]*$/.test(linkOrCode)) {
    throw new LaddersError(ErrorCode.BAD_REQUEST, "That link is only for watching. Use watch.");
  }
  const { name, colour, piece, bot, token } = options;
  const player = { name, colour, piece, bot };
  checked({ case: "join", value: options });
  return new RoomFollower(server, code, { token }, player).entered();
}

/** Follows a room, and takes no seat. */
export async function watch(linkOrCode: string, options: WatchOptions = {}): Promise<Room> {
  const { server, code } = locate(linkOrCode, options.server);
  return new RoomFollower(server, code, { watching: true }).entered();
}

/** Opens a room and hosts it, with a seat unless `spectate` is set. */
export async function create(options: CreateOptions): Promise<Room> {
  const server = serverAt(options?.server);
  const request = checked({ case: "create", value: { ...options, willStir: true } });
  const { name, colour, piece } = options;
  return new RoomFollower(server, request, {}, { name, colour, piece }).entered();
}

/** Clients in one program are separate people, so they share nothing. */
const NO_STORE: Store = { load: () => ({}), save() {}, archive() {} };

const RECORD_ATTEMPTS = 5;

const OUT_OF_TURN = [
  ErrorCode.NOT_YOUR_TURN,
  ErrorCode.STALE_TURN,
  ErrorCode.PAUSED,
  ErrorCode.WRONG_PHASE,
];

/** Why the client cannot go on as its caller asked, if so. The page would go on as a spectator. */
function failureIn(view: RoomView): LaddersError | undefined {
  const { ended, seatRefusal, outdated, outsideGroup, state } = view;
  const { BAD_REQUEST, BAD_TOKEN, CLIENT_TOO_OLD, REMOVED, ROOM_CLOSED, ROOM_ENDED, ROOM_FULL } =
    ErrorCode;
  if (state && ended?.code === BAD_TOKEN)
    return new LaddersError(ROOM_ENDED, "The room has ended.");
  if (ended) return new LaddersError(ended.code, ended.message);
  if (seatRefusal === ROOM_FULL) return new LaddersError(ROOM_FULL, "No seat is free.");
  if (seatRefusal === ROOM_CLOSED) return new LaddersError(ROOM_CLOSED, "The host lets nobody in.");
  if (seatRefusal === REMOVED) return new LaddersError(REMOVED, "The host has removed you.");
  if (outdated === "client") return new LaddersError(CLIENT_TOO_OLD, "Update ladders-client.");
  if (outdated) return new LaddersError(BAD_REQUEST, "The server is too old for these rules.");
  if (outsideGroup) return new LaddersError(BAD_REQUEST, "That is a group. Use watchGroup.");
  return undefined;
}

class RoomFollower extends Follower<State> implements Room {
  protected readonly client: RoomClient;
  private readonly endpoint: Endpoint;
  /** Of the last game that was seen to end. */
  private finishedNotes?: GameNotes;

  constructor(
    server: string,
    room: RoomOptions["room"],
    private readonly membership: Membership,
    player: Player = {},
  ) {
    super();
    this.endpoint = new Endpoint(server);
    this.client = new RoomClient(
      { connect: this.endpoint.connect, store: NO_STORE },
      { room, membership, player: () => player },
      { onView: (view) => this.follow(view) },
    );
  }

  get code(): string {
    return this.client.view.code;
  }

  get invite(): string {
    return this.client.view.invite;
  }

  get token(): string | undefined {
    return this.membership.token;
  }

  get seat(): number | undefined {
    return seatsOf(this.state, this.client.view.member)[0];
  }

  get myTurn(): boolean {
    const { state } = this;
    const { member } = this.client.view;
    if (this.closed || state.phase !== Phase.PLAYING || state.paused) return false;
    return state.asked ? mayAnswer(state, member) : seatsOf(state, member).includes(state.next);
  }

  roll(): Promise<boolean> {
    return this.play({ case: "roll", value: { turn: this.state.turn } });
  }

  choose(distance: number): Promise<boolean> {
    return this.play({ case: "choose", value: { turn: this.state.turn, distance } });
  }

  answer(given: string | boolean): Promise<boolean> {
    const judged = given ? Answer.RIGHT : Answer.WRONG;
    const fields = typeof given === "boolean" ? { judged } : { text: given };
    return this.play({ case: "answer", value: { turn: this.state.turn, ...fields } });
  }

  async verdict(): Promise<Verdict> {
    const notes = this.finishedNotes;
    if (!notes) throw new LaddersError(ErrorCode.WRONG_PHASE, "No game has ended yet.");
    const id = gameId(notes.commitment);
    return checkSecret(notes) ?? checkRecord(id, await this.fetchRecord(id), notes);
  }

  async send(name: Sendable, fields?: object): Promise<void> {
    return this.demand(requestNamed(name, fields));
  }

  async leave(): Promise<void> {
    if (this.closed) return;
    const left = this.client.leave();
    this.markClosed();
    return left;
  }

  private follow(view: RoomView): void {
    const failure = failureIn(view);
    if (this.membership.witness?.end) this.finishedNotes = this.membership.witness;
    if (failure) this.fail(failure);
    else if (view.state) this.publish(view.state, view.interruption !== "offline");
    else if (view.interruption === "offline") this.fail(this.endpoint.unreachable());
  }

  private async play(request: Request): Promise<boolean> {
    this.throwIfClosed();
    const before = this.state;
    const reply = await this.ask(checked(request));
    const refusal = refusalIn(reply);
    const overtaken = this.state !== before;
    if (!reply || (refusal && (overtaken || OUT_OF_TURN.includes(refusal.code)))) return false;
    throwIfRefused(reply);
    return true;
  }

  /** The server may be restarting, which the socket can notice later than the fetch. */
  private async fetchRecord(id: string, attempt = 1): Promise<GameRecord> {
    await this.until(() => this.connected);
    return this.endpoint.fetchRecord(id).catch(async (error: LaddersError) => {
      if (!isTransient(error) || attempt === RECORD_ATTEMPTS) throw error;
      await sleep(RETRY_MS);
      return this.fetchRecord(id, attempt + 1);
    });
  }
}
