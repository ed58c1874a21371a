"""Finding one's way in `ladders`: help, guesses, completions, man pages, --server and seats."""

import json
import os
import socket
import subprocess
import sys
import time

import pytest
from harness import BIN, ROOT, wait_for
from harness.shells import check_completions
from harness.terminal import Piped


@pytest.fixture
def nowhere(ladders):
    """An address where nothing listens. It is also the default, so no other server is dialled."""
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        ladders.env["LADDERS_SERVER"] = f"http://127.0.0.1:{unused.getsockname()[1]}"
        yield ladders.env["LADDERS_SERVER"]


pytestmark = pytest.mark.usefixtures("nowhere")


@pytest.mark.parametrize("words", [[], ["play"], ["board"], ["group", "new"], ["help"]])
def test_help_command_is_the_help_option(ladders, words):
    assert ladders("help", *words).stdout == ladders(*words, "--help").stdout


@pytest.mark.parametrize("parent", ["board", "group", "questions"])
def test_a_parent_command_alone_shows_its_help(ladders, parent):
    assert ladders(parent, status=2).stderr.strip() == ladders(parent, "--help").stdout.strip()


@pytest.mark.parametrize("arguments, complaint", [
    ("plya --players 3", '`ladders` has no command "plya". Did you mean `ladders play`?'),
    ("VERIFY x", '`ladders` has no command "VERIFY". Did you mean `ladders verify`?'),
    ("bo", '`ladders` has no command "bo". Did you mean `ladders bot` or `ladders board`?'),
    ("bord new", '`ladders` has no command "bord". Did you mean `ladders board`?'),
    ("show", '`ladders` has no command "show". Did you mean `ladders board show` or '
             "`ladders questions show`?"),
    ("board shwo", '`ladders board` has no command "shwo". Did you mean `ladders board show`?'),
    ("help jion", '`ladders` has no command "jion". Did you mean `ladders join`?'),
    ("help play fast", '`ladders play` has no command "fast".'),
    ("x\x1b[2J", '`ladders` has no command "x[2J".'),
    ("join --color=red", "`ladders join` has no option --color. Did you mean `--colour`?"),
    ("rooms -json", "`ladders rooms` has no option -json. Did you mean `--json`?"),
    ("rooms --password=secret", "`ladders rooms` has no option --password."),
])
def test_an_unknown_name_is_met_with_the_likely_one(ladders, arguments, complaint):
    result = ladders(*arguments.split(), status=2)
    assert (result.stdout, result.stderr.splitlines()[0]) == ("", complaint)


def test_the_server_comes_before_or_after_the_command(server, ladders, nowhere):
    code = server.enter("create", listed=True).code
    assert code in ladders("--server", server.url, "rooms").stdout
    assert code in ladders(f"--server={server.url}", "rooms").stdout
    assert code in ladders("--server", nowhere, "rooms", "--server", server.url).stdout
    assert "must start with" in ladders("--server", "ftp://127.0.0.1", "rooms", status=2).stderr
    ladders("--server", server.url, "--server", server.url, "rooms", status=2)
    for words in (["--server", server.url, "group"], ["group", "--server", server.url]):
        Piped(ladders, *words, "new").says(f"Invite link: {server.url}/")


def test_an_early_server_reaches_load_and_arena_and_is_nothing_to_play(server, ladders):
    early = ["--server", server.url]
    load = ladders(*early, *early, "load", "--rooms", 1, "--warm-up", 0, "--seconds", 0.1, "--idle")
    assert load.stdout
    arena = ladders(*early, "arena", "--games", 1, "--json", "--choice", "easy", "easy")
    assert json.loads(arena.stdout)["games"] == 1
    assert ladders(*early, "play", "--rolls", 4).stdout.startswith("Player 1 rolls a 4.")


def test_seats_are_listed_without_their_tokens(server, ladders, nowhere):
    def listed(*options):
        return json.loads(ladders("seats", "--json", *options).stdout)["seats"]

    assert listed() == [] and "No seat is saved" in ladders("seats").stderr
    name = 'A "d" \\ å'
    player = Piped(ladders, "new", "--server", server.url, "--name", name, "--json")
    host = Piped(ladders, "group", "new", "--server", server.url, "--json")
    wait_for(lambda: sorted(seat["role"] for seat in listed()) == ["host", "player"], "both seats")
    [group] = host.wait(lambda: host.heard("group")[:1])
    tokens = [player.welcome["token"], group["token"]]
    player.kill()
    host.kill()
    seats = {seat.pop("code"): seat for seat in listed("--server", server.url)}
    assert all(0 < seat.pop("saved") <= time.time() for seat in seats.values())
    assert seats == {
        player.welcome["code"]: {"role": "player", "name": name, "server": server.url},
        group["code"]: {"role": "host", "name": "", "server": server.url},
    }
    assert listed("--server", nowhere) == []
    shown = ladders("seats").stdout + ladders("seats", "--json").stdout
    assert not [token for token in tokens if token in shown]

    for file in (ladders.home / ".local/state/ladders/seats").iterdir():
        days = 3.5 if "role=player" in file.read_text() else 31
        os.utime(file, (time.time() - days * 86400,) * 2)
    _, row = ladders("seats").stdout.splitlines()
    assert row.split() == f"{player.welcome['code']} player 3 days ago {server.url} {name}".split()
    back = Piped(ladders, "join", player.welcome["code"], "--server", server.url, "--json")
    assert back.welcome["seat"] == 1


def test_the_man_pages_and_completions_are_not_stale():
    command = [sys.executable, ROOT / "tools/manuals/generate.py", "--check", BIN]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_they_are_installed_where_man_and_the_shells_look(tmp_path):
    subprocess.check_output(["cmake", "--install", BIN.parent / "client-cli", "--prefix", tmp_path])
    assert (tmp_path / "share/man/man1/ladders-board-show.1").is_file()
    for place in (
        "man/man1/{}.1", "bash-completion/completions/{}", "fish/vendor_completions.d/{}.fish",
        "zsh/site-functions/_{}", "zsh/vendor-completions/_{}",
    ):
        for program in ("ladders", "ladders-server"):
            assert (tmp_path / "share" / place.format(program)).is_file()


def test_tab_completes_in_bash(ladders):
    check_completions(ladders, "bash")
