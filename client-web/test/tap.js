// Stands between a page and the real server, to read, lose or change what passes.
import { importSource } from "./source.js";

const { ClientMessageSchema, ServerMessageSchema, fromBinary, fromJson, toBinary, toJson } =
  await importSource("@ladders/client/proto", "@bufbuild/protobuf");

/**
 * Call it before the page loads. `up` and `down` get each message in its JSON mapping, may change
 * it, and return true to lose it. The tap's `heard` has all that the server sent.
 */
export async function tap(page, { up, down } = {}) {
  const ends = [];
  const line = {
    up,
    down,
    heard: [],
    /** While it is set, every new connection is closed at once. */
    blocked: false,
    cut: () => Promise.all(ends.splice(0).map((end) => end.close())),
    moves: () => line.heard.flatMap(({ delta }) => delta?.move ?? []),
  };
  const relay = (from, to, schema, lose) =>
    from.onMessage((bytes) => {
      const message = toJson(schema, fromBinary(schema, bytes));
      if (!lose(message)) to.send(Buffer.from(toBinary(schema, fromJson(schema, message))));
    });
  await page.routeWebSocket("**/ws", (client) => {
    if (line.blocked) return client.close();
    const server = client.connectToServer();
    ends.push(client, server);
    relay(client, server, ClientMessageSchema, (message) => line.up?.(message));
    relay(server, client, ServerMessageSchema, (message) => {
      line.heard.push(message);
      return line.down?.(message);
    });
  });
  return line;
}
