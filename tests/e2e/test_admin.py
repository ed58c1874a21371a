"""The admin's routes and commands, and the log of rooms, on both journals."""

import json
import re

import pytest
from harness import play, wait_for
from harness.games import SHORT, check_dice, game
from harness.groups import group, pupils
from harness.journals import query

pytest_plugins = ["postgres"]

TOKEN = "a-token-for-the-tests"
BEARER = {"Authorization": f"Bearer {TOKEN}"}
ENV = {"LADDERS_ADMIN_TOKEN": TOKEN}


@pytest.fixture(params=["sqlite", "postgres"])
def nodes(request, serve):
    """The node that is played on, and the admin's, which on PostgreSQL is another."""
    options = ["--admin-token", TOKEN, "--log-level", "debug"]
    if request.param == "postgres":
        return request.getfixturevalue("cluster").nodes(2, *options)
    return [serve("--no-rate-limits", *options)] * 2


def delete(server, route):
    return server.request("DELETE", f"/api/admin/{route}", headers=BEARER)


def logged(nodes, code):
    """What any node has logged of a room or a group, in order."""
    lines = sorted(line for node in set(nodes) for line in node.log.splitlines())
    return [line.partition(" info: ")[2] for line in lines if code in line]


def farewell(client):
    client.wait_closed()
    return client.heard("error")[-1]["reason"]


def test_the_admin_ends_a_game_and_deletes_its_record(nodes, ladders):
    home, other = nodes
    ada, bo = game(home, 2)
    watcher = other.enter("watch", code=ada.code)
    play(ada, bo, rolls=3)

    def admin(*arguments, status=0):
        return ladders("admin", *arguments, "--server", other.url, env=ENV, status=status)

    assert re.search(rf"^{ada.code} +private +\w+ +2 +\d+ min ago$", admin("rooms").stdout, re.M)
    # The link names another server, which must not be sent the token.
    link = f"http://127.0.0.1:1/r/{ada.code.lower()}"
    assert json.loads(admin("end", link, "--json").stdout) == {"ended": ada.code}
    assert [farewell(client) for client in (ada, bo, watcher)] == ["room_ended"] * 3
    assert "No room has that code" in admin("end", ada.code, status=1).stderr
    assert json.loads(admin("rooms", "--json").stdout) == {"rooms": []}
    assert logged(nodes, ada.code) == [
        f"Room {ada.code} opened: private.", f"Room {ada.code} ended: the admin ended it.",
    ]

    check_dice(other.record(ada.game_id))
    forgotten = admin("forget", f"{home.url}/g/{ada.game_id}", "--json")
    assert json.loads(forgotten.stdout) == {"forgotten": ada.game_id}
    assert [node.get(f"/api/games/{ada.game_id}").status for node in nodes] == [404, 404]
    assert "No finished game" in admin("forget", ada.game_id, status=1).stderr
    assert not re.search(f"{TOKEN}|Ada|{ada.token}", home.log + other.log)


def test_the_admin_ends_a_whole_group_and_never_one_table(nodes):
    home, other = nodes
    host = group(home, seats=2)
    people = pupils(home, host, 3)
    host.ask("start")
    rooms = {room["code"]: room for room in other.get("/api/admin/rooms", BEARER).json()["rooms"]}
    assert rooms.pop(host.code)["isGroup"]
    assert {code: room["group"] for code, room in rooms.items()} == {
        pupil.code: host.code for pupil in people
    }

    refused = delete(other, f"rooms/{people[0].code}")
    assert (refused.status, refused.json()["values"]) == (409, {"group": host.code})
    assert delete(other, f"rooms/{host.code}").status == 200
    assert other.get("/api/admin/rooms", BEARER).json() == {"rooms": []}
    assert [farewell(client) for client in (host, *people)] == ["group_ended"] * 4
    assert logged(nodes, host.code) == [
        f"Group {host.code} opened.", f"Group {host.code} ended: the admin ended it.",
    ]
    assert logged(nodes, people[0].code) == []


def test_the_list_comes_in_pages_and_the_command_reads_them_all(nodes, ladders):
    home, other = nodes
    host = group(home, seats=2)
    codes = {host.code}
    clients = [home.connect() for _ in range(101)]
    for client, asked in [(client, client.post("create")) for client in clients]:
        codes.add(client.reply(asked)["welcome"]["code"])
    page = other.get("/api/admin/rooms", BEARER).json()
    assert len(page["rooms"]) == 100 and page["next"] == sorted(codes)[99]
    listed = ladders("admin", "rooms", "--json", "--server", other.url, env=ENV).stdout
    assert [room["code"] for room in json.loads(listed)["rooms"]] == sorted(codes)


def test_the_admin_sees_and_ends_a_damaged_room(serve):
    server = serve("--admin-token", TOKEN)
    code = server.enter("create").code
    server.stop()
    query(server.data, "UPDATE rooms SET snapshot = x'00'")
    server.start()
    assert server.get("/api/admin/rooms", BEARER).json()["rooms"][0]["unreadable"]
    assert delete(server, f"rooms/{code}").status == 200
    assert server.connect().refusal("watch", code=code) == "NO_SUCH_ROOM"
    assert logged([server], code)[-1] == f"Room {code} ended: it was damaged."


def test_every_other_end_is_logged_once(cluster):
    a, b = nodes = cluster.nodes(2, "--room-ttl", 0.2)
    left, lost = a.enter("create", listed=True, **SHORT), a.enter("quick")
    ended, deserted = group(a), group(a)
    pupil, = pupils(b, deserted, 1)
    watcher = b.enter("watch", code=left.code)
    left.ask("leave")
    watcher.wait_closed()
    ended.ask("endGroup")
    for client in (lost, deserted, pupil):
        client.drop()
    wait_for(lambda: cluster.postgres.sql("select 1 from ladders.rooms where not ended") == "",
             "every room to end")
    for node in nodes:
        node.stop()

    for client, kind, opened, cause in [
        (left, "Room", "opened: listed", "everyone left"),
        (lost, "Room", "opened: quick match", "it expired"),
        (ended, "Group", "opened", "its host ended it"),
        (deserted, "Group", "opened", "it expired"),
    ]:
        name = f"{kind} {client.code}"
        assert logged(nodes, client.code) == [f"{name} {opened}.", f"{name} ended: {cause}."]


def test_without_the_option_there_are_no_admin_routes(server, ladders):
    for method in ("GET", "DELETE", "POST", "OPTIONS"):
        for token in (TOKEN, ""):
            headers = {"Authorization": f"Bearer {token}"}
            assert server.request(method, "/api/admin/rooms", headers=headers).status == 404
    said = ladders("admin", "rooms", "--server", server.url, env=ENV, status=1).stderr
    assert "--admin-token" in said


@pytest.mark.parametrize("lifted", [False, True])
def test_guesses_are_limited(serve, lifted):
    server = serve(*["--no-rate-limits"] * lifted, env=ENV)

    def status(authorization, source="127.0.0.1"):
        headers = {"Authorization": authorization} if authorization else {}
        return server.request("GET", "/api/admin/rooms", None, headers, source).status

    assert {status(other) for other in ["", TOKEN, f"Basic {TOKEN}"] * 5} == {401}
    assert {status(f"bearer {TOKEN}") for _ in range(15)} == {200}
    assert {status(f"Bearer {TOKEN[:-1]}") for _ in range(10)} == {401}
    wait_for(lambda: status(f"Bearer {TOKEN}x") == status(f"Bearer {TOKEN}") == 429, "a refusal")
    assert lifted or status(f"Bearer {TOKEN}", source="127.0.0.2") == 200


def test_bad_input_is_named_and_the_token_is_not(serve, ladders):
    status, line = serve("--admin-token", "hunter2", start=False).refusal()
    assert status == 2 and "16 to 128" in line and "hunter2" not in line

    server = serve(env=ENV)
    assert server.request("DELETE", "/api/admin/rooms", headers=BEARER).status == 405
    code = server.enter("create").code
    assert server.get(f"/api/admin/rooms/{code}", BEARER).headers["Allow"] == "DELETE"
    for route in ("rooms/", "rooms/*", "games/1", "x"):
        assert delete(server, route).status == 404
    for arguments, token, status, said in [
        (["rooms"], "", 2, "Set LADDERS_ADMIN_TOKEN"),
        (["rooms"], "two\nlines", 2, "Set LADDERS_ADMIN_TOKEN"),
        (["end", code], "wrong", 1, "is not the token"),
        (["end", "../x"], TOKEN, 2, "no room's code"),
        (["forget", code], TOKEN, 2, "no game's id"),
    ]:
        env = {"LADDERS_ADMIN_TOKEN": token, "LADDERS_SERVER": server.url}
        assert said in ladders("admin", *arguments, env=env, status=status).stderr
    server.enter("watch", code=code)
