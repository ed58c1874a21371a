// What the package's functions take and give.
import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Verdict } from "../dice/verdict.js";
import type {
  ClientMessageSchema,
  Colour,
  GroupState as GroupTerms,
  Piece,
  State,
} from "../proto.js";
import type { LaddersError } from "./error.js";

type Request = NonNullable<MessageInitShape<typeof ClientMessageSchema>["request"]>;

/** The fields of a request, as wire.proto has them. */
export type Fields<Name> = Extract<Request, { case: Name }>["value"];

/** The requests that `send` takes. The client makes the others itself, or has a method for them. */
export const SENDABLE = [
  "addBot",
  "admit",
  "configure",
  "dress",
  "emote",
  "endGroup",
  "endRound",
  "pause",
  "readmit",
  "remove",
  "rename",
  "resetName",
  "restart",
  "sit",
] as const;

export type Sendable = (typeof SENDABLE)[number];

export interface WatchOptions {
  /** Such as `http://host/ladders`. A bare code needs it, and it overrides a link's. */
  server?: string;
}

export interface WatchGroupOptions extends WatchOptions {
  /** The host's `group.token`, to host it again. */
  token?: string;
}

export interface JoinOptions extends WatchOptions {
  /** The server picks the name, colour or piece that is left out. */
  name?: string;
  colour?: Colour;
  piece?: Piece;
  /** This is a program, which is shown as one and never becomes host. */
  bot?: boolean;
  /** An earlier `room.token`, to return to that seat. */
  token?: string;
}

type GameSetting =
  | "preset"
  | "board"
  | "rules"
  | "seats"
  | "turnSeconds"
  | "botLevel"
  | "givenNames"
  | "questions"
  | "answerSeconds";

type RoomSetting = "name" | "colour" | "piece" | "spectate" | "listed";

export interface CreateOptions extends Pick<Fields<"create">, GameSetting | RoomSetting> {
  /** Such as `http://host/ladders`. */
  server: string;
}

export interface CreateGroupOptions
  extends Pick<Fields<"createGroup">, GameSetting | "roundSeconds"> {
  /** Such as `http://host/ladders`. */
  server: string;
}

/** What a room and a group have in common. Each reconnects by itself until it is closed. */
export interface Live<S> {
  readonly code: string;
  /** The link to share. */
  readonly invite: string;
  /** The secret with which to return, from another process or page. A watcher has none. */
  readonly token: string | undefined;
  /** The latest. It is replaced, and never changed in place. */
  readonly state: S;
  /** False while it reconnects, and once it is closed. */
  readonly connected: boolean;
  /** Why the server closed it, if it has. */
  readonly error: LaddersError | undefined;

  /**
   * The state now, and again after each change. A loop that falls behind skips to the latest. It
   * ends on `close` or when the room ends, and throws any other `error`.
   */
  states(): AsyncIterable<S>;
  /** Calls `listener` at every change, of `connected` too. Returns a function that stops it. */
  subscribe(listener: (state: S) => void): () => void;
  /** For the host: starts the game or the round, with the server's bots in the empty seats. */
  start(): Promise<void>;
  /** Disconnects. Any seat is kept for a return with the `token`. */
  close(): void;
}

/**
 * `roll`, `choose` and `answer` resolve with true once the server has taken them. They resolve with
 * false if the game is not waiting for them, or the connection is down: act again on the next state.
 */
export interface Room extends Live<State> {
  /** The number of this client's first seat, from 1. Its seat is `state.seats[seat - 1]`. */
  readonly seat: number | undefined;
  /** This client is to answer `state.asked`, or else choose from `state.rolled`, or else roll. */
  readonly myTurn: boolean;

  roll(): Promise<boolean>;
  /** Takes one of `state.rolled.options`. */
  choose(distance: number): Promise<boolean>;
  /** Answers `state.asked`. For a spoken question, says whether the answer was right. */
  answer(given: string | boolean): Promise<boolean>;
  /** Checks the dice of the last game that this client saw end. */
  verdict(): Promise<Verdict>;
  /** Makes another of the protocol's requests, such as `send("pause", { paused: true })`. */
  send<Name extends Sendable>(request: Name, fields?: Fields<Name>): Promise<void>;
  /** Gives up the seat, and closes. If the connection is down, the server is told when it is back. */
  leave(): Promise<void>;
}

export interface GroupState extends GroupTerms {
  /** Each table's state, in the order of their numbers. Its results are in `table.standings`. */
  tables: State[];
}

export interface Group extends Live<GroupState> {
  /** As a room's. A request about a seat needs the number of its `table`. */
  send<Name extends Sendable>(request: Name, fields?: Fields<Name>, table?: number): Promise<void>;
}
