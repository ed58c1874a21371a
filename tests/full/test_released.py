"""The first release's programs beside today's. `tests/full/run released` builds them."""

import json
import os
from pathlib import Path

import pytest
from harness import BIN, ROOT, Closed, play
from harness.games import CHOICE, SHORT, resumed
from harness.groups import group, standings
from harness.terminal import Piped

pytest_plugins = ["postgres"]

RELEASED = Path(os.environ.get("LADDERS_RELEASED_BIN", ROOT / "build/released/build/bin"))


def run_from(folder, ladders, *arguments):
    ladders.bin = folder
    return Piped(ladders, *arguments)


@pytest.mark.parametrize("server_bin", [BIN, RELEASED], ids=["new server", "released server"])
@pytest.mark.parametrize("preset", ["arcade", "party"])
def test_both_clients_play_together_on_either_server(serve, ladders, server_bin, preset):
    server = serve("--bot-delay", 0, bin=server_bin)
    host = run_from(RELEASED, ladders, "new", "--server", server.url, "--auto", "--start-when", 2,
                    "--preset", preset)
    guest = run_from(BIN, ladders, "join", host.says(r"Invite link: (\S+)")[1], "--auto")
    for client in (host, guest):
        assert "Dice: verified" in client.finish().output
    link = guest.says(r"Replay: (\S+)")[1]
    for folder in (RELEASED, BIN):
        assert run_from(folder, ladders, "verify", link).finish().output.startswith("Genuine.")


def test_the_released_client_gets_no_seat_at_tactics_but_can_watch(server, ladders):
    host = server.enter("create", seats=2, preset="tactics", revision=2)
    invite = host.welcome["invite"]
    assert "does not know" in run_from(RELEASED, ladders, "join", invite).finish(1).errors
    watcher = run_from(RELEASED, ladders, "watch", invite)
    watcher.says("You are watching")
    host.ask("start")
    host.ask("sync")
    play(host, rolls=2)
    watcher.says(r"After \d+ rolls")


@pytest.mark.parametrize("rules, cause", [
    (["--preset", "tactics"], "no such preset"),
    (["--enter", "top"], "too old for these rules"),
])
def test_the_released_server_is_not_left_to_ignore_a_rule(serve, ladders, rules, cause):
    server = serve(bin=RELEASED)
    assert cause in ladders("new", "--server", server.url, *rules, status=1).stderr


def test_the_released_node_never_plays_a_newer_room(cluster, serve, postgres, ladders):
    old = serve("--database", postgres.url, "--bot-delay", 0, data=False, bin=RELEASED)
    new = cluster.node()

    # A room that becomes a newer one while the released node has it open.
    ada = new.enter("create", seats=2, turnSeconds=0, revision=2, **SHORT)
    bo = old.enter("watch", code=ada.code)
    ada.ask("configure", preset="tactics")
    bo.wait_closed()
    assert not bo.events("configured")
    # And one that was made so, and is in the middle of a choice.
    cy = new.enter("create", seats=2, turnSeconds=0, **CHOICE)
    cy.ask("start")
    cy.ask("roll")
    for client in (ada, cy):
        with pytest.raises(Closed):
            resumed(old, client)

    ada.ask("start")
    ada.ask("sync")
    for client in (ada, cy):
        play(client)
        record = new.record(client.game_id)
        assert ladders("verify", "-", input=json.dumps(record)).stdout.startswith("Genuine.")

    # It still plays the rooms that it knows, whichever node made them.
    di = new.enter("create", seats=2, turnSeconds=0, revision=2, **SHORT)
    ed = old.enter("join", code=di.code)
    di.ask("start")
    assert play(di, ed)["winner"]


def test_the_released_client_plays_in_a_group_and_accepts_a_game_that_time_ends(server, ladders):
    host = group(server, seats=2, **SHORT)
    old = run_from(RELEASED, ladders, "join", host.group["invite"], "--auto", "--name", "Old")
    old.says("You have seat 1")
    host.ask("start")
    assert "Dice: verified" in old.finish().output
    host.wait(lambda: standings(host)["Old"].get("games") == 1)

    host = group(server, seats=2)
    old = run_from(RELEASED, ladders, "join", host.group["invite"], "--auto")
    old.says("You have seat 1")
    server.enter("join", code=host.code)
    host.ask("start")
    host.wait(lambda: host.events("move"))
    host.ask("endRound")
    assert "Dice: verified" in old.finish().output


def test_the_released_node_never_opens_a_group_or_its_table(cluster, serve, postgres, ladders):
    old = serve("--database", postgres.url, data=False, bin=RELEASED)
    new = cluster.node()
    host = group(new)
    for code in (host.code, new.enter("join", code=host.code).code):
        with pytest.raises(Closed):
            old.enter("join", code=code)
    assert "too old" in ladders("group", "new", "--server", old.url, status=1).stderr
