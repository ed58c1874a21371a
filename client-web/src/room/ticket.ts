// What this device keeps about each room, so that a reload or the same link returns to its seats.
import type { Witness } from "../dice/witness";
import { forget, keep, keys, recall } from "../storage";
import type { Looks } from "./looks";

export interface Ticket {
  token?: string;
  /** This visitor chose to watch, and is not to be seated unasked. */
  watching?: boolean;
  /** Set for a game on this device alone, which needs no lobby: the people to seat. */
  party?: Looks[];
  witness?: Witness;
  savedAt?: number;
}

const PREFIX = "ladders.room.";
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

// The tab's own copy comes first, so that two tabs can hold different seats in one room.
export const loadTicket = (code: string): Ticket =>
  recall("tab", PREFIX + code) ?? recall("device", PREFIX + code) ?? {};

export function saveTicket(code: string, ticket: Ticket): void {
  keep("tab", PREFIX + code, ticket);
  keep("device", PREFIX + code, { ...ticket, savedAt: Date.now() });
}

const ticketKeys = (): string[] => keys("device").filter((key) => key.startsWith(PREFIX));

export const findWitness = (gameId: string): Witness | undefined =>
  ticketKeys()
    .map((key) => recall<Ticket>("device", key)?.witness)
    .find((witness) => witness?.commitment.startsWith(gameId));

export function pruneTickets(): void {
  for (const key of ticketKeys()) {
    const savedAt = recall<Ticket>("device", key)?.savedAt ?? 0;
    if (Date.now() - savedAt > KEPT_MS) forget("device", key);
  }
}
