"""Each request of the protocol, in both encodings."""

import base64
import re
import time

import pytest
from harness import Refused, play, wait_for
from harness.games import LONG, SHORT, check_dice, entropy, game, lobby, resumed


def names(client):
    return [seat.get("name") for seat in client.state["seats"]]


def test_the_transcript(serve, binary):
    server = serve("--bot-delay", 600_000)
    client = server.connect(binary)
    client.send({"id": 1, "create": {"name": "Ada", "preset": "classic", "seats": 3}})
    welcome = client.reply(1)["welcome"]
    assert re.fullmatch("[A-Z0-9]{6}", welcome["code"])
    assert welcome["invite"] == f"{server.url}/r/{welcome['code']}"
    assert (welcome["seat"], welcome["seats"], welcome["seq"]) == (1, [1], 2)
    assert welcome["token"] and welcome["heartbeatMs"] == 15_000
    state = welcome["state"]
    assert (state["phase"], state["turn"], state["host"]) == ("PHASE_LOBBY", 1, welcome["member"])
    assert state["seats"][0]["name"] == "Ada" and state["seats"][1:] == [{}, {}]
    assert len(base64.b64decode(state["commitment"])) == 32

    client.send({"id": 2, "start": {}})
    client.reply(2)
    client.send({"roll": {"turn": 1}})
    client.send({"id": 3, "roll": {"turn": 1}})
    client.reply(3)

    _, locked, started, ok, moved, refused = client.messages
    assert locked["delta"]["seq"] == 3
    assert [seat.get("bot") for seat in locked["delta"]["locked"]["seats"]] == [None, True, True]
    assert started == {"delta": {"seq": 4, "started": {"first": 1}}}
    assert ok == {"id": 2, "ok": {}}
    [face] = moved["delta"]["move"]["dice"]
    steps = moved["delta"]["move"]["steps"]
    assert moved == {
        "delta": {"seq": 5, "move": {"seat": 1, "dice": [face], "steps": steps, "next": 2}}
    }
    assert steps[0] == {"walk": face} and (face != 1 or steps[1:] == [{"ladder": 38}])
    assert refused == {
        "id": 3,
        "error": {
            "code": "ERROR_CODE_STALE_TURN",
            "message": "Turn 1 has already been played.",
            "reason": "turn_played",
            "values": {"turn": "1"},
        },
    }


@pytest.mark.parametrize("preset", ["classic", "arcade", "party", "little"])
def test_two_people_and_two_bots_play_to_the_winner_while_a_third_watches(server, preset):
    ada = server.enter("create", name="Ada", preset=preset, turnSeconds=0)
    bo = server.enter("join", binary=True, code=ada.code, name="Bo")
    watcher = server.enter("watch", code=ada.code)
    ada.ask("start")
    finished = play(ada, bo, watcher)

    board = ada.state["board"]
    assert finished["ending"] == "ENDING_WON"
    assert ada.state["seats"][finished["winner"] - 1]["square"] == board["columns"] * board["rows"]
    assert "next" not in ada.events("move")[-1]
    assert ada.state == bo.state == watcher.state == watcher.ask("sync")["state"]
    record = server.record(ada.game_id)
    assert record["moves"] == ada.events("move") == bo.events("move") == watcher.events("move")
    check_dice(record)


def test_create_has_defaults(server, binary):
    state = server.enter("create", binary).state
    assert len(state["seats"]) == 4 and state["seats"][0]["name"]
    assert state["access"] == "ACCESS_PRIVATE"
    assert state["board"]["firstRow"] == "FIRST_ROW_RIGHT_TO_LEFT"
    assert state["rules"] == {
        "dice": 1, "sides": 6, "overshoot": "OVERSHOOT_BOUNCE", "extraTurn": "TRIGGER_TOP",
        "doubleMove": "TRIGGER_NEVER", "firstPlayer": "FIRST_PLAYER_ROULETTE",
    }


def test_turns_are_limited_only_once_a_second_member_sits(server, binary):
    host = server.enter("create", binary, **LONG)
    host.ask("sit")
    assert "turnSeconds" not in host.state
    guest = server.enter("join", binary, code=host.code)
    assert guest.state["turnSeconds"] == 30
    host.ask("start")
    assert 0 < host.ask("sync")["state"]["remainingMs"] <= 30_000

    unlimited, _ = game(server, 2, binary, turnSeconds=0)
    assert {"turnSeconds", "remainingMs"}.isdisjoint(unlimited.ask("sync")["state"])


def test_a_bad_create_is_refused_with_its_cause_and_makes_no_room(server, binary):
    client = server.connect(binary)
    for fields, code, cause in [
        ({"seats": 1}, "BAD_REQUEST", "4"),
        ({"seats": 5}, "BAD_REQUEST", "4"),
        ({"name": "x" * 33}, "BAD_REQUEST", "32"),
        ({"preset": "nonesuch"}, "BAD_BOARD", "classic"),
        ({"board": {"columns": 21}}, "BAD_BOARD", "20"),
        ({"board": {"snakes": [{"from": 17, "to": 60}]}}, "BAD_BOARD", "17"),
        ({"rules": {"dice": 1, "extraTurn": "TRIGGER_DOUBLES"}}, "BAD_BOARD", "doubles"),
    ]:
        with pytest.raises(Refused) as refusal:
            client.ask("create", **fields)
        assert refusal.value.code == code and cause in refusal.value.message, fields
    assert server.metrics()["ladders_rooms"] == 0
    assert client.ask("create", name="é" * 32)["state"]["seats"][0]["name"] == "é" * 32


def test_a_host_without_a_seat_watches_a_game_of_bots(server, binary):
    host = server.enter("create", binary, spectate=True, **SHORT)
    assert {"seat", "seats"}.isdisjoint(host.welcome)
    assert host.state["host"] == host.welcome["member"]
    host.ask("start")
    assert play(host)["ending"] == "ENDING_WON"
    assert all(seat["bot"] and "member" not in seat for seat in host.state["seats"])


def test_join_takes_the_lowest_empty_seat_then_a_servers_bot_but_never_a_program(server, binary):
    host = server.enter("create", binary, **LONG)
    host.ask("addBot")
    program = server.enter("join", binary, code=host.code, bot=True)
    assert program.seats == [3] and program.state["seats"][2]["bot"]
    assert server.enter("join", binary, code=host.code).seats == [4]
    latecomer = server.enter("join", binary, code=host.code)
    assert latecomer.seats == [2] and "bot" not in latecomer.state["seats"][1]
    assert server.connect(binary).refusal("join", code=host.code) == "ROOM_FULL"


def test_a_latecomer_takes_over_a_bots_piece_in_mid_game(server, binary):
    [host] = game(server, 1, binary, seats=2)
    play(host, rolls=3)
    square = host.state["seats"][1]["square"]
    latecomer = server.enter("watch", binary, code=host.code)
    assert {"token", "member", "seat"}.isdisjoint(latecomer.welcome)
    latecomer.ask("join", code=host.code)
    assert latecomer.seats == [2] and latecomer.state["seats"][1]["square"] == square
    play(host, latecomer, rolls=2)
    assert latecomer.events("move")[-1]["seat"] == 2


def test_entry_is_refused_with_its_cause(server, binary):
    [host] = lobby(server, 1, binary, seats=2)
    client = server.connect(binary)
    for request in ["join", "watch"]:
        assert client.refusal(request, code="000000") == "NO_SUCH_ROOM"
    assert client.refusal("join", code=host.code, name="x" * 33) == "BAD_REQUEST"
    assert client.refusal("join", code=host.code, token="short") == "BAD_REQUEST"
    assert client.refusal("join", code=host.code, token="x" * 129) == "BAD_REQUEST"
    for request in ["sync", "roll", "start", "leave", "restart", "sit"]:
        assert client.refusal(request) == "NOT_IN_ROOM"
    assert host.refusal("create") == host.refusal("quick") == "ALREADY_IN_ROOM"
    assert host.ask("sync")["seq"] == 2


def test_stirs_are_taken_once_between_locked_and_started(server, binary):
    ada = server.enter("create", binary, seats=3, willStir=True, **SHORT)
    bo = server.enter("join", binary, code=ada.code, willStir=True)
    ours, theirs = entropy(), entropy()
    assert ada.refusal("stir", entropy=ours) == "WRONG_PHASE"
    ada.post("start")
    bad = [ada.post("stir", entropy=entropy(size)) for size in (0, 15, 17)]
    bo.wait(lambda: bo.events("locked"))
    bo.post("stir", entropy=theirs)
    bad.append(bo.post("stir", entropy=entropy()))
    ada.ask("stir", entropy=ours)
    assert all("error" in client.reply(n) for client, n in zip([ada, ada, ada, bo], bad))

    [started] = ada.wait(lambda: ada.events("started"))
    assert started["stirs"] == [{"seat": 1, "entropy": ours}, {"seat": 2, "entropy": theirs}]
    assert ada.refusal("stir", entropy=ours) == "WRONG_PHASE"
    play(ada, bo)
    record = server.record(ada.game_id)
    assert record["stirs"] == started["stirs"]
    check_dice(record)


def test_a_stir_that_never_comes_does_not_hold_up_the_game(serve):
    [host] = game(serve("--stir-wait", 0.2), 1, seats=2, willStir=True)
    assert host.wait(lambda: host.events("started")) == [{"first": 1}]


def test_a_roll_needs_the_phase_the_turn_and_the_seat(server, binary):
    ada, bo = lobby(server, 2, binary)
    assert ada.refusal("roll") == "WRONG_PHASE"
    assert bo.refusal("start") == "NOT_HOST"
    ada.ask("start")
    assert ada.refusal("start") == "WRONG_PHASE"
    assert bo.refusal("roll") == "NOT_YOUR_TURN"
    assert ada.refusal("roll", turn=2)
    ada.ask("roll")
    bo.ask("roll", turn=2)
    assert [move["seat"] for move in bo.events("move")] == [1, 2]


def test_the_host_restarts_a_running_game(server, binary):
    ada, bo = lobby(server, 2, binary, seats=4)
    ada.ask("addBot")
    ada.ask("start")
    play(ada, bo, rolls=2)
    old, old_id = ada.state, ada.game_id
    assert bo.refusal("restart", commitment=old["commitment"]) == "NOT_HOST"
    ada.ask("restart", commitment=old["commitment"])

    [finished] = ada.events("finished")
    assert finished["ending"] == "ENDING_RESTARTED" and "winner" not in finished
    assert server.record(old_id)["secret"] == finished["secret"]
    assert ada.state["phase"] == "PHASE_LOBBY" and ada.state["commitment"] != old["commitment"]
    assert (ada.state["turn"], ada.state["rules"]) == (old["turn"], old["rules"])
    seats = ada.state["seats"]
    assert names(ada)[:2] == ["Ada", "Bo"] and seats[2]["bot"] and seats[3] == {}
    assert not any("square" in seat for seat in seats)

    ada.ask("start")
    seq = ada.seq
    ada.ask("restart", commitment=old["commitment"])
    assert ada.ask("sync")["seq"] == seq


def test_pause_stops_rolls_until_whoever_is_host_ends_it(server, binary):
    ada, bo = game(server, 2, binary, turnSeconds=300)
    assert bo.refusal("pause", paused=True) == "NOT_HOST"
    ada.ask("pause", paused=True)
    assert ada.state["paused"] and ada.refusal("roll") == "PAUSED"
    ada.ask("pause")
    ada.roll()
    ada.ask("pause", paused=True)
    ada.ask("leave")
    bo.wait(lambda: bo.state.get("host") == bo.welcome["member"])
    assert bo.refusal("roll") == "PAUSED"
    bo.ask("pause")
    bo.roll()


def test_going_on_gives_a_full_turn(server):
    ada, _ = game(server, 2, turnSeconds=300)
    wait_for(lambda: ada.ask("sync")["state"]["remainingMs"] < 299_500, "the turn to run")
    began = time.monotonic()
    ada.ask("pause", paused=True)
    ada.ask("pause")
    remaining = ada.ask("sync")["state"]["remainingMs"]
    assert remaining + (time.monotonic() - began) * 1000 > 299_900


def test_by_default_a_bot_waits_long_enough_for_a_move_to_be_watched(serve):
    [host] = game(serve(), 1, seats=2)
    began = time.monotonic()
    host.roll()
    host.wait(lambda: len(host.events("move")) == 2)
    assert time.monotonic() - began > 2


def test_a_paused_turn_does_not_run_out(server):
    paused, _ = lobby(server, 2, turnSeconds=1)
    paused.post("start")
    paused.ask("pause", paused=True)
    running, _ = game(server, 2, turnSeconds=1)
    running.wait(lambda: len(running.events("move")) >= 2)
    assert paused.ask("sync")["state"]["turn"] == 1
    paused.ask("pause")
    paused.wait(lambda: paused.events("move"))


def test_one_member_holds_several_seats_and_gives_them_up(server, binary):
    ada, bo = lobby(server, 2, binary, seats=3)
    ada.ask("sit", name="Kit")
    assert ada.refusal("sit") == "ROOM_FULL"
    welcome = ada.ask("sync")
    assert (welcome["seats"], welcome["seat"]) == ([1, 3], 1)
    ada.ask("start")
    play(ada, bo, rolls=3)
    assert [move["seat"] for move in bo.events("move")] == [1, 2, 3]

    assert ada.refusal("leave", seat=2) == "NOT_SEATED"
    ada.ask("leave", seat=1)
    assert ada.seats == [3] and ada.state["seats"][0]["bot"]
    bo.wait(lambda: bo.my_turn)
    assert bo.seats == [2]


def test_the_room_closes_when_its_last_member_leaves(server, binary):
    [host] = game(server, 1, binary, seats=2)
    watcher = server.enter("watch", binary, code=host.code)
    code, token, game_id = host.code, host.token, host.game_id
    host.ask("leave")

    watcher.wait_closed()
    [finished] = watcher.events("finished")
    assert finished["ending"] == "ENDING_ABANDONED" and "winner" not in finished
    assert watcher.heard("error")[-1]["code"] == "ERROR_CODE_ROOM_ENDED"
    check_dice(server.record(game_id))
    assert host.refusal("watch", code=code) == "NO_SUCH_ROOM"
    assert host.refusal("resume", code=code, token=token) == "BAD_TOKEN"
    assert host.ask("create")["code"] != code


def test_dress_changes_only_ones_own_seat_in_the_lobby(server, binary):
    ada, bo = lobby(server, 2, binary)
    bo.ask("dress", name="Bea", colour="COLOUR_ORANGE")
    bo.ask("dress", piece="PIECE_KING")
    seat = bo.state["seats"][1]
    assert (seat["name"], seat["colour"], seat["piece"]) == ("Bea", "COLOUR_ORANGE", "PIECE_KING")
    assert bo.refusal("dress", seat=1, name="Not Ada") == "NOT_SEATED"
    ada.ask("start")
    assert bo.refusal("dress", name="Bo") == "WRONG_PHASE"


def test_configure_changes_what_it_names(server, binary):
    ada, bo, cy = lobby(server, 3, binary, seats=4)
    assert bo.refusal("configure", preset="party") == "NOT_HOST"
    ada.ask("configure", preset="party")
    assert (ada.state["board"]["columns"], ada.state["rules"]["dice"]) == (9, 2)
    ada.ask("configure", rules={"sides": 8}, seats=3, turnSeconds=60)
    assert (ada.state["board"]["columns"], ada.state["rules"]["sides"]) == (9, 8)
    assert (len(ada.state["seats"]), ada.state["turnSeconds"]) == (3, 60)

    before = ada.state
    assert ada.refusal("configure", preset="classic", seats=2) == "BAD_REQUEST"
    assert ada.refusal("configure", board={"ladders": [{"from": 9, "to": 2}]}) == "BAD_BOARD"
    assert cy.ask("sync")["state"] == before
    ada.ask("start")
    assert ada.refusal("configure", preset="classic") == "WRONG_PHASE"


def test_the_host_adds_and_removes(server, binary):
    ada, bo = lobby(server, 2, binary, seats=3)
    assert bo.refusal("addBot") == bo.refusal("remove", seat=1) == "NOT_HOST"
    ada.ask("addBot")
    assert ada.state["seats"][2]["bot"] and ada.refusal("addBot") == "ROOM_FULL"
    ada.ask("remove", seat=3)
    ada.ask("remove", seat=2)
    assert ada.state["seats"][1:] == [{}, {}]
    bo.wait_closed()
    assert bo.heard("error")[-1]["code"] == "ERROR_CODE_REMOVED"
    assert server.connect(binary).refusal("resume", code=bo.code, token=bo.token) == "BAD_TOKEN"
    for seat in (0, 4, 2**32 - 1):
        assert ada.refusal("remove", seat=seat) == "BAD_REQUEST"


def test_a_closed_room_admits_only_watchers_and_its_members(server, binary):
    ada, bo = lobby(server, 2, binary, seats=3)
    assert bo.refusal("admit", closed=True) == "NOT_HOST"
    ada.ask("admit", closed=True)
    newcomer = server.connect(binary)
    assert newcomer.refusal("join", code=ada.code) == "ROOM_CLOSED"
    assert newcomer.ask("watch", code=ada.code)["state"]["closed"]
    assert resumed(server, bo).seats == [2]
    ada.ask("admit")
    assert newcomer.ask("join", code=ada.code)["seat"] == 3


def test_emotes_and_the_audience_reach_everyone_and_are_no_events(server, binary):
    ada, bo = lobby(server, 2, binary)
    seq = ada.seq
    watcher = server.enter("watch", binary, code=ada.code)
    assert watcher.welcome["watching"] == 1
    assert bo.refusal("emote", seat=1, gesture="GESTURE_CRY") == "NOT_SEATED"
    assert bo.refusal("emote") == bo.refusal("emote", gesture=99) == "BAD_REQUEST"
    bo.ask("emote", gesture="GESTURE_WAVE")
    for client in (ada, watcher):
        heard = client.wait(lambda: client.heard("emote"))
        assert heard == [{"seat": 2, "gesture": "GESTURE_WAVE"}]
    ada.wait(lambda: ada.heard("audience") == [{"watching": 1}])
    watcher.close()
    ada.wait(lambda: ada.heard("audience")[-1] == {})
    assert ada.ask("sync")["seq"] == seq


def test_quick_match_starts_when_four_are_there(server, binary):
    strangers = [server.enter("quick", binary) for _ in range(4)]
    assert [client.seats for client in strangers] == [[1], [2], [3], [4]]
    assert 0 < strangers[0].welcome["state"]["remainingMs"] <= 10_000
    for client in strangers:
        client.wait(lambda: client.state["phase"] == "PHASE_PLAYING")
        assert client.code == strangers[0].code and "host" not in client.state
        assert not any("bot" in seat for seat in client.state["seats"])
    assert server.enter("quick", binary).code != strangers[0].code
