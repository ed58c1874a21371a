// The browser's socket, storage and events, as the clients take them.
import type { Platform } from "@ladders/client/platform";
import { archiveNotes } from "../dice/saved-notes";
import { urlOf } from "../route";
import { loadDeviceRoom, saveRoom } from "./saved-rooms";

export const browser: Platform = {
  connect: () => new WebSocket(urlOf("/ws").replace(/^http/, "ws")),
  store: { load: loadDeviceRoom, save: saveRoom, archive: archiveNotes },
};

/** For a client that is to leave no trace on the device. */
export const forgetful: Platform = {
  ...browser,
  store: { load: () => ({}), save() {}, archive() {} },
};

/** Tells a client when the device wakes and when the network comes or goes, until `signal` aborts. */
export function keepAwake(
  client: { refresh(): void; reconnect(): void },
  signal: AbortSignal,
): void {
  const refresh = (): unknown => document.hidden || client.refresh();
  document.addEventListener("visibilitychange", refresh, { signal });
  addEventListener("online", refresh, { signal });
  addEventListener("offline", () => client.reconnect(), { signal });
}
