"""Many rooms behind one code."""

import json
import secrets
import sqlite3

import pytest
from harness import Refused, play, wait_for
from harness.games import CHOICE, LONG, SHORT, check_dice, lobby, resumed
from harness.groups import group, names, phases, pupils, rush, standings


def test_a_new_group_has_a_link_a_token_and_no_rooms(server):
    host = server.enter("createGroup", preset="classic", seats=4)
    assert host.group["invite"] == f"{server.url}/r/{host.code}"
    assert host.group["rooms"] == [] and len(host.token) == 32
    assert host.group["state"]["round"] == {"number": 1, "phase": "PHASE_LOBBY"}
    watcher = server.enter("watch", code=f"{server.url}/w/{host.code}")
    assert watcher.group["state"] == host.group["state"] and "token" not in watcher.group
    assert server.get(f"/w/{host.code}").status == 200


def test_people_fill_the_tables_in_order_and_each_is_told_its_room(server, binary):
    host = group(server, binary, seats=3)
    seated = pupils(server, host, 7)
    host.ask("sync")
    assert names(host) == [["P1", "P2", "P3"], ["P4", "P5", "P6"], ["P7"]]
    assert [pupil.code for pupil in seated[::3]] == list(host.tables)
    assert [pupil.state["table"]["number"] for pupil in seated] == [1, 1, 1, 2, 2, 2, 3]
    assert {pupil.welcome["invite"] for pupil in seated} == {host.group["invite"]}
    assert not any("host" in state for state in host.tables.values())
    # Nobody seems to be away on the way in.
    assert not any(seat.get("away") for each in host.events("seated") for seat in each["seats"])


def test_a_token_leads_to_the_same_seat_by_either_code(server):
    host = group(server, seats=2)
    *_, ada = pupils(server, host, 4)
    place = (ada.code, ada.seats)
    assert ada.ask("join", code=host.code, token=ada.token)["code"] == ada.code
    for request in ("join", "resume"):
        for code in (host.code, ada.code):
            again = server.enter(request, code=code, token=ada.token)
            assert (again.code, again.seats) == place
    other_table = next(iter(host.tables))
    assert server.enter("join", code=other_table, token=ada.token).code == ada.code
    spectator = server.enter("watch", code=other_table)
    assert spectator.ask("resume", code=host.code, token=ada.token)["code"] == ada.code
    assert names(host) == [["P1", "P2"], ["P3", "P4"]]
    assert server.connect().refusal("resume", code=host.code, token="x" * 32) == "BAD_TOKEN"


def test_a_tables_own_code_seats_a_stranger_there_or_nowhere(server):
    host = group(server, seats=2)
    first, _, third = pupils(server, host, 3)
    assert server.connect().refusal("join", code=first.code) == "ROOM_FULL"
    spectator = server.enter("watch", code=third.code)
    host.ask("admit", closed=True)
    assert spectator.refusal("join", code=third.code) == "ROOM_CLOSED"
    host.ask("admit")
    assert spectator.ask("join", code=third.code)["seats"] == [2]


def test_start_pause_and_restart_reach_every_table_before_they_are_answered(server):
    host = group(server, seats=3)
    pupils(server, host, 7)
    host.ask("start")
    assert phases(host) == ["PLAYING"] * 3
    last = list(host.tables.values())[-1]
    assert [seat.get("bot", False) for seat in last["seats"]] == [False, True, True]
    assert host.refusal("start") == "WRONG_PHASE"

    for paused in (True, False):
        host.ask("pause", paused=paused)
        assert [state.get("paused", False) for state in host.tables.values()] == [paused] * 3

    host.ask("restart", round=1)
    host.ask("configure", preset="classic")
    assert phases(host) == ["LOBBY"] * 3
    assert {state["board"]["name"] for state in host.tables.values()} == {"Classic"}
    host.ask("start")
    host.ask("restart", round=1)
    assert phases(host) == ["PLAYING"] * 3 and host.group["state"]["round"]["number"] == 2
    assert not any(each.get("games") for each in standings(host).values())


def test_no_pupil_or_watcher_has_the_hosts_powers_even_when_the_host_has_gone(serve):
    server = serve("--grace", 0, "--bot-delay", 0)
    host = group(server)
    ada, bo = pupils(server, host, 2)
    watcher = server.enter("watch", code=host.code)
    host.close()
    bo.close()
    ada.wait(lambda: ada.state["seats"][1].get("covered"))
    for client in (ada, watcher):
        for request in ("start", "pause", "restart", "configure", "admit", "endRound", "endGroup"):
            assert client.refusal(request) == "NOT_HOST"
        for request in ("remove", "rename", "resetName", "readmit"):
            assert client.refusal(request, room=ada.code, seat=2) == "NOT_HOST"
    assert watcher.refusal("roll") == "NOT_SEATED"
    assert "host" not in ada.state and "hostAway" not in ada.state
    assert "group" not in server.enter("resume", code=host.code, token=ada.token).messages[0]


def test_the_host_can_be_on_two_devices(server):
    projector = group(server)
    phone = resumed(server, projector)
    pupils(server, projector, 1)
    phone.ask("start")
    projector.wait(lambda: phases(projector) == ["PLAYING"])
    assert phone.refusal("join", code=phone.code) == "ALREADY_IN_ROOM"
    phone.ask("leave")
    projector.ask("pause", paused=True)


def test_a_latecomer_takes_a_bots_seat_or_gets_a_table_that_starts_by_itself(server):
    host = group(server, seats=2)
    [ada] = pupils(server, host, 1)
    host.ask("start")
    watcher = server.enter("watch", code=host.code)
    assert (watcher.ask("join", code=host.code)["code"], watcher.seats) == (ada.code, [2])
    host.ask("pause", paused=True)
    late = server.enter("join", code=host.code)
    late.wait(lambda: late.state.get("paused"))
    assert late.code != ada.code
    host.ask("pause")
    late.wait(lambda: late.my_turn)
    late.roll()


def test_a_device_seats_several_at_one_table(server):
    host = group(server)
    [ada] = pupils(server, host, 1)
    ada.ask("sit", name="Bo")
    three = server.enter("join", code=host.code, name="Cy", companions=["Di", "Ed"])
    assert three.seats == [1, 2, 3]
    server.enter("join", code=host.code, name="Flo")
    host.ask("sync")
    assert names(host) == [["P1", "Bo", "Flo"], ["Cy", "Di", "Ed"]]
    assert server.connect().refusal("join", code=host.code, companions=["x"] * 4) == "BAD_REQUEST"
    assert server.connect().refusal("join", code=host.code, companions=["x" * 33]) == "BAD_REQUEST"


def test_results_count_each_game_and_a_table_can_play_again(server, ladders):
    host = group(server, seats=2, **SHORT)
    ada, bo = pupils(server, host, 2)
    host.ask("start")
    winners = [play(ada, bo)["winner"]]
    first_game = ada.game_id
    bo.ask("restart")
    ada.wait(lambda: ada.game_id != first_game)
    winners.append(play(ada, bo)["winner"])
    host.ask("restart")
    host.ask("start")
    for pupil in (ada, bo):
        pupil.wait(lambda: pupil.state["table"]["round"]["number"] == 2)
    winners.append(play(ada, bo)["winner"])
    bo.ask("leave")

    host.ask("sync")
    for seat, name in enumerate(["P1", "P2"], 1):
        standing = standings(host)[name]
        assert (standing["games"], standing.get("wins", 0)) == (3, winners.count(seat))
        assert standing["placings"] == [
            {"round": number, "place": 1 if winner == seat else 2}
            for number, winner in zip([1, 1, 2], winners)
        ]
    assert "seat" not in standings(host)["P2"]
    host.ask("remove", room=ada.code, member=2)
    assert list(standings(host)) == ["P1"]

    record = server.record(first_game)
    assert [seat["name"] for seat in record["seats"]] == ["Player 1", "Player 2"]
    ladders("verify", f"{server.url}/g/{first_game}")


def test_results_outlast_leaving_or_removal_and_return_with_the_token(server):
    host = group(server, seats=2, **SHORT)
    first, _, ada, bo = pupils(server, host, 4)
    host.ask("start")
    play(ada, bo)
    first.ask("leave")
    ada.ask("leave")
    host.ask("remove", room=bo.code, seat=2)
    host.ask("readmit", room=bo.code, member=2)
    again = server.enter("join", code=host.code, token=bo.token, name="Bo")
    assert again.code == bo.code
    host.ask("sync")
    assert (standings(host)["Bo"]["games"], standings(host)["P3"]["games"]) == (1, 1)
    assert set(standings(host)) == {"P2", "P3", "Bo"}
    host.ask("configure", givenNames=True)
    assert "P3" not in standings(host) and standings(host)["Player 1"]["games"] == 1


def test_one_device_cannot_crowd_out_the_results_of_another(server):
    host = group(server, seats=2, **SHORT)
    ada, bo = pupils(server, host, 2)
    host.ask("start")
    play(ada, bo)
    bo.ask("leave")
    for number in range(9):
        ada.ask("sit", name=f"Twin {number}")
        ada.ask("restart")
        play(ada)
        ada.ask("leave", seat=2)
    host.ask("sync")
    assert "P2" in standings(host) and len(standings(host)) == 9


def test_the_time_limit_ranks_by_squares_and_stops_for_a_pause(server, ladders):
    host = group(server, seats=3, roundSeconds=3600)
    seated = pupils(server, host, 4)
    assert host.group["state"]["round"]["leftMs"] == 3_600_000
    host.ask("start")
    assert int(host.group["state"]["round"]["endsAtMs"]) > int(host.group["nowMs"])
    play(*seated[:3], rolls=1)
    host.ask("pause", paused=True)
    host.ask("configure", roundSeconds=1)
    paused = {"number": 1, "phase": "PHASE_PLAYING", "paused": True, "leftMs": 1000}
    assert [state["table"]["round"] for state in host.tables.values()] == [paused] * 2
    host.ask("pause")
    host.wait(lambda: phases(host) == ["FINISHED"] * 2 and "games" in standings(host)["P1"])

    played, untouched = (state["finished"] for state in host.tables.values())
    assert played["timeUp"] and played["ranks"] == [1, 2, 2] and "winner" not in played
    assert "ranks" not in untouched and "games" not in standings(host)["P4"]
    assert [standings(host)[name].get("wins", 0) for name in ("P1", "P2", "P3")] == [1, 0, 0]
    assert seated[0].refusal("restart") == "WRONG_PHASE"
    check_dice(server.record(seated[0].game_id))
    ladders("verify", f"{server.url}/g/{seated[0].game_id}")


def test_the_host_can_end_a_round_early_and_only_once(server):
    host = group(server, seats=2)
    ada, bo = pupils(server, host, 2)
    assert host.refusal("endRound") == "WRONG_PHASE"
    host.ask("start")
    play(ada, bo, rolls=1)
    for _ in range(2):
        host.ask("endRound", round=1)
    host.ask("restart")
    host.ask("start")
    host.ask("endRound", round=1)
    assert phases(host) == ["PLAYING"]
    assert standings(host)["P1"]["placings"] == [{"round": 1, "place": 1}]


def test_the_host_renames_and_removes_at_any_table(server):
    host = group(server, seats=2)
    *_, rude = pupils(server, host, 3)
    host.ask("start")
    rude.ask("dress", name="Rude")
    assert rude.refusal("dress", colour="COLOUR_GREEN") == "WRONG_PHASE"
    assert host.refusal("rename", seat=1, name="Tom") == "BAD_REQUEST"
    assert host.refusal("rename", room=rude.code, seat=1, member=9, name="Tom") == "BAD_REQUEST"
    assert host.refusal("rename", room=rude.code, seat=1, name=" ") == "BAD_REQUEST"
    host.ask("rename", room=rude.code, seat=1, member=1, name="Tom")
    rude.ask("dress", name="Ruder")
    rude.ask("sit", name="Rudest")
    rude.ask("dress", seat=2, name="Rudest")
    host.ask("sync")
    assert names(host)[1][0] == "Tom" and "Tom" in standings(host)
    assert "Rudest" not in names(host)[1]

    host.ask("remove", room=rude.code, seat=1, member=1)
    rude.wait_closed()
    assert rude.heard("error")[-1]["code"] == "ERROR_CODE_REMOVED"
    assert phases(host) == ["PLAYING", "LOBBY"] and "Tom" not in standings(host)
    assert server.connect().refusal("join", code=host.code, token=rude.token) == "REMOVED"
    host.ask("readmit", room=rude.code, member=1)
    assert server.enter("join", code=host.code, token=rude.token).code == rude.code


def test_a_host_cannot_reach_another_groups_table_or_an_ordinary_room(server):
    host, other = group(server), group(server)
    [theirs] = pupils(server, other, 1)
    for code in (theirs.code, server.enter("create").code):
        assert host.refusal("remove", room=code, seat=1) == "BAD_REQUEST"


def test_given_names_differ_across_the_whole_group(server):
    host = group(server)
    pupils(server, host, 20)
    host.ask("configure", givenNames=True)
    pupils(server, host, 20)
    host.ask("sync")
    given = [name for table in names(host) for name in table]
    assert len(set(given)) == 40 and not any(name[1:].isdigit() for name in given)


def test_an_old_client_is_neither_seated_at_new_rules_nor_stranded_by_them(server):
    host = group(server, **CHOICE)
    assert server.connect().refusal("join", code=host.code) == "CLIENT_TOO_OLD"
    host.ask("configure", preset="classic")
    [old] = pupils(server, host, 1)
    assert "revision" not in old.state
    assert host.refusal("configure", preset="tactics") == "CLIENT_TOO_OLD"
    assert host.refusal("configure", seats=2) == "BAD_REQUEST"


def test_two_hundred_arrive_at_once_on_the_default_limits_and_one_more_can_watch(serve):
    server = serve()
    host = group(server, seats=2)
    seated, [refusal] = rush([server], host.code, 201)
    assert refusal.code == "ROOM_FULL" and "200 people" in refusal.message
    assert len({(pupil.code, *pupil.seats) for pupil in seated}) == 200
    assert len(server.enter("watch", code=host.code).tables) == 100
    host.ask("start")
    assert phases(host) == ["PLAYING"] * 100


def test_a_group_that_is_larger_than_a_connections_buffer_still_reaches_it(server):
    ladders = [{"from": n, "to": n + 1} for n in range(2, 398, 2)]
    host = group(server, binary=True, seats=2, board={**LONG["board"], "ladders": ladders})
    for n in range(100):
        server.enter("join", binary=True, code=host.code, companions=[""]).close()
    assert len(json.dumps(server.enter("watch", code=host.code).group)) > 512 * 1024


def test_a_restart_that_changes_nothing_is_not_charged_for_each_table(serve):
    server = serve()
    host = group(server, seats=2)
    pupils(server, host, 20)
    for _ in range(120):
        host.ask("restart")
    assert host.group["state"]["round"]["number"] == 1


def test_a_groups_tables_count_against_the_limit_of_rooms(serve):
    server = serve("--max-rooms", 3)
    host = group(server, seats=2)
    pupils(server, host, 4)
    assert server.connect().refusal("join", code=host.code) == "BUSY"
    assert server.connect().refusal("createGroup") == "BUSY"


def stored_rooms(server):
    with sqlite3.connect(server.data / "journal.db") as journal:
        return journal.execute("select count(*) from rooms").fetchone()[0]


def test_ending_a_group_deletes_it_and_tells_everyone(server):
    host = group(server, seats=2)
    seated = pupils(server, host, 3)
    watcher = server.enter("watch", code=host.code)
    host.ask("start")
    host.ask("endGroup")
    assert stored_rooms(server) == 0
    for client in (host, watcher, *seated):
        client.wait_closed()
        assert client.heard("error")[-1]["code"] == "ERROR_CODE_ROOM_ENDED"
        assert server.connect().refusal("watch", code=client.code) == "NO_SUCH_ROOM"


def test_a_group_lasts_while_anyone_is_at_any_table_and_then_expires_whole(serve):
    server = serve("--room-ttl", 1)
    host = group(server, seats=2)
    *others, ada = pupils(server, host, 5)
    for client in (host, *others):
        client.close()
    bystander = server.enter("create")
    bystander.close()
    wait_for(lambda: stored_rooms(server) == 4, "the room that was left last to expire")
    watcher = server.enter("watch", code=host.code)
    assert len(watcher.tables) == 3
    for client in (watcher, ada):
        client.close()
    wait_for(lambda: stored_rooms(server) == 0, "the group to expire")
    server.wait_for_metric("ladders_rooms", 0)


@pytest.mark.parametrize("kill_after", range(4))
def test_what_the_host_was_told_holds_at_every_table_after_a_kill(server, kill_after):
    host = group(server, seats=2)
    seated = pupils(server, host, 12)
    orders = [("start", {}), ("pause", {"paused": True}), ("restart", {}), ("start", {})]
    for request, fields in orders[:kill_after]:
        host.ask(request, **fields)
    # As soon as the group has stored it, and most likely before its tables have.
    seq = host.group["state"]["seq"]
    request, fields = orders[kill_after]
    host.post(request, **fields)
    host.wait(lambda: host.group["state"]["seq"] > seq)
    server.kill()
    server.start()
    wanted = host.group["state"]["round"]
    for pupil in seated[::2]:
        state = resumed(server, pupil).state
        assert (state["phase"], state.get("paused")) == (wanted["phase"], wanted.get("paused"))
        assert state["table"]["round"] == wanted


def test_those_who_overflow_a_full_room_share_the_next_until_that_is_full(server):
    host, _ = lobby(server, 2, **SHORT)
    clients = [server.connect() for _ in range(5)]
    tokens = [secrets.token_hex(16) for _ in clients]
    asked = [
        client.post("join", code=host.code, token=token, overflow=True)
        for client, token in zip(clients, tokens)
    ]
    codes = [client.reply(n)["welcome"]["code"] for client, n in zip(clients, asked)]
    assert sorted(map(codes.count, set(codes))) == [1, 2, 2] and host.code not in codes
    for client in clients:
        assert (client.state["board"], client.state["host"]) == (host.state["board"], 1)
    again = server.enter("join", code=host.code, token=tokens[-1], overflow=True)
    assert (again.code, again.seats) == (clients[-1].code, clients[-1].seats)
    with pytest.raises(Refused, match="NO_SUCH_ROOM"):
        server.enter("join", code="BCDFGH", overflow=True)
