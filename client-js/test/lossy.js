import WebSocket from "ws";
import { source } from "./source.js";

const { fromBinary, ServerMessageSchema } = source;

/** A platform's `connect`, whose sockets lose each message for whose kind `loses` is true. */
export function lossyConnect(url, loses = () => false) {
  class LossySocket extends WebSocket {
    emit(type, ...args) {
      const message =
        type === "message" && fromBinary(ServerMessageSchema, new Uint8Array(args[0]));
      return (message && loses(message.kind)) || super.emit(type, ...args);
    }
  }
  return () => new LossySocket(`${url.replace("http", "ws")}/ws`);
}
