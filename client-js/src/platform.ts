// What the client needs from the browser or program that runs it.
import type { GameNotes } from "./dice/notes.js";

/** The part of a WebSocket that is used. A browser's fits, and so does that of the `ws` package. */
export interface Socket {
  binaryType: string;
  send(bytes: Uint8Array<ArrayBuffer>): void;
  close(): void;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: ArrayBuffer }) => void): void;
}

/** What a client stores about a room, so that it can return to its seats. Plain JSON. */
export interface Membership {
  /** It is kept after its seats are lost, because the server knows a removed player by it. */
  token?: string;
  /** The member number that each of this device's tokens last had. */
  members?: Record<string, number>;
  /** The user chose to watch, and is not to be given a seat without asking. */
  watching?: boolean;
  /** When last seen, the token had a place in a lobby or in a game that was not over. */
  unfinished?: boolean;
  /** The user left, and the server has not confirmed it. */
  leaving?: boolean;
  /** The notes on the room's latest game. Devices have them stored under this name. */
  witness?: GameNotes;
}

/** A device's storage. Several clients may share it, as a browser's tabs do. */
export interface Store {
  /** The membership that any client of the device last saved for the room, or an empty one. */
  load(code: string): Membership;
  save(code: string, membership: Membership): void;
  /** Keeps a game's notes after the room has moved on, for checking its record later. */
  archive(notes: GameNotes): void;
}

export interface Platform {
  /** Starts a new connection to the server's `/ws`. */
  connect(): Socket;
  store: Store;
}
