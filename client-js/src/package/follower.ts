// What a room and a group share: the latest state, those who wait for the next, and the end.
import { isTransient, type Request, refusalIn } from "../connection.js";
import { ErrorCode, type ServerMessage } from "../proto.js";
import { sleep, startTimer } from "../time.js";
import { LaddersError } from "./error.js";
import { throwIfRefused } from "./requests.js";

export const RETRY_MS = 1000;

interface Client {
  request(request: Request, table?: string): Promise<ServerMessage | undefined>;
  close(): void;
}

export abstract class Follower<S> {
  /** Set before any caller has this object, since `entered` waits for it. */
  state!: S;
  connected = false;
  error: LaddersError | undefined;

  protected abstract readonly client: Client;
  protected closed = false;
  /** How many changes the listeners have been told of. */
  private changes = 0;
  private readonly listeners = new Set<(state: S) => void>();

  async entered(): Promise<this> {
    await this.until(() => this.connected);
    this.throwIfClosed();
    return this;
  }

  async *states(): AsyncIterable<S> {
    let seen = 0;
    while (!this.closed || (this.error && seen < this.changes)) {
      seen = this.changes;
      yield this.state;
      await this.until(() => seen < this.changes);
    }
    if (this.error && this.error.code !== ErrorCode.ROOM_ENDED) throw this.error;
  }

  subscribe(listener: (state: S) => void): () => void {
    const own = (state: S): void => listener(state);
    this.listeners.add(own);
    return () => void this.listeners.delete(own);
  }

  start(): Promise<void> {
    return this.demand({ case: "start", value: {} });
  }

  close(): void {
    this.client.close();
    this.markClosed();
  }

  protected fail(error: LaddersError): void {
    if (!this.closed) this.error = error;
    this.close();
  }

  protected markClosed(): void {
    if (this.closed) return;
    this.closed = true;
    this.connected = false;
    this.notify();
  }

  protected publish(state: S, connected: boolean): void {
    if (this.closed || (state === this.state && connected === this.connected)) return;
    this.state = state;
    this.connected = connected;
    this.notify();
  }

  /** Resolves once `holds` is true, or this is closed. */
  protected async until(holds: () => boolean): Promise<void> {
    while (!this.closed && !holds()) {
      await new Promise<void>((resolve) => {
        const stop = this.subscribe(() => {
          stop();
          resolve();
        });
      });
    }
  }

  /** Asks again while the server is too busy. Resolves with nothing if the connection is down. */
  protected async ask(request: Request, table?: string): Promise<ServerMessage | undefined> {
    while (this.connected) {
      const reply = await this.client.request(request, table);
      if (!isTransient(refusalIn(reply))) return reply;
      await sleep(RETRY_MS);
    }
    return undefined;
  }

  /** Waits for a connection, and throws unless the request is then done. */
  protected async demand(request: Request, table?: string): Promise<void> {
    await this.until(() => this.connected);
    this.throwIfClosed();
    const reply = await this.ask(request, table);
    // The end of a group may overtake the reply to the request that ended it.
    const ended = request.case === "endGroup" && this.error?.code === ErrorCode.ROOM_ENDED;
    if (reply || ended) return throwIfRefused(reply);
    const message = `The connection was lost, so "${request.case}" may or may not have been done.`;
    throw this.error ?? new LaddersError(ErrorCode.UNAVAILABLE, message);
  }

  protected throwIfClosed(): void {
    if (!this.closed) return;
    throw this.error ?? new LaddersError(ErrorCode.NOT_IN_ROOM, "This client has been closed.");
  }

  private notify(): void {
    this.changes++;
    for (const listener of [...this.listeners]) {
      try {
        listener(this.state);
      } catch (error) {
        // Thrown from here, it would stop the client halfway through a message.
        startTimer(0, () => {
          throw error;
        });
      }
    }
  }
}
