// A client of one group, as its host or a watcher. It follows every table on one connection,
// resyncs after a gap, and returns after a lost connection. Someone who plays needs a `RoomClient`.
import { askForAnswers, withAnswers } from "./answers.js";
import { apply } from "./apply.js";
import { Connection, isTransient, type Request, refusalIn } from "./connection.js";
import { clockOffsetAt, freshSeconds } from "./countdown.js";
import type { Platform } from "./platform.js";
import {
  type Answers,
  type Delta,
  ErrorCode,
  type Group,
  type GroupRoom,
  type GroupState,
  type Error as Refusal,
  type ServerMessage,
  type State,
} from "./proto.js";
import { now } from "./time.js";

/** One table at one moment. It is replaced only when that table changes. */
export interface TableView {
  /** The table's own code, for the requests that name one. */
  code: string;
  number: number;
  state: State;
  /** The last event that `state` includes. */
  seq: number;
  /** When the present turn or wait began, by performance.now(). */
  since: number;
}

/** All that a client knows at one moment. It is replaced, and never changed in place. */
export interface GroupView {
  /** The link to share with those who are to play. */
  invite: string;
  /** The server has taken the token as the host's. */
  hosting: boolean;
  /** Absent until the server has answered. */
  state?: GroupState;
  /** In the order of their numbers. */
  tables: TableView[];
  /** For the host, the answers to the group's questions, by the code of their table. */
  answers: Record<string, Answers>;
  /** For `roundDeadline`. */
  clockOffset: number;
  spectators: number;
  /** Why requests fail just now: there is no connection, or the server has lost its journal. */
  interruption?: "offline" | "outage";
  /** Why the server ended this client's stay. It has then closed. */
  ended?: Refusal;
  /** The code is a single room's. The client has closed: use a `RoomClient`. */
  isRoom?: boolean;
}

export interface GroupListener {
  /** Called for any change, and before `onTable`. */
  onView?(view: GroupView): void;
  /** A table changed: by `delta`, or without one by a snapshot. */
  onTable?(table: TableView, delta?: Delta): void;
}

export interface GroupOptions {
  code: string;
  /** The host's. Without it, or with a wrong one, the client watches. */
  token?: string;
}

const tableOf = ({ code, seq, state, waitedMs }: GroupRoom): TableView[] =>
  state ? [{ code, number: state.table?.number ?? 0, state, seq, since: now() - waitedMs }] : [];

/** The server deletes someone's answers with their results, and renumbers them if they return. */
const lostStanding = ({ table: before }: State, { table: after }: State): boolean =>
  !!before?.standings.some(({ member }) => after?.standings.every((it) => it.member !== member));

export class GroupClient {
  /** Replaced only by `update`, which tells the listener. */
  view: GroupView = {
    invite: "",
    hosting: false,
    tables: [],
    answers: {},
    clockOffset: 0,
    spectators: 0,
  };

  private readonly connection: Connection;
  /** A `sync` awaits its reply, so no other is sent. */
  private syncing = false;

  constructor(
    { connect }: Pick<Platform, "connect">,
    private readonly options: GroupOptions,
    private readonly listener: GroupListener,
  ) {
    this.connection = new Connection(connect, {
      onConnected: () => void this.enter(),
      onMessage: (message) => this.receive(message),
      onDisconnected: () => this.update({ interruption: "offline" }),
    });
  }

  /**
   * Resolves with the reply, or with nothing if the connection is lost. It waits out an outage.
   * `table` is the code of the table that a request about a seat is for.
   */
  request(request: Request, table?: string): Promise<ServerMessage | undefined> {
    return this.connection.insist(request, table);
  }

  /** As `RoomClient`'s. */
  refresh(): void {
    this.connection.skipBackoff();
    if (this.view.interruption !== "offline") void this.sync();
  }

  /** As `RoomClient`'s. */
  reconnect(): void {
    this.connection.reconnect();
  }

  /** Disconnects. The group plays on. */
  close(): void {
    this.connection.close();
  }

  private update(change: Partial<GroupView>): void {
    this.view = { ...this.view, ...change };
    this.listener.onView?.(this.view);
  }

  private stop(reason: Pick<GroupView, "ended" | "isRoom">): void {
    this.close();
    this.update(reason);
  }

  private async enter(): Promise<void> {
    const { code, token } = this.options;
    const ask = async (request: Request) => refusalIn(await this.connection.request(request));
    let refusal = token ? await ask({ case: "resume", value: { code, token } }) : undefined;
    // A bad token may be wrong, or its group may have gone. Only a watch tells which.
    if (!token || refusal?.code === ErrorCode.BAD_TOKEN) {
      refusal = await ask({ case: "watch", value: { code } });
    }
    if (!refusal) return;
    if (isTransient(refusal)) return this.connection.reconnect();
    // The code has worked before, so it is not mistyped.
    const gone = this.view.state && refusal.code === ErrorCode.NO_SUCH_ROOM;
    this.stop({ ended: gone ? { ...refusal, code: ErrorCode.ROOM_ENDED } : refusal });
  }

  private async sync(): Promise<void> {
    if (this.syncing || !this.view.state) return;
    this.syncing = true;
    await this.connection.request({ case: "sync", value: {} });
    this.syncing = false;
  }

  private receive({ id, kind, room }: ServerMessage): void {
    switch (kind.case) {
      case "group":
        this.receiveGroup(kind.value);
        break;
      case "groupState": {
        const tables = this.view.tables.filter(({ code }) => kind.value.rooms.includes(code));
        this.update({ state: kind.value, tables });
        break;
      }
      case "groupRoom":
        for (const table of tableOf(kind.value)) this.setTable(table);
        this.listAnswers(kind.value.code);
        break;
      case "answers": {
        const { answers } = this.view;
        this.update({
          answers: { ...answers, [room]: withAnswers(answers[room], kind.value, id) },
        });
        break;
      }
      case "delta":
        this.receiveDelta(room, kind.value);
        break;
      case "pulse":
        if (kind.value.seq > (this.view.state?.seq ?? 0)) void this.sync();
        break;
      case "audience":
        this.update({ spectators: kind.value.watching });
        break;
      case "outage":
        this.update({ interruption: kind.value.ongoing ? "outage" : undefined });
        if (!kind.value.ongoing) void this.sync();
        break;
      case "welcome":
        this.stop({ isRoom: true });
        break;
      case "error":
        if (kind.value.code === ErrorCode.ROOM_ENDED) this.stop({ ended: kind.value });
    }
  }

  private receiveGroup({ invite, token, state, nowMs, rooms }: Group): void {
    const tables = rooms.flatMap(tableOf);
    const interruption = this.view.interruption === "outage" ? "outage" : undefined;
    const clockOffset = clockOffsetAt(nowMs);
    this.update({ invite, hosting: token !== "", state, tables, clockOffset, interruption });
    for (const table of tables) this.listener.onTable?.(table);
    for (const { code } of tables) this.listAnswers(code);
  }

  private listAnswers(table: string): void {
    const { hosting, state } = this.view;
    // An earlier round may have had questions, though this one has none.
    const mayHaveAny = state?.quiz || (state?.round?.number ?? 1) > 1;
    if (hosting && mayHaveAny) void askForAnswers(this.connection, table);
  }

  private receiveDelta(code: string, delta: Delta): void {
    const before = this.view.tables.find((table) => table.code === code);
    if (!before || delta.seq <= before.seq) return;
    const state = delta.seq === before.seq + 1 ? apply(before.state, delta) : undefined;
    // A gap, or an event of a later release.
    if (!state) return void this.sync();
    const since = freshSeconds(delta.event, state) === undefined ? before.since : now();
    this.setTable({ ...before, state, seq: delta.seq, since }, delta);
    if (lostStanding(before.state, state)) this.listAnswers(code);
  }

  private setTable(table: TableView, delta?: Delta): void {
    const others = this.view.tables.filter(({ code }) => code !== table.code);
    this.update({ tables: [...others, table].sort((a, b) => a.number - b.number) });
    this.listener.onTable?.(table, delta);
  }
}
