"""The full-screen game, in tmux."""

import contextlib
import json
import re
import unicodedata

import pytest
from harness import games, play, wait_for
from harness.relay import Relay, at
from harness.terminal import Window

COLOUR = re.compile(r"\x1b\[(\d+;)*[34][0-8][;m]")


@pytest.fixture
def window(ladders):
    with contextlib.ExitStack() as windows:
        yield lambda *arguments, **options: windows.enter_context(
            contextlib.closing(Window(ladders, *arguments, **options))
        )


@pytest.fixture
def duel(ladders):
    """A board on which every first roll wins."""
    jumps = "".join(f"{face},16\n" for face in range(1, 7))
    (ladders.home / "duel.csv").write_text(jumps)
    return ["--board", "duel.csv", "--size", 16]


def squares(screen):
    return set(map(int, re.findall(r"(?<![▲▼\d])\d+", screen)))


def columns(text):
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) == "W" else 1
        for c in text
    )


@pytest.mark.parametrize("board, size", [("--preset=classic", 100), ("--preset=party", 72)])
def test_the_whole_game_fits_80x24_and_ctrl_c_restores_the_terminal(window, board, size):
    game = window("play", board, "--players", 4, "--people", 4)
    screen = game.shows(r"(?s)\d%.*Your turn, Player \d!.*Space roll.*q quit").string
    assert squares(screen) >= set(range(1, size + 1))
    assert all(piece in screen for piece in "♟♞♜♝") and "▲" in screen and "▼" in screen
    assert COLOUR.search(game.text("-e"))
    game.press("C-c")
    assert "Your turn" not in game.ends(130)


def test_two_people_share_a_keyboard_without_colour(window):
    game = window("play", "--name", "Ada", "--name", "Bo", "--seed", 1, env={"NO_COLOR": "1"})
    for name in ("Ada", "Bo"):
        game.shows(f"Your turn, {name}!")
        game.press("Space")
        game.shows(rf"{name} rolls a \d\. Moving from 0")
    assert not COLOUR.search(game.text("-e"))
    game.shows("%")
    game.press("c")
    wait_for(lambda: "%" not in game.text(), "the chances to go")
    game.press("q")
    game.ends()


def test_the_last_game_with_a_move_is_saved_on_the_way_out(ladders, window, duel):
    game = window("play", *duel, "--name", "Ada", "--save", "game.json")
    game.shows("Your turn, Ada!")
    game.press("Space")
    game.shows("Ada wins")
    game.press("n")
    game.shows("Your turn, Ada!")
    game.press("C-c")
    game.ends(130)
    assert ladders("replay", "game.json").stdout.endswith("Ada wins the game!\n")
    window("replay", "game.json").shows(r"(?s)1 Ada.*2 Player 2 bot.*was played\W.*offline")


def test_it_follows_a_resize(window):
    game = window("play", "--size", 156)
    assert 156 not in squares(game.shows("z zoom").string)
    game.resize(140, 42)
    wait_for(lambda: squares(game.text()) >= set(range(1, 157)), "the whole board")
    for size in [(1, 1), (50, 17), (300, 5), (30, 10)]:
        game.resize(*size)
    game.shows("50x17")
    game.resize(80, 24)
    game.shows("z zoom")


def test_columns_stay_aligned_whatever_the_names(window):
    names = ["🐍蛇🪜", "Zoe\u0308", "\x1b[31m<b>", "長" * 32]
    game = window("play", "--players", 4, *(f"--name={name}" for name in names))
    screen = game.shows(r"(?s)🐍蛇🪜.*Zoe\u0308.*\[31m<b>.*長….*q quit").string
    rows = [line for line in screen.splitlines() if re.search("[♟♞♜♝]", line)]
    assert [(columns(row), row[-1]) for row in rows] == [(80, "0")] * 4


def test_bots_play_to_the_end_and_the_swing_is_shown(window, duel):
    game = window("play", "--people", 0, *duel)
    game.shows("s swing")
    game.press("s")
    game.shows("Biggest swing")
    game.press("x", "q")
    assert "Player 1 wins the game!" in game.ends()


def test_online_it_shows_the_odds_that_the_server_sends_for_the_position_on_screen(server, window):
    def mark(odds):
        odds["win"] = {1: [0.11, 0.89], 2: [0.22, 0.78]}.get(odds["turn"], odds["win"])

    host = server.enter("create", seats=2, turnSeconds=0, **games.LONG)
    with Relay(server, down=at("odds", mark)) as relay:
        guest = window("join", host.code, "--server", relay.url)
        guest.shows("Waiting for the host")
        host.ask("start")
        guest.shows("(?s)11%.*89%")
        host.wait(lambda: host.my_turn)
        host.roll()
        assert "Moving from 0" in guest.shows("(?s)22%.*78%").string


def test_a_game_online_from_lobby_to_verdict_and_rematch(server, window, duel):
    ada = window("new", "--server", server.url, "--name", "Ada", *duel)
    invite = ada.shows(r"http://\S+")[0]
    bo = window("join", invite, "--name", "Bo")
    bo.shows("Waiting for the host")
    bo.press("e", "1")
    ada.shows("Bo waves")
    spectator = window("watch", invite)
    ada.shows("1 watching")
    ada.press("Space")
    bo.shows("Ada is next")
    ada.shows("Your turn, Ada!")
    ada.press("Enter")

    for screen, verdict in [(ada, "verified"), (bo, "verified"), (spectator, "consistent")]:
        assert "Ada wins the game!" in screen.shows(f"Dice: {verdict}").string
    spectator.press("v")
    spectator.shows("you did not contribute")
    spectator.press("x", "q")
    assert f"Replay: {server.url}/g/" in spectator.ends()

    bo.press("n")
    assert "Last game: Ada wins" in ada.shows("Press Space to start").string
    assert "Turns have no time limit" in bo.shows("Waiting for the host").string
    bo.press("v")
    bo.shows(r"(?s)Dice: verified.*Ada wins the game!")
    bo.press("x", "l", "y")
    bo.ends()
    ada.shows("Bo has left")
    ada.press("q")
    assert f"ladders join {invite}" in ada.ends()


def test_the_hosts_keys(server, window):
    host = window("new", "--server", server.url, "--name", "Ada", "--preset", "classic")
    guest = server.enter("join", code=host.shows(r"Room (\w+)")[1], name="Bo")
    host.shows("Bo takes seat 2")
    for keys, done in [
        ("b3", lambda state: state["board"]["name"] == "Party"),
        ("s3", lambda state: len(state["seats"]) == 3),
        ("t4", lambda state: state.get("turnSeconds") == 60),
        ("a", lambda state: state["seats"][2].get("bot")),
        ("u5", lambda state: state["seats"][0]["colour"] == "COLOUR_PURPLE"),
        ("i6", lambda state: state["seats"][0]["piece"] == "PIECE_KING"),
        ("o", lambda state: state.get("closed")),
        ("x3", lambda state: state["seats"][2] == {}),
    ]:
        host.press(*keys)
        guest.wait(lambda: done(guest.state))
    host.press("Space")
    host.shows("p pause")
    host.press("p")
    host.shows("Paused by the host")


def test_the_host_is_asked_before_removing_a_shared_device_and_can_allow_it_back(server, window):
    host = window("new", "--server", server.url, "--name", "Ada")
    guest = server.enter("join", code=host.shows(r"Room (\w+)")[1], name="Bo")
    watcher = server.enter("watch", code=guest.code)
    guest.ask("sit", name="Cy")
    host.shows("Cy takes seat 3")
    host.press("x", "3")
    host.shows("Bo, Cy share a device")
    host.press("y")
    host.shows("The host has removed Cy")
    watcher.wait(lambda: watcher.state.get("removed"))
    host.press("w", "1")
    host.shows("Cy may join again")
    watcher.wait(lambda: not watcher.state.get("removed"))
    host.press("r", "a")
    host.shows("The server gives the names")


def test_an_open_menu_cannot_remove_whoever_has_sat_down_since(server, window):
    host = window("new", "--server", server.url, "--spectate")
    bo = server.enter("join", code=host.shows(r"Room (\w+)")[1], name="Bo")
    assert "You are the host" in host.shows("Bo takes seat 1").string
    host.press("x")
    host.shows(r"Remove +1 Bo")
    bo.ask("leave")
    server.enter("join", code=bo.code, name="Cy")
    host.press("1")
    host.shows("Seat 1 has changed hands")


def test_the_screen_waits_for_a_killed_server(server, window):
    game = window("new", "--server", server.url, "--start-when", 1, "--preset", "classic")
    game.shows("Your turn")
    server.kill()
    game.shows("Reconnecting…")
    server.start()
    game.shows("Your turn")
    game.press("Space")
    game.shows("Moving from 0")


@pytest.mark.parametrize("path, nonsense", [
    ("delta.move", {"dice": [], "steps": []}),
    ("delta.move", {"dice": [2**32 - 1] * 6, "steps": [{"walk": 2**32 - 1}, {"snake": 0}]}),
    ("delta.move", {"steps": [{"bump": 9}], "skipped": [0], "next": 7}),
    ("welcome.state", {"board": {"columns": 9999, "snakes": [{"from": 5, "to": 2**31}]}}),
])
def test_nonsense_from_a_server_is_survived(server, window, duel, path, nonsense):
    with Relay(server, down=at(path, lambda part: part.update(nonsense))) as relay:
        game = window("new", "--server", relay.url, "--spectate", "--start-when", 0, *duel)
        game.shows("Dice: (forged|consistent)")
        game.press("q")
        game.ends()


def test_a_replay_can_be_stepped_and_skipped(server, window, ladders):
    host, guest = games.game(server, 2, **games.LONG)
    play(host, guest)
    record = server.record(host.game_id)
    (ladders.home / "game.json").write_text(json.dumps(record))
    replay = window("replay", "game.json")
    replay.shows("genuine")
    replay.press("Space", "0", "]", ".")
    replay.shows(f"Paused at roll 11 of {len(record['moves'])}")
    replay.press("e")
    replay.shows(f"{record['seats'][record['winner'] - 1]['name']} wins the game!")
    replay.press("q")
    replay.ends()


def test_a_terminal_that_cannot_be_drawn_on_gets_narration(window, duel):
    assert "Player 1 wins the game!" in window("play", *duel, env={"TERM": "dumb"}).ends()


def test_a_throw_s_options_are_marked_chosen_by_key_and_reviewed(window, ladders):
    (ladders.home / "short.yaml").write_text("{size: 16, dice: 2d2, choice: yes, overshoot: win}")
    game = window("play", "--board", "short.yaml", "--seed", 1, "--name", "Ada")
    game.shows("Your turn, Ada!")
    game.press("Space")
    screen = game.shows(r"(?s)Choose, Ada!.*a move (\d)  s move \d")
    assert screen.string.count("[a]") == screen.string.count("[s]") == 2
    game.press("a")
    game.shows(rf"and takes {screen[1]}\. Moving from 0 to {screen[1]}")
    game.press(*"++++")

    def play_on():
        keys = game.text().splitlines()[-1]
        if "a move" in keys or "Space roll" in keys:
            game.press("a" if "a move" in keys else "Space")
        return "m review" in keys

    wait_for(play_on, "the review")
    game.press("m")
    game.shows(r"Ada's costliest choice was roll \d+, with \d and \d on square \d+: \d was")


def test_an_open_throw_is_shown_again_on_return(server, window):
    [host] = games.lobby(server, 1, seats=2, **games.CHOICE)
    guest = window("join", host.welcome["invite"], "--name", "Bo")
    host.wait(lambda: host.state["seats"][1])
    host.ask("start")
    play(host, rolls=0)
    host.ask("roll")
    assert "a move" not in guest.shows(r"(?s)Ada is choosing.*\[a\]").string
    host.roll()
    guest.shows("Your turn, Bo!")
    guest.press("Space")
    guest.shows("Choose, Bo!")
    guest.press("q")
    guest.ends()
    guest = window("join", host.welcome["invite"])
    shortest = guest.shows(r"a move (\d)")[1]
    guest.press("a")
    host.wait(lambda: len(host.events("move")) == 2)
    assert host.state["lastMove"]["distance"] == int(shortest)
