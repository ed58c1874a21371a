"""People who come and go, over real sockets. tests/room/transcripts has each rule in detail."""

import re
import subprocess

from harness import play
from harness.games import SHORT, caught_up, game, lobby, resumed
from harness.relay import Relay, at
from harness.terminal import Piped


def test_a_result_is_of_the_seats_at_the_end_as_the_record_is(server, binary):
    ada, bo = game(server, 2, binary, **SHORT)
    ending = play(ada, bo)
    winner, other = (ada, bo) if ending["winner"] == 1 else (bo, ada)
    winner.ask("leave")
    server.enter("join", code=other.code, name="Latecomer")
    seats = resumed(server, other).state["finished"]["seats"]
    assert [seat["name"] for seat in seats] == ["Ada", "Bo"]
    assert seats == server.record(other.game_id)["seats"]


def test_a_welcome_holds_the_recent_moves_only_if_asked(server, binary):
    ada, bo = game(server, 2, binary)
    play(ada, bo, rolls=40)
    assert "recent" not in ada.ask("sync")
    recent = server.enter("watch", binary, code=ada.code, withRecent=True).welcome["recent"]
    assert [past["move"] for past in recent] == ada.events("move")[-22:]


def test_a_tv_keeps_its_room_listed_and_a_closed_room_says_so(server):
    tv = server.enter("create", listed=True, spectate=True)
    server.enter("join", code=tv.code).drop()
    tv.wait(lambda: tv.state.get("asleep"))
    [room] = server.get("/api/rooms").json()["rooms"]
    assert (room["code"], room["free"]) == (tv.code, 3)
    tv.ask("admit", closed=True)
    [room] = server.get("/api/rooms").json()["rooms"]
    assert room["closed"] and "free" not in room


def test_a_terminal_finds_the_code_however_it_is_given(server, ladders):
    [ada] = lobby(server, 1, seats=2)
    code, invite = ada.code, ada.welcome["invite"]
    for words in [
        [code[:3].lower(), code[3:].lower(), "--server", server.url],
        [f"{code[:3]}-{code[3:]}", "--server", server.url],
        [f"Come and play: {invite}. See you there!"],
        [invite, "see", "you", "there"],
    ]:
        assert Piped(ladders, "watch", *words, "--json").welcome["code"] == code


def test_a_removed_terminal_stays_out_under_any_name_until_it_is_allowed_back(server, ladders):
    [ada] = lobby(server, 1, seats=2)
    join = ["join", ada.welcome["invite"], "--json", "--name"]
    for was_there in (True, False):
        bo = Piped(ladders, *join, "Bo")
        member = bo.welcome["member"]
        if not was_there:
            bo.kill()
        ada.ask("remove", seat=2)
        if was_there:
            bo.finish(1)
        for name in ("Bo", "Not Bo"):
            assert "removed you" in ladders(*join, name, status=1).stderr
        ada.ask("readmit", member=member)
    assert Piped(ladders, *join, "Bo").welcome["seat"] == 2


def test_words_after_a_bare_code_are_refused(server, ladders):
    [ada] = lobby(server, 1, seats=2)
    assert "--name" in ladders("join", ada.code, "Bo", "--server", server.url, status=2).stderr


def test_a_removal_outlasts_a_watcher_and_a_failed_join_but_not_a_return(server, ladders):
    [ada] = lobby(server, 1, seats=3)
    invite = ada.welcome["invite"]
    bo = Piped(ladders, "join", invite, "--json")
    member = bo.welcome["member"]
    ada.ask("remove", seat=2)
    bo.finish(1)
    Piped(ladders, "watch", invite).says("You are watching")
    assert "removed you" in ladders("join", invite, status=1).stderr
    server.kill()
    assert "No server answers" in ladders("join", invite, status=1).stderr
    server.start()
    assert "removed you" in ladders("join", invite, status=1).stderr
    resumed(server, ada).ask("readmit", member=member)
    assert [Piped(ladders, "join", invite, "--json").welcome["seat"] for _ in range(2)] == [2, 3]


def test_a_pipe_that_becomes_the_host_can_end_a_pause(server, ladders):
    [ada] = lobby(server, 1, seats=2)
    bo = Piped(ladders, "join", ada.welcome["invite"], stdin=subprocess.PIPE, text=True)
    bo.says("You have seat 2")
    ada.ask("start")
    ada.wait(lambda: ada.state["phase"] == "PHASE_PLAYING")
    ada.ask("pause", paused=True)
    Piped(ladders, "watch", ada.welcome["invite"]).says("The game is paused")
    ada.ask("leave")
    bo.says("Press Enter to end the pause")
    print(file=bo.process.stdin, flush=True)
    bo.says("The game goes on")


def test_a_terminal_with_no_seat_in_its_quick_match_is_matched_afresh(server, ladders):
    def unseat_on_return(welcome):
        welcomed.append(welcome["member"])
        if len(welcomed) == 2:
            del welcome["seat"], welcome["seats"]

    welcomed = []
    with Relay(server, down=at("welcome", unseat_on_return)) as relay:
        quick = ["quick", "--server", relay.url, "--json"]
        first = Piped(ladders, *quick)
        token = first.welcome["token"]
        first.kill()
        assert Piped(ladders, *quick).welcome["token"] != token


def test_a_terminal_tells_of_every_change(server, ladders):
    ada, bo, cy = game(server, 3)
    ada.ask("pause", paused=True)
    watcher = Piped(ladders, "watch", ada.welcome["invite"])
    watcher.says("You are watching")
    ada.ask("configure", turnSeconds=600)
    ada.ask("resetName", seat=2)
    ada.ask("remove", seat=3)
    ada.ask("admit", closed=True)
    ada.ask("leave")
    caught_up(ada, bo)
    name = bo.state["seats"][1]["name"]
    watcher.says(f"{name} is the host")
    assert watcher.output.splitlines()[-6:] == [
        "600 s a turn.",
        f"Seat 2 is now called {name}.",
        "The host has removed Cy, and a bot takes over.",
        "The room is closed to newcomers.",
        "Ada has left, and a bot takes over.",
        f"{name} is the host.",
    ]


def test_a_terminal_that_returns_is_told_what_a_bot_rolled_for_it(serve, ladders):
    server = serve("--bot-delay", 0, "--no-rate-limits", "--grace", 1)
    [ada] = lobby(server, 1, seats=2)
    join = ["join", ada.welcome["invite"], "--name", "Bo"]
    bo = Piped(ladders, *join)
    bo.says("You have seat 2")
    ada.ask("start")
    bo.kill()
    play(ada, rolls=1)
    assert re.search(
        r"Ada rolls a \d. Moving from 0 to \d.\nA bot plays for Bo.\nBo rolls a \d. Moving from 0",
        Piped(ladders, *join).says("After 2 rolls").string,
    )


def test_offline_names_are_told_apart(ladders):
    names = ["--name", "Ada", "--name", "ada", "--name", "\u3164"]
    lines = ladders("play", "--players", 3, *names, "--rolls", "2,2,2").stdout.splitlines()
    assert [line.split(" rolls")[0] for line in lines[:3]] == ["Ada", "ada 2", "Player 3"]
