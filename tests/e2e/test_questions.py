"""Questions in rooms and groups, and in the terminal."""

import contextlib
import csv
import json
import re
import subprocess

import pytest
from harness import ROOT, Closed, wait_for
from harness.games import LONG, SHORT, caught_up, game, resumed
from harness.groups import group, phases, pupils
from harness.journals import query
from harness.terminal import Piped, Window

pytest_plugins = ["postgres"]

CASES = ROOT / "tests/cases/questions"


def deck(count=6, **fields):
    """Question N is "qN", and its answer "secretN"."""
    items = [{"text": f"q{n}", "right": [f"secret{n}"]} for n in range(count)]
    return {"questions": {"items": items, **fields}, "revision": 2}


def answer(client, rightly=True):
    """Rolls if need be. Returns the move."""
    client.wait(lambda: client.my_turn)
    if "asked" not in client.state:
        client.ask("roll")
    text = client.state["asked"]["text"].replace("q", "secret" if rightly else "typed")
    client.ask("answer", turn=client.state["turn"], text=text)
    return client.state["lastMove"]


def notes(client):
    return [note for each in client.heard("answers") for note in each.get("notes", [])]


def test_no_message_or_record_has_an_answer_before_it_is_due(server, ladders):
    ada, bo = game(server, 2, **SHORT, **deck())
    watcher = server.enter("watch", code=ada.code, withOdds=True)
    ada.ask("roll")
    watcher.ask("sync", withRecent=True)
    assert ada.state["quiz"] == {"asked": "ASKED_EVERY_ROLL", "questions": 6}
    assert not re.search(r"secret\d", str(ada.messages)) and "right" not in str(watcher.messages)

    move = answer(ada, rightly=False)
    assert (move["answer"], move["steps"], move["next"]) == ("ANSWER_WRONG", [{"stay": 0}], 2)
    assert move["right"] == [ada.events("asked")[0]["text"].replace("q", "secret")]
    answer(bo, rightly=False)
    while not ada.finished:
        caught_up(ada, bo)
        assert answer(ada if ada.my_turn else bo)["answer"] == "ANSWER_RIGHT"
        caught_up(ada, bo, watcher)

    # The host sees everyone's, a player their own, and a watcher none.
    assert {note["seat"] for note in notes(ada)} == {1, 2}
    assert {note["seat"] for note in notes(bo)} == {2}
    pushed = notes(bo)
    assert bo.reply(bo.post("listAnswers"))["answers"]["notes"] == pushed
    assert "typed" not in str(watcher.messages) and not watcher.heard("odds")
    assert watcher.refusal("listAnswers") == "NOT_SEATED"

    record = server.record(ada.game_id)
    assert not any(f"secret{n}" in str(record) or f"'q{n}'" in str(record) for n in range(6))
    ladders("verify", "-", input=json.dumps(record))
    record["moves"][0]["answer"] = "ANSWER_RIGHT"
    verdict = ladders("verify", "-", input=json.dumps(record), status=1)
    assert "Move 1 is wrong" in verdict.stdout + verdict.stderr


@pytest.mark.parametrize("journal", ["sqlite", "postgres"])
def test_a_crash_between_question_and_answer_brings_back_the_same_one(request, journal):
    fixture = request.getfixturevalue
    server = fixture("server") if journal == "sqlite" else fixture("cluster").node()
    ada, _ = game(server, 2, **deck(1))
    ada.ask("restart")
    ada.ask("configure", questions=deck(500)["questions"])
    ada.ask("start")
    ada.ask("roll")
    server.kill()
    again = resumed(server.start(), ada)
    assert again.state["asked"] == ada.state["asked"]
    assert answer(again)["answer"] == "ANSWER_RIGHT"


def test_a_deck_is_refused_for_its_cause_and_the_largest_is_taken(server):
    def why(**fields):
        client = server.connect()
        return client.reply(client.post("create", **fields))["error"]["message"]

    assert "at most 500 questions" in why(**deck(501))
    assert "strangers" in why(listed=True, **deck())
    unanswerable = {"items": [{"text": "a", "wrong": ["b"]}]}
    assert "Question 1: There are wrong" in why(questions=unanswerable)
    assert "does not know" in why(questions=deck()["questions"])
    items = [{"text": "س" * 250, "right": [str(n)]} for n in range(500)]
    assert server.enter("create", revision=2, questions={"items": items}).state["quiz"]
    assert "256 KiB" in why(questions={"items": [{**each, "wrong": ["x" * 50]} for each in items]})

    # Only a deck may make a message large.
    with pytest.raises(Closed, match="1009"):
        server.enter("create", name="x" * 40_000)


def test_a_group_stores_its_deck_once_and_only_its_host_sees_all_answers(server):
    host = group(server, seats=2, **deck())
    ada, bo, cy = pupils(server, host, 3, revision=2)
    watcher = server.enter("watch", code=host.code)
    host.ask("start")
    answer(ada, rightly=False)
    answer(cy)
    host.wait(lambda: len(notes(host)) == 2)
    assert [(note["name"], note["round"]) for note in notes(host)] == [("P1", 1), ("P3", 1)]
    for client in (bo, watcher):
        client.ask("sync")
        assert "typed" not in str(client.messages)
    assert watcher.refusal("listAnswers", room=ada.code) == "NOT_HOST"

    host.ask("restart")
    host.ask("configure", questions={"items": [{"text": "q9", "right": ["secret9"]}]})
    host.ask("start")
    server.restart()
    assert len(query(server.data, "select * from decks")) == 1
    host, cy = resumed(server, host), resumed(server, cy)
    assert answer(cy)["right"] == ["secret9"] and phases(host) == ["PLAYING"] * 2
    [first] = host.reply(host.post("listAnswers", room=ada.code))["answers"]["notes"]
    assert first["given"].startswith("typed")
    host.ask("endGroup")
    assert query(server.data, "select * from decks") == []


def test_a_player_who_inherits_the_room_sees_only_their_own_answers(server):
    ada, bo = game(server, 2, **deck())
    answer(ada, rightly=False)
    ada.ask("leave")
    bo.wait(lambda: bo.state["host"] == 2)
    assert bo.reply(bo.post("listAnswers"))["answers"] == {}


def test_a_pupils_answers_come_back_with_them_and_go_with_their_results(server):
    host = group(server, seats=2, **deck())
    ada, bo = pupils(server, host, 2, revision=2)
    host.ask("start")
    answer(ada)
    host.ask("endRound")
    ada.ask("leave")
    ada.ask("join", code=host.code, token=ada.token, revision=2)
    [note] = ada.reply(ada.post("listAnswers"))["answers"]["notes"]
    assert note["member"] == ada.welcome["member"] == 3
    ada.ask("leave")
    host.ask("remove", room=bo.code, member=3)
    assert host.reply(host.post("listAnswers", room=bo.code))["answers"] == {}


def test_players_on_autopilot_get_through_spoken_questions(server, ladders):
    (ladders.home / "say.txt").write_text("Sing\n")
    host = Piped(ladders, "new", "--server", server.url, "--auto", "--seats", 2, "--size", 16,
                 "--overshoot", "win", "--questions", "say.txt", "--answer-seconds", 0)
    ladders("join", host.says(r"Invite link: (\S+)")[1], "--auto")
    assert "Dice: verified" in host.finish().output


def test_the_page_and_the_terminal_share_one_reader(server, ladders):
    expected = json.loads((CASES / "expected.json").read_text())
    shown = ladders("questions", "show", CASES / "blooket.csv", "--json")
    assert json.loads(shown.stdout) == expected
    assert "Line 1: This is taken for a title" in shown.stderr
    report = server.request("POST", "/api/questions", (CASES / "blooket.csv").read_bytes()).json()
    assert (report["items"], report["lines"]) == (expected["items"], [8, 9, 10])

    bad = "Cat,gato\n,perro\n"
    refused = ladders("questions", "show", "-", input=bad, status=2)
    assert "Line 2: There are answers" in refused.stderr
    [problem] = server.request("POST", "/api/questions", bad).json()["problems"]
    assert (problem["line"], problem["question"]) == (2, {"right": ["perro"]})
    large = server.request("POST", "/api/questions", f"{'a' * 400},b\n" * 500)
    assert len(large.json()["items"]) == 500


def test_an_offline_game_takes_answers_from_a_pipe(ladders):
    (ladders.home / "one.csv").write_text("7 × 8,56\n")
    played = ladders("play", "--questions", "one.csv", "--people", 2, "--rolls", "2,3,2", "--json",
                     input="٥٦\n54\n")
    moves = [json.loads(line) for line in played.stdout.splitlines()]
    assert [(move["answer"], move["steps"]) for move in moves] == [
        ("ANSWER_RIGHT", [{"walk": 2}, {"ladder": 24}]), ("ANSWER_WRONG", [{"stay": 0}]),
    ]


def test_a_host_in_a_pipe_sees_what_the_class_missed(server, ladders):
    (ladders.home / "one.csv").write_text("Dog?,perro,=gato\n")
    host = Piped(ladders, "group", "new", "--server", server.url, "--questions", "one.csv",
                 "--start-when", 1, stdin=subprocess.PIPE)
    pupil = Piped(ladders, "join", host.says(r"Invite link: (\S+)")[1], "--name", "Ada",
                  stdin=subprocess.PIPE)
    print("\nwolf\n=GATO", file=pupil.process.stdin, flush=True)
    pupil.says(r'"wolf" will not do')
    pupil.says(r"Ada rolls .* Not quite. Staying on 0.\nThe answer is perro.")
    print("end\nanswers a.csv", file=host.process.stdin, flush=True)
    host.says("Ada got 0 of 1 right.\nMissed 1 time: Dog\\? The answer is perro. Given: =gato.")
    host.says("Saved as a.csv")
    with open(ladders.home / "a.csv", encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file))[1:] == [["Ada", "1", "1", "Dog?", "perro", "'=gato", "Wrong"]]
    assert "Dice: verified" in pupil.finish().output


@pytest.mark.parametrize("online", [False, True], ids=["offline", "online"])
def test_the_screen_takes_a_typed_answer_in_any_script(server, ladders, online):
    (ladders.home / "one.csv").write_text("Child?,Niño\n")
    command = ["new", "--server", server.url, "--start-when", 2] if online else ["play"]
    arguments = [*command, "--name", "Ada", "--name", "Bo", "--preset", "classic"]
    with contextlib.closing(Window(ladders, *arguments, "--questions", "one.csv")) as window:
        window.shows("Your turn, Ada")
        window.press("Space")
        assert "%" not in window.shows(r"A question for Ada ─+\n +Child\?").string
        window.press("-l", "niñoq")
        window.press("BSpace", "Enter")
        window.shows(r"Ada rolls .* Right!")


def test_a_roll_that_runs_out_asks_and_an_answer_that_runs_out_is_wrong(server):
    ada, bo = game(server, 2, turnSeconds=1, answerSeconds=1, **LONG, **deck())
    wait_for(lambda: ada.events("move"), "the time to run out twice")
    assert ada.events("move")[0]["answer"] == "ANSWER_WRONG" and notes(ada)[0]["outOfTime"]
