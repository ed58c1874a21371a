"""Three nodes behind nginx, under load, through each failure that docs/cluster.md describes."""

import asyncio
import contextlib
import json
import random
import re
import shutil
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import websockets

from harness import ROOT, wait_for
from harness.client import game_id
from harness.crashes import check_record
from harness.games import entropy
from harness.state import applied, timeless

pytest_plugins = ["postgres"]

ROOMS = 60
PEOPLE = 3
HEARTBEAT = 1
LOST = (OSError, asyncio.TimeoutError, websockets.WebSocketException)


@pytest.fixture
def nginx(tmp_path):
    """`nginx(nodes)` gives the WebSocket URL of a balancer set up as the manual says."""
    processes = []

    def start(nodes):
        manual = (ROOT / "docs/cluster.md").read_text()
        upstream, locations = re.findall(r"```nginx(.*?)```", manual, re.S)
        ports = (node.port for node in nodes)
        upstream = re.sub(r"[\d.]+:8080", lambda _: f"127.0.0.1:{next(ports)}", upstream)
        headers = re.findall(r"proxy_(?:set|http)_.*;", (ROOT / "packaging/nginx.conf").read_text())
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        (tmp_path / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid nginx.pid;
            events {{ worker_connections 1000; }}
            http {{
                access_log off;
                {"".join(f"{kind}_temp_path .;" for kind in kinds)}
                {upstream}
                server {{
                    listen 127.0.0.1:{port};
                    {"".join(headers)}
                    {locations}
                }}
            }}""")
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        options = ["-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]
        processes.append(subprocess.Popen([program, *options]))
        wait_for((tmp_path / "nginx.pid").exists, "nginx to start")
        return f"ws://127.0.0.1:{port}/ws"

    yield start
    for process in processes:
        process.terminate()
        process.wait()


class Room:
    """Everything that any of a room's players was shown, which must all agree."""

    def __init__(self):
        self.code = None
        self.deltas = {}
        self.states = {}
        self.seq = 0
        self.players = [Player(self) for _ in range(PEOPLE)]
        self.last_game = False

    def saw(self, seq, state, delta=None):
        assert self.states.setdefault(seq, state) == state, f"{self.code} forked at {seq}"
        if delta:
            assert self.deltas.setdefault(seq, delta) == delta, f"{self.code} forked at {seq}"
        self.seq = max(self.seq, seq)

    @property
    def turn(self):
        return self.states[self.seq]["turn"] if self.seq else 0

    def games(self):
        """Each game's deltas, with the states that they led to, by its id."""
        games = {}
        for seq, delta in self.deltas.items():
            state = self.states[seq]
            games.setdefault(game_id(state["commitment"]), []).append((delta, state))
        return games


class Player:
    """Plays one game after another, and comes back whenever its connection is lost."""

    def __init__(self, room):
        self.room = room
        self.token = entropy()
        self.welcome = None
        self.state = None
        self.seq = 0
        self.lost_at = None
        # For each lost connection, when that was noticed and the seconds until the next welcome.
        self.absences = []

    async def run(self, url):
        while True:
            with contextlib.suppress(*LOST):
                connection = await websockets.connect(url, close_timeout=0, ping_interval=None)
                try:
                    return await self.play(connection)
                finally:
                    connection.transport.abort()
            self.lost_at = self.lost_at or time.monotonic()
            await asyncio.sleep(random.uniform(0.05, 0.25))

    async def play(self, connection):
        self.state = None
        asking = False
        while not (self.room.last_game and self.state and "finished" in self.state):
            if not asking and (request := self.wish()):
                await asyncio.sleep(random.uniform(0, 0.05))
                await connection.send(json.dumps({"id": 1, **request}))
                asking = True
            message = json.loads(await asyncio.wait_for(connection.recv(), 2.5 * HEARTBEAT))
            asking = asking and "id" not in message
            await self.hear(message)

    def wish(self):
        room, state = self.room, self.state
        if not room.code:
            return {"create": {"preset": "party", "turnSeconds": 0, "willStir": True}}
        if not self.welcome:
            return {"join": {"code": room.code, "token": self.token, "willStir": True}}
        if not state:
            return {"resume": {"code": room.code, "token": self.token}}
        seat, hosting = self.welcome["seat"], state.get("host") == self.welcome["member"]
        match state["phase"]:
            case "PHASE_LOBBY" if hosting and sum("member" in s for s in state["seats"]) == PEOPLE:
                return {"start": {}}
            case "PHASE_STARTING" if all(stir["seat"] != seat for stir in state.get("stirs", [])):
                return {"stir": {"entropy": entropy()}}
            case "PHASE_PLAYING" if state.get("next") == seat:
                return {"roll": {"turn": state["turn"]}}
            case "PHASE_FINISHED":
                return {"restart": {"commitment": state["commitment"]}}

    async def hear(self, message):
        match message:
            case {"welcome": welcome}:
                assert welcome["seq"] >= self.seq, f"{welcome['code']} went back"
                assert welcome["seat"] == (self.welcome or welcome)["seat"]
                self.welcome, self.token = welcome, welcome["token"]
                self.seq, self.state = welcome["seq"], timeless(welcome["state"])
                self.room.code = welcome["code"]
                self.room.saw(self.seq, self.state)
                if self.lost_at:
                    self.absences.append((self.lost_at, time.monotonic() - self.lost_at))
                    self.lost_at = None
            case {"delta": delta}:
                assert delta["seq"] == self.seq + 1, f"{self.room.code} has a gap at {self.seq}"
                self.seq, self.state = delta["seq"], applied(self.state, delta)
                self.room.saw(self.seq, self.state, delta)
            case {"error": {"code": "ERROR_CODE_UNAVAILABLE"}}:
                await asyncio.sleep(0.5)
            case {"error": error}:
                # A request can come late, after a bot has covered or the wait for stirs has ended.
                assert re.search("STALE_TURN|WRONG_PHASE|NOT_HOST", error["code"]), error


async def play_rooms(rooms, url):
    async def play_room(room):
        host, *guests = room.players
        hosting = asyncio.create_task(host.run(url))
        while not (room.code or hosting.done()):
            await asyncio.sleep(0.05)
        await asyncio.gather(hosting, *(guest.run(url) for guest in guests))

    await asyncio.wait_for(asyncio.gather(*map(play_room, rooms)), 600)


def test_every_game_ends_and_verifies_through_every_failure(cluster, nginx, ladders):
    nodes = cluster.nodes(3, "--heartbeat", HEARTBEAT, "--grace", 2, bot_delay=20)
    rooms = [Room() for _ in range(ROOMS)]
    players = [player for room in rooms for player in room.players]

    def every_room_moves():
        goals = [room.turn + 15 for room in rooms]
        wait_for(
            lambda: load.done()
            or all(room.turn >= goal for room, goal in zip(rooms, goals))
            and not any(player.lost_at for player in players),
            "every room to move",
        )
        assert not load.done(), load.result()

    @contextlib.contextmanager
    def stage(name):
        began = time.monotonic()
        yield
        every_room_moves()
        waits = [wait for player in players for at, wait in player.absences if at >= began]
        print(f"{name}: {len(waits)} reconnections, the slowest in {max(waits, default=0):.1f} s")

    def busiest():
        return max(nodes, key=lambda node: node.metrics()["ladders_connections"])

    with ThreadPoolExecutor(1) as pool:
        load = pool.submit(asyncio.run, play_rooms(rooms, nginx(nodes)))
        try:
            every_room_moves()
            assert all(node.metrics()["ladders_connections"] > 0 for node in nodes)
            with stage("Rolling restart"):
                for node in nodes:
                    node.restart()
                    every_room_moves()
            with stage("kill -9"):
                (killed := busiest()).kill()
            killed.start()
            with stage("SIGSTOP"):
                (frozen := busiest()).process.send_signal(signal.SIGSTOP)
                wait_for(lambda: cluster.postgres.sql("select count(*) from ladders.nodes") == "2")
            with stage("SIGCONT"):
                frozen.process.send_signal(signal.SIGCONT)
                wait_for(lambda: cluster.postgres.sql("select count(*) from ladders.nodes") == "3")
            with stage("Crash of the database"):
                cluster.postgres.do("crash")
                wait_for(lambda: all(node.get("/healthz").status == 503 for node in nodes))
                time.sleep(6)  # Longer than a node may be silent.
                cluster.postgres.do("start")
        finally:
            for room in rooms:
                room.last_game = True
        load.result()

    games = {game: seen for room in rooms for game, seen in room.games().items()}
    for game, seen in games.items():
        node = random.choice(nodes)
        record = node.record(game)
        assert record["winner"]
        check_record(record, seen)
        ladders("verify", f"{node.url}/api/games/{game}")
    print(f"{len(games)} games and {sum(room.turn - 1 for room in rooms)} moves verified")
