"""A group is the same on whichever nodes its people are."""

import secrets

from harness import play
from harness.games import SHORT, resumed
from harness.groups import group, names, phases, rush, standings

pytest_plugins = ["postgres"]


def test_a_crowd_on_three_nodes_fills_each_table_once(cluster):
    nodes = cluster.nodes(3)
    host = group(nodes[0])
    seated, refusals = rush(nodes, host.code, 60)
    assert not refusals and len({(pupil.code, *pupil.seats) for pupil in seated}) == 60

    token = secrets.token_hex(16)
    twins = [node.connect() for node in nodes]
    for twin in twins:
        twin.post("join", code=host.code, token=token)
    for twin in twins:
        twin.wait(lambda: twin.welcome or twin.close_code)
    host.ask("sync")
    assert [len(table) for table in names(host)] == [4] * 15 + [1]


def test_a_lesson_goes_on_when_the_hosts_node_is_killed(cluster):
    a, b, c = cluster.nodes(3)
    host = group(a, seats=2, **SHORT)
    ada, bo, cy = (node.enter("join", code=host.code, name=name) for node, name in
                   [(b, "Ada"), (c, "Bo"), (b, "Cy")])
    wall = c.enter("watch", code=host.code)
    host.post("start")
    host.wait(lambda: host.group["state"]["round"]["phase"] == "PHASE_PLAYING")
    a.kill()
    play(ada, bo)
    play(cy)
    wall.wait(lambda: [each.get("games") for each in standings(wall).values()] == [1] * 3)

    host = resumed(b, host)
    host.ask("restart")
    wall.wait(lambda: phases(wall) == ["LOBBY"] * 2)
    host.ask("endGroup")
    for client in (wall, ada, bo, cy):
        client.wait_closed()
        assert client.heard("error")[-1]["code"] == "ERROR_CODE_ROOM_ENDED"
