"""`ladders arena`."""

import json
import shlex
import signal
import sys
from pathlib import Path

import pytest
from harness import BIN, ROOT, wait_for
from harness.terminal import Piped

SMALL = ["--size", 16, "--dice", "2d3", "--choice", "--overshoot", "bounce"]
OWN_BOT = f"{shlex.quote(str(BIN / 'ladders'))} bot"


def test_a_seed_repeats_a_run_between_levels(ladders):
    arguments = ["arena", "--games", 300, "--seed", 1, "easy", "Normal"]
    result = json.loads(ladders(*arguments, "--json").stdout)
    assert result == json.loads(ladders(*arguments, "--json").stdout)
    easy, normal = result["wins"]
    assert (result["games"], easy + normal) == (300, 300) and normal > 270
    low, high = result["intervals"][1]
    assert low < normal / 300 < high < low + 0.08
    assert f"{normal / 3:.1f}% " in ladders(*arguments).stdout


def test_players_take_turns_to_start(ladders):
    (ladders.home / "duel.csv").write_text("".join(f"{face},16\n" for face in range(1, 7)))
    result = ladders("arena", "--board", "duel.csv", "--size", 16, "--games", 7, "--json",
                     "--collisions", "easy", "hard", "normal")
    assert json.loads(result.stdout)["wins"] == [3, 2, 2]


def test_programs_play_on_a_private_server_that_leaves_nothing(ladders, tmp_path):
    planner = shlex.join([sys.executable, "-B", str(ROOT / "examples/planner.py")])
    env = {"TMPDIR": str(tmp_path), "LADDERS_DATABASE": "postgresql://127.0.0.1:1/none"}
    result = ladders("arena", *SMALL, "--games", 3, "--timeout", 60, "--json",
                     planner, OWN_BOT, "hard", env=env)
    assert (json.loads(result.stdout)["games"], result.stderr) == (3, "")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command, timeout, report", [
    ("echo Oh no; exit 3 #", 60, "ended with status 3: Oh no"),
    ("hrad", 60, "ended with status 127"),
    ("sleep 600 #", 1, "stalled, and did not take a seat within 1 s"),
])
def test_a_program_that_fails_is_reported_and_stops_the_run(server, ladders, command, timeout,
                                                            report):
    result = ladders("arena", *SMALL, "--server", server.url, "--timeout", timeout, "--json",
                     "normal", command, status=1)
    assert f"player 2 ({command}) {report}" in result.stderr
    assert "Player 2 has spoilt 3 games" in result.stderr
    assert json.loads(result.stdout)["faults"] == [0, 3]


def test_a_hang_up_ends_the_run_and_its_programs(ladders, tmp_path):
    arena = Piped(ladders, "arena", *SMALL, "--timeout", 600, "normal",
                  "sleep 600 & echo $! > pid; wait #", env={"TMPDIR": str(tmp_path)})
    pid = ladders.home / "pid"
    sleeper = Path("/proc", arena.wait(lambda: pid.exists() and pid.read_text().strip()))
    arena.process.send_signal(signal.SIGHUP)
    arena.finish(129)
    wait_for(lambda: not (sleeper / "cwd").exists(), "the program's child to end")
    assert not list(tmp_path.iterdir())


def test_a_program_that_sits_and_never_rolls_is_reported(server, ladders):
    result = ladders("arena", *SMALL, "--server", server.url, "--games", 1, "--timeout", 4,
                     "normal", f"{OWN_BOT} --delay 600000", status=1)
    assert "stalled, and did not " in result.stderr and "(spoilt 1 game)" in result.stdout
