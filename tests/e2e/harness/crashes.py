"""Kills a busy server again and again, and then holds it to all that its clients saw."""

import contextlib
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from websockets import InvalidHandshake

from .client import Closed, Refused, game_id, play
from .games import caught_up, check_dice, entropy, resumed
from .state import applied
from .system import wait_for


class Table:
    """Two people and two bots, who play one game after another."""

    def __init__(self, server, binary):
        self.server = server
        fields = {"preset": "party", "turnSeconds": 0, "willStir": True}
        host = server.enter("create", binary, **fields)
        self.people = [host, server.enter("join", not binary, code=host.code, willStir=True)]
        self.connections = list(self.people)

    def moves_seen(self):
        return max(client.state["turn"] for client in self.people)

    def step(self):
        caught_up(*self.people)
        host = self.people[0]
        match host.state["phase"]:
            case "PHASE_LOBBY":
                host.ask("start")
            case "PHASE_STARTING":
                for client in self.people:
                    # It may have been stored just before a kill.
                    with contextlib.suppress(Refused):
                        client.ask("stir", entropy=entropy())
            case "PHASE_PLAYING":
                play(*self.people, rolls=10)
            case "PHASE_FINISHED":
                host.ask("restart", commitment=host.state["commitment"])

    def come_back(self):
        for client in self.people:
            client.wait_closed()
        seen = max(client.seq for client in self.people)
        for index, client in enumerate(self.people):
            self.people[index] = resumed(self.server, client)
            self.connections.append(self.people[index])
            assert self.people[index].welcome["seq"] >= seen
            assert self.people[index].seats == [index + 1]

    def run(self, stop):
        while not stop.is_set():
            try:
                if any(client.close_code for client in self.people):
                    self.come_back()
                self.step()
            except (Closed, OSError, InvalidHandshake):
                time.sleep(0.02)

    def check(self):
        """Ends the game under way, and returns how many deltas were seen."""
        if any(client.close_code for client in self.people):
            self.come_back()
        self.people[0].ask("restart")
        caught_up(*self.people)
        deltas, games = {}, {}
        for client in self.connections:
            state = client.welcome["state"]
            for delta in client.heard("delta"):
                assert deltas.setdefault(delta["seq"], delta) == delta
                state = applied(state, delta)
                games.setdefault(state["commitment"], []).append((delta, state))
        del games[self.people[0].state["commitment"]]
        for commitment, seen in games.items():
            check_record(self.server.record(game_id(commitment)), seen)
        return len(deltas)


def check_record(record, seen):
    """`seen` has deltas of the record's game, each with the state that it led to."""
    check_dice(record)
    for delta, state in seen:
        match delta:
            case {"move": move}:
                assert record["moves"][state["rolls"] - 1] == move
            case {"stirred": stir}:
                assert stir in record["stirs"]
            case {"started": started}:
                assert (record["first"], record.get("stirs")) == (
                    started["first"], started.get("stirs"),
                )
            case {"finished": finished}:
                assert {name: record[name] for name in finished} == finished
                assert len(record.get("moves", [])) == state.get("rolls", 0)


def kill_under_load(serve, kills, rooms):
    """Returns how many deltas were seen."""
    server = serve("--bot-delay", 0, "--no-rate-limits", "--grace", 3600)
    tables = [Table(server, binary=number % 2 == 0) for number in range(rooms)]
    stop = threading.Event()
    with ThreadPoolExecutor(rooms) as pool:
        runs = [pool.submit(table.run, stop) for table in tables]

        def play_a_while():
            goals = [table.moves_seen() + random.randint(5, 40) for table in tables]
            wait_for(
                lambda: any(run.done() for run in runs)
                or all(table.moves_seen() >= goal for table, goal in zip(tables, goals)),
                "every room to move",
            )

        try:
            for _ in range(kills):
                play_a_while()
                server.kill()
                server.start()
            play_a_while()
        finally:
            stop.set()
        for run in runs:
            run.result()
    return sum(table.check() for table in tables)
