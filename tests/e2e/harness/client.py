"""A blocking WebSocket client. It reads and answers pings in the background, as a browser does."""

import asyncio
import base64
import contextlib
import functools
import itertools
import json
import threading

import websockets

from . import schema
from .state import applied, timeless
from .system import PATIENCE

_ids = itertools.count(1000)
# Notified when any client hears anything.
_news = threading.Condition()


class Closed(Exception):
    """The connection closed before what was waited for came."""


class Refused(Exception):
    """The server answered with an error. `code` is without its ERROR_CODE_."""

    def __init__(self, error):
        self.code = error["code"].removeprefix("ERROR_CODE_")
        self.message = error["message"]
        super().__init__(f"{self.code}: {self.message}")


def game_id(commitment):
    return base64.b64decode(commitment)[:16].hex()


@functools.cache
def _loop():
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def _run(coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, _loop()).result(2 * PATIENCE)


class Client:
    """Fails the next wait if a `seq` is skipped or repeated, or a welcome belies the deltas."""

    def __init__(self, url, binary=False, **options):
        self.binary = binary
        self.messages = []  # All that has come, in order.
        self.welcome = None  # The latest.
        self.state = None  # The room as of `seq`.
        self.seq = 0
        self.group = None  # The latest `group`, with its state kept up to date.
        self._rooms = {}  # Its tables' seqs and states, by code.
        self.close_code = None
        self._fault = None
        _run(self._open(url, options))

    async def _open(self, url, options):
        defaults = {"compression": None, "ping_interval": None, "max_size": None}
        self.socket = await websockets.connect(
            url, open_timeout=PATIENCE, close_timeout=PATIENCE, **{**defaults, **options}
        )
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        with contextlib.suppress(websockets.ConnectionClosed):
            async for frame in self.socket:
                with _news:
                    try:
                        self._hear(frame)
                    except Exception as fault:
                        self._fault = self._fault or fault
                    _news.notify_all()
        with _news:
            self.close_code = self.socket.close_code
            _news.notify_all()

    def _hear(self, frame):
        assert isinstance(frame, bytes) == self.binary, f"Wrong kind of frame: {frame!r}"
        message = schema.decode("ServerMessage", frame) if self.binary else json.loads(frame)
        self.messages.append(message)
        if welcome := message.get("welcome"):
            state = timeless(welcome["state"])
            if self.welcome and (self.code, self.seq) == (welcome["code"], welcome["seq"]):
                assert state == self.state
            self.welcome, self.state, self.seq = welcome, state, welcome["seq"]
        elif {"group", "groupState", "groupRoom", "room"} & message.keys():
            self._hear_of_group(message)
        elif delta := message.get("delta"):
            assert self.welcome and delta["seq"] == self.seq + 1, f"{delta} after {self.seq}"
            self.state, self.seq = applied(self.state, delta), delta["seq"]

    def _hear_of_group(self, message):
        snapshots = [message["groupRoom"]] if "groupRoom" in message else []
        if group := message.get("group"):
            self.group, snapshots = dict(group), group.get("rooms", [])
        elif state := message.get("groupState"):
            assert state["seq"] > self.group["state"]["seq"]
            self.group["state"] = state
        elif delta := message.get("delta"):
            seq, state = self._rooms[message["room"]]
            assert delta["seq"] == seq + 1, f"{delta} after {seq}"
            self._rooms[message["room"]] = (seq + 1, applied(state, delta))
        for room in snapshots:
            seq, state = self._rooms.get(room["code"], (0, None))
            assert room["seq"] > seq or timeless(room["state"]) == state
            self._rooms[room["code"]] = (room["seq"], timeless(room["state"]))

    @property
    def tables(self):
        """For a group's host or watcher, the state of each table by its code, in order."""
        codes = self.group["state"].get("rooms", [])
        return {code: self._rooms[code][1] for code in codes if code in self._rooms}

    @property
    def code(self):
        return (self.welcome or self.group)["code"]

    @property
    def token(self):
        return (self.welcome or self.group)["token"]

    @property
    def seats(self):
        """The seats that are this client's now."""
        member = self.welcome.get("member", -1)
        return [n for n, seat in enumerate(self.state["seats"], 1) if seat.get("member") == member]

    @property
    def game_id(self):
        return game_id(self.state["commitment"])

    @property
    def finished(self):
        return self.state["phase"] == "PHASE_FINISHED"

    @property
    def my_turn(self):
        return self.state.get("next") in self.seats and not self.state.get("paused")

    def heard(self, kind):
        """The bodies of all messages of a kind, such as "delta" or "error"."""
        return [message[kind] for message in list(self.messages) if kind in message]

    def events(self, kind):
        """The bodies of all events of a kind, such as "move"."""
        return [delta[kind] for delta in self.heard("delta") if kind in delta]

    def wait(self, condition, timeout=PATIENCE):
        """Waits until `condition()` is true, and returns its value."""
        with _news:
            _news.wait_for(lambda: self._fault or condition() or self.close_code, timeout)
            if self._fault:
                raise self._fault
            if value := condition():
                return value
            if self.close_code:
                raise Closed(f"{self.close_code} after {self.messages[-3:]}")
            raise AssertionError(f"Waited {timeout} s; the last to come: {self.messages[-3:]}")

    def wait_closed(self, timeout=PATIENCE):
        """Returns the close code: 1006 if there was no close frame."""
        return self.wait(lambda: self.close_code, timeout)

    def send_frame(self, frame):
        """Sends a str as a text frame, or bytes as a binary one."""
        try:
            _run(self.socket.send(frame))
        except websockets.ConnectionClosed as closed:
            raise Closed(str(closed)) from None

    def send(self, message):
        """Sends a whole ClientMessage."""
        self.send_frame(
            schema.encode("ClientMessage", message) if self.binary else json.dumps(message)
        )

    def post(self, request, /, room=None, **fields):
        """Sends a request without waiting, and returns the id to give to `reply`."""
        number = next(_ids)
        self.send({"id": number, request: fields, **({"room": room} if room else {})})
        return number

    def reply(self, number):
        """Waits for the whole ServerMessage that has this id."""
        return self.wait(
            lambda: next((m for m in reversed(self.messages) if m.get("id") == number), None)
        )

    def ask(self, request, /, **fields):
        """Returns the welcome or group, or {} for an ok. Raises Refused."""
        reply = self.reply(self.post(request, **fields))
        if "error" in reply:
            raise Refused(reply["error"])
        return reply.get("welcome") or reply.get("group") or reply["ok"]

    def refusal(self, request, /, **fields):
        """Returns the code, such as "NOT_HOST", of a request that must be refused."""
        reply = self.reply(self.post(request, **fields))
        assert "error" in reply, f"{request} was not refused"
        return Refused(reply["error"]).code

    def roll(self):
        """Plays the present turn, taking the longest option if it has any."""
        turn = self.state["turn"]
        if "rolled" not in self.state:
            self.ask("roll", turn=turn)
        if self.state["turn"] == turn and "rolled" in self.state:
            self.ask("choose", turn=turn, distance=self.state["rolled"]["options"][-1])

    def _on_transport(self, action):
        async def act():
            action(self.socket.transport)

        _run(act())

    def write(self, data):
        """Writes bytes beneath the WebSocket layer."""
        self._on_transport(lambda transport: transport.write(data))

    def freeze(self):
        """Stops reading and answering pings, and leaves the socket open."""
        self._on_transport(lambda transport: transport.pause_reading())

    def thaw(self):
        self._on_transport(lambda transport: transport.resume_reading())

    def drop(self):
        """Ends the connection with no close frame."""
        self._on_transport(lambda transport: transport.abort())

    def close(self):
        _run(self.socket.close())

    def finish(self):
        self.drop()
        if self._fault:
            raise self._fault


def play(*clients, rolls=None):
    """Rolls for clients of one room, until the game ends or they have made `rolls` rolls.

    On return, each has heard all that the others had. Returns the `finished` event, if any.
    """
    first = clients[0]

    def mover():
        if len({client.seq for client in clients}) == 1:
            return next((c for c in clients if c.finished or c.my_turn), None)

    for made in itertools.count():
        client = first.wait(mover)
        if client.finished or made == rolls:
            return client.state.get("finished")
        client.roll()
