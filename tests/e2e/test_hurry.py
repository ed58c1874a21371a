"""A host who plays alone can spare the server's bots their wait."""

import pytest
from harness.games import CHOICE, game


@pytest.fixture
def server(serve):
    """Its bots never play unless they are hurried."""
    return serve("--bot-delay", 3_600_000, "--no-rate-limits")


def test_only_a_bot_that_is_due_is_hurried_and_only_once(server):
    [ada] = game(server, 1, seats=3)
    ada.ask("roll", turn=1, forBot=True)
    assert ada.state["turn"] == 1
    ada.ask("roll")
    for turn in (2, 2, 4):
        ada.ask("roll", turn=turn, forBot=True)
    ada.ask("pause", paused=True)
    ada.ask("roll", forBot=True)
    assert [move["seat"] for move in ada.events("move")] == [1, 2]


def test_no_bot_is_hurried_while_another_member_sits(server):
    ada, bo = game(server, 2, seats=3)
    ada.ask("roll")
    bo.ask("roll")
    assert bo.refusal("roll", forBot=True) == "NOT_HOST"
    assert server.enter("watch", code=ada.code).refusal("roll", forBot=True)
    ada.ask("roll", forBot=True)
    assert ada.state["next"] == 3


@pytest.mark.parametrize(("level", "moves"), [("BOT_LEVEL_NORMAL", 1), ("BOT_LEVEL_HARD", 0)])
def test_a_host_who_watches_hurries_a_choice_unless_it_awaits_the_odds(server, level, moves):
    [host] = game(server, 1, seats=2, spectate=True, botLevel=level, **CHOICE)
    host.ask("roll", forBot=True)
    host.ask("roll", forBot=True)
    assert (len(host.events("rolled")), len(host.events("move"))) == (1, moves)
