"""The databases of every release open in this one.

A release that changes what is stored adds a sample, and leaves the earlier ones as they are:

    LADDERS_NEW_SAMPLE=postgres-2 /usr/bin/python3 -m pytest tests/e2e/test_cluster_samples.py
"""

import json
import os

import pytest

from harness import ROOT, play
from harness.games import SHORT, check_dice, entropy

pytest_plugins = ["postgres"]

SAMPLES = ROOT / "tests/e2e/journals"
CENTURY = 100 * 365 * 86400


def make_sample(cluster):
    """A finished game, and a node killed in mid-game. Returns the SQL and what it must hold."""
    node = cluster.node()
    solo = node.enter("create", name="Cy", seats=2, **SHORT)
    solo.ask("start")
    play(solo)
    solo.ask("leave")
    ada = node.enter("create", name="Ada", preset="classic", seats=3, turnSeconds=0, willStir=True)
    bo = node.enter("join", code=ada.code, name="Bö")
    ada.ask("start")
    ada.ask("stir", entropy=entropy())
    play(ada, bo, rolls=4)
    facts = {
        "code": ada.code,
        "tokens": [ada.token, bo.token],
        "moves": ada.events("move"),
        "squares": [seat["square"] for seat in ada.state["seats"]],
        "game": solo.game_id,
        "record": node.record(solo.game_id),
    }
    node.kill()
    return cluster.postgres.dump(), facts


def play_on(cluster, sql, facts):
    cluster.postgres.empty()
    cluster.postgres.sql(sql)
    nodes = cluster.nodes(2, "--room-ttl", CENTURY, "--record-ttl", CENTURY)
    assert nodes[0].record(facts["game"]).items() >= facts["record"].items()

    ada, bo = (
        node.enter("resume", code=facts["code"], token=token)
        for node, token in zip(nodes, facts["tokens"])
    )
    assert (ada.seats, bo.seats) == ([1], [2])
    assert [seat["name"] for seat in bo.state["seats"][:2]] == ["Ada", "Bö"]
    assert [seat["square"] for seat in bo.state["seats"]] == facts["squares"]
    assert play(ada, bo)["winner"]
    record = nodes[1].record(ada.game_id)
    assert record["moves"] == facts["moves"] + ada.events("move")
    check_dice(record)


def test_a_backup_of_todays_database_plays_on(cluster):
    sql, facts = make_sample(cluster)
    play_on(cluster, sql, facts)
    if name := os.environ.get("LADDERS_NEW_SAMPLE"):
        (SAMPLES / f"{name}.sql").write_text(sql)
        (SAMPLES / f"{name}.json").write_text(json.dumps(facts) + "\n")


@pytest.mark.parametrize("name", sorted(path.stem for path in SAMPLES.glob("postgres-*.sql")))
def test_a_released_sample_plays_on_in_the_tables_that_a_new_database_gets(cluster, name):
    cluster.node().stop()
    tables = cluster.postgres.dump("--schema-only")
    facts = json.loads((SAMPLES / f"{name}.json").read_text())
    play_on(cluster, (SAMPLES / f"{name}.sql").read_text(), facts)
    assert cluster.postgres.dump("--schema-only") == tables


def test_the_database_of_a_newer_release_is_refused_and_left_alone(cluster):
    cluster.node().stop()
    cluster.postgres.sql("update ladders.version set version = version + 1")
    before = cluster.postgres.dump()
    status, line = cluster.node(start=False).refusal()
    assert status == 2 and "newer release" in line
    assert cluster.postgres.dump() == before
