"""How long a crowd from one address takes to be seated in a group, on the default limits."""

import asyncio
import contextlib
import json
import time

import servers
from bench import Bench, Failure
from connection import dial, frame
from results import Figure, Result, Table, at_most, under


async def seat_and_start(port: int, people: int) -> tuple[float, float]:
    """The seconds from the first dial to the last welcome, and from `start` to its answer."""
    async with contextlib.AsyncExitStack() as connections:
        host = await connections.enter_async_context(dial(port, host=1))
        code = json.loads(await host.ask(createGroup={"preset": "classic"}))["group"]["code"]

        async def arrive(number: int) -> None:
            pupil = await connections.enter_async_context(dial(port, host=1))
            reply = await pupil.ask(join={"code": code, "name": f"Pupil {number}"})
            if b'"welcome"' not in reply:
                raise Failure(f"A pupil was not seated: {reply.decode()}")

        began = time.monotonic()
        # The host reads meanwhile, as a wall does, until its next request is answered.
        answer = asyncio.create_task(host.reply())
        await asyncio.gather(*map(arrive, range(people)))
        seated = time.monotonic()
        host.writer.write(frame({"id": 1, "start": {}}))
        await answer
        started = time.monotonic()
    return seated - began, started - seated


def group(bench: Bench) -> Result:
    """A class, and a whole year, arriving at once"""
    small, large = f"{bench.count(50)} people", f"{min(bench.count(200), 200)} people"
    runs: dict[str, list[tuple[float, float]]] = {small: [], large: []}
    for case in bench.interleave(list(runs)):
        with servers.data_folder(bench) as data:
            command = [bench.programs / "ladders-server", "--port", 0, "--data", data]
            with servers.serve(bench.cores.server, command) as server:
                runs[case].append(asyncio.run(seat_and_start(server.port, int(case.split()[0]))))
    seating = {case: Figure([run[0] for run in each]) for case, each in runs.items()}
    table = Table("Tables of four", {
        "Seconds to seat them all": {**seating, large: seating[large].against(under(2))},
        "  over the smaller crowd's": {large: seating[large].over(seating[small], at_most(5))},
        "Seconds to start every table": {
            case: Figure([run[1] for run in each]) for case, each in runs.items()
        },
    })
    return Result("All dial at once from one address, and join in JSON.", [table])
