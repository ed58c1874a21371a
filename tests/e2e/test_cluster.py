"""Any node serves any client of any room."""

import base64
import hashlib
import time

from harness import play, wait_for
from harness.games import LONG, SHORT, caught_up, check_dice, entropy, resumed

pytest_plugins = ["postgres"]


def test_a_game_is_played_across_three_nodes_and_each_serves_its_record(cluster, ladders):
    a, b, c = cluster.nodes(3)
    ada = a.enter("create", name="Ada", seats=3, willStir=True, **SHORT)
    bo = b.enter("join", code=ada.code, name="Bo", willStir=True, binary=True)
    watcher = c.enter("watch", code=ada.code)
    ada.ask("start")
    for client in (bo, ada):
        client.ask("stir", entropy=entropy())
    finished = play(ada, bo, watcher)

    assert ada.state == bo.state == watcher.state
    record = a.record(ada.game_id)
    assert record == b.record(ada.game_id) == c.record(ada.game_id)
    assert record["moves"] == watcher.events("move")
    assert record["winner"] == finished["winner"] and len(record["stirs"]) == 2
    check_dice(record)
    ladders("verify", f"{c.url}/api/games/{ada.game_id}")


def test_the_newest_tab_wins_on_whichever_node(cluster):
    a, b = cluster.nodes(2)
    old = a.enter("create", seats=2, **LONG)
    old.ask("start")
    new = resumed(b, old)
    old.wait_closed()

    assert old.heard("error")[-1]["code"] == "ERROR_CODE_REPLACED"
    play(new, rolls=3)
    assert not any(seated["seats"][0].get("away") for seated in new.events("seated"))


def test_emotes_and_audience_counts_cross_nodes(cluster):
    a, b, c = cluster.nodes(3)
    ada = a.enter("create")
    watchers = [node.enter("watch", code=ada.code) for node in (a, b, b, c)]
    for client in (ada, watchers[-1]):
        client.wait(lambda: {"watching": 4} in client.heard("audience")[-1:])
    ada.ask("emote", gesture="GESTURE_WAVE")
    for client in watchers:
        assert client.wait(lambda: client.heard("emote")) == [
            {"seat": 1, "gesture": "GESTURE_WAVE"}
        ]

    watchers[-1].close()
    ada.wait(lambda: ada.heard("audience")[-1] == {"watching": 3})


def test_a_room_is_listed_everywhere_while_its_players_node_is_up(cluster):
    a, b = cluster.nodes(2)
    host = a.enter("create", listed=True)
    a.enter("create")

    def listed():
        return [room["code"] for room in b.get("/api/rooms").json().get("rooms", [])]

    wait_for(lambda: listed() == [host.code], "the room to be listed")
    a.stop()
    wait_for(lambda: listed() == [], "the room to leave the list")


def test_quick_match_seats_strangers_from_all_nodes_in_fours(cluster):
    clients = [node.connect() for node in cluster.nodes(3) for _ in range(4)]
    for client, request in [(client, client.post("quick")) for client in clients]:
        client.reply(request)
    rooms = {}
    for client in clients:
        client.wait(lambda: client.state["phase"] == "PHASE_PLAYING")
        rooms.setdefault(client.code, []).extend(client.seats)
    assert [sorted(seats) for seats in rooms.values()] == [[1, 2, 3, 4]] * 3


def test_clients_of_three_nodes_race_for_three_seats(cluster):
    nodes = cluster.nodes(3)
    host = nodes[0].enter("create", seats=4)
    clients = [node.connect() for _ in range(8) for node in nodes]
    posted = [(client, client.post("join", code=host.code)) for client in clients]
    replies = [client.reply(request) for client, request in posted]

    assert sorted(reply["welcome"]["seat"] for reply in replies if "welcome" in reply) == [2, 3, 4]
    errors = [reply["error"]["code"] for reply in replies if "error" in reply]
    assert errors == ["ERROR_CODE_ROOM_FULL"] * 21


def test_each_turn_of_a_bot_gives_one_move_though_three_nodes_race_for_it(cluster):
    nodes = cluster.nodes(3)
    host = nodes[0].enter("create", spectate=True, **LONG)
    watchers = [node.enter("watch", code=host.code) for node in nodes]
    host.ask("start")
    play(*watchers)

    record = nodes[0].record(host.game_id)
    check_dice(record)
    assert all(watcher.events("move") == record["moves"] for watcher in watchers)
    assert sum(node.metrics()["ladders_moves_total"] for node in nodes) == len(record["moves"])


def test_each_turn_that_runs_out_gives_one_move(cluster):
    a, b = cluster.nodes(2)
    ada = a.enter("create", seats=2, turnSeconds=1, **LONG)
    bo = b.enter("join", code=ada.code)
    began = time.monotonic()
    ada.ask("start")
    bo.wait(lambda: len(bo.events("move")) >= 3)
    ada.ask("restart")
    caught_up(ada, bo)

    moves = bo.events("move")
    assert moves == ada.events("move")
    assert len(moves) <= time.monotonic() - began + 0.01
    assert [move["seat"] for move in moves[1:]] == [move["next"] for move in moves[:-1]]
    assert sum(node.metrics()["ladders_moves_total"] for node in (a, b)) == len(moves)


def test_a_node_holds_and_hears_of_its_own_clients_rooms_alone(cluster):
    busy = cluster.node()
    quiet, proxy = cluster.node_behind_proxy()
    ada = busy.enter("create", seats=2, **LONG)
    ada.ask("start")
    play(ada, rolls=5)
    assert (quiet.metrics()["ladders_rooms"], proxy.notifications) == (0, [])

    watcher = quiet.enter("watch", code=ada.code)
    play(ada, watcher, rolls=5)
    assert quiet.metrics()["ladders_rooms"] == 1 and proxy.notifications

    watcher.close()
    quiet.wait_for_metric("ladders_rooms", 0)
    holders = "select cardinality(holders) from ladders.rooms"
    wait_for(lambda: cluster.postgres.sql(holders) == "1", "the room to be released")
    proxy.notifications.clear()
    play(ada, rolls=5)
    assert proxy.notifications == []


def test_no_notification_carries_a_secret_or_a_token(cluster):
    a = cluster.node()
    b, proxy = cluster.node_behind_proxy()
    ada = a.enter("create", seats=2, **SHORT)
    watcher = b.enter("watch", code=ada.code)
    bo = a.enter("join", code=ada.code)
    ada.ask("start")
    secret = play(ada, bo, watcher)["secret"]

    heard = "".join(proxy.notifications)
    assert "advanced" in heard
    for private in base64.b64decode(secret), hashlib.sha256(bo.token.encode()).digest():
        assert private.hex() in cluster.postgres.sql("select entry from ladders.entries")
        assert private.hex() not in heard


def test_a_room_that_ends_is_ended_for_the_clients_of_other_nodes(cluster):
    a, b = cluster.nodes(2)
    ada = a.enter("create")
    watcher = b.enter("watch", code=ada.code)
    ada.ask("leave")
    watcher.wait_closed()
    assert watcher.heard("error")[-1]["code"] == "ERROR_CODE_ROOM_ENDED"


def test_abandoned_rooms_expire_and_those_in_use_on_any_node_do_not(cluster):
    a, b = cluster.nodes(2, "--room-ttl", 1)
    kept = a.enter("create")
    abandoned = b.enter("create")
    abandoned.close()
    living = "select code from ladders.rooms where not ended"
    wait_for(lambda: cluster.postgres.sql(living) == kept.code, "the room to expire")
    assert a.connect().refusal("join", code=abandoned.code) == "NO_SUCH_ROOM"
    assert b.enter("join", code=kept.code).seats == [2]
