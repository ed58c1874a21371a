// The browser's socket and storage, as the client takes them.
import type { Platform } from "@ladders/client/platform";
import { archiveNotes } from "../dice/saved-notes";
import { loadDeviceRoom, saveRoom } from "./saved-rooms";

export const browser: Platform = {
  connect: () => new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`),
  store: { load: loadDeviceRoom, save: saveRoom, archive: archiveNotes },
};
