"""One, two and three nodes on one PostgreSQL."""

import contextlib
import os
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import drivers
import probes
import servers
from bench import PLAYERS, ROOT, Bench, output_of, pinned
from drivers import Load, Outcome
from results import Figure, Result, Table, each, errors, under
from servers import Server

POSTGRES = ROOT / "tests/support/postgres"
IDLE_LOBBIES = 10


@dataclass(frozen=True)
class Layout:
    nodes: int
    spread: bool

    def __str__(self) -> str:
        if self.nodes == 1:
            return "1 node"
        return f"{self.nodes} {'spread out' if self.spread else 'together'}"


LAYOUTS = [Layout(1, False), Layout(2, False), Layout(2, True), Layout(3, False), Layout(3, True)]


@dataclass(frozen=True)
class Database:
    bench: Bench
    folder: Path
    pid: int

    def cpu_seconds(self) -> float:
        return probes.family_cpu_seconds(self.pid)

    @contextlib.contextmanager
    def nodes(self, count: int) -> Iterator[list[Server]]:
        """Fresh nodes on an empty database."""
        url = output_of([POSTGRES, "database", self.folder])
        with contextlib.ExitStack() as stack:
            yield [stack.enter_context(servers.node(self.bench, url)) for _ in range(count)]


@contextlib.contextmanager
def _database(bench: Bench) -> Iterator[Database]:
    # Not inside the scratch folder, which PostgreSQL's own user may not enter.
    new = ["env", f"TMPDIR={bench.scratch.parent}", POSTGRES, "new", os.getpid()]
    folder = Path(output_of(pinned(bench.cores.database, new)))
    try:
        yield Database(bench, folder, int((folder / "data/postmaster.pid").read_text().split()[0]))
    finally:
        output_of([POSTGRES, "remove", folder])


def cluster(bench: Bench) -> Result:
    """One, two and three nodes on PostgreSQL, and an idle node beside busy ones"""
    rooms, rate, seconds = bench.count(250), bench.count(1000), bench.seconds(3)

    def load(spread: bool) -> Load:
        return Load(rooms, rate, bench.seconds(1), seconds, ["--spread"] if spread else [])

    with _database(bench) as database:
        tables = [_layouts(database, load), _idle_node(database, load(True))]
    cores = bench.cores
    method = (
        f"{rooms} rooms of {PLAYERS} make {rate:,} moves a second for {seconds:g} s, with each"
        " room's players on one node (together) or dealt out among the nodes (spread out)."
        " PostgreSQL has its default settings, with fsync. Its CPU is that of all its processes."
        f" The nodes share cores {cores.nodes}; PostgreSQL has {cores.database}, and the driver"
        f" {cores.driver}. The idle node holds {IDLE_LOBBIES} lobbies of its own, and is measured"
        " before and while two other nodes carry that load, spread out."
    )
    return Result(method, tables)


def _layouts(database: Database, load: Callable[[bool], Load]) -> Table:
    bench = database.bench
    outcomes: dict[Layout, list[Outcome]] = {layout: [] for layout in LAYOUTS}
    for layout in bench.interleave(LAYOUTS):
        with (
            database.nodes(layout.nodes) as nodes,
            drivers.drive(bench, drivers.ladders_load(bench, nodes, load(layout.spread))) as driver,
        ):
            outcomes[layout].append(driver.measure(_cpu_probes(database, nodes)))

    def column(layout: Layout, rounds: list[Outcome]) -> dict[str, Figure]:
        p99 = each(rounds, "p99_ms")
        return {
            "Moves a second": each(rounds, "moves_per_second"),
            "Nodes, µs a move": each(rounds, lambda run: run.microseconds_a_move("nodes")),
            "Database, µs a move": each(rounds, lambda run: run.microseconds_a_move("database")),
            "p50, ms": each(rounds, "p50_ms"),
            "p99, ms": p99.against(under(50)) if layout.spread else p99,
            "Errors": errors(rounds),
        }

    columns = {str(layout): column(layout, rounds) for layout, rounds in outcomes.items()}
    return Table("Nodes", {
        measure: {case: figures[measure] for case, figures in columns.items()}
        for measure in columns[str(LAYOUTS[0])]
    })


def _idle_node(database: Database, load: Load) -> Table:
    bench = database.bench
    quiet, busy, waiting = [], [], []
    for _ in bench.interleave(["an idle node"]):
        with (
            database.nodes(3) as (idle, *others),
            drivers.background(bench, idle, IDLE_LOBBIES, 0, "--idle") as lobbies,
        ):
            time.sleep(load.warm_up)
            quiet.append(_percent_in_use(idle, load.seconds))
            with drivers.drive(bench, drivers.ladders_load(bench, others, load)) as driver:
                cpu = {**_cpu_probes(database, others), "idle": idle.cpu_seconds}
                busy.append(driver.measure(cpu))
            waiting.append(lobbies.finish())

    return Table("An idle node", {
        "The idle node, % of a core": {
            "Others quiet": Figure(quiet),
            "Others busy": each(busy, lambda run: run.percent("idle")),
        },
        "Each busy node, % of a core": {
            "Others busy": each(busy, lambda run: run.percent("nodes") / 2),
        },
        "Errors": {"Others busy": errors(busy + waiting)},
    })


def _cpu_probes(database: Database, nodes: list[Server]) -> drivers.Probes:
    return {
        "nodes": lambda: sum(node.cpu_seconds() for node in nodes),
        "database": database.cpu_seconds,
    }


def _percent_in_use(server: Server, seconds: float) -> float:
    began, used = time.monotonic(), server.cpu_seconds()
    time.sleep(seconds)
    return 100 * (server.cpu_seconds() - used) / (time.monotonic() - began)
