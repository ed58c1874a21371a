// The game written by hand on Bun's WebSockets, with its native publish and subscribe. It speaks as
// much of the Ladders protocol as `ladders load` needs to play, and stores nothing.
import protobuf from "protobufjs";
import { roll, SEATS } from "./game.js";

const schema = new protobuf.Root();
schema.resolvePath = (_, file) => `${import.meta.dir}/../../../proto/${file}`;
schema.loadSync("ladders/v1/wire.proto");
const ClientMessage = schema.lookupType("ladders.v1.ClientMessage");
const ServerMessage = schema.lookupType("ladders.v1.ServerMessage");
const encode = (message) => ServerMessage.encode(message).finish();

const rooms = new Map();
let roomsOpened = 0;

function openRoom() {
  const room = { code: String(++roomsOpened), seq: 0, turn: 1, next: 0, squares: [] };
  rooms.set(room.code, room);
  return room;
}

function refuse(socket, message) {
  socket.send(encode({ error: { message } }));
}

function seat(socket, room) {
  if (!room || room.squares.length === SEATS) return refuse(socket, "There is no seat.");
  socket.data.room = room;
  socket.data.seat = room.squares.push(0);
  socket.subscribe(room.code);
  const { code, seq, turn } = room;
  socket.send(encode({ welcome: { code, seq, seat: socket.data.seat, state: { turn } } }));
}

function start(socket) {
  const { room, seat } = socket.data;
  if (seat !== 1 || room.next !== 0) return refuse(socket, "You cannot start now.");
  room.squares.fill(0);
  room.next = 1;
  server.publish(room.code, encode({ delta: { seq: ++room.seq, started: { first: 1 } } }));
}

function move(socket, turn) {
  const { room, seat } = socket.data;
  if (seat !== room?.next || turn !== room.turn) return refuse(socket, "It is not your turn.");
  const { die, steps, square, next } = roll(seat, room.squares[seat - 1]);
  room.squares[seat - 1] = square;
  room.next = next;
  room.turn++;
  const delta = { seq: ++room.seq, move: { seat, dice: [die], steps, next } };
  server.publish(room.code, encode({ delta }));
}

const server = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  fetch(request, server) {
    if (server.upgrade(request, { data: { room: null, seat: 0 } })) return;
    return new Response("Only WebSockets are served here.", { status: 400 });
  },
  websocket: {
    message(socket, bytes) {
      const request = ClientMessage.decode(bytes);
      if (request.roll) move(socket, request.roll.turn);
      else if (request.start) start(socket);
      else if (request.create) seat(socket, openRoom());
      else if (request.join) seat(socket, rooms.get(request.join.code));
    },
    close(socket) {
      rooms.delete(socket.data.room?.code);
    },
  },
});
console.log(`Listening on http://127.0.0.1:${server.port}`);
