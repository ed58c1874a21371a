"""What is stored: the samples of each release, and ways to damage it."""

import contextlib
import hashlib
import sqlite3

from .client import game_id, play
from .games import check_dice
from .system import ROOT

SAMPLES = ROOT / "tests/e2e/journals"
CENTURY = 100 * 365 * 24 * 3600


def sealed(message):
    return b"\xf9\x7f" + hashlib.sha256(message).digest()[:8] + message


def flip(data, bit):
    """In a bytearray."""
    data[bit // 8] ^= 1 << bit % 8


def query(folder, statement, *values):
    """Runs a statement on a stopped server's SQLite journal, and returns its rows."""
    with contextlib.closing(sqlite3.connect(folder / "journal.db")) as database, database:
        return database.execute(statement, values).fetchall()


def within(known, now):
    """Whether `now` has all of `known`. A later release may add fields."""
    if isinstance(known, dict):
        return all(name in now and within(value, now[name]) for name, value in known.items())
    if isinstance(known, list):
        return len(known) == len(now) and all(map(within, known, now))
    return known == now


def play_on_from_sample(server, known):
    """The server must have been started on a SQLite sample, of which `known` is known.json."""
    assert within(known["record"], server.record(game_id(known["record"]["commitment"])))

    rooms = {}
    for name, room in known["rooms"].items():
        people = [server.enter("resume", code=room["code"], token=t) for t in room["tokens"]]
        assert [client.seats for client in people] == [[1], [2]]
        assert people[1].seq >= room["seq"] and within(room["state"], people[1].state)
        rooms[name] = people

    rooms["lobby"][0].ask("start")
    play(*rooms["lobby"], rolls=2)
    rooms["finished"][1].ask("restart")
    ada, bo = rooms["playing"]
    play(ada, bo, rolls=4)
    running = ada.game_id
    ada.ask("restart")
    record = server.record(running)
    assert within(known["moves"] + ada.events("move"), record["moves"])
    check_dice(record)

    if group := known.get("group"):
        host, pupil = (server.enter("resume", code=group["code"], token=t) for t in group["tokens"])
        assert within(group["state"], host.group["state"])
        assert within(group["tables"], [state["table"] for state in host.tables.values()])
        host.ask("pause")
        assert play(pupil)["ranks"]
