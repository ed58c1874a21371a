// What this device keeps about each room, so that a reload or the same link returns to its seats.
import { bestOf, filedNotes } from "../dice/notes";
import type { Witness } from "../dice/witness";
import { forget, keep, keys, recall } from "../storage";
import type { Looks } from "./looks";

export interface Ticket {
  /** It outlasts the seats that it held, because the server knows a removed player by it. */
  token?: string;
  /** The member number that each of this device's tokens last had. Tabs can have one each. */
  members?: Record<string, number>;
  /** This visitor chose to watch, and is not to be seated unasked. */
  watching?: boolean;
  /** Set for a game on this device alone, which needs no lobby: the people to seat. */
  party?: Looks[];
  /** When last seen, the token had a place in a lobby or in a game that was not over. */
  unfinished?: boolean;
  /** Leave was pressed, and the server has not confirmed it. */
  leaving?: boolean;
  /** The notes on the room's latest game. */
  witness?: Witness;
  /** The id of the game that was last seen in play, until its end is known. */
  playing?: string;
  /** The id of the latest game to end, until its result is put away. */
  result?: string;
  savedAt?: number;
}

const PREFIX = "ladders.room.";
const DAY_MS = 24 * 60 * 60 * 1000;
const KEPT_MS = 30 * DAY_MS;

/** As the last tab to write left it. */
export const deviceTicket = (code: string): Ticket => recall("device", PREFIX + code) ?? {};

// The tab's own copy comes first, so that two tabs can hold different seats in one room.
export function loadTicket(code: string): Ticket {
  const shared = deviceTicket(code);
  const own = recall<Ticket>("tab", PREFIX + code) ?? shared;
  return { ...own, token: own.token ?? shared.token };
}

export const membersOf = (code: string, ticket: Ticket): Record<string, number> => ({
  ...deviceTicket(code).members,
  ...ticket.members,
});

export function saveTicket(code: string, ticket: Ticket): void {
  keep("tab", PREFIX + code, ticket);
  // A tab that only watches must not cost the device another tab's seats.
  if (!ticket.token && deviceTicket(code).token) return;
  const members = membersOf(code, ticket);
  keep("device", PREFIX + code, { ...ticket, members, savedAt: Date.now() });
}

/** Each room's code and ticket, the latest first. */
export const allTickets = (): [string, Ticket][] =>
  keys("device")
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length))
    .map((code): [string, Ticket] => [code, deviceTicket(code)])
    .sort(([, a], [, b]) => (b.savedAt ?? 0) - (a.savedAt ?? 0));

const age = ({ savedAt = 0 }: Ticket): number => Date.now() - savedAt;

/** The room that this device was last in and did not leave, if that was within a day. */
export const unfinishedRoom = (): string | undefined =>
  allTickets().find(([, ticket]) => ticket.unfinished && age(ticket) < DAY_MS)?.[0];

export function findWitness(gameId: string): Witness | undefined {
  const latest = allTickets().flatMap(([, { witness }]) => witness ?? []);
  return bestOf([...latest, ...filedNotes()], gameId);
}

export function pruneTickets(): void {
  for (const [code, ticket] of allTickets()) {
    if (age(ticket) > KEPT_MS) forget("device", PREFIX + code);
  }
}
