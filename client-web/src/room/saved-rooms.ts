// What this device stores about each room, so that a reload or the same link returns to its seats.
import type { GameNotes } from "@ladders/client/dice/notes";
import type { Membership } from "@ladders/client/platform";
import { archivedNotes, bestNotes } from "../dice/saved-notes";
import type { Looks } from "../setup/looks";
import { readStored, removeStored, storedKeys, writeStored } from "../storage";

/** The client's membership, and what the page adds to it. */
export interface SavedRoom extends Membership {
  /** Set for a game on this device alone, which needs no lobby: the people to seat. */
  party?: Looks[];
  /** The id of the game that was last seen in play, until its end is known. */
  playing?: string;
  /** The id of the latest game to end, until its result is dismissed. */
  result?: string;
  /** At a group's table, the user has accepted or changed the seat's name. */
  named?: boolean;
  savedAt?: number;
}

const PREFIX = "ladders.room.";
export const DAY_MS = 24 * 60 * 60 * 1000;
export const KEPT_MS = 30 * DAY_MS;

/** As the last tab to write left it. */
export const loadDeviceRoom = (code: string): SavedRoom =>
  readStored("device", PREFIX + code) ?? {};

/** The tab's own copy comes first, so that two tabs can hold different seats in one room. */
export function loadTabRoom(code: string): SavedRoom {
  const shared = loadDeviceRoom(code);
  const own = readStored<SavedRoom>("tab", PREFIX + code) ?? shared;
  return { ...own, token: own.token ?? shared.token };
}

export function saveRoom(code: string, room: SavedRoom): void {
  writeStored("tab", PREFIX + code, room);
  const shared = loadDeviceRoom(code);
  // A tab that only watches must not overwrite another tab's token.
  if (!room.token && shared.token) return;
  const members = { ...shared.members, ...room.members };
  writeStored("device", PREFIX + code, { ...room, members, savedAt: Date.now() });
}

/** Each with its code, the latest first. */
export const savedRooms = (): [string, SavedRoom][] =>
  storedKeys("device")
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length))
    .map((code): [string, SavedRoom] => [code, loadDeviceRoom(code)])
    .sort(([, a], [, b]) => (b.savedAt ?? 0) - (a.savedAt ?? 0));

const age = ({ savedAt = 0 }: SavedRoom): number => Date.now() - savedAt;

/** The room that this device was last in and did not leave, if that was within a day. */
export const unfinishedRoom = (): string | undefined =>
  savedRooms().find(([, room]) => room.unfinished && age(room) < DAY_MS)?.[0];

export function findNotes(gameId: string): GameNotes | undefined {
  const latest = savedRooms().flatMap(([, { witness }]) => witness ?? []);
  return bestNotes([...latest, ...archivedNotes()], gameId);
}

export function pruneSavedRooms(): void {
  for (const [code, room] of savedRooms()) {
    if (age(room) > KEPT_MS) removeStored("device", PREFIX + code);
  }
}
