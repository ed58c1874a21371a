#!/usr/bin/python3
"""A Ladders bot: takes a seat, plays its turns, and comes back if the connection breaks.

    examples/bot.py http://127.0.0.1:8080/r/CODE
    examples/bot.py ws://127.0.0.1:8080/ws CODE

It needs the websockets package (python3-websockets in Debian). See docs/bots.md.
"""

import argparse
import asyncio
import base64
import json
import secrets
import sys
from typing import Any

from websockets.client import WebSocketClientProtocol, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

# JSON leaves out a field whose value is zero, so those that can be are read with `get`.
Message = dict[str, Any]

# These mean that the room moved on while a request was on its way.
OVERTAKEN = {"ERROR_CODE_STALE_TURN", "ERROR_CODE_PAUSED", "ERROR_CODE_WRONG_PHASE",
             "ERROR_CODE_ALREADY_ROLLED"}
TRY_AGAIN = {"ERROR_CODE_UNAVAILABLE", "ERROR_CODE_RATE_LIMITED", "ERROR_CODE_BUSY"}


class Bot:
    """Keeps just enough of the room's state to know when to stir, to roll and to choose."""

    def __init__(self, code: str, name: str) -> None:
        self.code = code
        self.name = name
        # With a token of our own, a join whose reply was lost is safe to repeat.
        self.token = secrets.token_hex(16)
        self.seat = 0
        self.seq = 0
        self.state: Message = {}

    def entrance(self) -> Message:
        key = {"code": self.code, "token": self.token, "revision": 2}
        if self.seat:
            return {"resume": key}
        return {"join": {**key, "name": self.name, "bot": True, "willStir": True}}

    def welcomed(self, welcome: Message) -> Message | None:
        self.seat, self.seq, self.state = welcome["seat"], welcome["seq"], welcome["state"]
        stirred = any(stir["seat"] == self.seat for stir in self.state.get("stirs", []))
        if self.state["phase"] == "PHASE_STARTING" and not stirred:
            return self.stir()
        return self.take_turn()

    def follow(self, delta: Message) -> Message | None:
        self.seq = delta["seq"]
        match delta:
            case {"move": move}:
                taken = f", and takes {move['distance']}" if "distance" in move else ""
                thrown = " and ".join(map(str, move["dice"])) if taken else sum(move["dice"])
                print(f"Seat {move['seat']} rolls {thrown}{taken}.", flush=True)
                self.state.update(next=move.get("next"), turn=self.state["turn"] + 1, rolled=None)
                return self.take_turn()
            case {"rolled": rolled}:
                self.state["rolled"] = rolled
                return self.take_turn()
            case {"configured": game} | {"opened": game}:
                self.state.update(board=game["board"], rules=game["rules"])
                return None
            case {"locked": _}:
                return self.stir()
            case {"started": started}:
                self.state["next"] = started["first"]
                return self.take_turn()
            case {"paused": paused}:
                self.state["paused"] = paused.get("paused")
                return self.take_turn()
            case {"finished": finished}:
                self.state["finished"] = finished
                return None
            case {"seated": _} | {"stirred": _}:
                return None
            case _:  # An event from a later release.
                return {"sync": {}}

    def stir(self) -> Message:
        return {"stir": {"entropy": base64.b64encode(secrets.token_bytes(16)).decode()}}

    def choose(self, prospects: list[Message]) -> Message:
        """Picks among what the options would do. This is how the server's normal bot plays."""
        return max(prospects, key=lambda prospect: int(prospect["ends"]))

    def take_turn(self) -> Message | None:
        if self.state.get("next") != self.seat or self.state.get("paused"):
            return None
        # Naming the turn makes a repeat harmless.
        if rolled := self.state.get("rolled"):
            distance = self.choose(rolled["prospects"])["distance"]
            return {"choose": {"turn": self.state["turn"], "distance": distance}}
        return {"roll": {"turn": self.state["turn"]}}

    async def answer(self, message: Message) -> Message | None:
        match message:
            case {"welcome": welcome}:
                return self.welcomed(welcome)
            case {"delta": delta} if delta["seq"] == self.seq + 1:
                return self.follow(delta)
            case {"delta": {"seq": seq}} | {"pulse": {"seq": seq}} if seq > self.seq:
                return {"sync": {}}
            case {"error": {"code": code}} if code in TRY_AGAIN:
                await asyncio.sleep(1)
                return {"sync": {}} if self.state else self.entrance()
            case {"error": error} if error["code"] not in OVERTAKEN:
                sys.exit(error["message"])
        return None

    async def play(self, socket: WebSocketClientProtocol) -> Message:
        """Plays on one connection until the game ends, and returns the `finished` event."""
        self.state = {}
        request: Message | None = self.entrance()
        while "finished" not in self.state:
            if request:
                await socket.send(json.dumps(request))
            request = await self.answer(json.loads(await socket.recv()))
        finished: Message = self.state["finished"]
        return finished


async def run(url: str, bot: Bot) -> Message:
    while True:
        try:
            async with connect(url) as socket:
                return await bot.play(socket)
        except (OSError, asyncio.TimeoutError, WebSocketException) as error:
            if not bot.seat and not isinstance(error, ConnectionClosed):
                sys.exit(f"No Ladders server answers at {url}: {error}")
            await asyncio.sleep(1)


def main(kind: type[Bot] = Bot) -> None:
    parser = argparse.ArgumentParser(description="Plays one game of Ladders.")
    parser.add_argument("url", help="an invite link, or the server's WebSocket")
    parser.add_argument("code", nargs="?", help="with a WebSocket, the room's code")
    parser.add_argument("--name", default="Example bot")
    options = parser.parse_args()
    url, code = options.url, options.code
    if code is None:
        server, found, code = url.partition("/r/")
        if not found:
            parser.error("give an invite link, such as http://127.0.0.1:8080/r/KQZM7P")
        url = server.replace("http", "ws", 1) + "/ws"

    finished = asyncio.run(run(url, kind(code, options.name)))
    print(f"Seat {finished['winner']} wins." if "winner" in finished else "Nobody wins.")


if __name__ == "__main__":
    main()
