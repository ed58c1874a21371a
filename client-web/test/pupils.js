// People in a group who are played by a script, on the page's own client.
import { EventEmitter, once } from "node:events";
import WebSocket from "ws";
import { importSource } from "./source.js";

const { RoomClient } = await importSource("@ladders/client/client");

const store = { load: () => ({}), save() {}, archive() {} };

/**
 * Joins, and resolves with its client once seated. It rolls `thinkMs` into each turn, or never, and
 * answers a question with what `answer` gives for it, if anything.
 */
export async function pupil(t, url, code, name, thinkMs = 0, answer = () => undefined) {
  const views = new EventEmitter();
  const takeTurn = () => {
    const { state, member } = client.view;
    if (thinkMs === Infinity || state.paused || state.seats[state.next - 1]?.member !== member)
      return;
    const { turn, asked } = state;
    const text = asked && answer(asked);
    if (asked && text === undefined) return;
    const request = { case: asked ? "answer" : "roll", value: { turn, text } };
    setTimeout(() => client.request(request), thinkMs);
  };
  const client = new RoomClient(
    { connect: () => new WebSocket(`${url.replace("http", "ws")}/ws`), store },
    { room: code, membership: {}, player: () => ({ name }) },
    { onView: () => views.emit("view"), onSnapshot: takeTurn, onDelta: takeTurn },
  );
  t.after(() => client.close());
  while (!client.view.member) await once(views, "view");
  return client;
}
