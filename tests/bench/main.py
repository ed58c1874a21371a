"""Measures ladders-server, and prints each figure beside its target."""

import argparse
import json
import os
import platform
import signal
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import abuse
import bots
import capacity
import cluster
import comparison
import groups
import odds
import results
from bench import ROOT, Bench, Cores, Failure, output_of, say

SCENARIOS: dict[str, Callable[[Bench], results.Result]] = {
    "compare": comparison.compare,
    "odds": odds.odds,
    "bots": bots.bots,
    "scale": capacity.scale,
    "crowd": capacity.crowd,
    "group": groups.group,
    "abuse": abuse.abuse,
    "idle": capacity.idle,
    "cluster": cluster.cluster,
    "churn": capacity.churn,
}

EPILOG = """scenarios:
{}

A figure is the median of the rounds, with the least and the most in brackets. Use a quiet machine.
All the scenarios take about 35 minutes, of which the churn takes 10. The exit status is 1 if one
could not be measured, whether or not the targets are met.

examples:
  ./dev bench
  ./dev bench compare --rounds 7
  ./dev bench --rounds 1 --time 0.05 --size 0.05    # Only shows that it all runs.
""".format("\n".join(f"  {name:<9}{scenario.__doc__}" for name, scenario in SCENARIOS.items()))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "./dev bench",
        description=__doc__,
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("scenarios", nargs="*", metavar="SCENARIO", help="what to measure (default: everything)")
    add("--rounds", type=int, default=3, metavar="N", help="runs of each case (default: 3)")
    add("--time", type=float, default=1, metavar="FACTOR", help="scale the length of every run")
    add("--size", type=float, default=1, metavar="FACTOR", help="scale rooms, crowds and rates")
    add("--json", action="store_true", help="print one JSON object a scenario, in place of tables")
    add("--out", type=Path, default=ROOT / "build/bench", metavar="DIR",
        help="where SCENARIO.json and compare.svg go (default: build/bench)")
    add("--disk", type=Path, default=Path("/var/tmp"), metavar="DIR",
        help="a folder on the disk that is to hold the journals (default: /var/tmp)")
    add("--bin", type=Path, default=Path(os.environ.get("LADDERS_BIN", ROOT / "build/bin")),
        metavar="DIR", help="the programs to measure (default: LADDERS_BIN, then build/bin)")
    add("--baseline", type=Path, metavar="DIR",
        help="another build's programs, to measure beside these")
    arguments = parser.parse_args()

    for name in arguments.scenarios:
        if name not in SCENARIOS:
            parser.error(f"there is no scenario {name!r}; choose from {', '.join(SCENARIOS)}")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    if not (0.01 <= arguments.time <= 100 and 0.01 <= arguments.size <= 100):
        parser.error("--time and --size must be 0.01 to 100")
    return arguments


def describe_machine(bench: Bench) -> str:
    filesystem = output_of(["findmnt", "--noheadings", "--output=FSTYPE", "-fT", bench.scratch])
    if filesystem in ("tmpfs", "ramfs"):
        raise Failure(f"{bench.scratch.parent} is in memory, where fsync is free. Use --disk.")
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    models = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    version = output_of([bench.programs / "ladders-server", "--version"])
    return (
        f"{version}; {next(models, platform.machine())}, {os.cpu_count()} cores;"
        f" Linux {platform.release()}; {filesystem}; load average {os.getloadavg()[0]:.1f} at the"
        f" start. The server has core {bench.cores.server[0]} and the driver core"
        f" {bench.cores.driver[0]}. CPU is the user and system time of all the server's threads."
    )


def run(bench: Bench, arguments: argparse.Namespace) -> bool:
    machine = describe_machine(bench)
    if not arguments.json:
        print(f"{machine}\n", flush=True)
    if not bench.full:
        say("These runs are not the ones that the targets are for, so no verdict is given.")
    arguments.out.mkdir(parents=True, exist_ok=True)

    measured_all = True
    for name in arguments.scenarios or SCENARIOS:
        say(f"{name}: {SCENARIOS[name].__doc__}")
        began = time.monotonic()
        try:
            result = SCENARIOS[name](bench)
        except (Failure, OSError) as failure:
            say(f"{name} could not be measured. {failure}")
            measured_all = False
            continue
        say(f"  took {time.monotonic() - began:.0f} s")

        data = {"scenario": name, "machine": machine, **results.as_json(result, bench.full)}
        (arguments.out / f"{name}.json").write_text(json.dumps(data, indent=2) + "\n")
        if result.chart:
            (arguments.out / f"{name}.svg").write_text(result.chart, encoding="utf-8")
        shown = json.dumps(data) if arguments.json else results.as_text(name, result, bench.full)
        print(shown, flush=True)
    return measured_all


def main() -> int:
    arguments = parse_arguments()
    # So that the servers are stopped, and their folders removed, on the way out.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        cores = Cores.share_out()
        os.sched_setaffinity(0, cores.driver)
        with tempfile.TemporaryDirectory(prefix="ladders-bench-", dir=arguments.disk) as scratch:
            bench = Bench(
                arguments.bin.resolve(),
                Path(scratch),
                cores,
                arguments.rounds,
                arguments.time,
                arguments.size,
                arguments.baseline and arguments.baseline.resolve(),
            )
            return 0 if run(bench, arguments) else 1
    except (Failure, OSError) as failure:
        say(str(failure))
    except KeyboardInterrupt:
        say("Interrupted.")
    return 1


if __name__ == "__main__":
    sys.exit(main())
