"""No move that anyone saw is lost to a crash or a power cut."""

import re

from harness import play
from harness.crashes import kill_under_load
from harness.games import lobby


def test_fifty_kills_under_load_lose_nothing(serve):
    deltas = kill_under_load(serve, kills=50, rooms=16)
    print(f"Clients saw {deltas} deltas.")
    assert deltas > 50 * 16 * 5


def test_a_move_is_synced_to_the_disk_before_it_is_sent(serve, tmp_path):
    """No kill can show this, since what a process has written outlives it."""
    trace = tmp_path / "trace"
    calls = "--trace=recvfrom,recvmsg,sendto,sendmsg,fsync,fdatasync"
    server = serve(wrapper=["strace", "--daemonize", "-f", "-z", calls, "-s100", "-o", trace])
    [host] = lobby(server, 1, seats=2)
    host.ask("sit")
    host.ask("start")
    play(host, rolls=20)
    server.stop()

    kinds = {r"recv": "r", r"f\w*sync": "S", r'send.*\\"move\\"': "m"}
    order = "".join(
        letter
        for line in trace.read_text().splitlines()
        for call, letter in kinds.items()
        if re.match(rf"\d+ +{call}", line)
    )
    assert order.count("m") == len(re.findall("rS+r*m", order)) == 20, order
