// A WebSocket that reconnects, and matches replies to requests. It knows nothing of rooms.
import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import type { Socket } from "./platform.js";
import {
  ClientMessageSchema,
  ErrorCode,
  type Error as Refusal,
  type ServerMessage,
  ServerMessageSchema,
} from "./proto.js";
import { sleep, startTimer } from "./time.js";

export type Request = NonNullable<MessageInitShape<typeof ClientMessageSchema>["request"]>;

export interface ConnectionListener {
  /** Called for the first socket and for each later one. */
  onConnected(): void;
  /** Called for every message, replies included. */
  onMessage(message: ServerMessage): void;
  onDisconnected?(): void;
}

const TRANSIENT = [ErrorCode.UNAVAILABLE, ErrorCode.RATE_LIMITED, ErrorCode.BUSY];

export const refusalIn = (reply?: ServerMessage): Refusal | undefined =>
  reply?.kind.case === "error" ? reply.kind.value : undefined;

/** Whether the same request may succeed in a moment. */
export const isTransient = (refusal?: Pick<Refusal, "code">): boolean =>
  TRANSIENT.some((code) => code === refusal?.code);

const FIRST_BACKOFF_MS = 250;
const MAX_BACKOFF_MS = 4000;
const REPLY_TIMEOUT_MS = 8000;
const OUTAGE_RETRY_MS = 1000;

export class Connection {
  /** Absent during a back-off, and after `close`. */
  private socket?: Socket;
  /** The socket has finished its handshake, and can send. */
  private connected = false;
  /** Cancels the only timer: the silence timeout if there is a socket, and else the back-off. */
  private cancelTimer?: () => void;
  /** Sockets lost since the last welcome or group. Each doubles the back-off. */
  private failures = 0;
  /** The id of the latest request. */
  private lastId = 0;
  /** The longest that the server stays silent, as its welcome said. */
  private heartbeatMs = 15_000;
  /** `close` was called, so nothing reconnects. */
  private closed = false;
  /** The requests on this socket that await a reply, by id. */
  private readonly pending = new Map<number, (reply?: ServerMessage) => void>();

  constructor(
    private readonly newSocket: () => Socket,
    private readonly listener: ConnectionListener,
  ) {
    this.connect();
  }

  /**
   * Resolves with the reply, or with nothing if there is no socket or it is lost first. A group's
   * host names the table that a request is for in `room`.
   */
  request(request: Request, room?: string): Promise<ServerMessage | undefined> {
    if (!this.socket || !this.connected) return Promise.resolve(undefined);
    const id = ++this.lastId;
    const message = create(ClientMessageSchema, { id, request, room });
    this.socket.send(toBinary(ClientMessageSchema, message).slice());
    if (this.pending.size === 0) this.expectMessageWithin(REPLY_TIMEOUT_MS);
    return new Promise((resolve) => this.pending.set(id, resolve));
  }

  /** As `request`, but it asks again for as long as the server has an outage. */
  async insist(request: Request, room?: string): Promise<ServerMessage | undefined> {
    const reply = await this.request(request, room);
    if (refusalIn(reply)?.code !== ErrorCode.UNAVAILABLE) return reply;
    await sleep(OUTAGE_RETRY_MS);
    return this.insist(request, room);
  }

  /** Replaces the socket after a back-off, with jitter so that clients do not all return at once. */
  reconnect(): void {
    if (this.closed) return;
    this.dropSocket();
    const backoff = Math.min(FIRST_BACKOFF_MS * 2 ** this.failures++, MAX_BACKOFF_MS);
    this.cancelTimer = startTimer(backoff * (0.5 + Math.random() / 2), () => this.connect());
    this.listener.onDisconnected?.();
  }

  skipBackoff(): void {
    if (!this.socket && !this.closed) this.connect();
  }

  close(): void {
    this.closed = true;
    this.dropSocket();
  }

  private connect(): void {
    const socket = this.newSocket();
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.addEventListener("open", () => {
      if (this.socket !== socket) return;
      this.connected = true;
      this.listener.onConnected();
    });
    socket.addEventListener("message", ({ data }) => {
      if (this.socket !== socket) return;
      this.receive(fromBinary(ServerMessageSchema, new Uint8Array(data)));
    });
    // Node throws an error event that has no listener.
    for (const type of ["close", "error"] as const) {
      socket.addEventListener(type, () => this.socket === socket && this.reconnect());
    }
    this.expectMessageWithin(REPLY_TIMEOUT_MS);
  }

  private receive(message: ServerMessage): void {
    if (message.kind.case === "welcome" || message.kind.case === "group") {
      this.failures = 0;
      this.heartbeatMs = message.kind.value.heartbeatMs || this.heartbeatMs;
    }
    // A dead connection often never closes, so silence counts as a close.
    this.expectMessageWithin(2 * this.heartbeatMs + 1000);
    this.pending.get(message.id)?.(message);
    this.pending.delete(message.id);
    this.listener.onMessage(message);
  }

  private expectMessageWithin(ms: number): void {
    this.cancelTimer?.();
    this.cancelTimer = startTimer(ms, () => this.reconnect());
  }

  private dropSocket(): void {
    const { socket } = this;
    this.socket = undefined;
    this.connected = false;
    this.cancelTimer?.();
    socket?.close();
    for (const resolve of this.pending.values()) resolve();
    this.pending.clear();
  }
}
