"""Forged records, and servers that cheat."""

import base64
import json
import re

import pytest
from harness import Server, games, play
from harness.relay import Relay, at
from harness.terminal import Piped


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    shared = Server(tmp_path_factory.mktemp("server"), "--bot-delay", 0, "--no-rate-limits")
    yield shared.start()
    shared.finish()


@pytest.fixture
def record(server):
    rules = {"overshoot": "OVERSHOOT_WIN", "firstPlayer": "FIRST_PLAYER_ROULETTE"}
    board = {"columns": 8, "rows": 8}
    host = server.enter("create", seats=2, willStir=True, board=board, rules=rules)
    host.ask("start")
    host.ask("stir", entropy=games.entropy())
    play(host)
    return server.record(host.game_id)


def other_face(move):
    move["dice"][0] = move["dice"][0] % 6 + 1


FORGERIES = {
    "secret does not match the commitment": lambda r: r.update(commitment=games.entropy(32)),
    "roulette chose": lambda r: r.update(first=3 - r["first"]),
    "Move 3 is wrong: the dice": lambda r: other_face(r["moves"][2]),
    "Move 2 is wrong: its steps": lambda r: r["moves"][1]["steps"].append({"ladder": 60}),
    "winner is given as": lambda r: r.update(winner=3 - r["winner"]),
    "not whole": lambda r: r["moves"].pop(),
    "after the end": lambda r: r["moves"].append(r["moves"][0]),
    "roulette chose|the dice show": lambda r: r["stirs"][0].update(entropy=games.entropy()),
    "board cannot be played": lambda r: r["board"].update(columns=4_000_000_000),
    "has 1 seats": lambda r: r.update(seats=r["seats"][:1], stirs=[]),
    "made by seat 9": lambda r: r["moves"][0].update(seat=9),
}


@pytest.mark.parametrize("fault", FORGERIES)
def test_verify_names_the_first_thing_wrong(record, ladders, fault):
    FORGERIES[fault](record)
    assert re.search(fault, ladders("verify", "-", input=json.dumps(record), status=1).stdout)
    assert re.search(fault, ladders("replay", "-", input=json.dumps(record), status=1).stderr)


def test_a_record_is_genuine_as_an_editor_saves_it(record, ladders):
    text = json.dumps(record, indent=2)
    (ladders.home / "game.json").write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert ladders("verify", "game.json").stdout.startswith("Genuine.")
    moves = ladders("replay", "game.json", "--json").stdout.splitlines()
    assert list(map(json.loads, moves)) == record["moves"]


def test_what_is_no_record_is_refused(server, ladders):
    for text in ("", "<html>", "[" * 100_000, "{}", '{"version": 3}', '{"size": 16}'):
        assert "no game record" in ladders("verify", "-", input=text, status=2).stderr
    assert "no game record" in ladders("replay", f"{server.url}/api/rooms", status=1).stderr
    assert "game" in ladders("verify", f"{server.url}/g/{'0' * 32}", status=1).stderr


def test_a_bare_id_is_fetched_from_the_server_and_the_verdict_can_be_json(server, record, ladders):
    game = base64.b64decode(record["commitment"])[:16].hex()
    ladders.env["LADDERS_SERVER"] = server.url
    ending = ladders("replay", game).stdout.splitlines()[-1]
    assert json.loads(ladders("verify", game.upper(), "--json").stdout) == {
        "verdict": "genuine", "id": game, "contributions": 1, "moves": len(record["moves"]),
        "winner": record["winner"], "result": ending,
    }
    with Relay(server, record=lambda real: real["moves"][1]["steps"].append({"walk": 1})) as relay:
        for source in (game, f"{server.url}/g/{game}"):
            result = ladders("verify", source, "--server", relay.url, "--json", status=1)
            verdict = json.loads(result.stdout)
            assert verdict["verdict"] == "forged" and 'rules, which give "' in verdict["reason"]
    (ladders.home / game).write_text("{}")
    assert "no game record" in ladders("verify", game, status=2).stderr


def test_a_record_does_not_pass_by_losing_its_secret(server, record, ladders):
    def strip(real):
        del real["secret"], real["commitment"], real["stirs"]

    game = base64.b64decode(record["commitment"])[:16].hex()
    with Relay(server, record=strip) as relay:
        assert "forged" in ladders("replay", f"{relay.url}/g/{game}", status=1).stderr
    strip(record)
    assert ladders("verify", "-", input=json.dumps(record), status=1).stdout.startswith("Offline.")


def test_a_link_must_give_the_game_that_it_names(server, record, ladders):
    host, guest = games.game(server, 2, **games.SHORT)
    play(host, guest)
    with Relay(server, record=lambda real: (real.clear(), real.update(record))) as relay:
        result = ladders("verify", f"{relay.url}/api/games/{host.game_id}", status=1)
    assert "another game" in result.stdout


def lose_a_move(message):
    return message.get("delta", {}).get("move", {}).get("seat") != 2


def add_a_contribution(started):
    started["stirs"].append({"seat": 2, "entropy": games.entropy()})


def blank_a_move(delta):
    if delta.get("move", {}).get("seat") == 2:
        del delta["move"]


def blank_the_end(delta):
    delta.pop("finished", None)


def lose_a_move_and_swap_the_secret(message):
    for path in ("delta.finished", "welcome.state.finished"):
        at(path, lambda end: end.update(secret=games.entropy(32)))(message)
    blank_a_move(message.get("delta", {}))


CHEATS = {
    "honest": ({}, "verified"),
    "loaded die": ({"down": at("delta.move", other_face)}, "forged. Move 1 "),
    "other secret": (
        {"down": at("delta.finished", lambda end: end.update(secret=games.entropy(32)))},
        "forged. The secret does not match",
    ),
    "other secret, and no record": (
        {"down": lose_a_move_and_swap_the_secret, "record": lambda r: r.update(version="none")},
        "forged. The secret does not match",
    ),
    "other commitment": (
        {"down": at("welcome.state", lambda state: state.update(commitment=games.entropy(32)))},
        "forged. The secret does not match",
    ),
    "other winner": (
        {"down": at("delta.finished", lambda end: end.update(winner=3 - end["winner"]))},
        "forged. The winner",
    ),
    "stir of its own": ({"down": at("delta.started", add_a_contribution)}, "forged"),
    "stir replaced": (
        {"up": at("stir", lambda stir: stir.update(entropy=games.entropy()))},
        "consistent.* left out",
    ),
    "lost deltas": ({"down": lose_a_move}, "verified"),
    "unknown events": ({"down": at("delta", blank_a_move)}, "verified"),
    "other record": (
        {"down": at("delta", blank_the_end), "record": lambda r: r["board"].update(name="Other")},
        "forged. The board is not",
    ),
}


@pytest.mark.parametrize("cheat", CHEATS)
def test_the_verdict_on_a_server(serve, ladders, cheat):
    lies, verdict = CHEATS[cheat]
    with Relay(serve("--bot-delay", 0, "--heartbeat", 1), **lies) as relay:
        game = ladders("new", "--server", relay.url, "--auto", "--seats", 2, "--start-when", 1,
                       "--size", 16, "--overshoot", "win")
    assert re.search(f"^Dice: {verdict}", game.stdout, re.MULTILINE), game.stdout


def test_a_restarted_client_remembers_the_commitment_that_it_saw(server, ladders):
    host = server.enter("create", seats=2, turnSeconds=0, **games.SHORT)
    shown = {"commitment": games.entropy(32)}
    with Relay(server, down=at("welcome.state", lambda state: state.update(shown))) as relay:
        join = ["join", host.code, "--server", relay.url]
        first = Piped(ladders, *join)
        first.says("You have seat 2")
        host.ask("start")
        first.says("The game begins")
        first.kill()
        shown.clear()
        again = Piped(ladders, *join, "--auto")
        again.says("You have seat 2")
        play(host)
        assert "Dice: forged" in again.finish().output


def test_a_servers_text_cannot_steer_the_terminal(server, ladders):
    def escapes(welcome):
        welcome["code"] += "\x1b[2J"
        welcome["invite"] += "\x1b]0;title\x07"
        welcome["state"]["seats"][0]["name"] = "\x1b[31m\x9b1m\u202eAda"

    with Relay(server, down=at("welcome", escapes)) as relay:
        host = Piped(ladders, "new", "--server", relay.url)
        host.says("Ada takes seat 1")
        host.kill()
    assert not re.search("[\x1b\x07\x9b\u202e]", host.output + host.errors)
