// A spectator with no page, which never drops. It knows what the record does not: how far the room
// has got, and who held a seat when it moved.
import { once } from "node:events";
import WebSocket from "ws";

const gameId = (commitment) => Buffer.from(commitment, "base64").toString("hex", 0, 16);

export class Referee {
  /** In order. Each has its `id`, `phase`, and in `movers` the name behind each move. */
  games = [];
  seats = [];

  /** Call it while the room is in its lobby. */
  static async watch(t, server, code) {
    const referee = new Referee();
    const socket = new WebSocket(`${server.replace("http", "ws")}/ws`);
    t.after(() => socket.close());
    socket.on("message", (text) => referee.#hear(JSON.parse(text)));
    await once(socket, "open");
    socket.send(JSON.stringify({ watch: { code } }));
    while (referee.games.length === 0) await once(socket, "message");
    return referee;
  }

  #hear({ welcome, delta = {} }) {
    const lobby = welcome?.state ?? delta.opened;
    if (lobby) this.games.push({ id: gameId(lobby.commitment), phase: "lobby", movers: [] });
    const game = this.games.at(-1);
    this.seats = (welcome?.state ?? delta.seated ?? delta.locked)?.seats ?? this.seats;
    if (delta.locked) game.phase = "playing";
    if (delta.move) game.movers.push(this.seats[delta.move.seat - 1].name);
    if (delta.finished) game.phase = "finished";
  }
}
