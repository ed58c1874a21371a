"""Groups to play in, and questions about their tables."""

import secrets

from .client import Refused
from .games import LONG


def group(server, binary=False, **create):
    """Its host. By default: a LONG game with no time limit."""
    game = {} if "preset" in create else LONG
    return server.enter("createGroup", binary, **{"turnSeconds": 0, **game, **create})


def pupils(server, host, count, **join):
    """They join one after another, so they fill the tables in order."""
    return [server.enter("join", code=host.code, name=f"P{n + 1}", **join) for n in range(count)]


def rush(nodes, code, count):
    """All join at once, spread over the nodes. Returns those who are seated, and the refusals."""
    clients = [nodes[n % len(nodes)].connect(binary=False) for n in range(count)]
    asked = [client.post("join", code=code, token=secrets.token_hex(16)) for client in clients]
    replies = [client.reply(number) for client, number in zip(clients, asked)]
    refusals = [Refused(reply["error"]) for reply in replies if "error" in reply]
    return [client for client in clients if client.welcome], refusals


def names(host):
    """Those of the people at each table."""
    return [
        [seat["name"] for seat in state["seats"] if "member" in seat]
        for state in host.tables.values()
    ]


def phases(host):
    return [state["phase"].removeprefix("PHASE_") for state in host.tables.values()]


def standings(host):
    """By name."""
    states = host.tables.values()
    return {each["name"]: each for s in states for each in s["table"].get("standings", [])}
