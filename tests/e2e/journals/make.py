"""Makes the sample of a new journal format, in a folder beside this file. Old samples never change.

    PYTHONPATH=tests/e2e /usr/bin/python3 tests/e2e/journals/make.py format-2
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from harness import Server, play
from harness.games import LONG, SHORT, entropy, game, lobby, resumed
from harness.groups import group, pupils


def fill(server):
    """Leaves the server as after kill -9, and returns what its clients knew."""
    waiting = lobby(server, 2, seats=4, preset="party")
    waiting[0].ask("addBot")
    finished = game(server, 2, **SHORT)
    play(*finished)
    record = server.record(finished[0].game_id)
    playing = game(server, 2, seats=3, willStir=True, **LONG)
    playing[0].ask("stir", entropy=entropy())
    play(*playing, rolls=4)
    moves = playing[0].events("move")
    host = group(server, seats=2, **SHORT)
    *first_table, waiter = pupils(server, host, 3)
    host.ask("start")
    play(*first_table)
    host.ask("pause", paused=True)

    # So that some of the game is in the database, and some only in its write-ahead log.
    server.restart()
    playing = [resumed(server, client) for client in playing]
    play(*playing, rolls=4)
    server.kill()
    return {
        "rooms": {
            name: {
                "code": people[0].code,
                "tokens": [client.token for client in people],
                "seq": people[0].seq,
                "state": people[0].state,
            }
            for name, people in {"lobby": waiting, "finished": finished, "playing": playing}.items()
        },
        "moves": moves + playing[0].events("move"),
        "record": record,
        "group": {
            "code": host.code,
            "tokens": [host.token, waiter.token],
            "state": host.group["state"],
            "tables": [state["table"] for state in host.tables.values()],
        },
    }


def main():
    sample = Path(__file__).parent / sys.argv[1]
    sample.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(Path(scratch), "--bot-delay", 0).start()
        try:
            known = fill(server)
        finally:
            server.finish()
        for name in ["journal.db", "journal.db-wal"]:
            shutil.copy(server.data / name, sample)
    (sample / "known.json").write_text(json.dumps(known, indent=1) + "\n")


if __name__ == "__main__":
    main()
