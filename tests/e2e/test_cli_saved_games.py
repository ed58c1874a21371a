"""`ladders play --save`, and what `replay` and `verify` make of its records."""

import json

import pytest


def saved(ladders):
    return json.loads((ladders.home / "game.json").read_text())


@pytest.mark.parametrize("options", [
    "--preset classic --name Ada",
    "--preset party --players 4 --places",
    "--size 30 --dice 2d6 --choice --extra-turn doubles --third-in-a-row back-to-start",
])
def test_a_saved_game_replays_as_it_was_played(ladders, options):
    game = ["play", "--seed", 5, *options.split()]
    moves = ladders(*game, "--json", "--save", "game.json").stdout
    assert ladders("replay", "game.json", "--json").stdout == moves
    narration = ladders(*game).stdout.splitlines()
    replayed = ladders("replay", "game.json").stdout.splitlines()
    # A replay also remarks on the costliest choices.
    assert [line for line in replayed if line in narration] == narration
    assert [seat.get("bot", False) for seat in saved(ladders)["seats"]][:2] == [False, True]


def test_an_unfinished_game_with_questions_is_saved(ladders):
    (ladders.home / "sums.csv").write_text("question,answer\n1+1,2\n")
    ladders("play", "--questions", "sums.csv", "--people", 2, "--rolls", "4,3,5", "--save",
            "game.json", input="2\n7\n")
    moves = map(json.loads, ladders("replay", "game.json", "--json").stdout.splitlines())
    assert [move["answer"] for move in moves] == ["ANSWER_RIGHT", "ANSWER_WRONG"]
    assert "no winner" in ladders("replay", "game.json").stdout


def test_an_offline_game_is_never_called_genuine(ladders):
    ending = ladders("play", "--seed", 1, "--save", "game.json").stdout.splitlines()[-1]
    assert ladders("verify", "game.json", status=1).stdout.startswith("Offline.")
    assert json.loads(ladders("verify", "game.json", "--json", status=1).stdout) == {
        "verdict": "offline", "moves": len(saved(ladders)["moves"]),
        "winner": saved(ladders)["winner"], "result": ending,
    }


EDITS = [
    ("Move 2 ", lambda r: r["moves"][1]["steps"].append({"ladder": 60})),
    ("Move 1 ", lambda r: r["moves"][0].update(dice=[7])),
    ("Move 1 ", lambda r: r["moves"][0].update(dice=[])),
    ("Move 1 ", lambda r: r["moves"][0].update(distance=3)),
    ("Move 1 ", lambda r: r.update(asked="ASKED_EVERY_ROLL")),
    ("does not follow", lambda r: r["moves"].append(r["moves"][0])),
    ("The result", lambda r: r.update(winner=3 - r["winner"])),
    ("begin with seat 9", lambda r: r.update(first=9)),
    ("board cannot be played", lambda r: r["board"].update(columns=4_000_000_000)),
]


def test_an_edited_game_is_held_to_the_rules(ladders):
    ladders("play", "--seed", 1, "--save", "game.json")
    for fault, edit in EDITS:
        edit(record := saved(ladders))
        assert fault in ladders("replay", "-", input=json.dumps(record), status=1).stderr


@pytest.mark.parametrize("path, cause", [
    ("missing/game.json", "No such file"), (".", "Is a directory"), ("-", "name of a file"),
])
def test_a_file_that_cannot_be_written_is_refused_before_the_game(ladders, path, cause):
    result = ladders("play", "--save", path, status=2)
    assert result.stdout == "" and cause in result.stderr


def test_a_full_disk_is_reported(ladders):
    assert "No space left" in ladders("play", "--save", "/dev/full", status=1).stderr


def test_a_game_without_a_move_replaces_no_saved_one(ladders):
    ladders("play", "--seed", 1, "--save", "game.json")
    before = saved(ladders)
    ladders("play", "--preset", "party", "--rolls", "4", "--save", "game.json")
    assert saved(ladders) == before
    assert "dice are unchecked" in ladders("replay", "game.json").stderr
