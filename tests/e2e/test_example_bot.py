"""examples/bot.py, run as its users would."""

import subprocess
import sys

import pytest
from harness import PATIENCE, ROOT, play
from harness.games import check_dice, lobby, resumed


@pytest.fixture
def server(serve):
    """Never rolls for a player who is away, so each of the bot's moves is its own."""
    return serve("--no-rate-limits", "--grace", 3600)


@pytest.fixture
def start_bot(server):
    bots = []

    def start(code):
        command = [sys.executable, ROOT / "examples/bot.py", server.ws_url, code]
        bots.append(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        )
        return bots[-1]

    yield start
    for bot in bots:
        bot.kill()
        bot.wait()


def test_it_stirs_and_plays_to_the_end_through_a_pause_and_a_crash(server, start_bot):
    [host] = lobby(server, 1, seats=2, preset="classic")
    bot = start_bot(host.code)
    assert host.wait(lambda: host.state["seats"][1])["bot"]
    host.ask("start")
    play(host, rolls=1)
    host.post("roll")
    host.ask("pause", paused=True)
    host.ask("pause")
    play(host, rolls=1)
    # It prints only the moves that it hears, so none is made while it might be cut off.
    before = [bot.stdout.readline() for _ in range(host.state["rolls"])]
    server.kill()
    host = resumed(server.start(), host)
    host.wait(lambda: not host.state["seats"][1].get("away"))
    winner = play(host)["winner"]

    output, errors = bot.communicate(timeout=PATIENCE)
    assert (bot.returncode, errors) == (0, "")
    record = server.record(host.game_id)
    rolls = [f"Seat {move['seat']} rolls {sum(move['dice'])}.\n" for move in record["moves"]]
    assert "".join(before) + output == "".join(rolls) + f"Seat {winner} wins.\n"
    assert [stir["seat"] for stir in record["stirs"]] == [2]
    check_dice(record)


def test_it_passes_on_a_refusal(server, start_bot):
    bot = start_bot("000000")
    _, errors = bot.communicate(timeout=PATIENCE)
    client = server.connect()
    client.refusal("join", code="000000")
    assert (bot.returncode, errors) == (1, client.heard("error")[0]["message"] + "\n")
