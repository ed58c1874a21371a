"""The commands that need no server: play, board and odds, and how `ladders` is called."""

import json
import re
import socket

import pytest
from harness import ROOT

CASES = ROOT / "tests/cases"
COMMANDS = [
    "play", "new", "join", "quick", "watch", "rooms", "bot", "board", "board show", "board new",
    "odds", "verify", "replay", "load", "arena", "seats", "help", "admin", "admin end",
]


def test_help_has_examples_and_the_manual_has_every_option(ladders):
    manual = (ROOT / "docs/commands.md").read_text()
    for command in ["", *COMMANDS]:
        text = ladders(*command.split(), "--help").stdout
        assert f"Examples:\n  ladders {command}" in text
        for option in re.findall(r"^  (--[a-z-]+)", text, re.MULTILINE):
            assert re.search(rf"{option}\b", manual), f"{command} {option}"
    assert re.fullmatch(r"ladders \d+\.\d+\.\d+\n", ladders("--version").stdout)


@pytest.mark.parametrize("arguments, cause", [
    ("", "Subcommands"),
    ("plya", "plya"),
    ("play --players 5", "from 2 to 4"),
    ("play --seed -1", "--seed"),
    ("play --rolls 4,7", "1 to 6"),
    ("play --rolls 4,x", '"x"'),
    ("play --people 3", "only 2 seats"),
    ("play --preset chess", "classic, arcade, party, tactics or little"),
    ("play --size 43", "42"),
    ("play --extra-turn doubles", "doubles"),
    ("play --board nowhere.yaml", "nowhere.yaml: No such file"),
    ("play --board .", "Is a directory"),
    ("board show --board /dev/zero", "64 KiB"),
    ("odds --at 1,2,3 --players 2", "--at names 3 squares"),
    ("odds --at 1,101", "101"),
    ("odds --next 3", "3"),
    ("join", "CODE"),
    ("join ABCDEF --server ftp://127.0.0.1", "must start with http://"),
    ("new --seats 2 --start-when 3", "for ever"),
    ("new --name " + "a" * 33, "32 characters"),
    ("verify nowhere.json", "nowhere.json"),
])
def test_wrong_usage_names_its_cause(ladders, arguments, cause):
    with socket.socket() as unused:  # If a check is missed, no real server is dialled.
        unused.bind(("127.0.0.1", 0))
        env = {"LADDERS_SERVER": f"127.0.0.1:{unused.getsockname()[1]}"}
        result = ladders(*arguments.split(), status=2, env=env)
    assert result.stdout == "" and cause in result.stderr


def test_given_rolls_are_narrated_until_they_run_out(ladders):
    assert ladders("play", "--rolls", "4,6,5,2,5").stdout.splitlines() == [
        "Player 1 rolls a 4. Moving from 0 to 4.",
        "Player 2 rolls a 6. Moving from 0 to 6.",
        "Player 1 rolls a 5. Moving from 4 to 9.",
        "Player 2 rolls a 2. Moving from 6 to 8. Oops! A snake! Moving from 8 to 4.",
        "Player 1 rolls a 5. Moving from 9 to 14. Yay! A ladder! Moving from 14 to 34.",
    ]


def test_json_is_one_move_a_line_and_options_override_the_rules(ladders):
    output = ladders("play", "--dice", "2D6", "--rolls", "1,2,6,2,5", "--json").stdout
    assert list(map(json.loads, output.splitlines())) == [
        {"seat": 1, "dice": [1, 2], "steps": [{"walk": 3}], "next": 2},
        {"seat": 2, "dice": [6, 2], "steps": [{"walk": 8}, {"snake": 4}], "next": 1},
    ]


@pytest.mark.parametrize("board", ["--preset=arcade", "--preset=party", "--size=42"])
def test_in_a_pipe_a_game_plays_itself_and_a_seed_repeats_it(ladders, board):
    first, again, other = (
        ladders("play", board, "--players", 4, "--seed", seed).stdout for seed in (7, 7, 8)
    )
    assert re.search(r"\nPlayer [1-4] wins the game!\n$", first)
    assert first == again != other


def test_control_characters_in_a_name_reach_no_terminal(ladders):
    output = ladders("play", "--name", "A\x1b[2J\nö🐍", "--rolls", 3).stdout
    assert output == "A[2J ö🐍 rolls a 3. Moving from 0 to 3.\n"


def test_a_full_disk_is_a_failure(ladders):
    with open("/dev/full", "w") as full:
        assert "No space left" in ladders("board", "new", stdout=full, status=1).stderr


def test_a_generated_board_reads_back_and_takes_the_rolls_asked_for(ladders):
    order = ["board", "new", "--size", 56, "--seed", 3, "--rolls", 20]
    (ladders.home / "board.yaml").write_text(ladders(*order).stdout)
    board = json.loads(ladders("board", "show", "--board", "board.yaml", "--json").stdout)
    assert board == json.loads(ladders(*order, "--json").stdout)
    assert (board["columns"], board["rows"], board["dice"]) == (8, 7, "1d6")
    odds = json.loads(ladders("odds", "--board", "board.yaml", "--json").stdout)
    assert odds["mean_rolls"] == pytest.approx(20, rel=0.1)


@pytest.mark.parametrize("size", [42, 156, 400])
def test_a_drawn_board_has_every_number_and_no_escapes(ladders, size):
    output = ladders("board", "show", "--size", size).stdout
    picture = output[: output.index("Snakes:")]
    assert set(map(int, re.findall(r"(?<![▲▼\d])\d+", picture))) >= set(range(1, size + 1))
    assert "\x1b" not in output and max(map(len, output.splitlines())) <= 80


def test_a_refused_file_is_named_with_its_line(ladders):
    result = ladders("board", "show", "--board", CASES / "boards/refused/typo.yaml", status=2)
    assert re.search(r"typo\.yaml: .*[Ll]ine \d", result.stderr) and result.stdout == ""


def test_odds_of_a_game_that_can_be_worked_out_by_hand(ladders):
    # From 15 of 16, only a 1 wins, so whoever rolls first wins 1 / (2 - 5/6) of the time.
    (ladders.home / "bare.yaml").write_text("size: 16\n")
    query = ["odds", "--board", "bare.yaml", "--at", "15,15", "--next", 2]
    odds = json.loads(ladders(*query, "--json").stdout)
    assert odds["win"] == pytest.approx([5 / 11, 6 / 11], abs=1e-9)
    assert odds["exact"] and odds["min_rolls"] == 3
    assert re.search(r"Seat 2 on 15 +54\.5%", ladders(*query).stdout)


def test_odds_with_collisions_say_that_they_are_estimates(ladders):
    assert json.loads(ladders("odds", "--preset", "party", "--json").stdout)["exact"] is False
    report = ladders("odds", "--preset", "party").stdout
    assert "estimated" in report and re.search(r"What matters most:\n  (Snake|Ladder)", report)


def test_choices_are_given_in_order_and_an_illegal_one_is_named(ladders):
    game = ["play", "--dice", "2d6", "--choice", "--rolls", "2,5,3,3,1,4", "--json"]
    moves = map(json.loads, ladders(*game, "--choices", "5,6").stdout.splitlines())
    assert [move["distance"] for move in moves] == [5, 6]
    refused = ladders(*game, "--choices", "5,4", status=2)
    assert refused.stderr == "Choice 2 is 4, but a throw of 3 and 3 can move 3 or 6.\n"


def test_odds_name_the_best_distance_and_a_whole_game_s_length(ladders):
    (ladders.home / "short.yaml").write_text("{size: 16, dice: 2d3, choice: yes, ladders: {1: 16}}")
    odds = json.loads(
        ladders("odds", "--board", "short.yaml", "--at", "5,0", "--next", 2, "--throw", "3,1",
                "--json").stdout
    )
    assert (odds["best"], odds["exact"], odds["game_rolls_exact"]) == (1, True, False)
    assert re.search(r"A whole game of 3 players takes \d+\.\d{4} rolls",
                     ladders("odds", "--players", 3).stdout)
