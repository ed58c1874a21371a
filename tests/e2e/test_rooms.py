"""What goes wrong in rooms: repeats, races, drops and strangers."""

import json
import re
import secrets
import time
import unicodedata

import pytest
from harness import Refused, play
from harness.games import LONG, SHORT, caught_up, entropy, game, lobby, resumed


@pytest.fixture
def hasty(serve):
    """A server that waits one second for a dropped player."""
    return serve("--bot-delay", 0, "--no-rate-limits", "--grace", 1)


def is_host(client):
    return client.state.get("host") == client.welcome["member"]


def test_a_roll_sent_twice_moves_once(server):
    # Half of all throws earn another roll, when the repeat would find the same seat to move.
    ada, bo = game(server, 2, rules={"sides": 2, "extraTurn": "TRIGGER_TOP"})
    for turn in range(1, 41):
        mover = ada if ada.my_turn else bo
        first, repeat = [mover.post("roll", turn=turn) for _ in range(2)]
        assert "ok" in mover.reply(first)
        assert mover.reply(repeat)["error"]["code"] == "ERROR_CODE_STALE_TURN"
        caught_up(ada, bo)
    assert len(ada.events("move")) == 40
    assert any(move["next"] == move["seat"] for move in ada.events("move"))


def test_a_roll_repeated_across_a_reconnect_moves_once(server):
    [ada] = game(server, 1, seats=2)
    watcher = server.enter("watch", code=ada.code)
    ada.freeze()
    ada.post("roll", turn=1)
    watcher.wait(lambda: watcher.state["turn"] == 3)
    ada.drop()
    again = resumed(server, ada)
    assert again.my_turn and again.refusal("roll", turn=1) == "STALE_TURN"


def test_fifty_race_for_three_seats(server):
    [host] = lobby(server, 1, seats=4)
    racers = [server.connect(binary=number % 2 == 0) for number in range(50)]
    posted = [racer.post("join", code=host.code) for racer in racers]
    replies = [racer.reply(number) for racer, number in zip(racers, posted)]
    assert sorted(reply["welcome"]["seat"] for reply in replies if "welcome" in reply) == [2, 3, 4]
    for racer, reply in zip(racers, replies):
        if error := reply.get("error"):
            assert error["code"] == "ERROR_CODE_ROOM_FULL" and "watch" in error["message"]
            racer.ask("watch", code=host.code)
    assert host.ask("sync")["watching"] == 47


def test_a_spectator_is_refused_every_player_and_host_request(server, binary):
    ada, bo = lobby(server, 2, seats=3, **SHORT)
    watcher = server.enter("watch", binary, code=ada.code)

    def try_everything():
        before = ada.ask("sync")["seq"]
        for request, fields in {
            "roll": {}, "stir": {"entropy": entropy()}, "start": {}, "sit": {},
            "restart": {"commitment": ada.state["commitment"]}, "pause": {"paused": True},
            "dress": {"seat": 1, "name": "Eve"}, "configure": {"preset": "party"}, "addBot": {},
            "remove": {"seat": 2}, "admit": {"closed": True}, "leave": {"seat": 1},
            "emote": {"seat": 1, "gesture": "GESTURE_LAUGH"},
            "readmit": {"member": 2}, "resetName": {"seat": 1},
        }.items():
            assert watcher.refusal(request, **fields) in ("NOT_SEATED", "NOT_HOST"), request
        assert ada.ask("sync")["seq"] == before and not ada.heard("emote")

    try_everything()
    ada.ask("start")
    try_everything()
    play(ada, bo)
    try_everything()


def test_nothing_that_others_can_see_serves_as_a_token(server):
    ada, bo = game(server, 2, seats=3)
    play(ada, bo, rolls=2)
    seen = json.dumps(bo.messages)
    assert ada.token not in seen
    elsewhere = server.enter("create")
    guesses = set(re.findall(r'[^\s"{}\[\]:,]+', seen)) - {bo.token}
    client = server.connect()
    for guess in ["", ada.game_id, elsewhere.token, *guesses]:
        assert client.refusal("resume", code=ada.code, token=guess) == "BAD_TOKEN", guess
    ada.roll()


def test_the_late_close_of_a_replaced_socket_changes_nothing(server):
    old, bo = game(server, 2)
    old.freeze()
    new = resumed(server, old)
    assert new.seats == [1] and is_host(new)
    old.drop()
    server.wait_for_metric("ladders_connections", 2)
    assert new.ask("sync")["seq"] == new.heard("welcome")[0]["seq"]
    assert "away" not in new.state["seats"][0]
    play(new, bo, rolls=2)


def test_of_two_tabs_the_newer_plays_and_the_older_is_told(server, binary):
    older, _ = game(server, 2, binary)
    newer = resumed(server, older)
    assert older.wait_closed() != 1006
    assert older.messages[-1]["error"]["code"] == "ERROR_CODE_REPLACED"
    newer.roll()


def test_a_client_that_arrives_at_any_point_ends_with_everyones_state(server):
    ada, bo = lobby(server, 2, seats=4, preset="party")
    watchers = []

    def arrive():
        # Not waited for, so that it races with the moves.
        watchers.append(server.connect(binary=len(watchers) % 2 == 0))
        watchers[-1].post("watch", code=ada.code)

    arrive()
    ada.ask("start")
    while not play(ada, bo, rolls=1 + len(watchers) // 4):
        arrive()
    arrive()
    ada.ask("restart")
    state = ada.ask("sync")["state"]
    for watcher in watchers:
        watcher.wait(lambda: watcher.seq == ada.seq)
        assert watcher.state == state


def test_a_host_who_leaves_is_followed_by_a_person_as_soon_as_there_is_one(server):
    [host] = lobby(server, 1, seats=4)
    host.ask("addBot")
    program = server.enter("join", code=host.code, bot=True)
    watcher = server.enter("watch", code=host.code)
    host.ask("leave")
    assert "host" not in watcher.ask("sync")["state"]
    assert program.refusal("start") == "NOT_HOST"
    person = server.enter("join", code=program.code)
    assert is_host(person)
    person.ask("start")


def test_a_creator_who_was_only_away_is_host_again(hasty):
    ada, bo, cy = lobby(hasty, 3)
    bo.drop()
    cy.wait(lambda: cy.state["seats"][1].get("away"))
    ada.drop()
    cy.wait(lambda: is_host(cy))
    assert is_host(resumed(hasty, ada))
    assert cy.refusal("start") == "NOT_HOST"


def test_the_later_of_two_who_pick_alike_gets_the_next_free_colour_and_piece(server):
    looks = {"colour": "COLOUR_ORANGE", "piece": "PIECE_ROOK"}
    ada = server.enter("create", **looks)
    bo = server.enter("join", code=ada.code, **looks)
    for _ in range(2):
        assert [(seat["colour"], seat["piece"]) for seat in bo.state["seats"][:2]] == [
            ("COLOUR_ORANGE", "PIECE_ROOK"), ("COLOUR_RED", "PIECE_BISHOP"),
        ]
        bo.ask("dress", **looks)
    ada.ask("start")
    for key in looks:
        assert len({seat[key] for seat in ada.state["seats"]}) == 4


def test_a_join_whose_reply_was_lost_takes_one_seat(server):
    [host] = lobby(server, 1, seats=2)
    fields = {"code": host.code, "name": "Bo", "token": secrets.token_hex(16)}
    unlucky = server.connect()
    unlucky.freeze()
    unlucky.post("join", **fields)
    host.wait(lambda: host.state["seats"][1])
    again = server.enter("join", **fields)
    assert again.seats == [2] and again.token == fields["token"]
    assert again.ask("join", **fields)["seats"] == [2]


def test_a_covered_seat_is_kept_from_latecomers_for_the_player_who_returns(hasty):
    ada, bo = game(hasty, 2)
    bo.drop()
    play(ada, rolls=2)
    seat = ada.state["seats"][1]
    assert seat["away"] and seat["covered"] and seat["square"] and seat["name"] == "Bo"

    latecomer = hasty.connect()
    assert latecomer.refusal("join", code=ada.code) == "ROOM_FULL"
    latecomer.ask("watch", code=ada.code)

    bo = resumed(hasty, bo)
    assert bo.seats == [2] and {"away", "covered", "bot"}.isdisjoint(bo.state["seats"][1])
    ada.roll()
    bo.wait(lambda: bo.my_turn)
    bo.roll()


def test_a_room_stands_still_while_nobody_is_there(hasty):
    [ada] = game(hasty, 1, seats=2, turnSeconds=2)
    watcher = hasty.enter("watch", code=ada.code)
    ada.drop()
    watcher.wait(lambda: watcher.state.get("asleep"))
    turn = watcher.state["turn"]
    clock, _ = game(hasty, 2, turnSeconds=1)
    clock.wait(lambda: len(clock.events("move")) >= 3)
    assert resumed(hasty, ada).welcome["state"]["turn"] == turn


def test_a_roll_just_as_the_time_runs_out_makes_one_move(server):
    rooms = [lobby(server, 2, turnSeconds=1) for _ in range(8)]
    due = []
    for ada, _ in rooms:
        ada.ask("start")
        due.append(time.monotonic() + 1)
    # The rolls fall on both sides of the deadline.
    for number, (ada, _) in enumerate(rooms):
        time.sleep(max(0, due[number] + (number - 5) * 0.002 - time.monotonic()))
        ada.send({"id": 1, "roll": {"turn": 1}})
    for ada, _ in rooms:
        reply = ada.reply(1)
        assert "ok" in reply or reply["error"]["code"] == "ERROR_CODE_STALE_TURN"
        ada.wait(lambda: len(ada.events("move")) >= 2)
        assert [move["seat"] for move in ada.events("move")[:2]] == [1, 2]


def test_everyone_presses_rematch_at_once(server):
    people = game(server, 4, **SHORT)
    play(*people)
    old = people[0].state
    posted = [client.post("restart", commitment=old["commitment"]) for client in reversed(people)]
    assert all("ok" in client.reply(n) for client, n in zip(reversed(people), posted))
    for seat, client in enumerate(people, 1):
        new = client.ask("sync")["state"]
        assert len(client.events("opened")) == 1 and client.seats == [seat]
        assert (new["board"], new["rules"]) == (old["board"], old["rules"])
        assert new["commitment"] != old["commitment"]


def test_quick_match_goes_on_without_one_who_has_silently_gone(serve):
    server = serve("--bot-delay", 0, "--heartbeat", 2, "--grace", 1, "--stir-wait", 2)
    gone = server.enter("quick", willStir=True)
    gone.freeze()
    others = [server.enter("quick"), server.enter("quick")]
    assert others[0].code == others[1].code == gone.code
    assert play(*others)["ending"] == "ENDING_WON"
    assert others[0].state["seats"][3]["bot"]


def test_codes_can_be_read_aloud_and_typed_carelessly(server):
    host = server.enter("create")
    for typed in [host.code.lower(), f"  {host.code.swapcase()} ", f"{host.code}\n"]:
        assert server.enter("join", code=typed).code == host.code
    codes = set()
    client = server.connect(binary=True)
    for _ in range(60):
        codes.add(client.ask("create", **SHORT)["code"])
        client.ask("leave")
    assert len(codes) == 60
    # Without vowels there are no words.
    assert set("".join(codes)).isdisjoint("AEIOU" "01L")


def test_no_typed_text_reaches_strangers(server):
    board = {**SHORT["board"], "name": "typed title", "description": "typed story"}
    host = server.enter("create", name="typed 1", listed=True, board=board, rules=SHORT["rules"])
    listing = server.get("/api/rooms").body.decode()
    assert host.code in listing
    stranger = server.enter("join", code=host.code, name="typed 2")
    host.ask("sit", name="typed 3")
    host.ask("dress", name="typed 4")
    host.ask("configure", board={**board, "name": "typed again"})
    host.ask("start")
    play(host, stranger)
    record = server.record(host.game_id)
    host.ask("restart")
    assert stranger.ask("sync")["state"]["access"] == "ACCESS_LISTED"

    matched = [server.enter("quick"), server.enter("quick")]
    matched[0].ask("dress", name="typed 5")
    friend = server.enter("join", code=matched[0].code, name="typed 6")
    caught_up(friend, *matched)

    assert "typed" not in json.dumps([listing, record, stranger.messages, matched[1].messages])
    assert len({seat["name"] for seat in record["seats"]}) == 4


def test_ordinary_names_come_back_as_typed(server, binary):
    host = server.enter("create", binary)
    for name in ["🐍" * 32, "👩‍👩‍👧 Zoë", "李小龍", "مريم", '<b>"A"</b> &amp; \\n', "%s {} '; --"]:
        host.ask("dress", name=name)
        assert host.state["seats"][0]["name"] == name


def test_control_characters_reach_no_client_or_log(serve, binary):
    server = serve("--log-level", "debug", "--no-rate-limits")
    client = server.connect(binary)
    for text in ["a\x1b[2Jb", "a\nb", "a\rb", "a\x00b", "a\x7fb", "a\x9bb", "a\u202eb"]:
        assert client.refusal("join", code=text) and client.refusal("create", preset=text)
        for fields in [{"name": text}, {"board": {**LONG["board"], "name": text}}]:
            try:
                client.ask("create", **fields)
                client.ask("leave")
            except Refused as refusal:
                assert refusal.code in ("BAD_REQUEST", "BAD_BOARD")
    server.stop()

    shown = [error["message"] for error in client.heard("error")] + server.log.split("\n")
    for state in (welcome["state"] for welcome in client.heard("welcome")):
        shown += [state["seats"][0]["name"], state["board"].get("name", "")]
    for text in shown:
        assert not any(unicodedata.category(c) == "Cc" or c == "\u202e" for c in text), text
    assert not re.search("^b", server.log, re.MULTILINE)
