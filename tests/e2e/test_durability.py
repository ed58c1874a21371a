"""Nothing that anyone saw is lost, and nothing unstored is shown."""

import contextlib
import errno
import resource
import signal
import time

import pytest
from harness import play, wait_for
from harness.client import game_id
from harness.crashes import kill_under_load
from harness.games import SHORT, check_dice, entropy, game, lobby, resumed
from harness.namespace import namespace
from harness.sockets import dial


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "SIGINT"])
def test_a_signal_tells_clients_to_come_back(server, how):
    ada, bo = game(server, 2)
    stalled = server.enter("watch", code=ada.code)
    stalled.freeze()
    clients = [ada, bo, server.enter("watch", True, code=ada.code), server.connect()]
    with dial(server):
        server.process.send_signal(how)
        assert server.wait() == 0
    for client in clients:
        assert client.wait_closed() in (1001, 1012)


@pytest.mark.parametrize("end", ["stop", "kill"])
def test_every_room_comes_back_with_its_seats_tokens_and_dice(server, end):
    [waiting] = lobby(server, 1, seats=3)
    waiting.ask("addBot")
    waiting.ask("admit", closed=True)
    [paused] = game(server, 1, seats=2)
    paused.ask("pause", paused=True)
    [finished] = game(server, 1, seats=2, **SHORT)
    play(finished)
    ada, bo = game(server, 2, seats=3, willStir=True)
    ada.ask("stir", entropy=entropy())
    play(ada, bo, rolls=6)
    before = {client: client.state for client in (waiting, paused, finished, ada)}

    getattr(server, end)()
    server.start()
    bo = resumed(server, bo)
    for client, state in before.items():
        again = resumed(server, client)
        assert again.state == state and again.seats == client.seats and again.seq >= client.seq
    play(again, bo, rolls=6)
    again.ask("restart")
    record = server.record(ada.game_id)
    assert record["moves"] == ada.events("move") + again.events("move")
    assert record["stirs"] == ada.state["stirs"]
    check_dice(record)


@pytest.mark.parametrize("end", ["stop", "kill"])
def test_nobody_loses_a_turn_to_the_downtime(serve, end):
    server = serve("--bot-delay", 0, "--grace", 3)
    _, bo = game(server, 2, turnSeconds=3)
    getattr(server, end)()
    bo.wait_closed()
    clock, _ = game(serve(), 2, turnSeconds=4)
    clock.wait(lambda: clock.events("move"))

    server.start()
    began = time.monotonic()
    state = resumed(server, bo).welcome["state"]
    assert state["turn"] == bo.state["turn"]
    assert state["remainingMs"] + (time.monotonic() - began) * 1000 > 2900
    assert not any(seat.get("covered") for seat in state["seats"])


def test_kills_under_load_lose_nothing(serve):
    assert kill_under_load(serve, kills=4, rooms=4) > 100


@contextlib.contextmanager
def filled(ballast):
    with pytest.raises(OSError) as error:
        ballast.write_bytes(bytes(8 << 20))
    assert error.value.errno == errno.ENOSPC
    yield
    ballast.unlink()


@contextlib.contextmanager
def unable_to_grow(server):
    pid, size = server.process.pid, (server.data / "journal.db-wal").stat().st_size
    limits = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, limits[1]))
    yield
    if server.process:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)


@pytest.fixture(params=["small disk", "file size limit"])
def cramped(request, serve, tmp_path):
    """A server, and a context in which it has no space. The second kind needs no namespace."""
    if request.param == "file size limit":
        server = serve("--no-rate-limits")
        yield server, unable_to_grow(server)
        return
    with namespace("mount", f"mount -t tmpfs -o size=8m none '{tmp_path}'") as inside:
        server = serve("--no-rate-limits", data=tmp_path / "data", wrapper=inside.enter)
        yield server, filled(inside.root / tmp_path.relative_to("/") / "ballast")


def roll_until_the_journal_fails(ada, bo):
    """The journal may have some room left in the files that it has."""
    while not ada.heard("outage"):
        mover = ada if ada.my_turn else bo
        number = mover.post("roll", turn=mover.state["turn"])
        ada.wait(lambda: ada.heard("outage") or mover.reply(number) and ada.seq == bo.seq)
    bo.wait(lambda: bo.heard("outage"))
    assert ada.heard("outage") == bo.heard("outage") == [{"ongoing": True}]


def test_play_stops_while_the_disk_is_full_and_then_goes_on(cramped):
    server, full = cramped
    ada, bo = game(server, 2)
    play(ada, bo, rolls=2)
    assert server.get("/healthz").status == 200
    with full:
        roll_until_the_journal_fails(ada, bo)
        seq = ada.seq
        assert (ada if ada.my_turn else bo).refusal("roll") == "UNAVAILABLE"
        assert server.connect().refusal("create") == "UNAVAILABLE"
        assert server.get("/healthz").status == 503
        assert ada.seq == bo.seq == seq

    ada.wait(lambda: ada.heard("outage")[-1] == {})
    wait_for(lambda: server.get("/healthz").status == 200, "health")
    play(ada, bo, rolls=4)
    ada.ask("restart")
    server.kill()
    [opened] = ada.heard("welcome")
    record = server.start().record(game_id(opened["state"]["commitment"]))
    assert record["moves"] == ada.events("move")
    check_dice(record)


@pytest.mark.parametrize("end", ["stop", "kill"])
def test_what_was_shown_before_the_disk_filled_is_what_is_stored(cramped, end):
    server, full = cramped
    ada, bo = game(server, 2)
    with full:
        roll_until_the_journal_fails(ada, bo)
        getattr(server, end)()
    server.start()
    resumed(server, bo)
    assert resumed(server, ada).state == ada.state
