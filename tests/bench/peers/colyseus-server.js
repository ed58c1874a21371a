// The game as a Colyseus room with schema state. It stores nothing.
import { defineRoom, defineServer, Room } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { roll, SEATS } from "./game.js";

// colyseus_load.cpp reads patches of this, and relies on the order and the types of its fields.
const GameState = schema(
  {
    seq: t.uint32().default(0),
    next: t.uint8().default(0),
    die: t.uint8().default(0),
    squares: t.array("uint8"),
  },
  "GameState",
);

// Small numbers, which Colyseus sends in one byte, name the messages.
const START = 0;
const ROLL = 1;

class GameRoom extends Room {
  maxClients = SEATS;
  state = new GameState();
  // Each change is sent at once by broadcastPatch. A patchRate of null would also turn batching
  // off, but gives every room a 60 Hz timer, which would be charged to the moves.
  patchRate = 3_600_000;
  // All the seats of a run are reserved before the first client connects.
  seatReservationTimeout = 120;
  turn = 1;

  onCreate() {
    this.onMessage(START, (client) => this.start(client));
    this.onMessage(ROLL, (client, turn) => this.move(client, turn));
  }

  onJoin(client, { seat }) {
    client.userData = { seat };
    this.state.squares.push(0);
  }

  start(client) {
    const { state } = this;
    if (client.userData.seat !== 1 || state.next !== 0) return client.error(1, "Not now.");
    for (let index = 0; index < SEATS; index++) state.squares[index] = 0;
    state.next = 1;
    state.seq++;
    this.broadcastPatch();
  }

  move(client, turn) {
    const { state } = this;
    const { seat } = client.userData;
    if (seat !== state.next || turn !== this.turn) return client.error(1, "Not your turn.");
    const { die, square, next } = roll(seat, state.squares[seat - 1]);
    state.squares[seat - 1] = square;
    state.die = die;
    state.next = next;
    state.seq++;
    this.turn++;
    this.broadcastPatch();
  }
}

// It pings as seldom as Ladders does.
const transport = new WebSocketTransport({ pingInterval: 15_000 });
const server = defineServer({ transport, greet: false, rooms: { game: defineRoom(GameRoom) } });
await server.listen(0, "127.0.0.1");
console.log(`Listening on http://127.0.0.1:${transport.server.address().port}`);
