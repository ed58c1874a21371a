"""`ladders` in a pipe, against a real server."""

import json
import re
import signal
import ssl
import subprocess

import pytest
from harness import games, play
from harness.relay import Relay
from harness.terminal import Piped

SMALL = ["--size", 16, "--overshoot", "win"]


def narration(client):
    return [line for line in client.output.splitlines() if re.search(" rolls | wins ", line)]


def test_two_people_two_bots_and_a_spectator_play_to_the_winner(server, ladders):
    ada = Piped(ladders, "new", "--server", server.url, "--name", "Ada", "--auto",
                "--start-when", 2)
    invite = ada.says(r"Invite link: (\S+)")[1]
    spectator = Piped(ladders, "watch", invite)
    spectator.says("You are watching")
    bo = Piped(ladders, "join", invite, "--name", "Bo", "--auto")

    assert narration(ada.finish()) == narration(bo.finish()) == narration(spectator.finish())
    assert "Dice: verified" in ada.output and "Dice: verified" in bo.output
    assert "Dice: consistent" in spectator.output

    link = ada.says(r"Replay: (\S+/g/(\w+))")
    record = server.record(link[2])
    assert [seat.get("bot", False) for seat in record["seats"]] == [False, False, True, True]
    assert narration(ada)[-1] == record["seats"][record["winner"] - 1]["name"] + " wins the game!"
    assert ladders("verify", link[1]).stdout.startswith("Genuine.")
    assert ladders("replay", link[1]).stdout.splitlines() == narration(ada)


def test_a_script_hosts_a_game_of_network_bots_in_json(server, ladders):
    env = {"LADDERS_SERVER": server.url}
    host = Piped(ladders, "new", "--json", "--spectate", "--seats", 3, "--start-when", 3,
                 "--preset", "party", env=env)
    bots = ladders("bot", f" {host.welcome['code'].lower()} ", "--count", 3, env=env)
    deltas = host.finish().heard("delta")
    assert [delta["seq"] for delta in deltas] == [
        host.welcome["seq"] + n for n in range(1, len(deltas) + 1)
    ]
    assert deltas[-1]["finished"]["winner"] in (1, 2, 3)
    assert [len(delta["started"]["stirs"]) for delta in deltas if "started" in delta] == [3]
    assert "Dice: verified" in bots.stdout


def test_each_line_of_input_starts_or_rolls(server, ladders):
    host = Piped(ladders, "new", "--server", server.url, "--name", "Ada", "--name", "Bo",
                 "--seats", 2, "--size", 400, stdin=subprocess.PIPE)
    host.says("Bo takes seat 2")
    host.process.stdin.write("\n" * 3)
    host.process.stdin.close()
    host.wait(lambda: len(narration(host)) == 2 and "Enter to roll" in host.errors)
    assert [line.split()[0] for line in narration(host)] == ["Ada", "Bo"]


def test_running_terminals_are_two_players_and_a_restarted_one_keeps_its_seat(server, ladders):
    host = server.enter("create", seats=3, turnSeconds=0, **games.SHORT)
    join = ["join", host.code, "--server", server.url, "--json"]
    first = Piped(ladders, *join)
    assert first.welcome["seat"] == 2
    second = Piped(ladders, *join, "--auto")
    assert second.welcome["seat"] == 3
    host.ask("start")
    host.wait(lambda: host.my_turn)

    first.kill()
    again = Piped(ladders, *join, "--auto")
    assert again.welcome["seat"] == 2
    play(host)
    assert "Dice: verified" in again.finish().errors
    assert "Dice: verified" in second.finish().errors


def test_the_game_goes_on_after_the_server_is_killed(server, ladders):
    host = server.enter("create", seats=2, turnSeconds=0, **games.LONG)
    guest = Piped(ladders, "join", host.welcome["invite"], "--auto")
    guest.says("You have seat 2")
    host.ask("start")
    play(host, rolls=3)
    server.kill()
    guest.says("Reconnecting")
    server.start()
    guest.says("Connected again")
    play(games.resumed(server, host))
    assert "Dice: verified" in guest.finish().output


def test_a_silent_server_is_dialled_again(serve, ladders):
    server = serve("--heartbeat", 1)
    host = Piped(ladders, "new", "--server", server.url)
    host.says("You have seat 1")
    server.process.send_signal(signal.SIGSTOP)
    host.says("does not answer")
    server.process.send_signal(signal.SIGCONT)
    host.says("Connected again")


def test_a_player_who_is_replaced_or_removed_is_told_and_stays_out(server, ladders):
    host = server.enter("create")
    replaced = Piped(ladders, "join", host.welcome["invite"], "--json")
    server.enter("resume", code=host.code, token=replaced.welcome["token"])
    assert [e["code"] for e in replaced.finish(1).heard("error")] == ["ERROR_CODE_REPLACED"]
    removed = Piped(ladders, "join", host.welcome["invite"], "--json", "--name", "Cy")
    host.ask("remove", seat=removed.welcome["seat"])
    assert removed.finish(1).heard("error")[0]["message"] in removed.errors


def test_refusals_to_enter_are_failures_in_the_servers_words(server, ladders):
    host, _ = games.lobby(server, 2)
    for command in ("join", "bot"):
        assert "watch" in ladders(command, host.welcome["invite"], status=1).stderr
    missing = ladders("watch", "BBBBBB", "--server", server.url, status=1)
    assert "code" in missing.stderr and missing.stdout == ""


def test_quick_match_seats_four_terminals_together(server, ladders):
    players = [
        Piped(ladders, "quick", "--server", server.url, "--auto", "--json") for _ in range(4)
    ]
    assert sorted(player.welcome["seat"] for player in players) == [1, 2, 3, 4]
    assert all("Dice: verified" in player.finish().errors for player in players)


def test_rooms_lists_only_the_listed(server, ladders):
    assert "No room is listed" in ladders("rooms", "--server", server.url).stderr
    server.enter("create")
    listed = Piped(ladders, "new", "--server", server.url, "--listed", "--json", "--size", 42)
    code = listed.welcome["code"]
    table = ladders("rooms", "--server", server.url).stdout.splitlines()
    assert len(table) == 2 and re.match(f"{code} +lobby +3 of 4 +42 +1d6", table[1])
    rooms = json.loads(ladders("rooms", "--server", server.url, "--json").stdout)["rooms"]
    assert [room["code"] for room in rooms] == [code]


def test_with_no_server_it_says_how_to_start_one(server, ladders):
    server.stop()
    for command in ("new", "join ABCDEF", "quick", "watch ABCDEF", "bot ABCDEF", "rooms"):
        result = ladders(*command.split(), "--server", server.url, status=1)
        assert server.url in result.stderr and "ladders-server" in result.stderr


@pytest.fixture
def secure(server, tmp_path):
    """The server behind TLS and a prefix, and the environment that trusts its certificate."""
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    subprocess.run(
        ["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=test",
         "-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key],
        check=True, capture_output=True,
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with Relay(server, ssl=context, prefix="/games") as relay:
        yield relay.url, {"SSL_CERT_FILE": str(certificate)}


def test_a_game_over_tls_behind_a_prefix(secure, ladders):
    url, trust = secure
    game = ladders("new", "--server", url.replace("https", "wss") + "/ws", "--auto",
                   "--start-when", 1, *SMALL, env=trust)
    assert "Dice: verified" in game.stdout
    ladders("verify", url + re.search(r"/g/\w+", game.stdout)[0], env=trust)


def test_a_certificate_must_be_trusted_and_name_the_host(secure, ladders):
    url, trust = secure
    for address, env in [(url, {}), (url.replace("127.0.0.1", "localhost"), trust)]:
        for command in ("new", "rooms"):
            assert "certificate" in ladders(command, "--server", address, env=env, status=1).stderr
