// "#websocket" in a browser. Under Node it is the `ws` package: see `imports` in package.json.
import type { Socket } from "../platform.js";

declare const WebSocket: new (url: string) => Socket;

export default WebSocket;
