"""Clients that break off, dawdle, babble or crowd in, and what that does to everyone else."""

import contextlib
import json
import resource
import select

import pytest
from harness import PATIENCE, Closed, play, schema, wait_for
from harness.games import LONG, SHORT, caught_up, game, lobby, resumed
from harness.sockets import dial, frame, read_to_end, text, upgrade
from websockets.frames import OP_PING, OP_TEXT, Frame

# From docs/limits.md.
MESSAGE_BYTES = 32 * 1024
HEADER_BYTES = 16 * 1024
BODY_BYTES = 128 * 1024


@pytest.fixture
def bystanders(server):
    """A game that must notice nothing."""
    people = game(server, 2)
    yield people
    play(*people, rolls=2)
    assert not any(client.heard("error") or client.close_code for client in people)


def test_an_unreadable_message_gets_an_error_and_the_connection_goes_on(server, bystanders):
    create = schema.encode("ClientMessage", {"create": {"name": "Ada"}})
    for message in [
        "", "hello", "[]", "7", '{"create":{"name":"Ada"', '{"create":{}} {}', '{"id":-1}',
        '{"create":{"seats":"many"}}', '{"create":{},"sync":{}}', '{"create":{"name":"\\ud800"}}',
        '{"stir":{"entropy":"!"}}', '{"é' + "é" * 40, "[" * 30_000,
        '{"later":' + "[" * 15_000 + "]" * 15_000 + "}", '{"a":' * 5_000 + "1" + "}" * 5_000,
        b"", create[:-1], create.replace(b"Ada", b"A\xff\xfe"), b"\xff" * 64, b"\x9b\x06" * 15_000,
    ]:
        client = server.connect(binary=isinstance(message, bytes))
        client.send_frame(message)
        [error] = client.wait(lambda: client.heard("error"))
        assert error["code"] in ("ERROR_CODE_BAD_REQUEST", "ERROR_CODE_UNKNOWN_REQUEST"), message
        assert 0 < len(error["message"]) < 300
        assert client.refusal("sync") == "NOT_IN_ROOM"
    assert "libprotobuf" not in server.log


def test_a_broken_frame_gets_its_close_code(server, bystanders):
    for data, code in [
        (frame(OP_TEXT, b'{"create":{"name":"\xff"}}'), 1007),
        (frame(OP_TEXT, b" " * (MESSAGE_BYTES + 1)), 1009),
        (b"\x82\xff" + (1 << 40).to_bytes(8, "big") + b"mask", 1009),
        (Frame(OP_TEXT, b"{}").serialize(mask=False), 1002),
        (b"\x83\x80mask", 1002),
        (b"\x80\x80mask", 1002),
    ]:
        client = server.connect()
        client.write(data)
        assert client.wait_closed() == code, data[:20]


def test_the_size_limit_counts_a_whole_message_however_it_is_split(server):
    client = server.connect()
    message = json.dumps({"id": 1, "create": {}}).ljust(MESSAGE_BYTES)
    client.send_frame([message[:5], message[5:20_000], message[20_000:]])
    assert "welcome" in client.reply(1)
    with contextlib.suppress(Closed):
        client.send_frame([message, " "])
    assert client.wait_closed() == 1009


def test_a_frame_cut_short_changes_nothing(server, bystanders):
    ada, bo = game(server, 2)
    ada.write(text({"roll": {}})[:-1])
    ada.drop()
    bo.wait(lambda: bo.state["seats"][0].get("away"))
    assert bo.state["turn"] == 1


def test_bad_http_is_refused_with_its_status(server, bystanders):
    for request, status in [
        (b"\x16\x03\x01 not HTTP\r\n\r\n", 400),
        (b"GET / HTTP/1.1\r\nCookie: " + b"x" * HEADER_BYTES + b"\r\n\r\n", 431),
        (b"POST /api/board HTTP/1.1\r\nContent-Length: %d\r\n\r\n" % (BODY_BYTES + 1), 413),
    ]:
        with dial(server) as connection:
            connection.sendall(request)
            assert connection.recv(12).split()[1:] == [b"%d" % status]


def test_those_who_say_nothing_or_trickle_are_closed_after_a_deadline(serve):
    server = serve("--heartbeat", 2)
    [player] = lobby(server, 1, seats=2)
    roomless = server.connect()
    with dial(server) as silent, dial(server) as header, dial(server) as body, dial(server) as mute:
        header.sendall(b"GET / HTTP/1.1\r\nX-Slow: ")
        body.sendall(b"POST /api/board HTTP/1.1\r\nContent-Length: 99999\r\n\r\n")
        assert upgrade(mute).status == 101

        def trickle():
            ended = select.select([header, body], [], [], 0)[0]
            for connection in {header, body} - set(ended):
                with contextlib.suppress(ConnectionError):
                    connection.send(b" ")
            return len(ended) == 2

        wait_for(trickle, "the trickles to be cut off")
        for connection in (silent, header, body, mute):
            read_to_end(connection)
    roomless.wait_closed()
    player.ask("start")


def test_a_spectator_who_stops_reading_is_closed_alone(serve):
    # With so slow a heartbeat, only the bound on the queue can end the connection.
    server = serve("--no-rate-limits", "--heartbeat", 600)
    board = {**SHORT["board"], "extraTurnSquares": list(range(1, 15))}
    [host] = lobby(server, 1, binary=True, seats=4, board=board)
    for _ in range(3):
        host.ask("sit", name="🐍" * 32)
    reader = server.enter("watch", binary=True, code=host.code)
    with dial(server) as stalled:
        upgrade(stalled)
        stalled.sendall(text({"watch": {"code": host.code}}))
        server.wait_for_metric("ladders_connections", 3)

        def overflowed():
            for number in range(50):
                last = host.post("dress", name="🎲" * 30 + str(number))
            host.reply(last)
            return server.metrics()["ladders_connections"] == 2

        wait_for(overflowed, "the stalled spectator to be closed", 3 * PATIENCE)
        read_to_end(stalled)
    caught_up(host, reader)
    assert reader.ask("sync")["watching"] == 1


def test_a_client_that_asks_and_never_reads_is_closed(serve):
    server = serve("--no-rate-limits", "--heartbeat", 600)
    [host] = lobby(server, 1, seats=2, preset="classic")
    with dial(server) as greedy:
        upgrade(greedy)
        greedy.sendall(text({"watch": {"code": host.code}}))
        with pytest.raises(ConnectionError):
            while True:
                greedy.sendall(text({"sync": {}}) * 1000)
    host.ask("start")


def test_accepting_resumes_when_file_descriptors_return(server, bystanders):
    # UBSan needs a descriptor to check each kind of object that it has not met before.
    server.get("/healthz")
    play(*bystanders, rolls=2)
    pid = server.process.pid
    limits = resource.prlimit(pid, resource.RLIMIT_NOFILE)
    resource.prlimit(pid, resource.RLIMIT_NOFILE, (32, limits[1]))
    try:
        with contextlib.ExitStack() as crowd:
            for _ in range(40):
                last = crowd.enter_context(dial(server))
            last.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
            before = server.cpu_seconds()
            assert not select.select([last], [], [], 2)[0], "The descriptors did not run out"
            assert server.cpu_seconds() - before < 0.3
            play(*bystanders, rolls=2)
        assert server.get("/healthz").status == 200
        server.enter("create")
    finally:
        resource.prlimit(pid, resource.RLIMIT_NOFILE, limits)
    assert len(server.log.splitlines()) < 20


def test_rolls_emotes_pings_and_a_removal_overlap_on_one_connection(server, binary):
    burst = text({"roll": {}}) + text({"emote": {"gesture": "GESTURE_WOW"}}) + frame(OP_PING, b"?")
    for bursts in range(0, 30, 3):
        host, guest = game(server, 2, binary)
        guest.write(burst * bursts)
        host.post("roll")
        host.post("emote", gesture="GESTURE_WAVE")
        removal = host.post("remove", seat=2)
        guest.write(burst * 10)
        assert "ok" in host.reply(removal)
        assert guest.wait_closed() != 1006
        assert guest.messages[-1]["error"]["code"] == "ERROR_CODE_REMOVED"
        deltas = guest.heard("delta")
        assert deltas == host.heard("delta")[1 : 1 + len(deltas)]


def test_compression_is_declined(server):
    client = server.connect(compression="deflate")
    assert "permessage-deflate" in client.socket.request_headers["Sec-WebSocket-Extensions"]
    assert client.socket.extensions == []
    client.ask("create")


def test_abandoned_rooms_expire_in_every_phase(serve):
    server = serve("--room-ttl", 1, "--grace", 1)
    [waiting] = lobby(server, 1, seats=2)
    [playing] = game(server, 1, seats=2)
    [paused] = game(server, 1, seats=2)
    paused.ask("pause", paused=True)
    [finished] = game(server, 1, seats=2, **SHORT)
    finished.ask("restart")
    finished.ask("sit")
    finished.ask("start")
    play(finished)
    [attended] = game(server, 1, seats=2, **LONG)
    matching = server.enter("quick")
    [starting] = game(server, 1, seats=2, willStir=True)
    abandoned = [starting, waiting, playing, paused, finished, matching]
    for client in abandoned:
        client.drop()

    for client in (starting, playing, paused):
        wait_for(lambda: server.get(f"/api/games/{client.game_id}").status == 200, "a record")
        assert server.record(client.game_id)["ending"] == "ENDING_EXPIRED"
    server.wait_for_metric("ladders_rooms_stored", 1)
    server.wait_for_metric("ladders_rooms", 1)
    latecomer = server.connect()
    for client in abandoned:
        assert latecomer.refusal("watch", code=client.code) == "NO_SUCH_ROOM"
    assert server.record(finished.game_id)["ending"] == "ENDING_WON"
    resumed(server, attended).roll()
