// One server: its socket, and its records.
import { fromJson, type JsonValue } from "@bufbuild/protobuf";
import WebSocket from "#websocket";
import type { Socket } from "../platform.js";
import { ErrorCode, ErrorSchema, type Record as GameRecord, RecordSchema } from "../proto.js";
import { LaddersError } from "./error.js";

declare const AbortSignal: { timeout(ms: number): unknown };
declare function fetch(
  url: string,
  options: { signal: unknown },
): Promise<{ ok: boolean; json(): Promise<JsonValue> }>;

const FETCH_TIMEOUT_MS = 60_000;
const LENIENT = { ignoreUnknownFields: true };

export class Endpoint {
  /** Why the latest socket failed. A browser does not say. */
  private socketFailure?: string;

  constructor(private readonly address: string) {}

  readonly connect = (): Socket => {
    const socket = new WebSocket(`${this.address.replace(/^http/, "ws")}/ws`);
    this.socketFailure = undefined;
    socket.addEventListener("error", (event?: { message?: string }) => {
      this.socketFailure = event?.message;
    });
    return socket;
  };

  unreachable(cause = this.socketFailure): LaddersError {
    const message = `Cannot reach a Ladders server at ${this.address}${cause ? `: ${cause}` : ""}.`;
    return new LaddersError(ErrorCode.UNAVAILABLE, message);
  }

  async fetchRecord(id: string): Promise<GameRecord> {
    try {
      const signal = AbortSignal.timeout(FETCH_TIMEOUT_MS);
      const response = await fetch(`${this.address}/api/games/${id}`, { signal });
      const body = await response.json();
      if (response.ok) return fromJson(RecordSchema, body, LENIENT);
      const { code, message } = fromJson(ErrorSchema, body, LENIENT);
      throw new LaddersError(code, message);
    } catch (error) {
      throw error instanceof LaddersError ? error : this.unreachable((error as Error).message);
    }
  }
}
