// A WebSocket that mends itself. It knows nothing of rooms.
import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import {
  ClientMessageSchema,
  ErrorCode,
  type Error as Refusal,
  type ServerMessage,
  ServerMessageSchema,
} from "../proto";

export type Request = NonNullable<MessageInitShape<typeof ClientMessageSchema>["request"]>;

export interface Listener {
  opened(): void;
  heard(message: ServerMessage): void;
  dropped?(): void;
}

const PASSING = [ErrorCode.UNAVAILABLE, ErrorCode.RATE_LIMITED, ErrorCode.BUSY];

export const refusalIn = (reply?: ServerMessage): Refusal | undefined =>
  reply?.kind.case === "error" ? reply.kind.value : undefined;

/** The same request may well be granted in a moment. */
export const isPassing = (refusal?: Refusal): boolean =>
  PASSING.some((code) => code === refusal?.code);

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const ANSWER_MS = 8000;

export class Link {
  private socket?: WebSocket;
  private timer = 0;
  private failures = 0;
  private lastId = 0;
  private heartbeatMs = 15_000;
  private closed = false;
  private readonly waiting = new Map<number, (reply?: ServerMessage) => void>();

  constructor(private readonly listener: Listener) {
    this.connect();
  }

  /** Resolves with the reply, or with nothing if the connection is lost first. */
  ask(request: Request): Promise<ServerMessage | undefined> {
    if (this.socket?.readyState !== WebSocket.OPEN) return Promise.resolve(undefined);
    const id = ++this.lastId;
    const bytes = toBinary(ClientMessageSchema, create(ClientMessageSchema, { id, request }));
    this.socket.send(bytes.slice());
    if (this.waiting.size === 0) this.expectWithin(ANSWER_MS);
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  /** Cuts short the wait before the next attempt, if there is one. */
  hurry(): void {
    if (!this.socket && !this.closed) this.connect();
  }

  close(): void {
    this.closed = true;
    this.hangUp();
  }

  private connect(): void {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.listener.opened();
    socket.onmessage = ({ data }) =>
      this.hear(fromBinary(ServerMessageSchema, new Uint8Array(data)));
    socket.onclose = () => this.reconnect();
    this.socket = socket;
    this.expectWithin(ANSWER_MS);
  }

  private hear(message: ServerMessage): void {
    if (message.kind.case === "welcome") {
      this.failures = 0;
      this.heartbeatMs = message.kind.value.heartbeatMs || this.heartbeatMs;
    }
    // A dead connection often never closes, so silence counts as a close.
    this.expectWithin(2 * this.heartbeatMs + 1000);
    this.waiting.get(message.id)?.(message);
    this.waiting.delete(message.id);
    this.listener.heard(message);
  }

  private expectWithin(ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.reconnect(), ms);
  }

  /** The waits are spread, so that a restarted server is not met by everyone at once. */
  reconnect(): void {
    if (this.closed) return;
    this.hangUp();
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    this.timer = window.setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
    this.listener.dropped?.();
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    }
    this.socket = undefined;
    for (const resolve of this.waiting.values()) resolve();
    this.waiting.clear();
  }
}
