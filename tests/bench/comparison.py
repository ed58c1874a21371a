"""Ladders beside Colyseus and Bun, under one driver."""

from collections.abc import Callable, Mapping

import chart
import drivers
import servers
from bench import PLAYERS, Bench
from drivers import Load, Outcome
from peer_servers import Peers
from results import Figure, Result, Table, at_most, each, errors

OURS = "Ladders"
CPU = "Server CPU a move, µs"
MEMORY = "Memory a connection, kB"
CPU_TARGETS = {"Colyseus": at_most(0.5), "Bun": at_most(1.35)}
MEMORY_TARGET = at_most(6)
BYTES_TARGET = at_most(24)

Outcomes = Mapping[str, list[Outcome]]


def compare(bench: Bench) -> Result:
    """CPU, memory and bytes beside Colyseus and Bun, at 250 rooms of 4"""
    peers = Peers.install(bench)

    def measure_ours(load: Load) -> Outcome:
        with servers.ladders(bench) as server:
            return drivers.measure(bench, server, load)

    rivals = {OURS: measure_ours, "Colyseus": peers.measure_colyseus, "Bun": peers.measure_bun}
    rooms, rate = bench.count(250), bench.count(4000)
    warm_up, seconds = bench.seconds(4), bench.seconds(4)

    def table(title: str, offered: float) -> Table:
        outcomes: Outcomes = {name: [] for name in rivals}
        for name in bench.interleave(list(rivals)):
            outcomes[name].append(rivals[name](Load(rooms, offered, warm_up, seconds)))
        return _table(title, outcomes)

    flat_out = table("Flat out", 0)
    steady = table(f"At {rate:,} moves a second", rate)
    panels = {
        f"{CPU}: flat out": flat_out.rows[CPU],
        f"{CPU}: at {rate:,} moves a second": steady.rows[CPU],
        MEMORY: steady.rows[MEMORY],
    }
    note = (
        f"{rooms} rooms of {PLAYERS}; less is better. Median and range of {bench.rounds} rounds."
        " Only Ladders stores the moves."
    )
    method = (
        f"{rooms} rooms of {PLAYERS} play the classic board, game after game, for {seconds:g} s"
        f" after {warm_up:g} s of warm-up, on a fresh server each time. Ladders runs as shipped,"
        f" with SQLite and fsync. The peers are {peers.versions()}; they store nothing, and have no"
        " lobby, stirs or checkable dice. One driver loads all three: Bun speaks our protocol to"
        " `ladders load`, and Colyseus speaks its own to the same engine. Memory is the growth"
        " since the server started."
    )
    return Result(method, [flat_out, steady], chart.bars(panels, OURS, note))


def _table(title: str, outcomes: Outcomes) -> Table:
    def row(read: str | Callable[[Outcome], float]) -> dict[str, Figure]:
        return {name: each(rounds, read) for name, rounds in outcomes.items()}

    cpu = row(lambda outcome: outcome.microseconds_a_move("cpu"))
    memory = row(lambda outcome: outcome.kilobytes_a_connection("memory"))
    memory[OURS] = memory[OURS].against(MEMORY_TARGET)
    frames = row("move_frame_bytes")
    frames[OURS] = frames[OURS].against(BYTES_TARGET)
    return Table(title, {
        CPU: cpu,
        **{
            f"  as a share of {peer}'s": {OURS: cpu[OURS].over(cpu[peer], target)}
            for peer, target in CPU_TARGETS.items()
        },
        MEMORY: memory,
        "Bytes a move a client, with framing": frames,
        "  with all that is sent between games": row("bytes_per_move"),
        "Moves a second": row("moves_per_second"),
        "Latency p50, ms": row("p50_ms"),
        "Latency p99, ms": row("p99_ms"),
        "Server's core in use, %": row(lambda outcome: outcome.percent("cpu")),
        "Driver's core in use, %": row(lambda outcome: outcome.percent("driver")),
        "Errors": {name: errors(rounds) for name, rounds in outcomes.items()},
    })
