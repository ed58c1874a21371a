// Delivers a leave that was made offline. Otherwise the server would keep the seats.
import { Connection, isTransient, refusalIn } from "./connection.js";
import type { Platform, Store } from "./platform.js";
import { ErrorCode } from "./proto.js";
import { REVISION } from "./revision.js";

export function confirmLeave(store: Store, code: string, token?: string): void {
  const membership = store.load(code);
  if (membership.token === token) store.save(code, { ...membership, leaving: false });
}

/** Retries until it succeeds, or until some client of the device returns to the room. */
export function deliverLeave({ connect, store }: Platform, code: string, token: string): void {
  const deliver = async (): Promise<void> => {
    const membership = store.load(code);
    if (membership.token === token && !membership.leaving) return connection.close();
    let reply = await connection.request({
      case: "resume",
      value: { code, token, revision: REVISION },
    });
    if (reply?.kind.case === "welcome") {
      reply = await connection.request({ case: "leave", value: {} });
    }
    if (!reply) return;
    if (isTransient(refusalIn(reply))) return connection.reconnect();
    confirmLeave(store, code, token);
    connection.close();
  };
  const connection: Connection = new Connection(connect, {
    onConnected: deliver,
    onMessage: (message) => refusalIn(message)?.code === ErrorCode.REPLACED && connection.close(),
  });
}
