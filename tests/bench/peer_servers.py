"""Colyseus and Bun: installing them, and one measurement of each. Their servers are in peers/."""

import contextlib
import http.client
import json
import shutil
from dataclasses import dataclass
from pathlib import Path

import drivers
from bench import PLAYERS, ROOT, Bench, Failure, output_of, say
from drivers import Load, Outcome
from servers import PATIENCE_SECONDS, Server, serve

PEERS = ROOT / "tests/bench/peers"
BUN = PEERS / "node_modules/.bin/bun"
# What Colyseus asks for.
NODE_MAJOR = 22


@dataclass(frozen=True)
class Peers:
    bench: Bench
    node: Path
    board: str

    @staticmethod
    def install(bench: Bench) -> "Peers":
        installed, wanted = PEERS / "node_modules/.package-lock.json", PEERS / "package-lock.json"
        if not installed.exists() or installed.stat().st_mtime < wanted.stat().st_mtime:
            say("  installing the peers with npm")
            output_of(["npm", "ci", "--no-audit", "--no-fund"], cwd=PEERS)
        show = [bench.programs / "ladders", "board", "show", "--preset", "classic", "--json"]
        return Peers(bench, _node(), output_of(show))

    def versions(self) -> str:
        pins = json.loads((PEERS / "package.json").read_text())["dependencies"]
        node = output_of([self.node, "--version"]).removeprefix("v")
        return f"Colyseus {pins['@colyseus/core']} on Node {node}, and Bun {pins['bun']}"

    def measure_bun(self, load: Load) -> Outcome:
        with self._serve(BUN, "bun-server.js") as server:
            return drivers.measure(self.bench, server, load)

    def measure_colyseus(self, load: Load) -> Outcome:
        with self._serve(self.node, "colyseus-server.js") as server:
            program = self.bench.programs / "colyseus-load"
            command = [program, server.url, load.rate, load.warm_up, load.seconds]
            with drivers.drive(self.bench, command, _reserve_seats(server, load.rooms)) as driver:
                return driver.measure(drivers.probes_of(server))

    def _serve(self, runtime: Path, script: str) -> contextlib.AbstractContextManager[Server]:
        command = [runtime, PEERS / script]
        return serve(self.bench.cores.server, command, NODE_ENV="production", BOARD=self.board)


def _node() -> Path:
    """The machine's Node if it is new enough, or else conda-forge's if that can be had."""
    own = Path(shutil.which("node") or "node")
    if int(output_of([own, "--print", "parseInt(process.versions.node)"])) >= NODE_MAJOR:
        return own
    prefix = ROOT / "build/bench-node"
    if not (prefix / "bin/node").exists():
        if not shutil.which("micromamba"):
            say(f"  Colyseus asks for Node {NODE_MAJOR}. Install it, or micromamba, to be fair.")
            return own
        say(f"  installing Node {NODE_MAJOR} with micromamba")
        package = f"nodejs={NODE_MAJOR}"
        output_of(["micromamba", "create", "-y", "-p", prefix, "-c", "conda-forge", package])
    return prefix / "bin/node"


def _reserve_seats(server: Server, rooms: int) -> list[str]:
    """Colyseus gives out seats over HTTP. Returns the WebSocket path of each."""
    host = server.url.removeprefix("http://")
    routes = []
    with contextlib.closing(http.client.HTTPConnection(host, timeout=PATIENCE_SECONDS)) as link:
        for _ in range(rooms):
            path = "/matchmake/create/game"
            for seat in range(1, PLAYERS + 1):
                options = json.dumps({"seat": seat})
                link.request("POST", path, options, {"Content-Type": "application/json"})
                response = link.getresponse()
                body = response.read().decode()
                if response.status != 200:
                    raise Failure(f"Colyseus reserved no seat: {body}")
                reservation = json.loads(body)
                routes.append("/{processId}/{roomId}?sessionId={sessionId}".format(**reservation))
                path = f"/matchmake/joinById/{reservation['roomId']}"
    return routes
