"""Games to play, and the check of their dice."""

import base64
import hashlib
import hmac
import secrets

# No game ends before a piece's third roll, nor lasts beyond its sixteenth.
SHORT = {"board": {"columns": 4, "rows": 4}, "rules": {"overshoot": "OVERSHOOT_WIN"}}
# No game ends before a piece's 67th roll.
LONG = {"board": {"columns": 20, "rows": 20}, "rules": {"overshoot": "OVERSHOOT_WIN"}}
# Each turn has a choice, and the longest ends a game within eight of a piece's rolls.
CHOICE = {
    "board": SHORT["board"],
    "rules": {**SHORT["rules"], "dice": 2, "sides": 3, "choice": True},
    "revision": 2,
}
# Every roll climbs to the last square but one, and sends the other piece back, so nobody wins.
ENDLESS = {
    "board": {**LONG["board"], "ladders": [{"from": n, "to": n + 1} for n in range(1, 399)]},
    "rules": {"sides": 20, "collisions": True},
}


def entropy(size=16):
    return base64.b64encode(secrets.token_bytes(size)).decode()


def caught_up(*clients):
    """Waits until each client has heard all that any of them has."""
    seq = max(client.seq for client in clients)
    for client in clients:
        client.wait(lambda: client.seq >= seq)


def lobby(server, people, binary=False, **create):
    """Clients in seat order, host first. By default: a LONG game, no bots and no time limit."""
    game = {} if "preset" in create else LONG
    fields = {"name": "Ada", "seats": people, "turnSeconds": 0, **game, **create}
    clients = [server.enter("create", binary, **fields)]
    for name in ["Bo", "Cy", "Di"][: people - 1]:
        known = {"revision": create["revision"]} if "revision" in create else {}
        clients.append(server.enter("join", binary, code=clients[0].code, name=name, **known))
    caught_up(*clients)
    return clients


def game(server, people, binary=False, **create):
    """As `lobby`, and started."""
    clients = lobby(server, people, binary, **create)
    clients[0].ask("start")
    caught_up(*clients)
    return clients


def resumed(server, client):
    """A new connection with this client's token."""
    return server.enter("resume", client.binary, code=client.code, token=client.token)


def check_dice(record):
    """Asserts that a record's dice are the ones that its secret and stirs give."""
    secret = base64.b64decode(record["secret"])
    assert hashlib.sha256(secret).digest() == base64.b64decode(record["commitment"])
    stirs = b"".join(base64.b64decode(stir["entropy"]) for stir in record.get("stirs", []))

    def draw(k):
        digest = hmac.digest(secret, stirs + k.to_bytes(4, "big"), "sha256")
        return 1 + int.from_bytes(digest[:8], "big") % record["rules"]["sides"]

    faces = [face for move in record.get("moves", []) for face in move["dice"]]
    assert faces == [draw(k) for k in range(1, len(faces) + 1)]
