"""Choices, hard bots, reviews and revisions, on a real server."""

import json

import pytest
from harness import Refused, play
from harness.games import CHOICE, SHORT, check_dice, game, lobby, resumed
from harness.terminal import Piped

pytest_plugins = ["postgres"]


def test_a_throw_outlasts_a_crash_and_its_record_verifies(server, ladders, binary):
    ada, bo = game(server, 2, binary, **CHOICE)
    ada.ask("roll", turn=1)
    thrown = ada.state["rolled"]
    server.kill()
    ada, bo = (resumed(server.start() if one is ada else server, one) for one in (ada, bo))
    assert (ada.state["rolled"], ada.state["turn"], ada.state["revision"]) == (thrown, 1, 2)
    assert ada.refusal("roll", turn=1) == "ALREADY_ROLLED"
    with pytest.raises(Refused, match=rf"cannot move 9\. Choose .* or {thrown['options'][-1]}\."):
        ada.ask("choose", turn=1, distance=9)
    play(ada, bo)

    record = server.record(ada.game_id)
    assert (record["version"], record["moves"][0]["dice"]) == (2, thrown["dice"])
    check_dice(record)
    assert ladders("verify", "-", input=json.dumps(record)).stdout.startswith("Genuine.")
    later = ladders("verify", "-", input=json.dumps({**record, "version": 3}), status=2)
    assert later.stderr.startswith("Unsupported.") and "orged" not in later.stdout + later.stderr


def test_a_room_of_the_first_rules_names_none_of_the_newer_ones(server):
    ada, bo = game(server, 2, **SHORT, revision=2)
    play(ada, bo)
    sent = json.dumps([ada.messages, server.record(ada.game_id)])
    for name in ("revision", "choice", "enter", "thirdInARow", "places", "distance", "rolled"):
        assert f'"{name}"' not in sent
    assert server.record(ada.game_id)["version"] == 1


def test_a_choice_is_made_across_nodes(cluster):
    a, b = cluster.nodes(2)
    ada = a.enter("create", seats=2, turnSeconds=0, **CHOICE)
    assert b.connect().refusal("join", code=ada.code) == "CLIENT_TOO_OLD"
    bo = b.enter("join", code=ada.code, revision=2)
    ada.ask("start")
    ada.ask("roll")
    ada = resumed(b, ada)
    play(ada, bo)
    assert len(bo.events("rolled")) == len(bo.events("move")) > 0


def test_hard_bots_make_no_mistake_and_their_odds_are_exact(server):
    [host] = lobby(server, 1, seats=2, spectate=True, preset="tactics", withOdds=True,
                   botLevel="BOT_LEVEL_HARD")
    host.ask("start")
    host.wait(lambda: host.finished)
    assert host.wait(lambda: host.heard("odds"))[0]["exact"]
    review = server.request("POST", "/api/review", json.dumps(server.record(host.game_id)))
    assert (review.status, review.json()) == (200, {"exact": True})


@pytest.mark.parametrize("seats", [2, 3])
def test_a_review_names_a_win_that_was_passed_over(server, seats):
    record = {**CHOICE, "seats": [{}] * seats, "moves": [{"dice": [1, 3], "distance": 3}]}
    record["board"] = {**CHOICE["board"], "ladders": [{"from": 1, "to": 16}]}
    review = server.request("POST", "/api/review", json.dumps(record)).json()
    [mistake] = review["mistakes"]
    assert mistake == {"seat": 1, "roll": 1, "distance": 3, "best": 1, "cost": mistake["cost"]}
    assert 0.5 < mistake["cost"] < 1 and review.get("exact", False) == (seats == 2)

    record["moves"][0]["distance"] = 2
    refusal = server.request("POST", "/api/review", json.dumps(record))
    assert (refusal.status, refusal.json()["message"][:7]) == (400, "Move 1 ")


def test_a_line_of_input_chooses(server, ladders):
    host = Piped(ladders, "new", "--server", server.url, "--name", "Ada", "--name", "Bo",
                 "--seats", 2, "--size", 16, "--dice", "2d2", "--choice", stdin=-1)
    host.says("Bo takes seat 2")
    host.process.stdin.write("\n\nfar\n9\n2\n")
    host.process.stdin.flush()
    host.says(r"Ada throws \d and \d, and can move")
    host.says(r'"far" is no distance')
    host.says(r"cannot move 9\. Choose")
    host.says(r"Ada rolls \d and \d, and takes 2\.")


def test_a_bot_that_stays_plays_rematches_and_goes_with_the_last_person(server, ladders):
    [host] = lobby(server, 1, seats=2, **CHOICE)
    bot = Piped(ladders, "bot", host.welcome["invite"], "--level", "hard", "--stay")
    host.wait(lambda: host.state["seats"][1])
    for games in (1, 2, 3):
        host.ask("start")
        finished = play(host)
        assert sum(seat.get("wins", 0) for seat in finished["seats"]) == games
        bot.wait(lambda: bot.output.count("Dice: verified") == games)
        host.ask("restart")
    host.ask("leave")
    assert "Score: Ada " in bot.finish().output


@pytest.mark.parametrize("spectate", [False, True])
def test_a_bot_that_stays_goes_once_the_last_person_is_long_away(serve, ladders, spectate):
    [host] = lobby(serve("--grace", 1), 1, seats=2, spectate=spectate, **CHOICE)
    bot = Piped(ladders, "bot", host.welcome["invite"], "--stay")
    bot.says("You have seat")
    host.drop()
    bot.finish()
